-- The workspace's tables, described in docs/database.md. A released file never changes: add the next one.

CREATE TABLE workspace (id TEXT NOT NULL);
INSERT INTO workspace VALUES (lower(hex(randomblob(16))));

-- One row for each distinct file content. Every other table hangs on its key, and goes with it.
CREATE TABLE documents (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    first_seen TEXT NOT NULL
);

CREATE TABLE paths (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    path TEXT NOT NULL,
    file BLOB NOT NULL,  -- A name need not be valid text. Relative for a file in the workspace, which may be moved.
    member TEXT NOT NULL,
    entry INTEGER NOT NULL,
    UNIQUE (file, member, entry)
);
CREATE INDEX paths_by_document ON paths (document);
CREATE INDEX paths_by_path ON paths (path);

CREATE TABLE texts (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    parser TEXT NOT NULL,
    ocr_language TEXT NOT NULL,
    json TEXT NOT NULL
);

CREATE TABLE records (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    path TEXT NOT NULL,
    route TEXT,
    pages INTEGER,
    external_id TEXT,
    status TEXT NOT NULL,
    as_of TEXT NOT NULL,
    experience_months INTEGER NOT NULL,
    role_count INTEGER NOT NULL,
    reference_version TEXT NOT NULL,
    trace_id TEXT NOT NULL,
    reader TEXT NOT NULL,
    standing TEXT NOT NULL DEFAULT '',
    received TEXT,
    decision TEXT,
    corrected INTEGER NOT NULL DEFAULT 0,
    superseded_by TEXT,
    revision INTEGER NOT NULL DEFAULT 0,
    changed_at TEXT NOT NULL DEFAULT ''
);
CREATE INDEX records_by_standing ON records (standing, document, route, reader);
CREATE INDEX records_by_route ON records (route, standing);
CREATE INDEX records_by_successor ON records (superseded_by) WHERE superseded_by IS NOT NULL;
CREATE INDEX records_by_path ON records (path);
CREATE INDEX records_by_external_id ON records (external_id) WHERE external_id IS NOT NULL;

-- The record whole, as rolecall loads it. The tables around it hold the same values for queries.
CREATE TABLE record_json (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    json TEXT NOT NULL
);

CREATE TABLE people (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    name TEXT,
    email TEXT COLLATE NOCASE,
    phone TEXT,
    location TEXT,
    links TEXT NOT NULL
);
CREATE INDEX people_by_email ON people (email) WHERE email IS NOT NULL;

CREATE TABLE roles (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    employer TEXT,
    employer_via TEXT,
    title TEXT,
    seniority TEXT,
    employment_type TEXT NOT NULL,
    location TEXT,
    start_value TEXT,
    start_precision TEXT,
    end_value TEXT,
    end_precision TEXT,
    is_current INTEGER NOT NULL,
    date_order_ambiguous INTEGER NOT NULL,
    organisation_id TEXT,
    organisation_name TEXT,
    occupation_id TEXT,
    occupation_name TEXT,
    occupation_code TEXT,
    origin TEXT NOT NULL,
    PRIMARY KEY (document, position)
) WITHOUT ROWID;
CREATE INDEX roles_by_organisation ON roles (organisation_id, employer);

CREATE TABLE education (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    institution TEXT,
    degree TEXT,
    start_value TEXT,
    start_precision TEXT,
    end_value TEXT,
    end_precision TEXT,
    PRIMARY KEY (document, position)
) WITHOUT ROWID;

CREATE TABLE skills (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    skill_id TEXT,
    PRIMARY KEY (document, position)
) WITHOUT ROWID;

CREATE TABLE flags (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    code TEXT NOT NULL,
    severity TEXT NOT NULL,
    role INTEGER,
    message TEXT NOT NULL,
    PRIMARY KEY (document, position)
) WITHOUT ROWID;
CREATE INDEX flags_by_code ON flags (severity, code, document);

-- The rowid is the document's key. The text is folded (base/text.hpp), so fold a query too.
CREATE VIRTUAL TABLE search USING fts5(
    person, employer, title, skill, tokenize = "unicode61 tokenchars '+#'", prefix = '1 2', detail = column
);

CREATE TABLE runs (
    number INTEGER PRIMARY KEY,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    trace_id TEXT NOT NULL,
    at TEXT NOT NULL,
    status TEXT NOT NULL,
    reader TEXT NOT NULL,
    prompt_version TEXT NOT NULL,
    cost_nanodollars INTEGER,
    model TEXT NOT NULL,
    enrichment TEXT NOT NULL,
    ocr_language TEXT NOT NULL,
    program TEXT NOT NULL
);
-- With the cost, so that the total spend is a pass over this index alone.
CREATE INDEX runs_by_document ON runs (document, cost_nanodollars);

-- Runs under --force that have not reached their end, by a hash of their inputs and options.
CREATE TABLE forced_runs (
    command TEXT PRIMARY KEY,
    began TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE reviews (
    number INTEGER PRIMARY KEY,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    at TEXT NOT NULL,
    reviewer TEXT NOT NULL,
    action TEXT NOT NULL,
    field TEXT NOT NULL,
    earlier TEXT NOT NULL,
    later TEXT NOT NULL,
    note TEXT NOT NULL
);
CREATE INDEX reviews_by_document ON reviews (document);

-- Which HR databases were given a record.
CREATE TABLE deliveries (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    destination TEXT NOT NULL,
    first_at TEXT NOT NULL,
    last_at TEXT NOT NULL,
    withdrawn_at TEXT,
    PRIMARY KEY (document, destination)
) WITHOUT ROWID;

-- These two outlive an erasure, and hold nothing of a person but the hash of a file.
CREATE TABLE changes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL,
    at TEXT NOT NULL,
    kind TEXT NOT NULL,
    standing TEXT
);
CREATE INDEX changes_by_id ON changes (id);

CREATE TABLE erased (
    id TEXT PRIMARY KEY,
    at TEXT NOT NULL,
    scrubbed INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE VIEW likely_same_person (document, other) AS
SELECT a.document, b.document FROM people a JOIN people b ON a.email = b.email AND a.document != b.document;
