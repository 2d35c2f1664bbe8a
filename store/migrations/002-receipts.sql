-- A file may come under several ids, a record and its roles have a confidence, and a flag names its rule.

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
