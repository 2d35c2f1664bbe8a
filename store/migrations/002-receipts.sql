-- Format 2: several ids for a file, confidence, flags' rules, uploads, tokens, audits and the whole profile.

-- One row for each id under which a file came. A file with a date and no id has one row, whose id is null.
CREATE TABLE receipts (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    external_id TEXT,
    received TEXT,
    first_seen TEXT NOT NULL,
    superseded_by TEXT,
    PRIMARY KEY (document, position)
) WITHOUT ROWID;
CREATE INDEX receipts_by_external_id ON receipts (external_id) WHERE external_id IS NOT NULL;

INSERT INTO receipts
SELECT document, 0, external_id, received, first_seen, iif(status = 'failed', NULL, superseded_by)
FROM records JOIN documents ON key = document WHERE external_id IS NOT NULL OR received IS NOT NULL;

-- Each candidate's readable CVs. `arrival` sorts them, oldest first, as `arrival_of` does in store/receipts.hpp.
CREATE VIEW candidate_cvs AS
SELECT c.external_id, document, id, status, decision, c.superseded_by,
       coalesce(c.received, substr(c.first_seen, 1, 10)) || ' ' || c.first_seen || ' ' || path AS arrival
FROM receipts c JOIN records USING (document) JOIN documents ON key = document
WHERE c.external_id IS NOT NULL AND status != 'failed';

ALTER TABLE records ADD COLUMN confidence REAL;
ALTER TABLE records ADD COLUMN external_ids TEXT NOT NULL DEFAULT '[]';
UPDATE records SET external_ids = json_array(external_id) WHERE external_id IS NOT NULL;

ALTER TABLE roles ADD COLUMN confidence REAL;

ALTER TABLE flags ADD COLUMN rule TEXT NOT NULL DEFAULT '';
UPDATE flags SET rule = code;

-- Each file that was sent to the server, and each member of an archive that was.
CREATE TABLE uploads (
    number INTEGER PRIMARY KEY,
    document INTEGER REFERENCES documents ON DELETE CASCADE,  -- Null for a file that was skipped or refused.
    at TEXT NOT NULL,
    path TEXT,  -- Null once erased, as are the next two.
    folded_path TEXT,
    external_id TEXT,
    outcome TEXT NOT NULL,
    reason TEXT
);
CREATE INDEX uploads_by_document ON uploads (document);
CREATE INDEX uploads_by_outcome ON uploads (outcome);

INSERT INTO uploads (document, at, path, folded_path, outcome)
SELECT document, first_seen, path, lower(path), 'taken' FROM paths JOIN documents ON key = document
WHERE CAST(file AS TEXT) GLOB 'cvs/*/upload' ORDER BY document;

-- Each correction, decision or reopening that stands, with the record as it was before, so that it can be undone.
CREATE TABLE review_steps (
    number INTEGER PRIMARY KEY,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    action TEXT NOT NULL,
    reviews_before INTEGER NOT NULL,
    json TEXT NOT NULL,
    decision TEXT,
    corrected INTEGER NOT NULL,
    role_ids TEXT NOT NULL  -- After the step.
);
CREATE INDEX review_steps_by_document ON review_steps (document);

ALTER TABLE reviews ADD COLUMN role TEXT NOT NULL DEFAULT '';
ALTER TABLE reviews ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;

-- Reviewers' own tokens, each as its SHA-256.
CREATE TABLE tokens (
    digest TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    read_only INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    revoked_at TEXT
) WITHOUT ROWID;

-- Who was given which record by the server.
CREATE TABLE accesses (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    who TEXT NOT NULL,
    action TEXT NOT NULL,
    at TEXT NOT NULL,
    PRIMARY KEY (document, who, action, at)
) WITHOUT ROWID;

CREATE TABLE audits (
    number INTEGER PRIMARY KEY,
    seed INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    drawn INTEGER NOT NULL
);

-- The records that were accepted when an audit began, shuffled. Its sample is the first `drawn` of them.
-- A verdict outlives an erasure, or forgetting the wrong records would improve the figure.
CREATE TABLE audit_records (
    audit INTEGER NOT NULL REFERENCES audits,
    position INTEGER NOT NULL,
    document INTEGER REFERENCES documents ON DELETE SET NULL,
    trace_id TEXT,
    reader TEXT NOT NULL,
    route TEXT NOT NULL,
    accepted_by TEXT NOT NULL,
    verdict TEXT,
    reviewer TEXT,
    checked_at TEXT,
    PRIMARY KEY (audit, position)
) WITHOUT ROWID;
CREATE INDEX audit_records_by_document ON audit_records (document);

