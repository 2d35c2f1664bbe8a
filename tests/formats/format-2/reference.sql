PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO settings VALUES('rules','4 a35c16a18abb34e1062d343dd71ed11ba67f9a331935977d1aed9aed87a1f07a e4768354ffb6aa209232485c0fb5cb8da9904a5a194b7c4cf6a383250d24fa63');
INSERT INTO settings VALUES('starter','938f6ac6c8f10188d6fca770a635933c31a41b2e8f73e4d201afbe3814e334c1');
INSERT INTO settings VALUES('version','9a20bc3bd0e720e41fba99af');
CREATE TABLE lists (kind INT, list INT, entries INT, names INT, digest INT, PRIMARY KEY (kind, list)) WITHOUT ROWID;
INSERT INTO lists VALUES(0,0,2,3,-5381076349456274696);
INSERT INTO lists VALUES(1,0,2,2,8593087303045927177);
INSERT INTO lists VALUES(2,0,3,3,3104722125691708012);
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
INSERT INTO entries VALUES(3019,0,'C-1',0,'Northgate Bank plc','GB','northgate.example','','active','');
INSERT INTO entries VALUES(3020,0,'C-2',0,'Tern Air','','','C-1','','');
INSERT INTO entries VALUES(3021,1,'T-1',0,'Data Engineer','','','','','2521');
INSERT INTO entries VALUES(3022,1,'T-2',0,'Data Analyst','','','','','');
INSERT INTO entries VALUES(3023,2,'S-1',0,'Python','','','','','');
INSERT INTO entries VALUES(3024,2,'S-2',0,'SQL','','','','','');
INSERT INTO entries VALUES(3025,2,'S-3',0,'Airflow','','','','','');
CREATE TABLE curated (kind INT, id TEXT, alias TEXT, list INT, name TEXT, author TEXT NOT NULL DEFAULT '', at TEXT NOT NULL DEFAULT '', PRIMARY KEY (kind, id, alias)) WITHOUT ROWID;
INSERT INTO curated VALUES(0,'C-2','Harbour Freight Lines',0,'Tern Air','Ana','2027-01-02T09:08:40.538Z');
CREATE TABLE names (
    row INTEGER PRIMARY KEY,
    entry INT NOT NULL,
    kind INT NOT NULL,
    type INT NOT NULL,
    text TEXT NOT NULL,
    words TEXT NOT NULL
);
INSERT INTO names VALUES(1,3019,0,0,'Northgate Bank plc','northgate bank');
INSERT INTO names VALUES(2,3019,0,1,'Northgate','northgate');
INSERT INTO names VALUES(3,3019,0,4,'northgate.example','northgate.example');
INSERT INTO names VALUES(5,3021,1,0,'Data Engineer','data engineer');
INSERT INTO names VALUES(6,3022,1,0,'Data Analyst','data analyst');
INSERT INTO names VALUES(7,3023,2,0,'Python','python');
INSERT INTO names VALUES(8,3024,2,0,'SQL','sql');
INSERT INTO names VALUES(9,3020,0,0,'Tern Air','tern air');
INSERT INTO names VALUES(10,3025,2,0,'Airflow','airflow');
INSERT INTO names VALUES(11,3020,0,5,'Harbour Freight Lines','harbour freight lines');
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','name_words','name_words',0,'CREATE VIRTUAL TABLE name_words USING fts5(words, content='''', detail=none, columnsize=0, tokenize="ascii tokenchars ''_''")');
CREATE TABLE IF NOT EXISTS 'name_words_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO name_words_data VALUES(1,X'040b');
INSERT INTO name_words_data VALUES(10,X'000000000104040004010101020101030101040101');
INSERT INTO name_words_data VALUES(137438953473,X'0000003504305f6e6201020274610401086169726c696e657304010462616e6b0101096e6f72746867617465010101047465726e040406050b070d');
INSERT INTO name_words_data VALUES(274877906945,X'0000001f04305f7461040001086169726c696e6573040001047465726e040004070c');
INSERT INTO name_words_data VALUES(412316860417,X'0000001704305f74610901036169720901047465726e09040606');
INSERT INTO name_words_data VALUES(549755813889,X'0000002705305f68666c0b0107667265696768740b0107686172626f75720b01056c696e65730b04070a0a');
CREATE TABLE IF NOT EXISTS 'name_words_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO name_words_idx VALUES(1,X'',2);
INSERT INTO name_words_idx VALUES(2,X'',2);
INSERT INTO name_words_idx VALUES(3,X'',2);
INSERT INTO name_words_idx VALUES(4,X'',2);
CREATE TABLE IF NOT EXISTS 'name_words_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO name_words_config VALUES('version',4);
CREATE TABLE vocabulary (word TEXT PRIMARY KEY, names INT NOT NULL) WITHOUT ROWID;
INSERT INTO vocabulary VALUES('air',1);
INSERT INTO vocabulary VALUES('airlines',0);
INSERT INTO vocabulary VALUES('bank',1);
INSERT INTO vocabulary VALUES('freight',1);
INSERT INTO vocabulary VALUES('harbour',1);
INSERT INTO vocabulary VALUES('lines',1);
INSERT INTO vocabulary VALUES('northgate',2);
INSERT INTO vocabulary VALUES('tern',1);
CREATE TABLE masks (mask TEXT, word TEXT, PRIMARY KEY (mask, word)) WITHOUT ROWID;
INSERT INTO masks VALUES('____hgate','northgate');
INSERT INTO masks VALUES('___bour','harbour');
INSERT INTO masks VALUES('___ight','freight');
INSERT INTO masks VALUES('___lines','airlines');
INSERT INTO masks VALUES('__nes','lines');
INSERT INTO masks VALUES('__nk','bank');
INSERT INTO masks VALUES('__rn','tern');
INSERT INTO masks VALUES('ai____es','airlines');
INSERT INTO masks VALUES('airli___','airlines');
INSERT INTO masks VALUES('b__k','bank');
INSERT INTO masks VALUES('ba__','bank');
INSERT INTO masks VALUES('fr___ht','freight');
INSERT INTO masks VALUES('frei___','freight');
INSERT INTO masks VALUES('ha___ur','harbour');
INSERT INTO masks VALUES('harb___','harbour');
INSERT INTO masks VALUES('l___s','lines');
INSERT INTO masks VALUES('lin__','lines');
INSERT INTO masks VALUES('nor____te','northgate');
INSERT INTO masks VALUES('northg___','northgate');
INSERT INTO masks VALUES('t__n','tern');
INSERT INTO masks VALUES('te__','tern');
CREATE TABLE renamings (kind INT, id TEXT, earlier TEXT, later TEXT, PRIMARY KEY (kind, id, earlier, later)) WITHOUT ROWID;
INSERT INTO renamings VALUES(0,'C-2','Tern Airlines','Tern Air');
CREATE TABLE exclusions (
    kind INT, key TEXT, text TEXT, id TEXT, list INT, name TEXT, author TEXT, at TEXT, PRIMARY KEY (kind, text, id)
) WITHOUT ROWID;
INSERT INTO exclusions VALUES(0,'northgatedental','Northgate Dental','C-1',0,'Northgate Bank plc','Ana','2027-01-02T09:08:34.943Z');
INSERT INTO exclusions VALUES(0,'variousclients','Various Clients','',0,'','Ana','2027-01-02T09:08:34.943Z');
CREATE TABLE additions (kind INT, id TEXT, author TEXT, at TEXT, PRIMARY KEY (kind, id)) WITHOUT ROWID;
INSERT INTO additions VALUES(2,'S-3','root','2027-01-02T09:08:34.720Z');
CREATE INDEX names_by_entry ON names (entry);
CREATE VIEW active_aliases AS
SELECT kind, id, alias, e.list FROM curated CROSS JOIN entries e USING (kind, id)
WHERE EXISTS (SELECT 1 FROM names WHERE entry = e.row AND type = 5 AND text = alias) ORDER BY kind, id, alias;
CREATE INDEX curated_by_alias ON curated (kind, alias);
CREATE INDEX exclusions_by_key ON exclusions (kind, key);
CREATE INDEX entries_by_parent ON entries (parent COLLATE NOCASE) WHERE parent != '';
CREATE INDEX names_by_key ON names (kind, replace(words, ' ', ''));
PRAGMA writable_schema=OFF;
COMMIT;
PRAGMA user_version = 2;
