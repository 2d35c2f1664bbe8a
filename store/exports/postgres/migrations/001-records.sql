-- An HR database's tables, described in docs/exports.md. A released file never changes: add the next one.

CREATE TABLE rolecall_format (version integer NOT NULL);
INSERT INTO rolecall_format VALUES (0);

-- Not a date, which would need an invented month or day.
CREATE DOMAIN partial_date AS text COLLATE "C";
COMMENT ON DOMAIN partial_date IS 'YYYY, YYYY-MM or YYYY-MM-DD, at the precision that the CV has';

CREATE TABLE records (
    id text PRIMARY KEY,
    external_id text,
    name text,
    email text,
    phone text,
    location text,
    links text[] NOT NULL,
    as_of partial_date NOT NULL,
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
    exported_at timestamptz NOT NULL
);
COMMENT ON TABLE records IS 'One row for each accepted CV. id is the SHA-256 of the file';
-- A B-tree would refuse a very long value.
CREATE INDEX records_by_external_id ON records USING hash (external_id);
CREATE INDEX records_by_email ON records USING hash (lower(email));

CREATE TABLE roles (
    record_id text NOT NULL REFERENCES records ON DELETE CASCADE,
    role_number integer NOT NULL,
    employer text,
    employer_via text,
    title text,
    seniority text,
    employment_type text NOT NULL,
    location text,
    start_value partial_date,
    start_precision text,
    end_value partial_date,
    end_precision text,
    is_current boolean NOT NULL,
    as_of partial_date NOT NULL,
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
    PRIMARY KEY (record_id, role_number)
);
COMMENT ON COLUMN roles.role_number IS 'From 1, newest first';
COMMENT ON COLUMN roles.is_current IS 'As the CV had it at as_of';

CREATE TABLE education (
    record_id text NOT NULL REFERENCES records ON DELETE CASCADE,
    number integer NOT NULL,
    institution text,
    degree text,
    start_value partial_date,
    start_precision text,
    end_value partial_date,
    end_precision text,
    PRIMARY KEY (record_id, number)
);

CREATE TABLE skills (
    record_id text NOT NULL REFERENCES records ON DELETE CASCADE,
    number integer NOT NULL,
    name text NOT NULL,
    skill_id text,
    PRIMARY KEY (record_id, number)
);

CREATE TABLE flags (
    record_id text NOT NULL REFERENCES records ON DELETE CASCADE,
    number integer NOT NULL,
    code text NOT NULL,
    role_number integer,
    message text NOT NULL,
    PRIMARY KEY (record_id, number)
);

-- A view, as the two may come from different workspaces.
CREATE VIEW likely_same_person AS
SELECT a.id AS record_id, b.id AS other_id FROM records a JOIN records b ON lower(a.email) = lower(b.email) AND a.id <> b.id;

-- Hashed again, so that the id of a record that was held back or erased is nowhere in the database.
CREATE FUNCTION version_key(id text) RETURNS bytea LANGUAGE sql STABLE AS $$ SELECT sha256(convert_to(id, 'UTF8')) $$;

CREATE TABLE versions (
    key bytea PRIMARY KEY,
    version jsonb NOT NULL
);
COMMENT ON TABLE versions IS 'The last word on each file, which keeps older versions out. It holds nothing of a person';