-- A record that was rejected, or whose person or roles were corrected, was wrong whatever its checker said.
CREATE VIEW audit_sample AS
SELECT audit, position, a.document, a.reader, a.route, accepted_by, a.reviewer, checked_at,
       r.document IS NOT NULL AS is_same_reading,
       CASE WHEN r.decision = 'reject' OR (r.corrected AND EXISTS (
           SELECT 1 FROM reviews e WHERE e.document = a.document AND action = 'edit' AND NOT undone
           AND at >= started_at AND (
               field GLOB '/person/*' OR (field GLOB '/roles/*' AND substr(ltrim(substr(field, 8), '0123456789'), 2)
                   IN ('', 'employer', 'employer_via', 'title', 'start', 'end', 'is_current')))))
       THEN 'wrong' ELSE verdict END AS verdict
FROM audits CROSS JOIN audit_records a ON audit = number AND position < drawn
LEFT JOIN records r ON r.document = a.document AND r.trace_id = a.trace_id;

-- The store fills in the keys that are marked here.
ALTER TABLE people ADD COLUMN name_and_phone TEXT;
UPDATE people SET name_and_phone = '' WHERE name IS NOT NULL AND phone IS NOT NULL;
CREATE INDEX people_by_name_and_phone ON people (name_and_phone) WHERE name_and_phone IS NOT NULL;

DROP VIEW likely_same_person;
CREATE VIEW likely_same_person (document, other) AS
SELECT a.document, b.document FROM people a JOIN people b
ON (a.email = b.email OR a.name_and_phone = b.name_and_phone) AND a.document != b.document;

ALTER TABLE roles ADD COLUMN nearest_occupation_id TEXT;
ALTER TABLE roles ADD COLUMN nearest_occupation_name TEXT;
ALTER TABLE roles ADD COLUMN nearest_occupation_code TEXT;
ALTER TABLE roles ADD COLUMN nearest_occupation_score REAL;

-- From here on, the tables and columns of store/entry_tables.hpp.
ALTER TABLE education ADD COLUMN level INTEGER;
ALTER TABLE education ADD COLUMN field TEXT;
ALTER TABLE education ADD COLUMN lines TEXT NOT NULL DEFAULT '[]';

ALTER TABLE skills ADD COLUMN listed INTEGER NOT NULL DEFAULT 1;
ALTER TABLE skills ADD COLUMN role_numbers TEXT NOT NULL DEFAULT '[]';
ALTER TABLE skills ADD COLUMN months INTEGER;
ALTER TABLE skills ADD COLUMN last_used TEXT;
ALTER TABLE skills ADD COLUMN as_of TEXT;
ALTER TABLE skills ADD COLUMN lines TEXT NOT NULL DEFAULT '[]';

CREATE TABLE certifications (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    issuer TEXT,
    date_value TEXT,
    date_precision TEXT,
    lines TEXT NOT NULL,
    PRIMARY KEY (document, position)
) WITHOUT ROWID;

CREATE TABLE languages (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    level TEXT,
    code TEXT,
    lines TEXT NOT NULL,
    PRIMARY KEY (document, position)
) WITHOUT ROWID;

CREATE TABLE custom_fields (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    value,
    quote TEXT,
    lines TEXT NOT NULL,
    PRIMARY KEY (document, position)
) WITHOUT ROWID;

-- The links of roles that code did not make. A person's choice may be that no entry fits.
CREATE TABLE link_choices (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    field TEXT NOT NULL,
    chosen_by TEXT NOT NULL,
    PRIMARY KEY (document, position, field)
) WITHOUT ROWID;

INSERT INTO link_choices
SELECT document, role.key, field.value, coalesce(role.value ->> ('$.' || field.value || '.chosen_by'), 'person') AS chooser
FROM record_json, json_each(record_json.json, '$.roles') role, json_each('["organisation", "occupation"]') field
WHERE chooser != 'code' AND (role.value ->> field.value IS NOT NULL
                             OR instr(role.value ->> 'corrected_fields', json_quote(field.value)));

-- What search and match go by. The rowid is the document's key, and store/search_terms.hpp cuts the words.
CREATE VIRTUAL TABLE field_terms USING fts5(
    person, place, current_employer, past_employer, current_title, past_title, skill, certificate, language, education,
    tokenize = "ascii tokenchars '+#&_'", columnsize = 0
);
CREATE VIRTUAL TABLE text_terms USING fts5(
    headline, work, other, withheld UNINDEXED, tokenize = "ascii tokenchars '+#&_'", columnsize = 0
);

-- The store indexes these as it opens.
CREATE TABLE unindexed (document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE);
INSERT INTO unindexed SELECT document FROM records;
