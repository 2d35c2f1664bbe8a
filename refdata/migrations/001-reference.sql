-- The reference database, described in docs/reference-data.md. A released file never changes: add the next one.
-- Kinds, lists and types of name are the numbers of the enums in refdata/lookup.hpp and entry.hpp.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Running totals, so that neither the version nor `ref stats` reads the entries.
CREATE TABLE lists (kind INT, list INT, entries INT, names INT, digest INT, PRIMARY KEY (kind, list)) WITHOUT ROWID;

CREATE TABLE entries (
    row INTEGER PRIMARY KEY,
    kind INT NOT NULL,
    id TEXT NOT NULL,
    list INT NOT NULL,
    name TEXT NOT NULL,
    country TEXT NOT NULL,
    domain TEXT NOT NULL,
    parent TEXT NOT NULL,
    status TEXT NOT NULL,
    code TEXT NOT NULL,
    UNIQUE (kind, id)
);

-- By id and not by row, so that they outlive the entry.
CREATE TABLE curated (kind INT, id TEXT, alias TEXT, PRIMARY KEY (kind, id, alias)) WITHOUT ROWID;

-- One row for each spelling of each name. The index on the words is made by the code, after the rows.
CREATE TABLE names (
    row INTEGER PRIMARY KEY,
    entry INT NOT NULL,
    kind INT NOT NULL,
    type INT NOT NULL,
    text TEXT NOT NULL,
    words TEXT NOT NULL
);
CREATE INDEX names_by_entry ON names (entry);

-- For near matches among organisations: see refdata/word_index.hpp.
CREATE VIRTUAL TABLE name_words USING fts5(words, content='', detail=none, columnsize=0, tokenize="ascii tokenchars '_'");
CREATE TABLE vocabulary (word TEXT PRIMARY KEY, names INT NOT NULL) WITHOUT ROWID;
CREATE TABLE masks (mask TEXT, word TEXT, PRIMARY KEY (mask, word)) WITHOUT ROWID;
