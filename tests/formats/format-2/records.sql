PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE workspace (id TEXT NOT NULL);
INSERT INTO workspace VALUES('21c49d699479ac2173fb0badc604000b');
CREATE TABLE documents (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    first_seen TEXT NOT NULL
);
INSERT INTO documents VALUES(1,'ab000ef1374436b7ac5a411f79d2f762285e18c43264e1b29d38faf993d40ce8','2027-01-02T04:56:39.566Z');
INSERT INTO documents VALUES(2,'5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976','2027-01-02T04:56:39.621Z');
INSERT INTO documents VALUES(3,'e671bd183ecd3bf88d45a9be69e66dfd2d5a1e9a857e21aff7a0d385186a64dc','2027-01-02T04:56:39.701Z');
INSERT INTO documents VALUES(5,'2b651b46dc88f75f63c663a8a704b24d93f7de20f680a99091f1d67da9317f69','2027-01-02T04:56:39.701Z');
INSERT INTO documents VALUES(6,'4d97469b6133a78421385d2448509946fe3d35c4bbe02536c940b32e478de96c','2027-01-02T04:56:39.701Z');
INSERT INTO documents VALUES(7,'710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d','2027-01-02T04:56:39.860Z');
INSERT INTO documents VALUES(8,'7e1a8a19bebc44ef73411374d89417103f3d11977aa6f04e4b3bb180d5f451e5','2027-01-02T04:56:40.055Z');
CREATE TABLE paths (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    path TEXT NOT NULL,
    file BLOB NOT NULL,  -- A name need not be valid text. Relative for a file in the workspace, which may be moved.
    member TEXT NOT NULL,
    entry INTEGER NOT NULL,
    UNIQUE (file, member, entry)
);
INSERT INTO paths VALUES(1,'cvs/older.txt',X'2f686f6d652f73616d2f6376732f6f6c6465722e747874','',0);
INSERT INTO paths VALUES(2,'cvs/paid.txt',X'2f686f6d652f73616d2f6376732f706169642e747874','',0);
INSERT INTO paths VALUES(3,'cvs/empty.txt',X'2f686f6d652f73616d2f6376732f656d7074792e747874','',0);
INSERT INTO paths VALUES(5,'cvs/rejected.txt',X'2f686f6d652f73616d2f6376732f72656a65637465642e747874','',0);
INSERT INTO paths VALUES(6,'doubtful.pdf',X'2f686f6d652f73616d2f646f75627466756c2e706466','',0);
INSERT INTO paths VALUES(7,'zoë.txt',X'6376732f37312f373130633039633138356333623036613435376564303363643333383538303033356266343736383465343630643136343338393232346366663234306638642f75706c6f6164','',0);
INSERT INTO paths VALUES(8,'unread.txt',X'6376732f37652f376531613861313962656263343465663733343131333734643839343137313033663364313139373761613666303465346233626231383064356634353165352f75706c6f6164','',0);
CREATE TABLE texts (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    parser TEXT NOT NULL,
    ocr_language TEXT NOT NULL,
    json TEXT NOT NULL
);
INSERT INTO texts VALUES(1,'b8a9fd59d0d39845','','{"route":"text","hidden_words":0,"pages":[],"links":[],"lines":[{"text":"Maya Okafor","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"maya.okafor@example.com | +44 113 496 0123","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"linkedin.com/in/maya-okafor","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EXPERIENCE","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Senior Data Engineer | Larch Insurance | Apr 2022 - Present","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Moved 2 nightly jobs to one scheduler.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Data Analyst | Harbour Freight Lines | 2018 - 2021","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Built the weekly report on late containers.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EDUCATION","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"BSc Mathematics, University of Leeds, 2011 - 2014","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"SKILLS","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Python, SQL","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]}]}');
INSERT INTO texts VALUES(2,'b8a9fd59d0d39845','','{"route":"text","hidden_words":0,"pages":[],"links":[],"lines":[{"text":"Maya Okafor","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"maya.okafor@example.com | +44 113 496 0123","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"linkedin.com/in/maya-okafor","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EXPERIENCE","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Senior Data Engineer | Northgate Bank | Apr 2022 - Present","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Moved 2 nightly jobs to one scheduler.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Data Analyst | Harbour Freight Lines | 2018 - 2021","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Built the weekly report on late containers.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EDUCATION","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"BSc Mathematics, University of Leeds, 2011 - 2014","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"SKILLS","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Python, SQL","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]}]}');
INSERT INTO texts VALUES(5,'b8a9fd59d0d39845','','{"route":"text","hidden_words":0,"pages":[],"links":[],"lines":[{"text":"Ines Duarte","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"ines.duarte@example.com | +44 113 496 0123","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"linkedin.com/in/ines-duarte","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EXPERIENCE","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Senior Data Engineer | Northgate Bank | Apr 2022 - Present","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Moved 2 nightly jobs to one scheduler.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Data Analyst | Harbour Freight Lines | 2018 - 2021","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Built the weekly report on late containers.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EDUCATION","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"BSc Mathematics, University of Leeds, 2011 - 2014","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"SKILLS","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Python, SQL","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]}]}');
INSERT INTO texts VALUES(6,'b8a9fd59d0d39845','','{"route":"pdf-text","hidden_words":0,"pages":[{"width":595,"height":842,"ocr":false,"reads_badly":false}],"links":[],"lines":[{"text":"Tomas Lindqvist","page":1,"size":180,"bold":true,"indent":0,"gap_above":0,"heading":0,"column":0,"box":[60,48,203,66],"cell_lefts":[60],"runs":[[0,15,180,true,false,1]],"shaky":[]},{"text":"tomas.lindqvist@example.com | +44 113 496 0123","page":1,"size":110,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"box":[60,72,307,83],"cell_lefts":[60],"runs":[[0,46,110,false,false,1]],"shaky":[]},{"text":"linkedin.com/in/tomas-lindqvist","page":1,"size":110,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"box":[60,90,209,101],"cell_lefts":[60],"runs":[[0,31,110,false,false,1]],"shaky":[]},{"text":"EXPERIENCE","page":1,"size":110,"bold":true,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,126,131,137],"cell_lefts":[60],"runs":[[0,10,110,true,false,1]],"shaky":[]},{"text":"Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023","page":1,"size":110,"bold":false,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,162,361,173],"cell_lefts":[60],"runs":[[0,59,110,false,false,1]],"shaky":[]},{"text":"• Moved 2 nightly jobs to one scheduler.","page":1,"size":110,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"box":[60,180,255,191],"cell_lefts":[60],"runs":[[4,42,110,false,false,1]],"shaky":[]},{"text":"Data Analyst | Harbour Freight Lines | 2018 - 2021","page":1,"size":110,"bold":false,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,216,305,227],"cell_lefts":[60],"runs":[[0,50,110,false,false,1]],"shaky":[]},{"text":"• Built the weekly report on late containers.","page":1,"size":110,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"box":[60,234,268,245],"cell_lefts":[60],"runs":[[4,47,110,false,false,1]],"shaky":[]},{"text":"EDUCATION","page":1,"size":110,"bold":true,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,270,125,281],"cell_lefts":[60],"runs":[[0,9,110,true,false,1]],"shaky":[]},{"text":"BSc Mathematics, University of Leeds, 2011 - 2014","page":1,"size":110,"bold":false,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,306,310,317],"cell_lefts":[60],"runs":[[0,49,110,false,false,1]],"shaky":[]},{"text":"SKILLS","page":1,"size":110,"bold":true,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,342,99,353],"cell_lefts":[60],"runs":[[0,6,110,true,false,1]],"shaky":[]},{"text":"Python, SQL","page":1,"size":110,"bold":false,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,378,122,389],"cell_lefts":[60],"runs":[[0,11,110,false,false,1]],"shaky":[]}]}');
INSERT INTO texts VALUES(7,'b8a9fd59d0d39845','','{"route":"text","hidden_words":0,"pages":[],"links":[],"lines":[{"text":"Zoë Müller","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"zo.mller@example.com | +44 113 496 0123","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"linkedin.com/in/zo-mller","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EXPERIENCE","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Moved 2 nightly jobs to one scheduler.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Data Analyst | Harbour Freight Lines | 2018 - 2021","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Built the weekly report on late containers.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EDUCATION","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"BSc Mathematics, University of Leeds, 2011 - 2014","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"SKILLS","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Python, SQL","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]}]}');
INSERT INTO texts VALUES(8,'b8a9fd59d0d39845','','{"route":"text","hidden_words":0,"pages":[],"links":[],"lines":[{"text":"Wen Zhao","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"wen.zhao@example.com | +44 113 496 0123","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"linkedin.com/in/wen-zhao","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EXPERIENCE","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Senior Data Engineer | Northgate Bank | Apr 2022 - Present","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Moved 2 nightly jobs to one scheduler.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Data Analyst | Harbour Freight Lines | 2018 - 2021","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Built the weekly report on late containers.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EDUCATION","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"BSc Mathematics, University of Leeds, 2011 - 2014","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"SKILLS","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Python, SQL","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]}]}');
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
, confidence REAL, external_ids TEXT NOT NULL DEFAULT '[]');
INSERT INTO records VALUES(1,'cvs/older.txt','text',NULL,'007','accepted','2026-06-30',87,2,'1670af3561ee2269','7e05bc884b079d078b4e6b38a56193c5','built-in','superseded','2025-01-10',NULL,0,'5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976',4,'2027-01-02T04:56:39.921Z',0.98699999999999998845,'["007"]');
INSERT INTO records VALUES(2,'cvs/paid.txt','text',NULL,'007','accepted','2026-06-30',87,3,'1670af3561ee2269','a49f3aedf420d8ee29d70559ad0e5ab3','claude-haiku-5-5','accepted','2026-01-10',NULL,0,NULL,3,'2027-01-02T04:56:39.920Z',NULL,'["007","APP-9"]');
INSERT INTO records VALUES(3,'cvs/empty.txt',NULL,NULL,NULL,'failed','2026-06-30',0,0,'1670af3561ee2269','40ba8ca7fee6800a9c95a318dffbb0b0','built-in','failed',NULL,NULL,0,NULL,1,'2027-01-02T04:56:39.707Z',NULL,'[]');
INSERT INTO records VALUES(5,'cvs/rejected.txt','text',NULL,NULL,'needs_review','2026-06-30',87,2,'1670af3561ee2269','4b791217c1b69718a1684e540179fcf1','built-in','rejected',NULL,'reject',0,NULL,3,'2027-01-02T04:56:40.005Z',0.99299999999999999378,'[]');
INSERT INTO records VALUES(6,'doubtful.pdf','pdf-text',1,NULL,'needs_review','2026-06-30',36,2,'1670af3561ee2269','b91fe5e1550dcacccffa27ec2d612a72','built-in','needs_review',NULL,NULL,0,NULL,2,'2027-01-02T04:56:39.919Z',0.99199999999999999289,'[]');
INSERT INTO records VALUES(7,'zoë.txt','text',NULL,'cand-9','accepted','2026-03-18',66,3,'1670af3561ee2269','8f143156fdcf38ffd44b82338cd5461b','built-in','accepted','2026-03-18','accept',1,NULL,3,'2027-01-02T04:56:39.916Z',NULL,'["cand-9"]');
CREATE TABLE record_json (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    json TEXT NOT NULL
);
INSERT INTO record_json VALUES(1,'{"schema_version":1,"id":"ab000ef1374436b7ac5a411f79d2f762285e18c43264e1b29d38faf993d40ce8","source":{"path":"cvs/older.txt","route":"text","pages":null,"external_id":"007","external_ids":["007"]},"status":"accepted","confidence":0.987,"flags":[{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."},{"code":"unmatched_employer","rule":"unmatched_employer","severity":"note","role":0,"message":"\"Larch Insurance\" is not surely any organisation of the reference data."}],"person":{"name":"Maya Okafor","email":"maya.okafor@example.com","phone":"+44 113 496 0123","location":null,"links":["linkedin.com/in/maya-okafor"]},"roles":[{"employer":"Larch Insurance","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2022-04","precision":"month"},"end":null,"is_current":true,"date_order_ambiguous":false,"dates_written":"Apr 2022 - Present","description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Larch Insurance | Apr 2022 - Present\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":null,"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.996},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.981}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[],"languages":[],"custom":{"notice_period":{"type":"text","value":null,"quote":null,"lines":[]}},"experience":{"months":87,"months_min":77,"months_max":99,"as_of":"2026-06-30","gaps":[{"from":"2022-01","to":"2022-03","months":3}]},"reference_version":"1670af3561ee2269","run":{"trace_id":"7e05bc884b079d078b4e6b38a56193c5","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}');
INSERT INTO record_json VALUES(2,'{"schema_version":1,"id":"5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976","source":{"path":"cvs/paid.txt","route":"text","pages":null,"external_id":"007","external_ids":["007","APP-9"]},"status":"accepted","confidence":null,"flags":[{"code":"enrichment_only_role","rule":"enrichment_only_role","severity":"note","role":2,"message":"Only the profile has this role. Exports leave it out until a person accepts it."},{"code":"unmatched_employer","rule":"unmatched_employer","severity":"note","role":2,"message":"\"quillon labs\" is not surely any organisation of the reference data."}],"person":{"name":"Maya Okafor","email":"maya.okafor@example.com","phone":"+44 113 496 0123","location":null,"links":["linkedin.com/in/maya-okafor"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2022-04","precision":"month"},"end":null,"is_current":true,"date_order_ambiguous":false,"dates_written":"Apr 2022 - Present","description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Apr 2022 - Present\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":{"id":"C-1","name":"Northgate Bank plc","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":null},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":null},{"employer":"quillon labs","employer_via":null,"title":"intern","seniority":"intern","employment_type":"unknown","location":null,"start":{"value":"2014-07","precision":"month"},"end":null,"is_current":false,"date_order_ambiguous":false,"dates_written":null,"description":null,"raw":"{\"company\":{\"name\":\"quillon labs\",\"website\":null},\"title\":{\"name\":\"intern\"},\"start_date\":\"2014-07\",\"end_date\":null}","heading":null,"evidence":[],"organisation":null,"occupation":null,"nearest_occupation":null,"origin":"enrichment","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":null}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[],"languages":[],"custom":{"notice_period":{"type":"text","value":null,"quote":null,"lines":[]}},"experience":{"months":87,"months_min":77,"months_max":99,"as_of":"2026-06-30","gaps":[{"from":"2022-01","to":"2022-03","months":3}]},"reference_version":"1670af3561ee2269","run":{"trace_id":"a49f3aedf420d8ee29d70559ad0e5ab3","reader":"claude-haiku-5-5","prompt_version":"329fc73e0fc3","cost_usd":0.28089864}}');
INSERT INTO record_json VALUES(3,'{"schema_version":1,"id":"e671bd183ecd3bf88d45a9be69e66dfd2d5a1e9a857e21aff7a0d385186a64dc","source":{"path":"cvs/empty.txt","route":null,"pages":null,"external_id":null,"external_ids":[]},"status":"failed","confidence":null,"flags":[{"code":"empty_file","rule":"empty_file","severity":"failure","role":null,"message":"The file is empty. Ask for it again."}],"person":{"name":null,"email":null,"phone":null,"location":null,"links":[]},"roles":[],"education":[],"skills":[],"removed_skills":[],"certifications":[],"languages":[],"custom":{},"experience":{"months":0,"months_min":0,"months_max":0,"as_of":"2026-06-30","gaps":[]},"reference_version":"1670af3561ee2269","run":{"trace_id":"40ba8ca7fee6800a9c95a318dffbb0b0","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}');
INSERT INTO record_json VALUES(5,'{"schema_version":1,"id":"2b651b46dc88f75f63c663a8a704b24d93f7de20f680a99091f1d67da9317f69","source":{"path":"cvs/rejected.txt","route":"text","pages":null,"external_id":null,"external_ids":[]},"status":"needs_review","confidence":0.993,"flags":[{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."},{"code":"rejected","rule":"rejected","severity":"review","role":null,"message":"A reviewer rejected this record."}],"person":{"name":"Ines Duarte","email":"ines.duarte@example.com","phone":"+44 113 496 0123","location":null,"links":["linkedin.com/in/ines-duarte"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2022-04","precision":"month"},"end":null,"is_current":true,"date_order_ambiguous":false,"dates_written":"Apr 2022 - Present","description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Apr 2022 - Present\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":{"id":"C-1","name":"Northgate Bank plc","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.996},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.986}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[],"languages":[],"custom":{"notice_period":{"type":"text","value":null,"quote":null,"lines":[]}},"experience":{"months":87,"months_min":77,"months_max":99,"as_of":"2026-06-30","gaps":[{"from":"2022-01","to":"2022-03","months":3}]},"reference_version":"1670af3561ee2269","run":{"trace_id":"4b791217c1b69718a1684e540179fcf1","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}');
INSERT INTO record_json VALUES(6,'{"schema_version":1,"id":"4d97469b6133a78421385d2448509946fe3d35c4bbe02536c940b32e478de96c","source":{"path":"doubtful.pdf","route":"pdf-text","pages":1,"external_id":null,"external_ids":[]},"status":"needs_review","confidence":0.992,"flags":[{"code":"start_after_end","rule":"start_after_end","severity":"review","role":0,"message":"The role dated \"Mar 2025 - Jun 2023\" ends before it starts."},{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."}],"person":{"name":"Tomas Lindqvist","email":"tomas.lindqvist@example.com","phone":"+44 113 496 0123","location":null,"links":["linkedin.com/in/tomas-lindqvist"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2025-03","precision":"month"},"end":{"value":"2023-06","precision":"month"},"is_current":false,"date_order_ambiguous":false,"dates_written":"Mar 2025 - Jun 2023","description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":{"left":60,"top":162,"right":361,"bottom":173}},{"line":6,"page":1,"box":{"left":60,"top":180,"right":255,"bottom":191}}],"organisation":{"id":"C-1","name":"Northgate Bank plc","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.996},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":{"left":60,"top":216,"right":305,"bottom":227}},{"line":8,"page":1,"box":{"left":60,"top":234,"right":268,"bottom":245}}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.986}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[],"languages":[],"custom":{"notice_period":{"type":"text","value":null,"quote":null,"lines":[]}},"experience":{"months":36,"months_min":26,"months_max":48,"as_of":"2026-06-30","gaps":[]},"reference_version":"1670af3561ee2269","run":{"trace_id":"b91fe5e1550dcacccffa27ec2d612a72","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}');
INSERT INTO record_json VALUES(7,'{"schema_version":1,"id":"710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d","source":{"path":"zoë.txt","route":"text","pages":null,"external_id":"cand-9","external_ids":["cand-9"]},"status":"accepted","confidence":null,"flags":[{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."},{"code":"corrected","rule":"corrected","severity":"note","role":null,"message":"A reviewer corrected this record."},{"code":"unmatched_employer","rule":"unmatched_employer","severity":"note","role":0,"message":"\"Northgate Bank\" is not surely any organisation of the reference data."}],"person":{"name":"Zoë Müller","email":"zo.mller@example.com","phone":"+44 113 496 0123","location":"Köln","links":["linkedin.com/in/zo-mller"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2023-06","precision":"month"},"end":{"value":"2025-03","precision":"month"},"is_current":false,"date_order_ambiguous":false,"dates_written":null,"description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":null,"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["start","end","organisation"],"confidence":null},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"person","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["organisation"],"confidence":null},{"employer":null,"employer_via":null,"title":"Tutor","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2015","precision":"year"},"end":{"value":"2016-02-29","precision":"day"},"is_current":false,"date_order_ambiguous":false,"dates_written":null,"description":null,"raw":"","heading":null,"evidence":[],"organisation":null,"occupation":null,"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["title","start","end"],"confidence":null}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[{"name":"First Aid at Work","issuer":"Red Cross","date":{"value":"2024-02","precision":"month"},"lines":[]}],"languages":[{"name":"Deutsch","code":"de","level":"C2","lines":[]}],"custom":{"notice_period":{"type":"text","value":"one month","quote":null,"lines":[]}},"experience":{"months":66,"months_min":51,"months_max":84,"as_of":"2026-03-18","gaps":[{"from":"2016-03","to":"2017-12","months":22},{"from":"2022-01","to":"2023-05","months":17}]},"reference_version":"1670af3561ee2269","run":{"trace_id":"8f143156fdcf38ffd44b82338cd5461b","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}');
CREATE TABLE people (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    name TEXT,
    email TEXT COLLATE NOCASE,
    phone TEXT,
    location TEXT,
    links TEXT NOT NULL
, name_and_phone TEXT);
INSERT INTO people VALUES(1,'Maya Okafor','maya.okafor@example.com','+44 113 496 0123',NULL,'["linkedin.com/in/maya-okafor"]','maya okafor 4960123');
INSERT INTO people VALUES(2,'Maya Okafor','maya.okafor@example.com','+44 113 496 0123',NULL,'["linkedin.com/in/maya-okafor"]','maya okafor 4960123');
INSERT INTO people VALUES(3,NULL,NULL,NULL,NULL,'[]',NULL);
INSERT INTO people VALUES(5,'Ines Duarte','ines.duarte@example.com','+44 113 496 0123',NULL,'["linkedin.com/in/ines-duarte"]','duarte ines 4960123');
INSERT INTO people VALUES(6,'Tomas Lindqvist','tomas.lindqvist@example.com','+44 113 496 0123',NULL,'["linkedin.com/in/tomas-lindqvist"]','lindqvist tomas 4960123');
INSERT INTO people VALUES(7,'Zoë Müller','zo.mller@example.com','+44 113 496 0123','Köln','["linkedin.com/in/zo-mller"]','muller zoe 4960123');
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
    origin TEXT NOT NULL, confidence REAL, nearest_occupation_id TEXT, nearest_occupation_name TEXT, nearest_occupation_code TEXT, nearest_occupation_score REAL,
    PRIMARY KEY (document, position)
) WITHOUT ROWID;
INSERT INTO roles VALUES(1,0,'Larch Insurance',NULL,'Senior Data Engineer','senior','unknown',NULL,'2022-04','month',NULL,NULL,1,0,NULL,NULL,'T-1','Data Engineer','2521','cv',0.99599999999999999644,NULL,NULL,NULL,NULL);
INSERT INTO roles VALUES(1,1,'Harbour Freight Lines',NULL,'Data Analyst',NULL,'unknown',NULL,'2018','year','2021','year',0,0,'C-2','Tern Air','T-2','Data Analyst',NULL,'cv',0.98099999999999998312,NULL,NULL,NULL,NULL);
INSERT INTO roles VALUES(2,0,'Northgate Bank',NULL,'Senior Data Engineer','senior','unknown',NULL,'2022-04','month',NULL,NULL,1,0,'C-1','Northgate Bank plc','T-1','Data Engineer','2521','cv',NULL,NULL,NULL,NULL,NULL);
INSERT INTO roles VALUES(2,1,'Harbour Freight Lines',NULL,'Data Analyst',NULL,'unknown',NULL,'2018','year','2021','year',0,0,'C-2','Tern Air','T-2','Data Analyst',NULL,'cv',NULL,NULL,NULL,NULL,NULL);
INSERT INTO roles VALUES(2,2,'quillon labs',NULL,'intern','intern','unknown',NULL,'2014-07','month',NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'enrichment',NULL,NULL,NULL,NULL,NULL);
INSERT INTO roles VALUES(5,0,'Northgate Bank',NULL,'Senior Data Engineer','senior','unknown',NULL,'2022-04','month',NULL,NULL,1,0,'C-1','Northgate Bank plc','T-1','Data Engineer','2521','cv',0.99599999999999999644,NULL,NULL,NULL,NULL);
INSERT INTO roles VALUES(5,1,'Harbour Freight Lines',NULL,'Data Analyst',NULL,'unknown',NULL,'2018','year','2021','year',0,0,'C-2','Tern Air','T-2','Data Analyst',NULL,'cv',0.98599999999999998756,NULL,NULL,NULL,NULL);
INSERT INTO roles VALUES(6,0,'Northgate Bank',NULL,'Senior Data Engineer','senior','unknown',NULL,'2025-03','month','2023-06','month',0,0,'C-1','Northgate Bank plc','T-1','Data Engineer','2521','cv',0.99599999999999999644,NULL,NULL,NULL,NULL);
INSERT INTO roles VALUES(6,1,'Harbour Freight Lines',NULL,'Data Analyst',NULL,'unknown',NULL,'2018','year','2021','year',0,0,'C-2','Tern Air','T-2','Data Analyst',NULL,'cv',0.98599999999999998756,NULL,NULL,NULL,NULL);
INSERT INTO roles VALUES(7,0,'Northgate Bank',NULL,'Senior Data Engineer','senior','unknown',NULL,'2023-06','month','2025-03','month',0,0,NULL,NULL,'T-1','Data Engineer','2521','cv',NULL,NULL,NULL,NULL,NULL);
INSERT INTO roles VALUES(7,1,'Harbour Freight Lines',NULL,'Data Analyst',NULL,'unknown',NULL,'2018','year','2021','year',0,0,'C-2','Tern Air','T-2','Data Analyst',NULL,'cv',NULL,NULL,NULL,NULL,NULL);
INSERT INTO roles VALUES(7,2,NULL,NULL,'Tutor',NULL,'unknown',NULL,'2015','year','2016-02-29','day',0,0,NULL,NULL,NULL,NULL,NULL,'cv',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE education (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    institution TEXT,
    degree TEXT,
    start_value TEXT,
    start_precision TEXT,
    end_value TEXT,
    end_precision TEXT, level INTEGER, field TEXT, lines TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (document, position)
) WITHOUT ROWID;
INSERT INTO education VALUES(1,0,'University of Leeds','BSc Mathematics','2011','year','2014','year',6,'Mathematics','[10]');
INSERT INTO education VALUES(2,0,'University of Leeds','BSc Mathematics','2011','year','2014','year',6,'Mathematics','[10]');
INSERT INTO education VALUES(5,0,'University of Leeds','BSc Mathematics','2011','year','2014','year',6,'Mathematics','[10]');
INSERT INTO education VALUES(6,0,'University of Leeds','BSc Mathematics','2011','year','2014','year',6,'Mathematics','[10]');
INSERT INTO education VALUES(7,0,'University of Leeds','BSc Mathematics','2011','year','2014','year',6,'Mathematics','[10]');
CREATE TABLE skills (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    skill_id TEXT, listed INTEGER NOT NULL DEFAULT 1, role_numbers TEXT NOT NULL DEFAULT '[]', months INTEGER, last_used TEXT, as_of TEXT, lines TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (document, position)
) WITHOUT ROWID;
INSERT INTO skills VALUES(1,0,'Python','S-1',1,'[]',NULL,NULL,'2026-06-30','[12]');
INSERT INTO skills VALUES(1,1,'SQL','S-2',1,'[]',NULL,NULL,'2026-06-30','[12]');
INSERT INTO skills VALUES(2,0,'Python','S-1',1,'[]',NULL,NULL,'2026-06-30','[12]');
INSERT INTO skills VALUES(2,1,'SQL','S-2',1,'[]',NULL,NULL,'2026-06-30','[12]');
INSERT INTO skills VALUES(5,0,'Python','S-1',1,'[]',NULL,NULL,'2026-06-30','[12]');
INSERT INTO skills VALUES(5,1,'SQL','S-2',1,'[]',NULL,NULL,'2026-06-30','[12]');
INSERT INTO skills VALUES(6,0,'Python','S-1',1,'[]',NULL,NULL,'2026-06-30','[12]');
INSERT INTO skills VALUES(6,1,'SQL','S-2',1,'[]',NULL,NULL,'2026-06-30','[12]');
INSERT INTO skills VALUES(7,0,'Python','S-1',1,'[]',NULL,NULL,'2026-03-18','[12]');
INSERT INTO skills VALUES(7,1,'SQL','S-2',1,'[]',NULL,NULL,'2026-03-18','[12]');
CREATE TABLE flags (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    code TEXT NOT NULL,
    severity TEXT NOT NULL,
    role INTEGER,
    message TEXT NOT NULL, rule TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (document, position)
) WITHOUT ROWID;
INSERT INTO flags VALUES(1,0,'fields_not_read','note',NULL,'Only a model reads the config''s [fields], so they are empty here.','fields_not_read');
INSERT INTO flags VALUES(1,1,'unmatched_employer','note',0,'"Larch Insurance" is not surely any organisation of the reference data.','unmatched_employer');
INSERT INTO flags VALUES(2,0,'enrichment_only_role','note',2,'Only the profile has this role. Exports leave it out until a person accepts it.','enrichment_only_role');
INSERT INTO flags VALUES(2,1,'unmatched_employer','note',2,'"quillon labs" is not surely any organisation of the reference data.','unmatched_employer');
INSERT INTO flags VALUES(3,0,'empty_file','failure',NULL,'The file is empty. Ask for it again.','empty_file');
INSERT INTO flags VALUES(5,0,'fields_not_read','note',NULL,'Only a model reads the config''s [fields], so they are empty here.','fields_not_read');
INSERT INTO flags VALUES(5,1,'rejected','review',NULL,'A reviewer rejected this record.','rejected');
INSERT INTO flags VALUES(6,0,'start_after_end','review',0,'The role dated "Mar 2025 - Jun 2023" ends before it starts.','start_after_end');
INSERT INTO flags VALUES(6,1,'fields_not_read','note',NULL,'Only a model reads the config''s [fields], so they are empty here.','fields_not_read');
INSERT INTO flags VALUES(7,0,'fields_not_read','note',NULL,'Only a model reads the config''s [fields], so they are empty here.','fields_not_read');
INSERT INTO flags VALUES(7,1,'corrected','note',NULL,'A reviewer corrected this record.','corrected');
INSERT INTO flags VALUES(7,2,'unmatched_employer','note',0,'"Northgate Bank" is not surely any organisation of the reference data.','unmatched_employer');
CREATE TABLE IF NOT EXISTS 'search_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO search_data VALUES(1,X'06302e2f0a');
INSERT INTO search_data VALUES(10,X'000000000101010001010101');
INSERT INTO search_data VALUES(137438953473,X'000005660430303037010202010202010139020202050202010361697201020301020303020301020301020302066e616c79737401020401020403020401020401020402027070020202010462616e6b020203030203010203010203010463616e6407020202026f6d01020201020203020201020201020201046461746101020401020403020401020401020402076f75627466756c060202020575617274650502020105656d70747903020202076e67696e656572010204010204030204010204010204020678616d706c650102020102020302020102020102020107667265696768740102030102030302030102030102030107686172626f75720102030102030302030102030102030104696e65730502020307737572616e636501020303047465726e02020401046c61627302020303037263680102030208696e6471766973740602020402657301020301020303020301020301020301046d61796101020201020202046c6c65720702020205756c6c657207020201096e6f7274686761746502020303020301020301020301066f6b61666f7201020201020202046c6465720102020104706169640202020202646606020202026c6302020303020301020302057974686f6e01020501020503020501020501020501077175696c6c6f6e020203010872656a6563746564050202010673656e696f720102040102040302040102040102040202716c01020501020503020501020501020501047465726e01020301020303020301020301020302046f6d6173060202020475746f720702040202787401020201020201020202020202020201027a6f070202030165070202000231300102020102020101390202020502020101610104030301060203030304030301040303010403030101620202030302030102030102030101630102020102020302020102020102020101640102040102040304020401040204010204010165010402040104020401020202040204010402040104020401016601020301020303020301020301020301016801020301020303020301020301020301016901020301020403020201016c0102030102030302030104020301020301016d01020201020205020201016e02020303020301020301020301016f0102020102020101700102050106020304030403040106020304010205010171020203010172050202010173010404030104040303040403010404030104040301017401040203010402030102020204020301040203010602030301017a07020200033230300102020102020102616901020301020303020301020301020302016e010204010204030204010204010204020170020202010262610202030302030102030102030102636107020202016f0102020102020302020102020102020102646101020401020403020401020401020402016f0602020201750502020102656d03020202016e01020401020403020401020401020402017801020201020203020201020201020201026672010203010203030203010203010203010268610102030102030302030102030102030102696e01020301020403020201026c610102030102030201690102030102030302030104020301020301026d6101020201020202016c07020202017507020201026e6f02020303020301020301020301026f6b01020201020202016c0102020102706102020202016406020202016c0202030302030102030201790102050102050302050102050102050102717502020301027265050202010273650102040102040302040102040102040201710102050102050302050102050102050102746501020301020303020301020301020302016f06020202017507020402017801020201020201020202020202020201027a6f070202040b09141707120913150c0a0a18171818090c0909080d130c090a170e0909070d160c0d17131509091307060a09180f12141a12120c130c0f09170606171b060b13120610071213060607121213130d0a130a0606100a0607060c120707131213060612');
CREATE TABLE IF NOT EXISTS 'search_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO search_idx VALUES(1,X'',2);
CREATE TABLE IF NOT EXISTS 'search_content'(id INTEGER PRIMARY KEY, c0, c1, c2, c3);
INSERT INTO search_content VALUES(1,replace('maya okafor\nmaya.okafor@example.com\nolder.txt\n007\n','\n',char(10)),replace('larch insurance\nharbour freight lines\ntern air\n','\n',char(10)),replace('senior data engineer\ndata engineer\ndata analyst\ndata analyst\n','\n',char(10)),replace('python\nsql\n','\n',char(10)));
INSERT INTO search_content VALUES(2,replace('maya okafor\nmaya.okafor@example.com\npaid.txt\n007\napp-9\n','\n',char(10)),replace('northgate bank\nnorthgate bank plc\nharbour freight lines\ntern air\nquillon labs\n','\n',char(10)),replace('senior data engineer\ndata engineer\ndata analyst\ndata analyst\nintern\n','\n',char(10)),replace('python\nsql\n','\n',char(10)));
INSERT INTO search_content VALUES(3,replace('empty.txt\n','\n',char(10)),'','','');
INSERT INTO search_content VALUES(5,replace('ines duarte\nines.duarte@example.com\nrejected.txt\n','\n',char(10)),replace('northgate bank\nnorthgate bank plc\nharbour freight lines\ntern air\n','\n',char(10)),replace('senior data engineer\ndata engineer\ndata analyst\ndata analyst\n','\n',char(10)),replace('python\nsql\n','\n',char(10)));
INSERT INTO search_content VALUES(6,replace('tomas lindqvist\ntomas.lindqvist@example.com\ndoubtful.pdf\n','\n',char(10)),replace('northgate bank\nnorthgate bank plc\nharbour freight lines\ntern air\n','\n',char(10)),replace('senior data engineer\ndata engineer\ndata analyst\ndata analyst\n','\n',char(10)),replace('python\nsql\n','\n',char(10)));
INSERT INTO search_content VALUES(7,replace('zoe muller\nzo.mller@example.com\nzoe.txt\ncand-9\n','\n',char(10)),replace('northgate bank\nharbour freight lines\ntern air\n','\n',char(10)),replace('senior data engineer\ndata engineer\ndata analyst\ndata analyst\ntutor\n','\n',char(10)),replace('python\nsql\n','\n',char(10)));
CREATE TABLE IF NOT EXISTS 'search_docsize'(id INTEGER PRIMARY KEY, sz BLOB);
INSERT INTO search_docsize VALUES(1,X'09070902');
INSERT INTO search_docsize VALUES(2,X'0b0c0a02');
INSERT INTO search_docsize VALUES(3,X'02000000');
INSERT INTO search_docsize VALUES(5,X'080a0902');
INSERT INTO search_docsize VALUES(6,X'080a0902');
INSERT INTO search_docsize VALUES(7,X'0a070a02');
CREATE TABLE IF NOT EXISTS 'search_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO search_config VALUES('version',4);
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
INSERT INTO runs VALUES(1,1,'30efb15e2efdfcd3b9f64db5bc5f6020','2027-01-02T04:56:39.593Z','accepted','built-in','329fc73e0fc3',0,'','','','82f681feadb03efb');
INSERT INTO runs VALUES(2,2,'a49f3aedf420d8ee29d70559ad0e5ab3','2027-01-02T04:56:39.658Z','accepted','claude-haiku-5-5','329fc73e0fc3',280898640,'claude','pdl','','82f681feadb03efb');
INSERT INTO runs VALUES(3,3,'40ba8ca7fee6800a9c95a318dffbb0b0','2027-01-02T04:56:39.707Z','failed','built-in','329fc73e0fc3',0,'','','','82f681feadb03efb');
INSERT INTO runs VALUES(4,1,'7e05bc884b079d078b4e6b38a56193c5','2027-01-02T04:56:39.727Z','accepted','built-in','329fc73e0fc3',0,'','','','82f681feadb03efb');
INSERT INTO runs VALUES(6,5,'4b791217c1b69718a1684e540179fcf1','2027-01-02T04:56:39.743Z','accepted','built-in','329fc73e0fc3',0,'','','','82f681feadb03efb');
INSERT INTO runs VALUES(7,6,'b91fe5e1550dcacccffa27ec2d612a72','2027-01-02T04:56:39.761Z','needs_review','built-in','329fc73e0fc3',0,'','','','82f681feadb03efb');
INSERT INTO runs VALUES(8,7,'8f143156fdcf38ffd44b82338cd5461b','2027-01-02T04:56:39.894Z','needs_review','built-in','329fc73e0fc3',0,'','','','82f681feadb03efb');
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
, role TEXT NOT NULL DEFAULT '', undone INTEGER NOT NULL DEFAULT 0);
INSERT INTO reviews VALUES(1,7,'2027-01-02T04:56:39.910Z','Ana','edit','/person/location','null','"Köln"','Rang her','',0);
INSERT INTO reviews VALUES(2,7,'2027-01-02T04:56:39.910Z','Ana','edit','/roles/0/start','{"value":"2025-03","precision":"month"}','{"value":"2023-06","precision":"month"}','Rang her','Senior Data Engineer at Northgate Bank',0);
INSERT INTO reviews VALUES(3,7,'2027-01-02T04:56:39.910Z','Ana','edit','/roles/0/end','{"value":"2023-06","precision":"month"}','{"value":"2025-03","precision":"month"}','Rang her','Senior Data Engineer at Northgate Bank',0);
INSERT INTO reviews VALUES(4,7,'2027-01-02T04:56:39.910Z','Ana','edit','/roles/0/organisation','{"id":"C-1","name":"Northgate Bank plc","list":"own","chosen_by":"code","code":null}','null','Rang her','Senior Data Engineer at Northgate Bank',0);
INSERT INTO reviews VALUES(5,7,'2027-01-02T04:56:39.910Z','Ana','edit','/roles/1/organisation','null','{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"person","code":null}','Rang her','Data Analyst at Harbour Freight Lines',0);
INSERT INTO reviews VALUES(6,7,'2027-01-02T04:56:39.910Z','Ana','edit','/roles/2','null','{"employer":null,"employer_via":null,"title":"Tutor","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2015","precision":"year"},"end":{"value":"2016-02-29","precision":"day"},"is_current":false,"date_order_ambiguous":false,"dates_written":null,"description":null,"raw":"","heading":null,"evidence":[],"organisation":null,"occupation":null,"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["title","start","end"],"confidence":null}','Rang her','',0);
INSERT INTO reviews VALUES(7,7,'2027-01-02T04:56:39.910Z','Ana','edit','/certifications','[]','[{"name":"First Aid at Work","issuer":"Red Cross","date":{"value":"2024-02","precision":"month"},"lines":[]}]','Rang her','',0);
INSERT INTO reviews VALUES(8,7,'2027-01-02T04:56:39.910Z','Ana','edit','/languages','[]','[{"name":"Deutsch","code":"de","level":"C2","lines":[]}]','Rang her','',0);
INSERT INTO reviews VALUES(9,7,'2027-01-02T04:56:39.910Z','Ana','edit','/custom/notice_period/value','null','"one month"','Rang her','',0);
INSERT INTO reviews VALUES(10,7,'2027-01-02T04:56:39.916Z','Ana','accept','/status','"needs_review"','"accepted"','Rang her','',0);
INSERT INTO reviews VALUES(11,5,'2027-01-02T04:56:40.004Z','Ben','reject','/status','"accepted"','"needs_review"','Withdrew','',0);
CREATE TABLE deliveries (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    destination TEXT NOT NULL,
    first_at TEXT NOT NULL,
    last_at TEXT NOT NULL,
    withdrawn_at TEXT,
    PRIMARY KEY (document, destination)
) WITHOUT ROWID;
INSERT INTO deliveries VALUES(2,'postgresql://127.0.0.1:35713/postgres, schema rolecall','2027-01-02T04:56:39.832Z','2027-01-02T04:56:40.199Z',NULL);
INSERT INTO deliveries VALUES(5,'postgresql://127.0.0.1:35713/postgres, schema rolecall','2027-01-02T04:56:39.832Z','2027-01-02T04:56:39.832Z','2027-01-02T04:56:40.198Z');
INSERT INTO deliveries VALUES(7,'postgresql://127.0.0.1:35713/postgres, schema rolecall','2027-01-02T04:56:40.199Z','2027-01-02T04:56:40.199Z',NULL);
CREATE TABLE changes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL,
    at TEXT NOT NULL,
    kind TEXT NOT NULL,
    standing TEXT
);
INSERT INTO changes VALUES(1,'ab000ef1374436b7ac5a411f79d2f762285e18c43264e1b29d38faf993d40ce8','2027-01-02T04:56:39.593Z','extracted','accepted');
INSERT INTO changes VALUES(2,'5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976','2027-01-02T04:56:39.659Z','extracted','accepted');
INSERT INTO changes VALUES(3,'ab000ef1374436b7ac5a411f79d2f762285e18c43264e1b29d38faf993d40ce8','2027-01-02T04:56:39.660Z','superseded','superseded');
INSERT INTO changes VALUES(4,'e671bd183ecd3bf88d45a9be69e66dfd2d5a1e9a857e21aff7a0d385186a64dc','2027-01-02T04:56:39.707Z','extracted','failed');
INSERT INTO changes VALUES(5,'ab000ef1374436b7ac5a411f79d2f762285e18c43264e1b29d38faf993d40ce8','2027-01-02T04:56:39.728Z','extracted','superseded');
INSERT INTO changes VALUES(6,'cb7cbc4bbe3299f5b96156aecc18078a61c7d6ab238d1f662e5bcc50035dee9c','2027-01-02T04:56:39.732Z','extracted','accepted');
INSERT INTO changes VALUES(7,'5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976','2027-01-02T04:56:39.732Z','updated','accepted');
INSERT INTO changes VALUES(8,'2b651b46dc88f75f63c663a8a704b24d93f7de20f680a99091f1d67da9317f69','2027-01-02T04:56:39.743Z','extracted','accepted');
INSERT INTO changes VALUES(9,'4d97469b6133a78421385d2448509946fe3d35c4bbe02536c940b32e478de96c','2027-01-02T04:56:39.761Z','extracted','needs_review');
INSERT INTO changes VALUES(10,'710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d','2027-01-02T04:56:39.895Z','extracted','needs_review');
INSERT INTO changes VALUES(11,'710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d','2027-01-02T04:56:39.916Z','corrected','needs_review');
INSERT INTO changes VALUES(12,'710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d','2027-01-02T04:56:39.916Z','accepted','accepted');
INSERT INTO changes VALUES(13,'2b651b46dc88f75f63c663a8a704b24d93f7de20f680a99091f1d67da9317f69','2027-01-02T04:56:39.919Z','relinked','accepted');
INSERT INTO changes VALUES(14,'4d97469b6133a78421385d2448509946fe3d35c4bbe02536c940b32e478de96c','2027-01-02T04:56:39.919Z','relinked','needs_review');
INSERT INTO changes VALUES(15,'5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976','2027-01-02T04:56:39.920Z','relinked','accepted');
INSERT INTO changes VALUES(16,'ab000ef1374436b7ac5a411f79d2f762285e18c43264e1b29d38faf993d40ce8','2027-01-02T04:56:39.921Z','relinked','superseded');
INSERT INTO changes VALUES(17,'cb7cbc4bbe3299f5b96156aecc18078a61c7d6ab238d1f662e5bcc50035dee9c','2027-01-02T04:56:39.921Z','relinked','accepted');
INSERT INTO changes VALUES(18,'2b651b46dc88f75f63c663a8a704b24d93f7de20f680a99091f1d67da9317f69','2027-01-02T04:56:40.005Z','rejected','rejected');
INSERT INTO changes VALUES(19,'cb7cbc4bbe3299f5b96156aecc18078a61c7d6ab238d1f662e5bcc50035dee9c','2027-01-02T04:56:40.024Z','erased',NULL);
CREATE TABLE erased (
    id TEXT PRIMARY KEY,
    at TEXT NOT NULL,
    scrubbed INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
INSERT INTO erased VALUES('cb7cbc4bbe3299f5b96156aecc18078a61c7d6ab238d1f662e5bcc50035dee9c','2027-01-02T04:56:40.024Z',1);
CREATE TABLE receipts (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    external_id TEXT,
    received TEXT,
    first_seen TEXT NOT NULL,
    superseded_by TEXT,
    PRIMARY KEY (document, position)
) WITHOUT ROWID;
INSERT INTO receipts VALUES(1,0,'007','2025-01-10','2027-01-02T04:56:39.566Z','5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976');
INSERT INTO receipts VALUES(2,0,'007','2026-01-10','2027-01-02T04:56:39.621Z',NULL);
INSERT INTO receipts VALUES(2,1,'APP-9',NULL,'2027-01-02T04:56:39.621Z',NULL);
INSERT INTO receipts VALUES(7,0,'cand-9','2026-03-18','2027-01-02T04:56:39.860Z',NULL);
INSERT INTO receipts VALUES(8,0,'cand-10',NULL,'2027-01-02T04:56:40.055Z',NULL);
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
INSERT INTO uploads VALUES(1,7,'2027-01-02T04:56:39.862Z','zoë.txt','zoe.txt','cand-9','taken',NULL);
INSERT INTO uploads VALUES(2,8,'2027-01-02T04:56:40.060Z','unread.txt','unread.txt','cand-10','taken',NULL);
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
INSERT INTO review_steps VALUES(1,7,'edit',0,'{"schema_version":1,"id":"710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d","source":{"path":"zoë.txt","route":"text","pages":null,"external_id":"cand-9","external_ids":["cand-9"]},"status":"needs_review","confidence":0.991,"flags":[{"code":"start_after_end","rule":"start_after_end","severity":"review","role":0,"message":"The role dated \"Mar 2025 - Jun 2023\" ends before it starts."},{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."},{"code":"unmatched_employer","rule":"unmatched_employer","severity":"note","role":1,"message":"\"Harbour Freight Lines\" is not surely any organisation of the reference data."}],"person":{"name":"Zoë Müller","email":"zo.mller@example.com","phone":"+44 113 496 0123","location":null,"links":["linkedin.com/in/zo-mller"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2025-03","precision":"month"},"end":{"value":"2023-06","precision":"month"},"is_current":false,"date_order_ambiguous":false,"dates_written":"Mar 2025 - Jun 2023","description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":{"id":"C-1","name":"Northgate Bank plc","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.996},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":null,"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.986}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[],"languages":[],"custom":{"notice_period":{"type":"text","value":null,"quote":null,"lines":[]}},"experience":{"months":36,"months_min":26,"months_max":48,"as_of":"2026-03-18","gaps":[]},"reference_version":"21c4e2ea5736455b","run":{"trace_id":"8f143156fdcf38ffd44b82338cd5461b","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}',NULL,0,'8f143156fdcf38ffd44b82338cd5461b-0 8f143156fdcf38ffd44b82338cd5461b-1 1-2');
INSERT INTO review_steps VALUES(2,7,'accept',9,'{"schema_version":1,"id":"710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d","source":{"path":"zoë.txt","route":"text","pages":null,"external_id":"cand-9","external_ids":["cand-9"]},"status":"needs_review","confidence":null,"flags":[{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."},{"code":"corrected","rule":"corrected","severity":"review","role":null,"message":"A reviewer corrected this record. It now waits to be accepted."},{"code":"unmatched_employer","rule":"unmatched_employer","severity":"note","role":0,"message":"\"Northgate Bank\" is not surely any organisation of the reference data."}],"person":{"name":"Zoë Müller","email":"zo.mller@example.com","phone":"+44 113 496 0123","location":"Köln","links":["linkedin.com/in/zo-mller"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2023-06","precision":"month"},"end":{"value":"2025-03","precision":"month"},"is_current":false,"date_order_ambiguous":false,"dates_written":null,"description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":null,"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["start","end","organisation"],"confidence":null},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"person","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["organisation"],"confidence":null},{"employer":null,"employer_via":null,"title":"Tutor","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2015","precision":"year"},"end":{"value":"2016-02-29","precision":"day"},"is_current":false,"date_order_ambiguous":false,"dates_written":null,"description":null,"raw":"","heading":null,"evidence":[],"organisation":null,"occupation":null,"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["title","start","end"],"confidence":null}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[{"name":"First Aid at Work","issuer":"Red Cross","date":{"value":"2024-02","precision":"month"},"lines":[]}],"languages":[{"name":"Deutsch","code":"de","level":"C2","lines":[]}],"custom":{"notice_period":{"type":"text","value":"one month","quote":null,"lines":[]}},"experience":{"months":66,"months_min":51,"months_max":84,"as_of":"2026-03-18","gaps":[{"from":"2016-03","to":"2017-12","months":22},{"from":"2022-01","to":"2023-05","months":17}]},"reference_version":"21c4e2ea5736455b","run":{"trace_id":"8f143156fdcf38ffd44b82338cd5461b","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}',NULL,1,'8f143156fdcf38ffd44b82338cd5461b-0 8f143156fdcf38ffd44b82338cd5461b-1 1-2');
INSERT INTO review_steps VALUES(3,5,'reject',10,'{"schema_version":1,"id":"2b651b46dc88f75f63c663a8a704b24d93f7de20f680a99091f1d67da9317f69","source":{"path":"cvs/rejected.txt","route":"text","pages":null,"external_id":null,"external_ids":[]},"status":"accepted","confidence":0.993,"flags":[{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."}],"person":{"name":"Ines Duarte","email":"ines.duarte@example.com","phone":"+44 113 496 0123","location":null,"links":["linkedin.com/in/ines-duarte"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2022-04","precision":"month"},"end":null,"is_current":true,"date_order_ambiguous":false,"dates_written":"Apr 2022 - Present","description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Apr 2022 - Present\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":{"id":"C-1","name":"Northgate Bank plc","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.996},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.986}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[],"languages":[],"custom":{"notice_period":{"type":"text","value":null,"quote":null,"lines":[]}},"experience":{"months":87,"months_min":77,"months_max":99,"as_of":"2026-06-30","gaps":[{"from":"2022-01","to":"2022-03","months":3}]},"reference_version":"1670af3561ee2269","run":{"trace_id":"4b791217c1b69718a1684e540179fcf1","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}',NULL,0,'4b791217c1b69718a1684e540179fcf1-0 4b791217c1b69718a1684e540179fcf1-1');
CREATE TABLE tokens (
    digest TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    read_only INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    revoked_at TEXT
) WITHOUT ROWID;
CREATE TABLE accesses (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    who TEXT NOT NULL,
    action TEXT NOT NULL,
    at TEXT NOT NULL,
    PRIMARY KEY (document, who, action, at)
) WITHOUT ROWID;
INSERT INTO accesses VALUES(7,'server''s token','view','2027-01-02T04:56:39.896Z');
CREATE TABLE audits (
    number INTEGER PRIMARY KEY,
    seed INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    drawn INTEGER NOT NULL
);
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
INSERT INTO certifications VALUES(7,0,'First Aid at Work','Red Cross','2024-02','month','[]');
CREATE TABLE languages (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    level TEXT,
    code TEXT,
    lines TEXT NOT NULL,
    PRIMARY KEY (document, position)
) WITHOUT ROWID;
INSERT INTO languages VALUES(7,0,'Deutsch','C2','de','[]');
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
INSERT INTO custom_fields VALUES(1,0,'notice_period','text',NULL,NULL,'[]');
INSERT INTO custom_fields VALUES(2,0,'notice_period','text',NULL,NULL,'[]');
INSERT INTO custom_fields VALUES(5,0,'notice_period','text',NULL,NULL,'[]');
INSERT INTO custom_fields VALUES(6,0,'notice_period','text',NULL,NULL,'[]');
INSERT INTO custom_fields VALUES(7,0,'notice_period','text','one month',NULL,'[]');
CREATE TABLE link_choices (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    field TEXT NOT NULL,
    chosen_by TEXT NOT NULL,
    PRIMARY KEY (document, position, field)
) WITHOUT ROWID;
INSERT INTO link_choices VALUES(7,0,'organisation','person');
INSERT INTO link_choices VALUES(7,1,'organisation','person');
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','search','search',0,'CREATE VIRTUAL TABLE search USING fts5(
    person, employer, title, skill, tokenize = "unicode61 tokenchars ''+#''", prefix = ''1 2'', detail = column
)');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('changes',19);
CREATE INDEX paths_by_document ON paths (document);
CREATE INDEX paths_by_path ON paths (path);
CREATE INDEX records_by_standing ON records (standing, document, route, reader);
CREATE INDEX records_by_route ON records (route, standing);
CREATE INDEX records_by_successor ON records (superseded_by) WHERE superseded_by IS NOT NULL;
CREATE INDEX records_by_path ON records (path);
CREATE INDEX records_by_external_id ON records (external_id) WHERE external_id IS NOT NULL;
CREATE INDEX people_by_email ON people (email) WHERE email IS NOT NULL;
CREATE INDEX roles_by_organisation ON roles (organisation_id, employer);
CREATE INDEX flags_by_code ON flags (severity, code, document);
CREATE INDEX runs_by_document ON runs (document, cost_nanodollars);
CREATE INDEX reviews_by_document ON reviews (document);
CREATE INDEX changes_by_id ON changes (id);
CREATE INDEX receipts_by_external_id ON receipts (external_id) WHERE external_id IS NOT NULL;
CREATE INDEX uploads_by_document ON uploads (document);
CREATE INDEX uploads_by_outcome ON uploads (outcome);
CREATE INDEX review_steps_by_document ON review_steps (document);
CREATE INDEX audit_records_by_document ON audit_records (document);
CREATE INDEX people_by_name_and_phone ON people (name_and_phone) WHERE name_and_phone IS NOT NULL;
CREATE VIEW candidate_cvs AS
SELECT c.external_id, document, id, status, decision, c.superseded_by,
       coalesce(c.received, substr(c.first_seen, 1, 10)) || ' ' || c.first_seen || ' ' || path AS arrival
FROM receipts c JOIN records USING (document) JOIN documents ON key = document
WHERE c.external_id IS NOT NULL AND status != 'failed';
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
CREATE VIEW likely_same_person (document, other) AS
SELECT a.document, b.document FROM people a JOIN people b
ON (a.email = b.email OR a.name_and_phone = b.name_and_phone) AND a.document != b.document;
PRAGMA writable_schema=OFF;
COMMIT;
PRAGMA user_version = 2;
