SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA rolecall;
CREATE DOMAIN rolecall.partial_date AS text COLLATE pg_catalog."C";
COMMENT ON DOMAIN rolecall.partial_date IS 'YYYY, YYYY-MM or YYYY-MM-DD, at the precision that the CV has';
CREATE FUNCTION rolecall.earliest_day(value text) RETURNS date
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$
    SELECT make_date(substr(value, 1, 4)::integer, substr(value || '-01', 6, 2)::integer,
                     substr(value || '-01-01', 9, 2)::integer) $$;
CREATE FUNCTION rolecall.latest_day(value text) RETURNS date
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$
    SELECT CASE length(value)
        WHEN 4 THEN make_date(value::integer, 12, 31)
        WHEN 7 THEN (make_date(substr(value, 1, 4)::integer, substr(value, 6, 2)::integer, 1) + interval '1 month')::date - 1
        ELSE make_date(substr(value, 1, 4)::integer, substr(value, 6, 2)::integer, substr(value, 9, 2)::integer) END $$;
CREATE FUNCTION rolecall.version_key(id text) RETURNS bytea
    LANGUAGE sql STABLE
    AS $$ SELECT sha256(convert_to(id, 'UTF8')) $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE rolecall.certifications (
    record_id text NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    issuer text,
    date_value rolecall.partial_date,
    date_precision text,
    lines integer[] NOT NULL,
    date_earliest date GENERATED ALWAYS AS (rolecall.earliest_day((date_value)::text)) STORED,
    date_latest date GENERATED ALWAYS AS (rolecall.latest_day((date_value)::text)) STORED
);
CREATE TABLE rolecall.custom_fields (
    record_id text NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    type text NOT NULL,
    value text,
    quote text,
    lines integer[] NOT NULL
);
COMMENT ON TABLE rolecall.custom_fields IS 'The team''s own fields. A list has a row for each item';
CREATE TABLE rolecall.education (
    record_id text NOT NULL,
    number integer NOT NULL,
    institution text,
    degree text,
    start_value rolecall.partial_date,
    start_precision text,
    end_value rolecall.partial_date,
    end_precision text,
    level integer,
    field text,
    lines integer[] DEFAULT '{}'::integer[] NOT NULL,
    start_earliest date GENERATED ALWAYS AS (rolecall.earliest_day((start_value)::text)) STORED,
    start_latest date GENERATED ALWAYS AS (rolecall.latest_day((start_value)::text)) STORED,
    end_earliest date GENERATED ALWAYS AS (rolecall.earliest_day((end_value)::text)) STORED,
    end_latest date GENERATED ALWAYS AS (rolecall.latest_day((end_value)::text)) STORED
);
COMMENT ON COLUMN rolecall.education.level IS 'ISCED 2011: 6 is a bachelor''s, 7 a master''s and 8 a doctorate';
CREATE TABLE rolecall.external_ids (
    record_id text NOT NULL,
    number integer NOT NULL,
    external_id text NOT NULL
);
COMMENT ON TABLE rolecall.external_ids IS 'One row for each candidate, with their newest accepted CV';
CREATE TABLE rolecall.flags (
    record_id text NOT NULL,
    number integer NOT NULL,
    code text NOT NULL,
    role_number integer,
    message text NOT NULL,
    rule text NOT NULL
);
CREATE TABLE rolecall.gaps (
    record_id text NOT NULL,
    number integer NOT NULL,
    start_value rolecall.partial_date NOT NULL,
    end_value rolecall.partial_date NOT NULL,
    months integer NOT NULL,
    start_earliest date GENERATED ALWAYS AS (rolecall.earliest_day((start_value)::text)) STORED,
    start_latest date GENERATED ALWAYS AS (rolecall.latest_day((start_value)::text)) STORED,
    end_earliest date GENERATED ALWAYS AS (rolecall.earliest_day((end_value)::text)) STORED,
    end_latest date GENERATED ALWAYS AS (rolecall.latest_day((end_value)::text)) STORED
);
COMMENT ON TABLE rolecall.gaps IS 'Whole months between two roles in which no role surely ran, oldest first';
CREATE TABLE rolecall.languages (
    record_id text NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    level text,
    code text,
    lines integer[] NOT NULL
);
CREATE TABLE rolecall.records (
    id text NOT NULL,
    external_id text,
    name text,
    email text,
    phone text,
    location text,
    links text[] NOT NULL,
    as_of rolecall.partial_date NOT NULL,
    experience_months integer NOT NULL,
    experience_months_min integer NOT NULL,
    experience_months_max integer NOT NULL,
    reviewed boolean NOT NULL,
    path text NOT NULL,
    reader text NOT NULL,
    trace_id text NOT NULL,
    reference_version text NOT NULL,
    arrival text NOT NULL,
    digest text NOT NULL,
    exported_at timestamp with time zone NOT NULL,
    external_ids text[] DEFAULT '{}'::text[] NOT NULL,
    confidence double precision,
    listing jsonb NOT NULL,
    name_and_phone text
);
COMMENT ON TABLE rolecall.records IS 'One row for each accepted CV. id is the SHA-256 of the file';
COMMENT ON COLUMN rolecall.records.listing IS 'For rolecall: what each workspace has said of this CV';
COMMENT ON COLUMN rolecall.records.name_and_phone IS 'For likely_same_person: the folded name, and the last digits of the phone';
CREATE VIEW rolecall.likely_same_person AS
 SELECT a.id AS record_id,
    b.id AS other_id
   FROM (rolecall.records a
     JOIN rolecall.records b ON (((lower(a.email) = lower(b.email)) AND (a.id <> b.id))))
