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
