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
CREATE FUNCTION rolecall.version_key(id text) RETURNS bytea
    LANGUAGE sql STABLE
    AS $$ SELECT sha256(convert_to(id, 'UTF8')) $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE rolecall.education (
    record_id text NOT NULL,
    number integer NOT NULL,
    institution text,
    degree text,
    start_value rolecall.partial_date,
    start_precision text,
    end_value rolecall.partial_date,
    end_precision text
);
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
    listing jsonb NOT NULL
);
COMMENT ON TABLE rolecall.records IS 'One row for each accepted CV. id is the SHA-256 of the file';
COMMENT ON COLUMN rolecall.records.listing IS 'For rolecall: what each workspace has said of this CV';
CREATE VIEW rolecall.likely_same_person AS
 SELECT a.id AS record_id,
    b.id AS other_id
   FROM (rolecall.records a
     JOIN rolecall.records b ON (((lower(a.email) = lower(b.email)) AND (a.id <> b.id))));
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
    confidence double precision
);
COMMENT ON COLUMN rolecall.roles.role_number IS 'From 1, newest first';
COMMENT ON COLUMN rolecall.roles.is_current IS 'As the CV had it at as_of';
CREATE TABLE rolecall.skills (
    record_id text NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    skill_id text
);
CREATE TABLE rolecall.versions (
    key bytea NOT NULL,
    version jsonb NOT NULL
);
COMMENT ON TABLE rolecall.versions IS 'The last word on each file, which keeps older versions out. It holds nothing of a person';
INSERT INTO rolecall.education VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 1, 'University of Leeds', 'BSc Mathematics', '2011', 'year', '2014', 'year');
INSERT INTO rolecall.education VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'University of Leeds', 'BSc Mathematics', '2011', 'year', '2014', 'year');
INSERT INTO rolecall.external_ids VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 1, '007');
INSERT INTO rolecall.external_ids VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 2, 'APP-9');
INSERT INTO rolecall.external_ids VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'cand-9');
INSERT INTO rolecall.flags VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'corrected', NULL, 'A reviewer corrected this record.', 'corrected');
INSERT INTO rolecall.flags VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 2, 'unmatched_employer', 1, '"Northgate Bank" is not surely any organisation of the reference data.', 'unmatched_employer');
INSERT INTO rolecall.records VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', '007', 'Maya Okafor', 'maya.okafor@example.com', '+44 113 496 0123', NULL, '{linkedin.com/in/maya-okafor}', '2026-06-30', 87, 77, 99, false, 'cvs/paid.txt', 'claude-haiku-5-5', '9746ba045df27d466d7190bcce86cd79', 'd5de49dfdcde7347', '2026-01-10 2027-01-01T06:15:29.312Z cvs/paid.txt', 'c9c58737cc0013416ea5f09eb04a5c3d41507f3e362635ce48e3183fca3ad002', '2027-01-01 06:15:30.314623+00', '{007,APP-9}', NULL, '{"author": "9746ba045df27d466d7190bcce86cd79", "digest": "c9c58737cc0013416ea5f09eb04a5c3d41507f3e362635ce48e3183fca3ad002", "extent": {"posts": [{"end": "", "names": "northgate bank senior data engineer", "start": "2022-04", "is_current": true}, {"end": "2021", "names": "harbour freight lines data analyst", "start": "2018", "is_current": false}], "has_contact": true, "has_education": true, "is_one_picture": false}, "is_confirmed": false, "is_corrected": false, "contributions": [{"as_of": "2026-06-30", "links": [{"id": "C-1", "code": null, "kind": "organisation", "name": "Northgate Bank plc", "text": "Northgate Bank"}, {"id": "T-1", "code": "2521", "kind": "occupation", "name": "Data Engineer", "text": "Senior Data Engineer"}, {"id": "C-2", "code": null, "kind": "organisation", "name": "Tern Air", "text": "Harbour Freight Lines"}, {"id": "T-2", "code": null, "kind": "occupation", "name": "Data Analyst", "text": "Data Analyst"}, {"id": "S-1", "code": null, "kind": "skill", "name": null, "text": "Python"}, {"id": "S-2", "code": null, "kind": "skill", "name": null, "text": "SQL"}], "filings": [{"arrival": "2026-01-10 2027-01-01T06:15:29.312Z cvs/paid.txt", "external_id": "007"}, {"arrival": "2027-01-01 2027-01-01T06:15:29.312Z cvs/paid.txt", "external_id": "APP-9"}], "has_ids": true, "lineage": "9746ba045df27d466d7190bcce86cd79", "is_dated": true, "changed_at": "2027-01-01T06:15:29.873Z"}]}');
INSERT INTO rolecall.records VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 'cand-9', 'Zoë Müller', 'zo.mller@example.com', '+44 113 496 0123', 'Köln', '{linkedin.com/in/zo-mller}', '2026-03-18', 66, 51, 84, true, 'zoë.txt', 'built-in', '1aa5785146258b4f39df1973f0b1f74c', 'd5de49dfdcde7347', '2026-03-18 2027-01-01T06:15:29.796Z zoë.txt', '12300c296d016ec3cb542cab7978a0bf275a32c4e650abe018435b00c0370929', '2027-01-01 06:15:30.314623+00', '{cand-9}', NULL, '{"author": "1aa5785146258b4f39df1973f0b1f74c", "digest": "12300c296d016ec3cb542cab7978a0bf275a32c4e650abe018435b00c0370929", "extent": {"posts": [{"end": "2025-03", "names": "northgate bank senior data engineer", "start": "2023-06", "is_current": false}, {"end": "2021", "names": "harbour freight lines data analyst", "start": "2018", "is_current": false}, {"end": "2016-02-29", "names": "tutor", "start": "2015", "is_current": false}], "has_contact": true, "has_education": true, "is_one_picture": false}, "is_confirmed": true, "is_corrected": true, "contributions": [{"as_of": "2026-03-18", "links": [{"id": null, "code": null, "kind": "organisation", "name": null, "text": "Northgate Bank"}, {"id": "T-1", "code": "2521", "kind": "occupation", "name": "Data Engineer", "text": "Senior Data Engineer"}, {"id": "C-2", "code": null, "kind": "organisation", "name": "Tern Air", "text": "Harbour Freight Lines"}, {"id": "T-2", "code": null, "kind": "occupation", "name": "Data Analyst", "text": "Data Analyst"}, {"id": null, "code": null, "kind": "organisation", "name": null, "text": ""}, {"id": null, "code": null, "kind": "occupation", "name": null, "text": "Tutor"}, {"id": "S-1", "code": null, "kind": "skill", "name": null, "text": "Python"}, {"id": "S-2", "code": null, "kind": "skill", "name": null, "text": "SQL"}], "filings": [{"arrival": "2026-03-18 2027-01-01T06:15:29.796Z zoë.txt", "external_id": "cand-9"}], "has_ids": true, "lineage": "1aa5785146258b4f39df1973f0b1f74c", "is_dated": true, "changed_at": "2027-01-01T06:15:29.863Z"}]}');
INSERT INTO rolecall.rolecall_format VALUES (2);
INSERT INTO rolecall.roles VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 1, 'Northgate Bank', NULL, 'Senior Data Engineer', 'senior', 'unknown', NULL, '2022-04', 'month', NULL, NULL, true, '2026-06-30', false, 'Apr 2022 - Present', '• Moved 2 nightly jobs to one scheduler.', 'Senior Data Engineer | Northgate Bank | Apr 2022 - Present
• Moved 2 nightly jobs to one scheduler.', 'C-1', 'Northgate Bank plc', 'T-1', 'Data Engineer', '2521', NULL, 'cv', NULL);
INSERT INTO rolecall.roles VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 2, 'Harbour Freight Lines', NULL, 'Data Analyst', NULL, 'unknown', NULL, '2018', 'year', '2021', 'year', false, '2026-06-30', false, '2018 - 2021', '• Built the weekly report on late containers.', 'Data Analyst | Harbour Freight Lines | 2018 - 2021
• Built the weekly report on late containers.', 'C-2', 'Tern Air', 'T-2', 'Data Analyst', NULL, NULL, 'cv', NULL);
INSERT INTO rolecall.roles VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'Northgate Bank', NULL, 'Senior Data Engineer', 'senior', 'unknown', NULL, '2023-06', 'month', '2025-03', 'month', false, '2026-03-18', false, NULL, '• Moved 2 nightly jobs to one scheduler.', 'Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023
• Moved 2 nightly jobs to one scheduler.', NULL, NULL, 'T-1', 'Data Engineer', '2521', NULL, 'cv', NULL);
INSERT INTO rolecall.roles VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 2, 'Harbour Freight Lines', NULL, 'Data Analyst', NULL, 'unknown', NULL, '2018', 'year', '2021', 'year', false, '2026-03-18', false, '2018 - 2021', '• Built the weekly report on late containers.', 'Data Analyst | Harbour Freight Lines | 2018 - 2021
• Built the weekly report on late containers.', 'C-2', 'Tern Air', 'T-2', 'Data Analyst', NULL, NULL, 'cv', NULL);
INSERT INTO rolecall.roles VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 3, NULL, NULL, 'Tutor', NULL, 'unknown', NULL, '2015', 'year', '2016-02-29', 'day', false, '2026-03-18', false, NULL, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL, 'cv', NULL);
INSERT INTO rolecall.skills VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 1, 'Python', 'S-1');
INSERT INTO rolecall.skills VALUES ('5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976', 2, 'SQL', 'S-2');
INSERT INTO rolecall.skills VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 1, 'Python', 'S-1');
INSERT INTO rolecall.skills VALUES ('710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d', 2, 'SQL', 'S-2');
INSERT INTO rolecall.versions VALUES ('\x35650c8ccba7dacd56f0f76443bd76cb059cbfda28eaf744646897283db22fa8', '{"event": "39cc784d6526b3706571cea4c8c748c0", "history": ["39cc784d6526b3706571cea4c8c748c0"], "event_at": "2027-01-01T06:15:29.481Z", "filed_by": [], "standing": "failed", "authority": "failure", "erased_at": "", "changed_at": "2027-01-01T06:15:29.481Z"}');
INSERT INTO rolecall.versions VALUES ('\x6ada2f884f8b379b131ed45a690a5e1ed4de80f468203e023fe52eb9c02d3bf7', '{"event": "2027-01-01T06:15:30.030Z", "history": ["6a203406167ae437bbf5cb5c435cffa4", "2027-01-01T06:15:30.030Z"], "event_at": "2027-01-01T06:15:30.030Z", "filed_by": [], "standing": "rejected", "authority": "person", "erased_at": "", "changed_at": "2027-01-01T06:15:30.030Z"}');
INSERT INTO rolecall.versions VALUES ('\x047270010b06b94527668550e82d8a3b62ee1eba2cb3e879ad6555fbab8e07ec', '{"event": "29b69fd35fb19fff026b60a3e8b26d3a", "history": ["29b69fd35fb19fff026b60a3e8b26d3a"], "event_at": "2027-01-01T06:15:29.609Z", "filed_by": [], "standing": "needs_review", "authority": "built_in", "erased_at": "", "changed_at": "2027-01-01T06:15:29.873Z"}');
INSERT INTO rolecall.versions VALUES ('\xdb49c23df11172ed602a734ce595f5645a31753b9bb68c881c041ca80ba39bb5', '{"event": "9746ba045df27d466d7190bcce86cd79", "history": ["9746ba045df27d466d7190bcce86cd79"], "event_at": "2027-01-01T06:15:29.403Z", "filed_by": [], "standing": "accepted", "authority": "model", "erased_at": "", "changed_at": "2027-01-01T06:15:29.873Z"}');
INSERT INTO rolecall.versions VALUES ('\x9c3f1c7564379f08f6ca4c9e927a51619aa040e0800d02d38a958662c268454a', '{"event": "2027-01-01T06:15:29.862Z", "history": ["1aa5785146258b4f39df1973f0b1f74c", "2027-01-01T06:15:29.862Z", "2027-01-01T06:15:29.862Z", "2027-01-01T06:15:29.862Z", "2027-01-01T06:15:29.862Z", "2027-01-01T06:15:29.862Z", "2027-01-01T06:15:29.862Z", "2027-01-01T06:15:29.862Z", "2027-01-01T06:15:29.862Z", "2027-01-01T06:15:29.862Z", "2027-01-01T06:15:29.862Z"], "event_at": "2027-01-01T06:15:29.862Z", "filed_by": [], "standing": "accepted", "authority": "person", "erased_at": "", "changed_at": "2027-01-01T06:15:29.863Z"}');
INSERT INTO rolecall.versions VALUES ('\xfcbd3c676cfc9db26543e1664d25e177e8a351ff96fc4f288b8ab3f33c579771', '{"event": "e0d75e503281df43576c97261e5e2064", "history": ["4ceabe716579cdc2153c1b8b80e19acf", "e0d75e503281df43576c97261e5e2064"], "event_at": "2027-01-01T06:15:29.524Z", "filed_by": ["4ceabe716579cdc2153c1b8b80e19acf"], "standing": "superseded", "authority": "built_in", "erased_at": "", "changed_at": "2027-01-01T06:15:29.874Z"}');
INSERT INTO rolecall.versions VALUES ('\xb087b31801ff199a6a9a0a19f61bcae6568fc0b4285dd0b866eb9cdbe3a85a19', '{"event": "", "history": [], "event_at": "", "filed_by": [], "standing": "erased", "authority": "erasure", "erased_at": "2027-01-01T06:15:30.077Z", "changed_at": ""}');
ALTER TABLE ONLY rolecall.education
    ADD CONSTRAINT education_pkey PRIMARY KEY (record_id, number);