UNION
 SELECT a.id AS record_id,
    b.id AS other_id
   FROM (rolecall.records a
     JOIN rolecall.records b ON (((a.name_and_phone = b.name_and_phone) AND (a.id <> b.id))));
CREATE TABLE rolecall.occupations (
    id text NOT NULL,
    name text NOT NULL,
    list text,
    code text
);
CREATE TABLE rolecall.organisations (
    id text NOT NULL,
    name text NOT NULL,
    list text,
    country text,
    domain text,
    status text,
    parent_id text,
    parent_name text
);
COMMENT ON COLUMN rolecall.organisations.parent_id IS 'Null where the parent is only a name, and no entry of the list';
CREATE TABLE rolecall.reference_skills (
    id text NOT NULL,
    name text NOT NULL,
    list text
);
CREATE TABLE rolecall.rolecall_format (
    version integer NOT NULL
);
CREATE TABLE rolecall.roles (
    record_id text NOT NULL,
    role_number integer NOT NULL,
    employer text,
    employer_via text,
    title text,
    seniority text,
    employment_type text NOT NULL,
    location text,
    start_value rolecall.partial_date,
    start_precision text,
    end_value rolecall.partial_date,
    end_precision text,
    is_current boolean NOT NULL,
    as_of rolecall.partial_date NOT NULL,
    date_order_ambiguous boolean NOT NULL,
    dates_written text,
    description text,
    raw text NOT NULL,
    organisation_id text,
    organisation_name text,
    occupation_id text,
    occupation_name text,
    occupation_code text,
    employer_domain text,
    origin text NOT NULL,
    confidence double precision,
    start_earliest date GENERATED ALWAYS AS (rolecall.earliest_day((start_value)::text)) STORED,
    start_latest date GENERATED ALWAYS AS (rolecall.latest_day((start_value)::text)) STORED,
    end_earliest date GENERATED ALWAYS AS (rolecall.earliest_day((end_value)::text)) STORED,
    end_latest date GENERATED ALWAYS AS (rolecall.latest_day((end_value)::text)) STORED,
    nearest_occupation_id text,
    nearest_occupation_name text,
    nearest_occupation_code text,
    nearest_occupation_score double precision
);
COMMENT ON COLUMN rolecall.roles.role_number IS 'From 1, newest first';
COMMENT ON COLUMN rolecall.roles.is_current IS 'As the CV had it at as_of';
COMMENT ON COLUMN rolecall.roles.nearest_occupation_id IS 'A suggestion where there is no occupation, and never a link';
CREATE TABLE rolecall.skills (
    record_id text NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    skill_id text,
    listed boolean DEFAULT true NOT NULL,
    role_numbers integer[] DEFAULT '{}'::integer[] NOT NULL,
    months integer,
    last_used rolecall.partial_date,
    as_of rolecall.partial_date,
    lines integer[] DEFAULT '{}'::integer[] NOT NULL,
    last_used_earliest date GENERATED ALWAYS AS (rolecall.earliest_day((last_used)::text)) STORED,
    last_used_latest date GENERATED ALWAYS AS (rolecall.latest_day((last_used)::text)) STORED
);
COMMENT ON COLUMN rolecall.skills.months IS 'Of the roles that mention it, up to as_of. Null where no dated role does';
CREATE TABLE rolecall.versions (
    key bytea NOT NULL,
    version jsonb NOT NULL
);
COMMENT ON TABLE rolecall.versions IS 'The last word on each file, which keeps older versions out. It holds nothing of a person';
INSERT INTO rolecall.certifications VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'First Aid at Work', 'Red Cross', '2024-02', 'month', '{}', DEFAULT, DEFAULT);
INSERT INTO rolecall.custom_fields VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', 1, 'notice_period', 'text', 'one month', 'one month', '{13}');
INSERT INTO rolecall.custom_fields VALUES ('5806cd2ab56b3f790ee4fe040c94e6039c819af70d6756c4aca40bed7d7aad3c', 1, 'notice_period', 'text', NULL, NULL, '{}');
INSERT INTO rolecall.custom_fields VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 1, 'notice_period', 'text', NULL, NULL, '{}');
INSERT INTO rolecall.custom_fields VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'notice_period', 'text', 'one month', NULL, '{}');
INSERT INTO rolecall.education VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', 1, 'University of Leeds', 'BSc Mathematics', '2011', 'year', '2014', 'year', 6, 'Mathematics', '{10}', DEFAULT, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO rolecall.education VALUES ('5806cd2ab56b3f790ee4fe040c94e6039c819af70d6756c4aca40bed7d7aad3c', 1, 'University of Leeds', 'BSc Mathematics', '2011', 'year', '2014', 'year', 6, 'Mathematics', '{10}', DEFAULT, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO rolecall.education VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 1, 'University of Leeds', 'BSc Mathematics', '2011', 'year', '2014', 'year', 6, 'Mathematics', '{10}', DEFAULT, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO rolecall.education VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'University of Leeds', 'BSc Mathematics', '2011', 'year', '2014', 'year', 6, 'Mathematics', '{10}', DEFAULT, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO rolecall.external_ids VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 1, '007');
INSERT INTO rolecall.external_ids VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 2, 'APP-9');
INSERT INTO rolecall.external_ids VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'cand-9');
INSERT INTO rolecall.flags VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', 1, 'third_reading', 2, 'Line 7: claude-haiku-5-5 reads "Elm Street Hotel Ltd" at "Data Analyst", 2015 to 2019; the built-in reader "Data Analyst" at "Elm Street Hotel Ltd", 2015 to 2019; the third reading, by claude-sonnet-5-6, "Data Analyst" at "Elm Street Hotel Ltd", 2015 to 2019.', 'first_reading_outvoted');
INSERT INTO rolecall.flags VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', 2, 'corrected', NULL, 'A reviewer corrected this record.', 'corrected');
INSERT INTO rolecall.flags VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', 3, 'unmatched_employer', 1, '"Larch Foods Ltd" is not surely any organisation of the reference data.', 'unmatched_employer');
INSERT INTO rolecall.flags VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', 4, 'unmatched_employer', 2, '"Elm Street Hotel Ltd" is not surely any organisation of the reference data.', 'unmatched_employer');
INSERT INTO rolecall.flags VALUES ('5806cd2ab56b3f790ee4fe040c94e6039c819af70d6756c4aca40bed7d7aad3c', 1, 'fields_not_read', NULL, 'Only a model reads the config''s [fields], so they are empty here.', 'fields_not_read');
INSERT INTO rolecall.flags VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'fields_not_read', NULL, 'Only a model reads the config''s [fields], so they are empty here.', 'fields_not_read');
INSERT INTO rolecall.flags VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 2, 'corrected', NULL, 'A reviewer corrected this record.', 'corrected');
INSERT INTO rolecall.flags VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 3, 'unmatched_employer', 1, '"Northgate Bank" is not surely any organisation of the reference data.', 'unmatched_employer');
INSERT INTO rolecall.gaps VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', 1, '2020-01', '2021-02', 14, DEFAULT, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO rolecall.gaps VALUES ('5806cd2ab56b3f790ee4fe040c94e6039c819af70d6756c4aca40bed7d7aad3c', 1, '2022-01', '2022-03', 3, DEFAULT, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO rolecall.gaps VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 1, '2022-01', '2022-03', 3, DEFAULT, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO rolecall.gaps VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, '2016-03', '2017-12', 22, DEFAULT, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO rolecall.gaps VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 2, '2022-01', '2023-05', 17, DEFAULT, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO rolecall.languages VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'Deutsch', 'C2', 'de', '{}');
INSERT INTO rolecall.occupations VALUES ('T-2', 'Data Analyst', 'own', NULL);
INSERT INTO rolecall.occupations VALUES ('T-1', 'Data Engineer', 'own', '2521');
INSERT INTO rolecall.organisations VALUES ('C-1', 'Northgate Bank plc', 'own', 'GB', 'northgate.example', 'active', NULL, NULL);
INSERT INTO rolecall.organisations VALUES ('C-2', 'Tern Air', 'own', NULL, NULL, NULL, 'C-1', 'Northgate Bank plc');
INSERT INTO rolecall.records VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', NULL, 'Nadia Ferris', 'nadia.ferris@example.com', '+44 113 496 0123', NULL, '{linkedin.com/in/nadia-ferris}', '2025-03-04', 97, 87, 109, true, 'cvs/mail.eml/nadia.txt', 'claude-haiku-5-5', '4492023d85f80520fdf660898722be6c', '9a20bc3bd0e720e41fba99af', '2025-03-04 2027-01-02T09:08:38.316Z cvs/mail.eml/nadia.txt', 'acf8241419130ad4f747130738d83cbc7690ff8ffa44d658136846f93a649d28', '2027-01-02 09:08:46.026547+00', '{}', NULL, '{"author": "4492023d85f80520fdf660898722be6c", "digest": "acf8241419130ad4f747130738d83cbc7690ff8ffa44d658136846f93a649d28", "extent": {"posts": [{"end": "2026-05", "names": "larch foods ltd data platform engineer", "start": "2021-03", "is_current": false}, {"end": "2019", "names": "elm street hotel ltd data analyst", "start": "2015", "is_current": false}], "has_contact": true, "has_education": true, "is_one_picture": false}, "is_confirmed": true, "is_corrected": true, "contributions": [{"as_of": "2025-03-04", "links": [{"id": null, "code": null, "kind": "organisation", "name": null, "text": "Larch Foods Ltd"}, {"id": null, "code": null, "kind": "occupation", "name": null, "text": "Data Platform Engineer"}, {"id": null, "code": null, "kind": "organisation", "name": null, "text": "Elm Street Hotel Ltd"}, {"id": "T-2", "code": null, "kind": "occupation", "name": "Data Analyst", "text": "Data Analyst"}, {"id": "S-1", "code": null, "kind": "skill", "name": null, "text": "Python"}, {"id": "S-2", "code": null, "kind": "skill", "name": null, "text": "SQL"}, {"id": "S-3", "code": null, "kind": "skill", "name": null, "text": "Airflow"}], "filings": [], "has_ids": false, "lineage": "4492023d85f80520fdf660898722be6c", "is_dated": true, "changed_at": "2027-01-02T09:08:44.598Z"}]}', 'ferris nadia 4960123');
INSERT INTO rolecall.records VALUES ('5806cd2ab56b3f790ee4fe040c94e6039c819af70d6756c4aca40bed7d7aad3c', NULL, 'Clara Moreau', 'clara.moreau@example.com', '+44 113 496 0123', NULL, '{linkedin.com/in/clara-moreau}', '2026-06-30', 87, 77, 99, false, 'cvs/offline.txt', 'built-in', '77b1ab105ede48599c50e1b760fe301a', '9a20bc3bd0e720e41fba99af', '2027-01-02 2027-01-02T09:08:36.721Z cvs/offline.txt', 'c7509047cc7a6ac70ebe9ea83ebf21949b723b9dc95bebc79d3c0a4d892879b4', '2027-01-02 09:08:46.026547+00', '{}', 0.996, '{"author": "77b1ab105ede48599c50e1b760fe301a", "digest": "c7509047cc7a6ac70ebe9ea83ebf21949b723b9dc95bebc79d3c0a4d892879b4", "extent": {"posts": [{"end": "", "names": "northgate bank senior data engineer", "start": "2022-04", "is_current": true}, {"end": "2021", "names": "harbour freight lines data analyst", "start": "2018", "is_current": false}], "has_contact": true, "has_education": true, "is_one_picture": false}, "is_confirmed": false, "is_corrected": false, "contributions": [{"as_of": "2026-06-30", "links": [{"id": "C-1", "code": null, "kind": "organisation", "name": "Northgate Bank plc", "text": "Northgate Bank"}, {"id": "T-1", "code": "2521", "kind": "occupation", "name": "Data Engineer", "text": "Senior Data Engineer"}, {"id": "C-2", "code": null, "kind": "organisation", "name": "Tern Air", "text": "Harbour Freight Lines"}, {"id": "T-2", "code": null, "kind": "occupation", "name": "Data Analyst", "text": "Data Analyst"}, {"id": "S-1", "code": null, "kind": "skill", "name": null, "text": "Python"}, {"id": "S-2", "code": null, "kind": "skill", "name": null, "text": "SQL"}], "filings": [], "has_ids": false, "lineage": "77b1ab105ede48599c50e1b760fe301a", "is_dated": true, "changed_at": "2027-01-02T09:08:40.621Z"}]}', 'clara moreau 4960123');
INSERT INTO rolecall.records VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', '007', 'Maya Okafor', 'maya.okafor@example.com', '+44 113 496 0123', NULL, '{linkedin.com/in/maya-okafor}', '2026-06-30', 87, 77, 99, false, 'cvs/paid.txt', 'claude-haiku-5-5', 'ad0f9324f4a7ec673cf3371646871503', '9a20bc3bd0e720e41fba99af', '2026-01-10 2027-01-02T09:08:35.880Z cvs/paid.txt', 'eb109805891482d13c04a7a032bbeca5689768c800af539e06c60c7a1a4b8d46', '2027-01-02 09:08:46.026547+00', '{007,APP-9}', NULL, '{"author": "ad0f9324f4a7ec673cf3371646871503", "digest": "eb109805891482d13c04a7a032bbeca5689768c800af539e06c60c7a1a4b8d46", "extent": {"posts": [{"end": "", "names": "northgate bank senior data engineer", "start": "2022-04", "is_current": true}, {"end": "2021", "names": "harbour freight lines data analyst", "start": "2018", "is_current": false}], "has_contact": true, "has_education": true, "is_one_picture": false}, "is_confirmed": false, "is_corrected": false, "contributions": [{"as_of": "2026-06-30", "links": [{"id": "C-1", "code": null, "kind": "organisation", "name": "Northgate Bank plc", "text": "Northgate Bank"}, {"id": "T-1", "code": "2521", "kind": "occupation", "name": "Data Engineer", "text": "Senior Data Engineer"}, {"id": "C-2", "code": null, "kind": "organisation", "name": "Tern Air", "text": "Harbour Freight Lines"}, {"id": "T-2", "code": null, "kind": "occupation", "name": "Data Analyst", "text": "Data Analyst"}, {"id": "S-1", "code": null, "kind": "skill", "name": null, "text": "Python"}, {"id": "S-2", "code": null, "kind": "skill", "name": null, "text": "SQL"}], "filings": [{"arrival": "2026-01-10 2027-01-02T09:08:35.880Z cvs/paid.txt", "external_id": "007"}, {"arrival": "2027-01-02 2027-01-02T09:08:35.880Z cvs/paid.txt", "external_id": "APP-9"}], "has_ids": true, "lineage": "ad0f9324f4a7ec673cf3371646871503", "is_dated": true, "changed_at": "2027-01-02T09:08:40.622Z"}]}', 'maya okafor 4960123');
INSERT INTO rolecall.records VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 'cand-9', 'Zoë Müller', 'zo.mller@example.com', '+44 113 496 0123', 'Köln', '{linkedin.com/in/zo-mller}', '2026-03-18', 66, 51, 84, true, 'zoë.txt', 'built-in', 'd60a41d0f80b7741ffe004d574089d5d', '9a20bc3bd0e720e41fba99af', '2026-03-18 2027-01-02T09:08:39.666Z zoë.txt', 'b18b291ca7aa1956a314275a891226b87e10c3d5093fc5e4307d67fbf961f80c', '2027-01-02 09:08:46.026547+00', '{cand-9}', NULL, '{"author": "d60a41d0f80b7741ffe004d574089d5d", "digest": "b18b291ca7aa1956a314275a891226b87e10c3d5093fc5e4307d67fbf961f80c", "extent": {"posts": [{"end": "2025-03", "names": "northgate bank senior data engineer", "start": "2023-06", "is_current": false}, {"end": "2021", "names": "harbour freight lines data analyst", "start": "2018", "is_current": false}, {"end": "2016-02-29", "names": "tutor", "start": "2015", "is_current": false}], "has_contact": true, "has_education": true, "is_one_picture": false}, "is_confirmed": true, "is_corrected": true, "contributions": [{"as_of": "2026-03-18", "links": [{"id": null, "code": null, "kind": "organisation", "name": null, "text": "Northgate Bank"}, {"id": "T-1", "code": "2521", "kind": "occupation", "name": "Data Engineer", "text": "Senior Data Engineer"}, {"id": "C-2", "code": null, "kind": "organisation", "name": "Tern Air", "text": "Harbour Freight Lines"}, {"id": "T-2", "code": null, "kind": "occupation", "name": "Data Analyst", "text": "Data Analyst"}, {"id": null, "code": null, "kind": "organisation", "name": null, "text": ""}, {"id": null, "code": null, "kind": "occupation", "name": null, "text": "Tutor"}, {"id": "S-1", "code": null, "kind": "skill", "name": null, "text": "Python"}, {"id": "S-2", "code": null, "kind": "skill", "name": null, "text": "SQL"}], "filings": [{"arrival": "2026-03-18 2027-01-02T09:08:39.666Z zoë.txt", "external_id": "cand-9"}], "has_ids": true, "lineage": "d60a41d0f80b7741ffe004d574089d5d", "is_dated": true, "changed_at": "2027-01-02T09:08:40.537Z"}]}', 'muller zoe 4960123');
INSERT INTO rolecall.reference_skills VALUES ('S-1', 'Python', 'own');
INSERT INTO rolecall.reference_skills VALUES ('S-2', 'SQL', 'own');
INSERT INTO rolecall.reference_skills VALUES ('S-3', 'Airflow', 'own');
INSERT INTO rolecall.rolecall_format VALUES (2);
INSERT INTO rolecall.roles VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', 1, 'Larch Foods Ltd', 'Oak Staffing', 'Data Platform Engineer', NULL, 'unknown', 'Leeds', '2021-03', 'month', '2026-05', 'month', false, '2025-03-04', false, 'March 2021 - May 2026', '• Ran the nightly loads in Python.', 'Data Platform Engineer | Larch Foods Ltd | March 2021 - May 2026
• Ran the nightly loads in Python.', NULL, NULL, NULL, NULL, NULL, NULL, 'cv', NULL, DEFAULT, DEFAULT, DEFAULT, DEFAULT, 'T-1', 'Data Engineer', '2521', 0.98);
INSERT INTO rolecall.roles VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', 2, 'Elm Street Hotel Ltd', NULL, 'Data Analyst', NULL, 'unknown', NULL, '2015', 'year', '2019', 'year', false, '2025-03-04', false, '2015 - 2019', '• Kept the ledger in Airflow.', 'Data Analyst | Elm Street Hotel Ltd | 2015 - 2019
• Kept the ledger in Airflow.', NULL, NULL, 'T-2', 'Data Analyst', NULL, NULL, 'cv', NULL, DEFAULT, DEFAULT, DEFAULT, DEFAULT, NULL, NULL, NULL, NULL);
INSERT INTO rolecall.roles VALUES ('5806cd2ab56b3f790ee4fe040c94e6039c819af70d6756c4aca40bed7d7aad3c', 1, 'Northgate Bank', NULL, 'Senior Data Engineer', 'senior', 'unknown', NULL, '2022-04', 'month', NULL, NULL, true, '2026-06-30', false, 'Apr 2022 - Present', '• Moved 2 nightly jobs to one scheduler.', 'Senior Data Engineer | Northgate Bank | Apr 2022 - Present
• Moved 2 nightly jobs to one scheduler.', 'C-1', 'Northgate Bank plc', 'T-1', 'Data Engineer', '2521', NULL, 'cv', 0.998, DEFAULT, DEFAULT, DEFAULT, DEFAULT, NULL, NULL, NULL, NULL);
INSERT INTO rolecall.roles VALUES ('5806cd2ab56b3f790ee4fe040c94e6039c819af70d6756c4aca40bed7d7aad3c', 2, 'Harbour Freight Lines', NULL, 'Data Analyst', NULL, 'unknown', NULL, '2018', 'year', '2021', 'year', false, '2026-06-30', false, '2018 - 2021', '• Built the weekly report on late containers.', 'Data Analyst | Harbour Freight Lines | 2018 - 2021
• Built the weekly report on late containers.', 'C-2', 'Tern Air', 'T-2', 'Data Analyst', NULL, NULL, 'cv', 0.995, DEFAULT, DEFAULT, DEFAULT, DEFAULT, NULL, NULL, NULL, NULL);
INSERT INTO rolecall.roles VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 1, 'Northgate Bank', NULL, 'Senior Data Engineer', 'senior', 'unknown', NULL, '2022-04', 'month', NULL, NULL, true, '2026-06-30', false, 'Apr 2022 - Present', '• Moved 2 nightly jobs to one scheduler.', 'Senior Data Engineer | Northgate Bank | Apr 2022 - Present
• Moved 2 nightly jobs to one scheduler.', 'C-1', 'Northgate Bank plc', 'T-1', 'Data Engineer', '2521', 'northgate.example', 'both', NULL, DEFAULT, DEFAULT, DEFAULT, DEFAULT, NULL, NULL, NULL, NULL);
INSERT INTO rolecall.roles VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 2, 'Harbour Freight Lines', NULL, 'Data Analyst', NULL, 'unknown', NULL, '2018', 'year', '2021', 'year', false, '2026-06-30', false, '2018 - 2021', '• Built the weekly report on late containers.', 'Data Analyst | Harbour Freight Lines | 2018 - 2021
• Built the weekly report on late containers.', 'C-2', 'Tern Air', 'T-2', 'Data Analyst', NULL, NULL, 'cv', NULL, DEFAULT, DEFAULT, DEFAULT, DEFAULT, NULL, NULL, NULL, NULL);
INSERT INTO rolecall.roles VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'Northgate Bank', NULL, 'Senior Data Engineer', 'senior', 'unknown', NULL, '2023-06', 'month', '2025-03', 'month', false, '2026-03-18', false, NULL, '• Moved 2 nightly jobs to one scheduler.', 'Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023
• Moved 2 nightly jobs to one scheduler.', NULL, NULL, 'T-1', 'Data Engineer', '2521', NULL, 'cv', NULL, DEFAULT, DEFAULT, DEFAULT, DEFAULT, NULL, NULL, NULL, NULL);
INSERT INTO rolecall.roles VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 2, 'Harbour Freight Lines', NULL, 'Data Analyst', NULL, 'unknown', NULL, '2018', 'year', '2021', 'year', false, '2026-03-18', false, '2018 - 2021', '• Built the weekly report on late containers.', 'Data Analyst | Harbour Freight Lines | 2018 - 2021
• Built the weekly report on late containers.', 'C-2', 'Tern Air', 'T-2', 'Data Analyst', NULL, NULL, 'cv', NULL, DEFAULT, DEFAULT, DEFAULT, DEFAULT, NULL, NULL, NULL, NULL);
INSERT INTO rolecall.roles VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 3, NULL, NULL, 'Tutor', NULL, 'unknown', NULL, '2015', 'year', '2016-02-29', 'day', false, '2026-03-18', false, NULL, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL, 'cv', NULL, DEFAULT, DEFAULT, DEFAULT, DEFAULT, NULL, NULL, NULL, NULL);
INSERT INTO rolecall.skills VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', 1, 'Python', 'S-1', true, '{1}', 49, '2025-03', '2025-03-04', '{12}', DEFAULT, DEFAULT);
INSERT INTO rolecall.skills VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', 2, 'SQL', 'S-2', true, '{}', NULL, NULL, '2025-03-04', '{12}', DEFAULT, DEFAULT);
INSERT INTO rolecall.skills VALUES ('41f9a8d6eae0575dac38147f310400bfceb9907ebf33fdd4ccb055751fc813d9', 3, 'Airflow', 'S-3', false, '{2}', 48, '2019', '2025-03-04', '{8}', DEFAULT, DEFAULT);
INSERT INTO rolecall.skills VALUES ('5806cd2ab56b3f790ee4fe040c94e6039c819af70d6756c4aca40bed7d7aad3c', 1, 'Python', 'S-1', true, '{}', NULL, NULL, '2026-06-30', '{12}', DEFAULT, DEFAULT);
INSERT INTO rolecall.skills VALUES ('5806cd2ab56b3f790ee4fe040c94e6039c819af70d6756c4aca40bed7d7aad3c', 2, 'SQL', 'S-2', true, '{}', NULL, NULL, '2026-06-30', '{12}', DEFAULT, DEFAULT);
INSERT INTO rolecall.skills VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 1, 'Python', 'S-1', true, '{}', NULL, NULL, '2026-06-30', '{12}', DEFAULT, DEFAULT);
INSERT INTO rolecall.skills VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 2, 'SQL', 'S-2', true, '{}', NULL, NULL, '2026-06-30', '{12}', DEFAULT, DEFAULT);
INSERT INTO rolecall.skills VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'Python', 'S-1', true, '{}', NULL, NULL, '2026-03-18', '{12}', DEFAULT, DEFAULT);
INSERT INTO rolecall.skills VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 2, 'SQL', 'S-2', true, '{}', NULL, NULL, '2026-03-18', '{12}', DEFAULT, DEFAULT);
INSERT INTO rolecall.versions VALUES ('\x45a13b12b299495826c170463511e3b283fa4cc488bcd648552fdb7bf9752390', '{"event": "1756706a60b6a44ca465ebf4f359daa2", "history": ["1756706a60b6a44ca465ebf4f359daa2"], "event_at": "2027-01-02T09:08:36.763Z", "filed_by": [], "standing": "failed", "authority": "failure", "erased_at": "", "changed_at": "2027-01-02T09:08:36.771Z"}');
INSERT INTO rolecall.versions VALUES ('\x6ada2f884f8b379b131ed45a690a5e1ed4de80f468203e023fe52eb9c02d3bf7', '{"event": "2027-01-02T09:08:41.225Z", "history": ["90cc6b7a1332ffce7073ed2b0bff85b1", "2027-01-02T09:08:41.225Z"], "event_at": "2027-01-02T09:08:41.225Z", "filed_by": [], "standing": "rejected", "authority": "person", "erased_at": "", "changed_at": "2027-01-02T09:08:41.226Z"}');
INSERT INTO rolecall.versions VALUES ('\x8afd10da1b48fd42130cd575da0b4401e2fcfa62b7047fd63640756af2b42f9a', '{"event": "2027-01-02T09:08:44.597Z", "history": ["4492023d85f80520fdf660898722be6c", "2027-01-02T09:08:43.843Z", "2027-01-02T09:08:43.843Z", "2027-01-02T09:08:43.872Z", "2027-01-02T09:08:44.048Z", "2027-01-02T09:08:44.284Z", "2027-01-02T09:08:44.422Z", "2027-01-02T09:08:44.597Z"], "event_at": "2027-01-02T09:08:44.597Z", "filed_by": [], "standing": "accepted", "authority": "person", "erased_at": "", "changed_at": "2027-01-02T09:08:44.598Z"}');
INSERT INTO rolecall.versions VALUES ('\x047270010b06b94527668550e82d8a3b62ee1eba2cb3e879ad6555fbab8e07ec', '{"event": "5ae40db28ae19e679b78243fc406167d", "history": ["5ae40db28ae19e679b78243fc406167d"], "event_at": "2027-01-02T09:08:37.442Z", "filed_by": [], "standing": "needs_review", "authority": "built_in", "erased_at": "", "changed_at": "2027-01-02T09:08:40.621Z"}');
INSERT INTO rolecall.versions VALUES ('\x5f7a41776b6a8ccb6a97a99de022719726d41be59cb6aaa25d6815c1775e6738', '{"event": "77b1ab105ede48599c50e1b760fe301a", "history": ["77b1ab105ede48599c50e1b760fe301a"], "event_at": "2027-01-02T09:08:37.230Z", "filed_by": [], "standing": "accepted", "authority": "built_in", "erased_at": "", "changed_at": "2027-01-02T09:08:40.621Z"}');
INSERT INTO rolecall.versions VALUES ('\xdb49c23df11172ed602a734ce595f5645a31753b9bb68c881c041ca80ba39bb5', '{"event": "ad0f9324f4a7ec673cf3371646871503", "history": ["ad0f9324f4a7ec673cf3371646871503"], "event_at": "2027-01-02T09:08:36.266Z", "filed_by": [], "standing": "accepted", "authority": "model", "erased_at": "", "changed_at": "2027-01-02T09:08:40.622Z"}');
INSERT INTO rolecall.versions VALUES ('\x9c3f1c7564379f08f6ca4c9e927a51619aa040e0800d02d38a958662c268454a', '{"event": "2027-01-02T09:08:40.537Z", "history": ["d60a41d0f80b7741ffe004d574089d5d", "2027-01-02T09:08:40.535Z", "2027-01-02T09:08:40.535Z", "2027-01-02T09:08:40.535Z", "2027-01-02T09:08:40.535Z", "2027-01-02T09:08:40.535Z", "2027-01-02T09:08:40.535Z", "2027-01-02T09:08:40.535Z", "2027-01-02T09:08:40.535Z", "2027-01-02T09:08:40.535Z", "2027-01-02T09:08:40.537Z"], "event_at": "2027-01-02T09:08:40.537Z", "filed_by": [], "standing": "accepted", "authority": "person", "erased_at": "", "changed_at": "2027-01-02T09:08:40.537Z"}');
INSERT INTO rolecall.versions VALUES ('\xfcbd3c676cfc9db26543e1664d25e177e8a351ff96fc4f288b8ab3f33c579771', '{"event": "4893928aa0a0c5dc01fcb6579e4904ac", "history": ["67f28936d68a0e3c7ea02579c5444772", "4893928aa0a0c5dc01fcb6579e4904ac"], "event_at": "2027-01-02T09:08:37.073Z", "filed_by": ["67f28936d68a0e3c7ea02579c5444772"], "standing": "superseded", "authority": "built_in", "erased_at": "", "changed_at": "2027-01-02T09:08:40.623Z"}');
INSERT INTO rolecall.versions VALUES ('\xb087b31801ff199a6a9a0a19f61bcae6568fc0b4285dd0b866eb9cdbe3a85a19', '{"event": "", "history": [], "event_at": "", "filed_by": [], "standing": "erased", "authority": "erasure", "erased_at": "2027-01-02T09:08:41.661Z", "changed_at": ""}');
ALTER TABLE ONLY rolecall.certifications
    ADD CONSTRAINT certifications_pkey PRIMARY KEY (record_id, number);
