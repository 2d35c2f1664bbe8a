-- A team's next list may give an id to something else, so what was said of an entry remembers its name.

-- Both are null for an alias whose entry was gone before this migration. It stays idle until it is given again.
ALTER TABLE curated ADD COLUMN list INT;
ALTER TABLE curated ADD COLUMN name TEXT;
UPDATE curated SET (list, name) = (SELECT list, name FROM entries WHERE kind = curated.kind AND id = curated.id);

-- The names that entries of the team's own list had before an import updated them in place.
CREATE TABLE renamings (kind INT, id TEXT, earlier TEXT, later TEXT, PRIMARY KEY (kind, id, earlier, later)) WITHOUT ROWID;

-- The curated aliases that count: their id is in use, and still means the same. 5 is NameType::curated.
CREATE VIEW active_aliases AS
SELECT kind, id, alias, e.list FROM curated CROSS JOIN entries e USING (kind, id)
WHERE EXISTS (SELECT 1 FROM names WHERE entry = e.row AND type = 5 AND text = alias) ORDER BY kind, id, alias;

-- Who gave an alias, and when. Both are empty for one from before this migration.
ALTER TABLE curated ADD COLUMN author TEXT NOT NULL DEFAULT '';
ALTER TABLE curated ADD COLUMN at TEXT NOT NULL DEFAULT '';
CREATE INDEX curated_by_alias ON curated (kind, alias);

-- A name that is never linked to one entry or, where the id is empty, to any. `list` and `name` are the entry's, as in
-- `curated`, and `key` is that of the text.
CREATE TABLE exclusions (
    kind INT, key TEXT, text TEXT, id TEXT, list INT, name TEXT, author TEXT, at TEXT, PRIMARY KEY (kind, text, id)
) WITHOUT ROWID;
CREATE INDEX exclusions_by_key ON exclusions (kind, key);

-- The entries of the team's own list that came from no import.
CREATE TABLE additions (kind INT, id TEXT, author TEXT, at TEXT, PRIMARY KEY (kind, id)) WITHOUT ROWID;

CREATE INDEX entries_by_parent ON entries (parent COLLATE NOCASE) WHERE parent != '';