ALTER TABLE ONLY rolecall.external_ids
    ADD CONSTRAINT external_ids_pkey PRIMARY KEY (record_id, number);
ALTER TABLE ONLY rolecall.flags
    ADD CONSTRAINT flags_pkey PRIMARY KEY (record_id, number);
ALTER TABLE ONLY rolecall.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rolecall.roles
    ADD CONSTRAINT roles_pkey PRIMARY KEY (record_id, role_number);
ALTER TABLE ONLY rolecall.skills
    ADD CONSTRAINT skills_pkey PRIMARY KEY (record_id, number);
ALTER TABLE ONLY rolecall.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (key);
CREATE INDEX external_ids_by_external_id ON rolecall.external_ids USING hash (external_id);
CREATE INDEX records_by_email ON rolecall.records USING hash (lower(email));
CREATE INDEX records_by_external_id ON rolecall.records USING hash (external_id);
ALTER TABLE ONLY rolecall.education
    ADD CONSTRAINT education_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
ALTER TABLE ONLY rolecall.external_ids
    ADD CONSTRAINT external_ids_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
ALTER TABLE ONLY rolecall.flags
    ADD CONSTRAINT flags_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
ALTER TABLE ONLY rolecall.roles
    ADD CONSTRAINT roles_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
ALTER TABLE ONLY rolecall.skills
    ADD CONSTRAINT skills_record_id_fkey FOREIGN KEY (record_id) REFERENCES rolecall.records(id) ON DELETE CASCADE;