ALTER TABLE ONLY rolecall.custom_fields
    ADD CONSTRAINT custom_fields_pkey PRIMARY KEY (record_id, number);
ALTER TABLE ONLY rolecall.education
    ADD CONSTRAINT education_pkey PRIMARY KEY (record_id, number);
ALTER TABLE ONLY rolecall.external_ids
    ADD CONSTRAINT external_ids_pkey PRIMARY KEY (record_id, number);
ALTER TABLE ONLY rolecall.flags
    ADD CONSTRAINT flags_pkey PRIMARY KEY (record_id, number);
ALTER TABLE ONLY rolecall.gaps
    ADD CONSTRAINT gaps_pkey PRIMARY KEY (record_id, number);
ALTER TABLE ONLY rolecall.languages
    ADD CONSTRAINT languages_pkey PRIMARY KEY (record_id, number);
ALTER TABLE ONLY rolecall.occupations
    ADD CONSTRAINT occupations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rolecall.organisations
    ADD CONSTRAINT organisations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rolecall.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rolecall.reference_skills
    ADD CONSTRAINT reference_skills_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rolecall.roles
    ADD CONSTRAINT roles_pkey PRIMARY KEY (record_id, role_number);
ALTER TABLE ONLY rolecall.skills
    ADD CONSTRAINT skills_pkey PRIMARY KEY (record_id, number);
