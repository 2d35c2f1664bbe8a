-- Format 2: several candidates for a CV, confidence, flags' rules, dates' bounds, the profile and reference entries.

CREATE TABLE external_ids (
    record_id text NOT NULL REFERENCES records ON DELETE CASCADE,
    number integer NOT NULL,
    external_id text NOT NULL,
    PRIMARY KEY (record_id, number)
);
COMMENT ON TABLE external_ids IS 'One row for each candidate, with their newest accepted CV';
CREATE INDEX external_ids_by_external_id ON external_ids USING hash (external_id);
INSERT INTO external_ids SELECT id, 1, external_id FROM records WHERE external_id IS NOT NULL;

ALTER TABLE records
    ADD external_ids text[] NOT NULL DEFAULT '{}', ADD confidence double precision, ADD listing jsonb;
COMMENT ON COLUMN records.listing IS 'For rolecall: what each workspace has said of this CV';
ALTER TABLE roles ADD confidence double precision;
ALTER TABLE flags ADD rule text;
UPDATE flags SET rule = code;

-- What a row holds becomes the contribution of the workspace that wrote it, which knows the row's trace id.
UPDATE records SET external_ids = array_remove(ARRAY[external_id], NULL), listing = jsonb_build_object(
    'author', trace_id,
    'extent', jsonb_build_object(
        'posts', (
            SELECT jsonb_agg(jsonb_build_object('names', concat(employer, ' ', title), 'start', start_value,
                                                'end', end_value, 'is_current', is_current))
            FROM roles WHERE record_id = id AND start_value IS NOT NULL AND origin <> 'enrichment'),
        'has_contact', coalesce(email, phone) IS NOT NULL,
        'has_education', EXISTS (SELECT FROM education WHERE record_id = id)),
    'is_confirmed', reviewed,
    'contributions', jsonb_build_array(jsonb_build_object(
        'lineage', trace_id, 'as_of', as_of, 'is_dated', external_id IS NOT NULL, 'has_ids', external_id IS NOT NULL,
        'filings', CASE WHEN external_id IS NOT NULL
            THEN jsonb_build_array(jsonb_build_object('external_id', external_id, 'arrival', arrival)) END,
        'links', (
            SELECT jsonb_agg(to_jsonb(link)) FROM (
                SELECT 'organisation', employer, organisation_id, organisation_name, NULL FROM roles WHERE record_id = id
                UNION SELECT 'occupation', title, occupation_id, occupation_name, occupation_code
                    FROM roles WHERE record_id = id
                UNION SELECT 'skill', name, skill_id, NULL, NULL FROM skills WHERE record_id = id
            ) AS link (kind, text, id, name, code) WHERE link.id NOT LIKE 'starter-%'))));

ALTER TABLE records ALTER listing SET NOT NULL;
ALTER TABLE flags ALTER rule SET NOT NULL;

-- A partial date stands for a period. These are its bounds, and never days that a CV gives.
CREATE FUNCTION earliest_day(value text) RETURNS date LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT make_date(substr(value, 1, 4)::integer, substr(value || '-01', 6, 2)::integer,
                     substr(value || '-01-01', 9, 2)::integer) $$;
CREATE FUNCTION latest_day(value text) RETURNS date LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT CASE length(value)
        WHEN 4 THEN make_date(value::integer, 12, 31)
        WHEN 7 THEN (make_date(substr(value, 1, 4)::integer, substr(value, 6, 2)::integer, 1) + interval '1 month')::date - 1
        ELSE make_date(substr(value, 1, 4)::integer, substr(value, 6, 2)::integer, substr(value, 9, 2)::integer) END $$;

ALTER TABLE roles
    ADD start_earliest date GENERATED ALWAYS AS (earliest_day(start_value)) STORED,
    ADD start_latest date GENERATED ALWAYS AS (latest_day(start_value)) STORED,
    ADD end_earliest date GENERATED ALWAYS AS (earliest_day(end_value)) STORED,
    ADD end_latest date GENERATED ALWAYS AS (latest_day(end_value)) STORED,
    ADD nearest_occupation_id text,
    ADD nearest_occupation_name text,
    ADD nearest_occupation_code text,
    ADD nearest_occupation_score double precision;
COMMENT ON COLUMN roles.nearest_occupation_id IS 'A suggestion where there is no occupation, and never a link';
CREATE INDEX roles_by_organisation ON roles (organisation_id) WHERE organisation_id IS NOT NULL;