ALTER TABLE ONLY rolecall.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (key);
CREATE INDEX external_ids_by_external_id ON rolecall.external_ids USING hash (external_id);
CREATE INDEX organisations_by_parent ON rolecall.organisations USING btree (parent_id) WHERE (parent_id IS NOT NULL);
CREATE INDEX records_by_email ON rolecall.records USING hash (lower(email));
CREATE INDEX records_by_external_id ON rolecall.records USING hash (external_id);
CREATE INDEX records_by_name_and_phone ON rolecall.records USING hash (name_and_phone);
CREATE INDEX roles_by_organisation ON rolecall.roles USING btree (organisation_id) WHERE (organisation_id IS NOT NULL);
ALTER TABLE ONLY rolecall.certifications
    ADD CONSTRAINT certifications_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
ALTER TABLE ONLY rolecall.custom_fields
    ADD CONSTRAINT custom_fields_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
ALTER TABLE ONLY rolecall.education
    ADD CONSTRAINT education_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
ALTER TABLE ONLY rolecall.external_ids
    ADD CONSTRAINT external_ids_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
ALTER TABLE ONLY rolecall.flags
    ADD CONSTRAINT flags_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
ALTER TABLE ONLY rolecall.gaps
    ADD CONSTRAINT gaps_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
ALTER TABLE ONLY rolecall.languages
    ADD CONSTRAINT languages_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
ALTER TABLE ONLY rolecall.roles
    ADD CONSTRAINT roles_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
ALTER TABLE ONLY rolecall.skills
    ADD CONSTRAINT skills_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