CREATE TABLE gaps (
    record_id text NOT NULL REFERENCES records ON DELETE CASCADE,
    number integer NOT NULL,
    start_value partial_date NOT NULL,
    end_value partial_date NOT NULL,
    months integer NOT NULL,
    start_earliest date GENERATED ALWAYS AS (earliest_day(start_value)) STORED,
    start_latest date GENERATED ALWAYS AS (latest_day(start_value)) STORED,
    end_earliest date GENERATED ALWAYS AS (earliest_day(end_value)) STORED,
    end_latest date GENERATED ALWAYS AS (latest_day(end_value)) STORED,
    PRIMARY KEY (record_id, number)
);
COMMENT ON TABLE gaps IS 'Whole months between two roles in which no role surely ran, oldest first';

-- The tables and columns of store/entry_tables.hpp, and their dates' bounds.
ALTER TABLE education
    ADD level integer,
    ADD field text,
    ADD lines integer[] NOT NULL DEFAULT '{}',
    ADD start_earliest date GENERATED ALWAYS AS (earliest_day(start_value)) STORED,
    ADD start_latest date GENERATED ALWAYS AS (latest_day(start_value)) STORED,
    ADD end_earliest date GENERATED ALWAYS AS (earliest_day(end_value)) STORED,
    ADD end_latest date GENERATED ALWAYS AS (latest_day(end_value)) STORED;
COMMENT ON COLUMN education.level IS 'ISCED 2011: 6 is a bachelor''s, 7 a master''s and 8 a doctorate';

ALTER TABLE skills
    ADD listed boolean NOT NULL DEFAULT true,
    ADD role_numbers integer[] NOT NULL DEFAULT '{}',
    ADD months integer,
    ADD last_used partial_date,
    ADD as_of partial_date,
    ADD lines integer[] NOT NULL DEFAULT '{}',
    ADD last_used_earliest date GENERATED ALWAYS AS (earliest_day(last_used)) STORED,
    ADD last_used_latest date GENERATED ALWAYS AS (latest_day(last_used)) STORED;
COMMENT ON COLUMN skills.months IS 'Of the roles that mention it, up to as_of. Null where no dated role does';

CREATE TABLE certifications (
    record_id text NOT NULL REFERENCES records ON DELETE CASCADE,
    number integer NOT NULL,
    name text NOT NULL,
    issuer text,
    date_value partial_date,
    date_precision text,
    lines integer[] NOT NULL,
    date_earliest date GENERATED ALWAYS AS (earliest_day(date_value)) STORED,
    date_latest date GENERATED ALWAYS AS (latest_day(date_value)) STORED,
    PRIMARY KEY (record_id, number)
);

CREATE TABLE languages (
    record_id text NOT NULL REFERENCES records ON DELETE CASCADE,
    number integer NOT NULL,
    name text NOT NULL,
    level text,
    code text,
    lines integer[] NOT NULL,
    PRIMARY KEY (record_id, number)
);

CREATE TABLE custom_fields (
    record_id text NOT NULL REFERENCES records ON DELETE CASCADE,
    number integer NOT NULL,
    name text NOT NULL,
    type text NOT NULL,
    value text,
    quote text,
    lines integer[] NOT NULL,
    PRIMARY KEY (record_id, number)
);
COMMENT ON TABLE custom_fields IS 'The team''s own fields. A list has a row for each item';

-- The entries of the reference data that rows refer to. No foreign key leads here: a row may have its link from a
-- workspace that has not exported since.
CREATE TABLE organisations (
    id text PRIMARY KEY,
    name text NOT NULL,
    list text,
    country text,
    domain text,
    status text,
    parent_id text,
    parent_name text
);
COMMENT ON COLUMN organisations.parent_id IS 'Null where the parent is only a name, and no entry of the list';
CREATE INDEX organisations_by_parent ON organisations (parent_id) WHERE parent_id IS NOT NULL;
CREATE TABLE occupations (id text PRIMARY KEY, name text NOT NULL, list text, code text);
CREATE TABLE reference_skills (id text PRIMARY KEY, name text NOT NULL, list text);

ALTER TABLE records ADD name_and_phone text;
COMMENT ON COLUMN records.name_and_phone IS 'For likely_same_person: the folded name, and the last digits of the phone';
CREATE INDEX records_by_name_and_phone ON records USING hash (name_and_phone);

CREATE OR REPLACE VIEW likely_same_person AS
SELECT a.id AS record_id, b.id AS other_id FROM records a JOIN records b ON lower(a.email) = lower(b.email) AND a.id <> b.id
UNION SELECT a.id, b.id FROM records a JOIN records b ON a.name_and_phone = b.name_and_phone AND a.id <> b.id;
