PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE workspace (id TEXT NOT NULL);
INSERT INTO workspace VALUES('d3f34ed8f68ff286476a867a79c95863');
CREATE TABLE documents (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    first_seen TEXT NOT NULL
);
INSERT INTO documents VALUES(1,'ab000ef1374436b7ac5a411f79d2f762285e18c43264e1b29d38faf993d40ce8','2027-01-02T05:54:53.124Z');
INSERT INTO documents VALUES(2,'5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976','2027-01-02T05:54:53.255Z');
INSERT INTO documents VALUES(3,'cb0d41e0f284011e412a089e2faba591b93950eaf3a0a9d9d2335492493ad27e','2027-01-02T05:54:53.442Z');
INSERT INTO documents VALUES(5,'2b651b46dc88f75f63c663a8a704b24d93f7de20f680a99091f1d67da9317f69','2027-01-02T05:54:53.442Z');
INSERT INTO documents VALUES(6,'4d97469b6133a78421385d2448509946fe3d35c4bbe02536c940b32e478de96c','2027-01-02T05:54:53.442Z');
INSERT INTO documents VALUES(7,'710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d','2027-01-02T05:54:53.922Z');
INSERT INTO documents VALUES(8,'7e1a8a19bebc44ef73411374d89417103f3d11977aa6f04e4b3bb180d5f451e5','2027-01-02T05:54:54.362Z');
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
INSERT INTO texts VALUES(1,'68a91a6ab22ad505','','{"route":"text","hidden_words":0,"pages":[],"links":[],"lines":[{"text":"Maya Okafor","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"maya.okafor@example.com | +44 113 496 0123","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"linkedin.com/in/maya-okafor","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EXPERIENCE","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Senior Data Engineer | Larch Insurance | Apr 2022 - Present","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Moved 2 nightly jobs to one scheduler.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Data Analyst | Harbour Freight Lines | 2018 - 2021","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Built the weekly report on late containers.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EDUCATION","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"BSc Mathematics, University of Leeds, 2011 - 2014","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"SKILLS","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Python, SQL","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]}]}');
INSERT INTO texts VALUES(2,'68a91a6ab22ad505','','{"route":"text","hidden_words":0,"pages":[],"links":[],"lines":[{"text":"Maya Okafor","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"maya.okafor@example.com | +44 113 496 0123","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"linkedin.com/in/maya-okafor","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EXPERIENCE","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Senior Data Engineer | Northgate Bank | Apr 2022 - Present","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Moved 2 nightly jobs to one scheduler.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Data Analyst | Harbour Freight Lines | 2018 - 2021","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Built the weekly report on late containers.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EDUCATION","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"BSc Mathematics, University of Leeds, 2011 - 2014","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"SKILLS","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Python, SQL","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]}]}');
INSERT INTO texts VALUES(5,'68a91a6ab22ad505','','{"route":"text","hidden_words":0,"pages":[],"links":[],"lines":[{"text":"Ines Duarte","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"ines.duarte@example.com | +44 113 496 0123","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"linkedin.com/in/ines-duarte","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EXPERIENCE","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Senior Data Engineer | Northgate Bank | Apr 2022 - Present","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Moved 2 nightly jobs to one scheduler.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Data Analyst | Harbour Freight Lines | 2018 - 2021","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Built the weekly report on late containers.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EDUCATION","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"BSc Mathematics, University of Leeds, 2011 - 2014","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"SKILLS","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Python, SQL","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]}]}');
INSERT INTO texts VALUES(6,'68a91a6ab22ad505','','{"route":"pdf-text","hidden_words":0,"pages":[{"width":595,"height":842,"ocr":false,"reads_badly":false}],"links":[],"lines":[{"text":"Tomas Lindqvist","page":1,"size":180,"bold":true,"indent":0,"gap_above":0,"heading":0,"column":0,"box":[60,48,203,66],"cell_lefts":[60],"runs":[[0,15,180,true,false,1]],"shaky":[]},{"text":"tomas.lindqvist@example.com | +44 113 496 0123","page":1,"size":110,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"box":[60,72,307,83],"cell_lefts":[60],"runs":[[0,46,110,false,false,1]],"shaky":[]},{"text":"linkedin.com/in/tomas-lindqvist","page":1,"size":110,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"box":[60,90,209,101],"cell_lefts":[60],"runs":[[0,31,110,false,false,1]],"shaky":[]},{"text":"EXPERIENCE","page":1,"size":110,"bold":true,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,126,131,137],"cell_lefts":[60],"runs":[[0,10,110,true,false,1]],"shaky":[]},{"text":"Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023","page":1,"size":110,"bold":false,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,162,361,173],"cell_lefts":[60],"runs":[[0,59,110,false,false,1]],"shaky":[]},{"text":"• Moved 2 nightly jobs to one scheduler.","page":1,"size":110,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"box":[60,180,255,191],"cell_lefts":[60],"runs":[[4,42,110,false,false,1]],"shaky":[]},{"text":"Data Analyst | Harbour Freight Lines | 2018 - 2021","page":1,"size":110,"bold":false,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,216,305,227],"cell_lefts":[60],"runs":[[0,50,110,false,false,1]],"shaky":[]},{"text":"• Built the weekly report on late containers.","page":1,"size":110,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"box":[60,234,268,245],"cell_lefts":[60],"runs":[[4,47,110,false,false,1]],"shaky":[]},{"text":"EDUCATION","page":1,"size":110,"bold":true,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,270,125,281],"cell_lefts":[60],"runs":[[0,9,110,true,false,1]],"shaky":[]},{"text":"BSc Mathematics, University of Leeds, 2011 - 2014","page":1,"size":110,"bold":false,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,306,310,317],"cell_lefts":[60],"runs":[[0,49,110,false,false,1]],"shaky":[]},{"text":"SKILLS","page":1,"size":110,"bold":true,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,342,99,353],"cell_lefts":[60],"runs":[[0,6,110,true,false,1]],"shaky":[]},{"text":"Python, SQL","page":1,"size":110,"bold":false,"indent":0,"gap_above":136,"heading":0,"column":0,"box":[60,378,122,389],"cell_lefts":[60],"runs":[[0,11,110,false,false,1]],"shaky":[]}]}');
INSERT INTO texts VALUES(7,'68a91a6ab22ad505','','{"route":"text","hidden_words":0,"pages":[],"links":[],"lines":[{"text":"Zoë Müller","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"zo.mller@example.com | +44 113 496 0123","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"linkedin.com/in/zo-mller","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EXPERIENCE","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Moved 2 nightly jobs to one scheduler.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Data Analyst | Harbour Freight Lines | 2018 - 2021","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Built the weekly report on late containers.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EDUCATION","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"BSc Mathematics, University of Leeds, 2011 - 2014","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"SKILLS","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Python, SQL","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]}]}');
INSERT INTO texts VALUES(8,'68a91a6ab22ad505','','{"route":"text","hidden_words":0,"pages":[],"links":[],"lines":[{"text":"Wen Zhao","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"wen.zhao@example.com | +44 113 496 0123","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"linkedin.com/in/wen-zhao","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EXPERIENCE","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Senior Data Engineer | Northgate Bank | Apr 2022 - Present","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Moved 2 nightly jobs to one scheduler.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Data Analyst | Harbour Freight Lines | 2018 - 2021","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"• Built the weekly report on late containers.","page":1,"size":0,"bold":false,"indent":0,"gap_above":0,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"EDUCATION","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"BSc Mathematics, University of Leeds, 2011 - 2014","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"SKILLS","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]},{"text":"Python, SQL","page":1,"size":0,"bold":false,"indent":0,"gap_above":100,"heading":0,"column":0,"cell_lefts":[0],"runs":[],"shaky":[]}]}');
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
INSERT INTO records VALUES(1,'cvs/older.txt','text',NULL,'007','accepted','2026-06-30',87,2,'71548b29c7189ac3','a83592a48f118e34fb5e7b62726e7eb0','built-in','superseded','2025-01-10',NULL,0,'5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976',4,'2027-01-02T05:54:54.064Z',0.98699999999999998845,'["007"]');
INSERT INTO records VALUES(2,'cvs/paid.txt','text',NULL,'007','accepted','2026-06-30',87,3,'71548b29c7189ac3','679b7aa111063494da03256f7a8be6fb','claude-haiku-5-5','accepted','2026-01-10',NULL,0,NULL,3,'2027-01-02T05:54:54.059Z',NULL,'["007","APP-9"]');
INSERT INTO records VALUES(3,'cvs/empty.txt',NULL,NULL,NULL,'failed','2026-06-30',0,0,'71548b29c7189ac3','8545d938333b16a3abf382b1f4947bfd','built-in','failed',NULL,NULL,0,NULL,1,'2027-01-02T05:54:53.458Z',NULL,'[]');
INSERT INTO records VALUES(5,'cvs/rejected.txt','text',NULL,NULL,'needs_review','2026-06-30',87,2,'71548b29c7189ac3','dd6dfdc7b9cc0bf0d22a9e4b508d8b0a','built-in','rejected',NULL,'reject',0,NULL,3,'2027-01-02T05:54:54.225Z',0.99299999999999999378,'[]');
INSERT INTO records VALUES(6,'doubtful.pdf','pdf-text',1,NULL,'needs_review','2026-06-30',36,2,'71548b29c7189ac3','f6465ad5ec2f06e49890a5bc612fb796','built-in','needs_review',NULL,NULL,0,NULL,2,'2027-01-02T05:54:54.057Z',0.99199999999999999289,'[]');
INSERT INTO records VALUES(7,'zoë.txt','text',NULL,'cand-9','accepted','2026-03-18',66,3,'71548b29c7189ac3','8194a9a5a1c7e47f8df8b66d5d3f8747','built-in','accepted','2026-03-18','accept',1,NULL,3,'2027-01-02T05:54:54.045Z',NULL,'["cand-9"]');
CREATE TABLE record_json (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    json TEXT NOT NULL
);
INSERT INTO record_json VALUES(1,'{"schema_version":1,"id":"ab000ef1374436b7ac5a411f79d2f762285e18c43264e1b29d38faf993d40ce8","source":{"path":"cvs/older.txt","route":"text","pages":null,"external_id":"007","external_ids":["007"]},"status":"accepted","confidence":0.987,"flags":[{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."},{"code":"unmatched_employer","rule":"unmatched_employer","severity":"note","role":0,"message":"\"Larch Insurance\" is not surely any organisation of the reference data."}],"person":{"name":"Maya Okafor","email":"maya.okafor@example.com","phone":"+44 113 496 0123","location":null,"links":["linkedin.com/in/maya-okafor"]},"roles":[{"employer":"Larch Insurance","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2022-04","precision":"month"},"end":null,"is_current":true,"date_order_ambiguous":false,"dates_written":"Apr 2022 - Present","description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Larch Insurance | Apr 2022 - Present\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":null,"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.996},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.981}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[],"languages":[],"custom":{"notice_period":{"type":"text","value":null,"quote":null,"lines":[]}},"experience":{"months":87,"months_min":77,"months_max":99,"as_of":"2026-06-30","gaps":[{"from":"2022-01","to":"2022-03","months":3}]},"reference_version":"71548b29c7189ac3","run":{"trace_id":"a83592a48f118e34fb5e7b62726e7eb0","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}');
INSERT INTO record_json VALUES(2,'{"schema_version":1,"id":"5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976","source":{"path":"cvs/paid.txt","route":"text","pages":null,"external_id":"007","external_ids":["007","APP-9"]},"status":"accepted","confidence":null,"flags":[{"code":"enrichment_only_role","rule":"enrichment_only_role","severity":"note","role":2,"message":"Only the profile has this role. Exports leave it out until a person accepts it."},{"code":"unmatched_employer","rule":"unmatched_employer","severity":"note","role":2,"message":"\"quillon labs\" is not surely any organisation of the reference data."}],"person":{"name":"Maya Okafor","email":"maya.okafor@example.com","phone":"+44 113 496 0123","location":null,"links":["linkedin.com/in/maya-okafor"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2022-04","precision":"month"},"end":null,"is_current":true,"date_order_ambiguous":false,"dates_written":"Apr 2022 - Present","description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Apr 2022 - Present\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":{"id":"C-1","name":"Northgate Bank plc","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":null},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":null},{"employer":"quillon labs","employer_via":null,"title":"intern","seniority":"intern","employment_type":"unknown","location":null,"start":{"value":"2014-07","precision":"month"},"end":null,"is_current":false,"date_order_ambiguous":false,"dates_written":null,"description":null,"raw":"{\"company\":{\"name\":\"quillon labs\",\"website\":null},\"title\":{\"name\":\"intern\"},\"start_date\":\"2014-07\",\"end_date\":null}","heading":null,"evidence":[],"organisation":null,"occupation":null,"nearest_occupation":null,"origin":"enrichment","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":null}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[],"languages":[],"custom":{"notice_period":{"type":"text","value":null,"quote":null,"lines":[]}},"experience":{"months":87,"months_min":77,"months_max":99,"as_of":"2026-06-30","gaps":[{"from":"2022-01","to":"2022-03","months":3}]},"reference_version":"71548b29c7189ac3","run":{"trace_id":"679b7aa111063494da03256f7a8be6fb","reader":"claude-haiku-5-5","prompt_version":"329fc73e0fc3","cost_usd":0.28089864}}');
INSERT INTO record_json VALUES(3,'{"schema_version":1,"id":"cb0d41e0f284011e412a089e2faba591b93950eaf3a0a9d9d2335492493ad27e","source":{"path":"cvs/empty.txt","route":null,"pages":null,"external_id":null,"external_ids":[]},"status":"failed","confidence":null,"flags":[{"code":"empty_file","rule":"empty_file","severity":"failure","role":null,"message":"The file is empty. Ask for it again."}],"person":{"name":null,"email":null,"phone":null,"location":null,"links":[]},"roles":[],"education":[],"skills":[],"removed_skills":[],"certifications":[],"languages":[],"custom":{},"experience":{"months":0,"months_min":0,"months_max":0,"as_of":"2026-06-30","gaps":[]},"reference_version":"71548b29c7189ac3","run":{"trace_id":"8545d938333b16a3abf382b1f4947bfd","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}');
INSERT INTO record_json VALUES(5,'{"schema_version":1,"id":"2b651b46dc88f75f63c663a8a704b24d93f7de20f680a99091f1d67da9317f69","source":{"path":"cvs/rejected.txt","route":"text","pages":null,"external_id":null,"external_ids":[]},"status":"needs_review","confidence":0.993,"flags":[{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."},{"code":"rejected","rule":"rejected","severity":"review","role":null,"message":"A reviewer rejected this record."}],"person":{"name":"Ines Duarte","email":"ines.duarte@example.com","phone":"+44 113 496 0123","location":null,"links":["linkedin.com/in/ines-duarte"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2022-04","precision":"month"},"end":null,"is_current":true,"date_order_ambiguous":false,"dates_written":"Apr 2022 - Present","description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Apr 2022 - Present\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":{"id":"C-1","name":"Northgate Bank plc","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.996},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.986}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[],"languages":[],"custom":{"notice_period":{"type":"text","value":null,"quote":null,"lines":[]}},"experience":{"months":87,"months_min":77,"months_max":99,"as_of":"2026-06-30","gaps":[{"from":"2022-01","to":"2022-03","months":3}]},"reference_version":"71548b29c7189ac3","run":{"trace_id":"dd6dfdc7b9cc0bf0d22a9e4b508d8b0a","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}');
INSERT INTO record_json VALUES(6,'{"schema_version":1,"id":"4d97469b6133a78421385d2448509946fe3d35c4bbe02536c940b32e478de96c","source":{"path":"doubtful.pdf","route":"pdf-text","pages":1,"external_id":null,"external_ids":[]},"status":"needs_review","confidence":0.992,"flags":[{"code":"start_after_end","rule":"start_after_end","severity":"review","role":0,"message":"The role dated \"Mar 2025 - Jun 2023\" ends before it starts."},{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."}],"person":{"name":"Tomas Lindqvist","email":"tomas.lindqvist@example.com","phone":"+44 113 496 0123","location":null,"links":["linkedin.com/in/tomas-lindqvist"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2025-03","precision":"month"},"end":{"value":"2023-06","precision":"month"},"is_current":false,"date_order_ambiguous":false,"dates_written":"Mar 2025 - Jun 2023","description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":{"left":60,"top":162,"right":361,"bottom":173}},{"line":6,"page":1,"box":{"left":60,"top":180,"right":255,"bottom":191}}],"organisation":{"id":"C-1","name":"Northgate Bank plc","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.996},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":{"left":60,"top":216,"right":305,"bottom":227}},{"line":8,"page":1,"box":{"left":60,"top":234,"right":268,"bottom":245}}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.986}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[],"languages":[],"custom":{"notice_period":{"type":"text","value":null,"quote":null,"lines":[]}},"experience":{"months":36,"months_min":26,"months_max":48,"as_of":"2026-06-30","gaps":[]},"reference_version":"71548b29c7189ac3","run":{"trace_id":"f6465ad5ec2f06e49890a5bc612fb796","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}');
INSERT INTO record_json VALUES(7,'{"schema_version":1,"id":"710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d","source":{"path":"zoë.txt","route":"text","pages":null,"external_id":"cand-9","external_ids":["cand-9"]},"status":"accepted","confidence":null,"flags":[{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."},{"code":"corrected","rule":"corrected","severity":"note","role":null,"message":"A reviewer corrected this record."},{"code":"unmatched_employer","rule":"unmatched_employer","severity":"note","role":0,"message":"\"Northgate Bank\" is not surely any organisation of the reference data."}],"person":{"name":"Zoë Müller","email":"zo.mller@example.com","phone":"+44 113 496 0123","location":"Köln","links":["linkedin.com/in/zo-mller"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2023-06","precision":"month"},"end":{"value":"2025-03","precision":"month"},"is_current":false,"date_order_ambiguous":false,"dates_written":null,"description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":null,"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["start","end","organisation"],"confidence":null},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"person","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["organisation"],"confidence":null},{"employer":null,"employer_via":null,"title":"Tutor","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2015","precision":"year"},"end":{"value":"2016-02-29","precision":"day"},"is_current":false,"date_order_ambiguous":false,"dates_written":null,"description":null,"raw":"","heading":null,"evidence":[],"organisation":null,"occupation":null,"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["title","start","end"],"confidence":null}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[{"name":"First Aid at Work","issuer":"Red Cross","date":{"value":"2024-02","precision":"month"},"lines":[]}],"languages":[{"name":"Deutsch","code":"de","level":"C2","lines":[]}],"custom":{"notice_period":{"type":"text","value":"one month","quote":null,"lines":[]}},"experience":{"months":66,"months_min":51,"months_max":84,"as_of":"2026-03-18","gaps":[{"from":"2016-03","to":"2017-12","months":22},{"from":"2022-01","to":"2023-05","months":17}]},"reference_version":"71548b29c7189ac3","run":{"trace_id":"8194a9a5a1c7e47f8df8b66d5d3f8747","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}');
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
INSERT INTO runs VALUES(1,1,'ef201d1e6d164ceb25d56c34c1989193','2027-01-02T05:54:53.194Z','accepted','built-in','329fc73e0fc3',0,'','','','5ece9bf800db597f');
INSERT INTO runs VALUES(2,2,'679b7aa111063494da03256f7a8be6fb','2027-01-02T05:54:53.359Z','accepted','claude-haiku-5-5','329fc73e0fc3',280898640,'claude','pdl','','5ece9bf800db597f');
INSERT INTO runs VALUES(3,3,'8545d938333b16a3abf382b1f4947bfd','2027-01-02T05:54:53.457Z','failed','built-in','329fc73e0fc3',0,'','','','5ece9bf800db597f');
INSERT INTO runs VALUES(4,1,'a83592a48f118e34fb5e7b62726e7eb0','2027-01-02T05:54:53.533Z','accepted','built-in','329fc73e0fc3',0,'','','','5ece9bf800db597f');
INSERT INTO runs VALUES(6,5,'dd6dfdc7b9cc0bf0d22a9e4b508d8b0a','2027-01-02T05:54:53.609Z','accepted','built-in','329fc73e0fc3',0,'','','','5ece9bf800db597f');
INSERT INTO runs VALUES(7,6,'f6465ad5ec2f06e49890a5bc612fb796','2027-01-02T05:54:53.657Z','needs_review','built-in','329fc73e0fc3',0,'','','','5ece9bf800db597f');
INSERT INTO runs VALUES(8,7,'8194a9a5a1c7e47f8df8b66d5d3f8747','2027-01-02T05:54:54.007Z','needs_review','built-in','329fc73e0fc3',0,'','','','5ece9bf800db597f');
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
INSERT INTO reviews VALUES(1,7,'2027-01-02T05:54:54.043Z','Ana','edit','/person/location','null','"Köln"','Rang her','',0);
INSERT INTO reviews VALUES(2,7,'2027-01-02T05:54:54.043Z','Ana','edit','/roles/0/start','{"value":"2025-03","precision":"month"}','{"value":"2023-06","precision":"month"}','Rang her','Senior Data Engineer at Northgate Bank',0);
INSERT INTO reviews VALUES(3,7,'2027-01-02T05:54:54.043Z','Ana','edit','/roles/0/end','{"value":"2023-06","precision":"month"}','{"value":"2025-03","precision":"month"}','Rang her','Senior Data Engineer at Northgate Bank',0);
INSERT INTO reviews VALUES(4,7,'2027-01-02T05:54:54.043Z','Ana','edit','/roles/0/organisation','{"id":"C-1","name":"Northgate Bank plc","list":"own","chosen_by":"code","code":null}','null','Rang her','Senior Data Engineer at Northgate Bank',0);
INSERT INTO reviews VALUES(5,7,'2027-01-02T05:54:54.043Z','Ana','edit','/roles/1/organisation','null','{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"person","code":null}','Rang her','Data Analyst at Harbour Freight Lines',0);
INSERT INTO reviews VALUES(6,7,'2027-01-02T05:54:54.043Z','Ana','edit','/roles/2','null','{"employer":null,"employer_via":null,"title":"Tutor","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2015","precision":"year"},"end":{"value":"2016-02-29","precision":"day"},"is_current":false,"date_order_ambiguous":false,"dates_written":null,"description":null,"raw":"","heading":null,"evidence":[],"organisation":null,"occupation":null,"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["title","start","end"],"confidence":null}','Rang her','',0);
INSERT INTO reviews VALUES(7,7,'2027-01-02T05:54:54.043Z','Ana','edit','/certifications','[]','[{"name":"First Aid at Work","issuer":"Red Cross","date":{"value":"2024-02","precision":"month"},"lines":[]}]','Rang her','',0);
INSERT INTO reviews VALUES(8,7,'2027-01-02T05:54:54.043Z','Ana','edit','/languages','[]','[{"name":"Deutsch","code":"de","level":"C2","lines":[]}]','Rang her','',0);
INSERT INTO reviews VALUES(9,7,'2027-01-02T05:54:54.043Z','Ana','edit','/custom/notice_period/value','null','"one month"','Rang her','',0);
INSERT INTO reviews VALUES(10,7,'2027-01-02T05:54:54.045Z','Ana','accept','/status','"needs_review"','"accepted"','Rang her','',0);
INSERT INTO reviews VALUES(11,5,'2027-01-02T05:54:54.224Z','Ben','reject','/status','"accepted"','"needs_review"','Withdrew','',0);
CREATE TABLE deliveries (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    destination TEXT NOT NULL,
    first_at TEXT NOT NULL,
    last_at TEXT NOT NULL,
    withdrawn_at TEXT,
    PRIMARY KEY (document, destination)
) WITHOUT ROWID;
INSERT INTO deliveries VALUES(2,'postgresql://127.0.0.1:33749/postgres, schema rolecall','2027-01-02T05:54:53.840Z','2027-01-02T05:54:54.624Z',NULL);
INSERT INTO deliveries VALUES(5,'postgresql://127.0.0.1:33749/postgres, schema rolecall','2027-01-02T05:54:53.840Z','2027-01-02T05:54:53.840Z','2027-01-02T05:54:54.624Z');
INSERT INTO deliveries VALUES(7,'postgresql://127.0.0.1:33749/postgres, schema rolecall','2027-01-02T05:54:54.624Z','2027-01-02T05:54:54.624Z',NULL);
CREATE TABLE changes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL,
    at TEXT NOT NULL,
    kind TEXT NOT NULL,
    standing TEXT
);
INSERT INTO changes VALUES(1,'ab000ef1374436b7ac5a411f79d2f762285e18c43264e1b29d38faf993d40ce8','2027-01-02T05:54:53.197Z','extracted','accepted');
INSERT INTO changes VALUES(2,'5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976','2027-01-02T05:54:53.360Z','extracted','accepted');
INSERT INTO changes VALUES(3,'ab000ef1374436b7ac5a411f79d2f762285e18c43264e1b29d38faf993d40ce8','2027-01-02T05:54:53.361Z','superseded','superseded');
INSERT INTO changes VALUES(4,'cb0d41e0f284011e412a089e2faba591b93950eaf3a0a9d9d2335492493ad27e','2027-01-02T05:54:53.458Z','extracted','failed');
INSERT INTO changes VALUES(5,'ab000ef1374436b7ac5a411f79d2f762285e18c43264e1b29d38faf993d40ce8','2027-01-02T05:54:53.534Z','extracted','superseded');
INSERT INTO changes VALUES(6,'5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976','2027-01-02T05:54:53.548Z','updated','accepted');
INSERT INTO changes VALUES(7,'cb7cbc4bbe3299f5b96156aecc18078a61c7d6ab238d1f662e5bcc50035dee9c','2027-01-02T05:54:53.564Z','extracted','accepted');
INSERT INTO changes VALUES(8,'2b651b46dc88f75f63c663a8a704b24d93f7de20f680a99091f1d67da9317f69','2027-01-02T05:54:53.610Z','extracted','accepted');
INSERT INTO changes VALUES(9,'4d97469b6133a78421385d2448509946fe3d35c4bbe02536c940b32e478de96c','2027-01-02T05:54:53.657Z','extracted','needs_review');
INSERT INTO changes VALUES(10,'710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d','2027-01-02T05:54:54.016Z','extracted','needs_review');
INSERT INTO changes VALUES(11,'710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d','2027-01-02T05:54:54.045Z','corrected','needs_review');
INSERT INTO changes VALUES(12,'710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d','2027-01-02T05:54:54.045Z','accepted','accepted');
INSERT INTO changes VALUES(13,'2b651b46dc88f75f63c663a8a704b24d93f7de20f680a99091f1d67da9317f69','2027-01-02T05:54:54.056Z','relinked','accepted');
INSERT INTO changes VALUES(14,'4d97469b6133a78421385d2448509946fe3d35c4bbe02536c940b32e478de96c','2027-01-02T05:54:54.057Z','relinked','needs_review');
INSERT INTO changes VALUES(15,'5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976','2027-01-02T05:54:54.059Z','relinked','accepted');
INSERT INTO changes VALUES(16,'ab000ef1374436b7ac5a411f79d2f762285e18c43264e1b29d38faf993d40ce8','2027-01-02T05:54:54.064Z','relinked','superseded');
INSERT INTO changes VALUES(17,'cb7cbc4bbe3299f5b96156aecc18078a61c7d6ab238d1f662e5bcc50035dee9c','2027-01-02T05:54:54.064Z','relinked','accepted');
INSERT INTO changes VALUES(18,'2b651b46dc88f75f63c663a8a704b24d93f7de20f680a99091f1d67da9317f69','2027-01-02T05:54:54.225Z','rejected','rejected');
INSERT INTO changes VALUES(19,'cb7cbc4bbe3299f5b96156aecc18078a61c7d6ab238d1f662e5bcc50035dee9c','2027-01-02T05:54:54.269Z','erased',NULL);
CREATE TABLE erased (
    id TEXT PRIMARY KEY,
    at TEXT NOT NULL,
    scrubbed INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
INSERT INTO erased VALUES('cb7cbc4bbe3299f5b96156aecc18078a61c7d6ab238d1f662e5bcc50035dee9c','2027-01-02T05:54:54.269Z',1);
CREATE TABLE receipts (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    position INTEGER NOT NULL,
    external_id TEXT,
    received TEXT,
    first_seen TEXT NOT NULL,
    superseded_by TEXT,
    PRIMARY KEY (document, position)
) WITHOUT ROWID;
INSERT INTO receipts VALUES(1,0,'007','2025-01-10','2027-01-02T05:54:53.124Z','5c6567fbf860062db78d041051a833f08d994cf06ad735a8267dfc036a7e0976');
INSERT INTO receipts VALUES(2,0,'007','2026-01-10','2027-01-02T05:54:53.255Z',NULL);
INSERT INTO receipts VALUES(2,1,'APP-9',NULL,'2027-01-02T05:54:53.255Z',NULL);
INSERT INTO receipts VALUES(7,0,'cand-9','2026-03-18','2027-01-02T05:54:53.922Z',NULL);
INSERT INTO receipts VALUES(8,0,'cand-10',NULL,'2027-01-02T05:54:54.362Z',NULL);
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
INSERT INTO uploads VALUES(1,7,'2027-01-02T05:54:53.943Z','zoë.txt','zoe.txt','cand-9','taken',NULL);
INSERT INTO uploads VALUES(2,8,'2027-01-02T05:54:54.375Z','unread.txt','unread.txt','cand-10','taken',NULL);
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
INSERT INTO review_steps VALUES(1,7,'edit',0,'{"schema_version":1,"id":"710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d","source":{"path":"zoë.txt","route":"text","pages":null,"external_id":"cand-9","external_ids":["cand-9"]},"status":"needs_review","confidence":0.991,"flags":[{"code":"start_after_end","rule":"start_after_end","severity":"review","role":0,"message":"The role dated \"Mar 2025 - Jun 2023\" ends before it starts."},{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."},{"code":"unmatched_employer","rule":"unmatched_employer","severity":"note","role":1,"message":"\"Harbour Freight Lines\" is not surely any organisation of the reference data."}],"person":{"name":"Zoë Müller","email":"zo.mller@example.com","phone":"+44 113 496 0123","location":null,"links":["linkedin.com/in/zo-mller"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2025-03","precision":"month"},"end":{"value":"2023-06","precision":"month"},"is_current":false,"date_order_ambiguous":false,"dates_written":"Mar 2025 - Jun 2023","description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":{"id":"C-1","name":"Northgate Bank plc","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.996},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":null,"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.986}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[],"languages":[],"custom":{"notice_period":{"type":"text","value":null,"quote":null,"lines":[]}},"experience":{"months":36,"months_min":26,"months_max":48,"as_of":"2026-03-18","gaps":[]},"reference_version":"789e011a405a4d17","run":{"trace_id":"8194a9a5a1c7e47f8df8b66d5d3f8747","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}',NULL,0,'8194a9a5a1c7e47f8df8b66d5d3f8747-0 8194a9a5a1c7e47f8df8b66d5d3f8747-1 1-2');
INSERT INTO review_steps VALUES(2,7,'accept',9,'{"schema_version":1,"id":"710c09c185c3b06a457ed03cd338580035bf47684e460d164389224cff240f8d","source":{"path":"zoë.txt","route":"text","pages":null,"external_id":"cand-9","external_ids":["cand-9"]},"status":"needs_review","confidence":null,"flags":[{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."},{"code":"corrected","rule":"corrected","severity":"review","role":null,"message":"A reviewer corrected this record. It now waits to be accepted."},{"code":"unmatched_employer","rule":"unmatched_employer","severity":"note","role":0,"message":"\"Northgate Bank\" is not surely any organisation of the reference data."}],"person":{"name":"Zoë Müller","email":"zo.mller@example.com","phone":"+44 113 496 0123","location":"Köln","links":["linkedin.com/in/zo-mller"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2023-06","precision":"month"},"end":{"value":"2025-03","precision":"month"},"is_current":false,"date_order_ambiguous":false,"dates_written":null,"description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Mar 2025 - Jun 2023\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":null,"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["start","end","organisation"],"confidence":null},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"person","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["organisation"],"confidence":null},{"employer":null,"employer_via":null,"title":"Tutor","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2015","precision":"year"},"end":{"value":"2016-02-29","precision":"day"},"is_current":false,"date_order_ambiguous":false,"dates_written":null,"description":null,"raw":"","heading":null,"evidence":[],"organisation":null,"occupation":null,"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":["title","start","end"],"confidence":null}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[{"name":"First Aid at Work","issuer":"Red Cross","date":{"value":"2024-02","precision":"month"},"lines":[]}],"languages":[{"name":"Deutsch","code":"de","level":"C2","lines":[]}],"custom":{"notice_period":{"type":"text","value":"one month","quote":null,"lines":[]}},"experience":{"months":66,"months_min":51,"months_max":84,"as_of":"2026-03-18","gaps":[{"from":"2016-03","to":"2017-12","months":22},{"from":"2022-01","to":"2023-05","months":17}]},"reference_version":"789e011a405a4d17","run":{"trace_id":"8194a9a5a1c7e47f8df8b66d5d3f8747","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}',NULL,1,'8194a9a5a1c7e47f8df8b66d5d3f8747-0 8194a9a5a1c7e47f8df8b66d5d3f8747-1 1-2');
INSERT INTO review_steps VALUES(3,5,'reject',10,'{"schema_version":1,"id":"2b651b46dc88f75f63c663a8a704b24d93f7de20f680a99091f1d67da9317f69","source":{"path":"cvs/rejected.txt","route":"text","pages":null,"external_id":null,"external_ids":[]},"status":"accepted","confidence":0.993,"flags":[{"code":"fields_not_read","rule":"fields_not_read","severity":"note","role":null,"message":"Only a model reads the config''s [fields], so they are empty here."}],"person":{"name":"Ines Duarte","email":"ines.duarte@example.com","phone":"+44 113 496 0123","location":null,"links":["linkedin.com/in/ines-duarte"]},"roles":[{"employer":"Northgate Bank","employer_via":null,"title":"Senior Data Engineer","seniority":"senior","employment_type":"unknown","location":null,"start":{"value":"2022-04","precision":"month"},"end":null,"is_current":true,"date_order_ambiguous":false,"dates_written":"Apr 2022 - Present","description":"• Moved 2 nightly jobs to one scheduler.","raw":"Senior Data Engineer | Northgate Bank | Apr 2022 - Present\n• Moved 2 nightly jobs to one scheduler.","heading":null,"evidence":[{"line":5,"page":1,"box":null},{"line":6,"page":1,"box":null}],"organisation":{"id":"C-1","name":"Northgate Bank plc","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-1","name":"Data Engineer","list":"own","chosen_by":"code","code":"2521"},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.996},{"employer":"Harbour Freight Lines","employer_via":null,"title":"Data Analyst","seniority":null,"employment_type":"unknown","location":null,"start":{"value":"2018","precision":"year"},"end":{"value":"2021","precision":"year"},"is_current":false,"date_order_ambiguous":false,"dates_written":"2018 - 2021","description":"• Built the weekly report on late containers.","raw":"Data Analyst | Harbour Freight Lines | 2018 - 2021\n• Built the weekly report on late containers.","heading":null,"evidence":[{"line":7,"page":1,"box":null},{"line":8,"page":1,"box":null}],"organisation":{"id":"C-2","name":"Tern Air","list":"own","chosen_by":"code","code":null},"occupation":{"id":"T-2","name":"Data Analyst","list":"own","chosen_by":"code","code":null},"nearest_occupation":null,"origin":"cv","employer_domain":null,"enriched_fields":[],"corrected_fields":[],"confidence":0.986}],"education":[{"institution":"University of Leeds","degree":"BSc Mathematics","level":6,"field":"Mathematics","start":{"value":"2011","precision":"year"},"end":{"value":"2014","precision":"year"},"lines":[10],"corrected_fields":[]}],"skills":[{"name":"Python","id":"S-1","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]},{"name":"SQL","id":"S-2","listed":true,"also_written":[],"roles":[],"months":null,"last_used":null,"lines":[12]}],"removed_skills":[],"certifications":[],"languages":[],"custom":{"notice_period":{"type":"text","value":null,"quote":null,"lines":[]}},"experience":{"months":87,"months_min":77,"months_max":99,"as_of":"2026-06-30","gaps":[{"from":"2022-01","to":"2022-03","months":3}]},"reference_version":"71548b29c7189ac3","run":{"trace_id":"dd6dfdc7b9cc0bf0d22a9e4b508d8b0a","reader":"built-in","prompt_version":"329fc73e0fc3","cost_usd":0}}',NULL,0,'dd6dfdc7b9cc0bf0d22a9e4b508d8b0a-0 dd6dfdc7b9cc0bf0d22a9e4b508d8b0a-1');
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
INSERT INTO accesses VALUES(7,'server''s token','view','2027-01-02T05:54:54.017Z');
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
CREATE TABLE IF NOT EXISTS 'field_terms_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO field_terms_data VALUES(1,X'0641031031182523070223');
INSERT INTO field_terms_data VALUES(10,X'000000000101010001010101');
INSERT INTO field_terms_data VALUES(137438953473,X'000005bd043030303701020201020201013902020505020301015f011e030507010305010404010603010904012e0305050701020401030505010404010504010603010904032204070102040103050104040106030109040122040501030505060105040501060301090401320407050501010301030505010504050601060301070601090402072334332332643102060102080306010208010601030f0801320106010308010601030b03060103080106010310010601030b0306353323326431010601060501060106050306010605010601060501060106050801320106010606010601060603060106060106010606010601060604053423326431010601040801060104080306010408010601050b010601050d080132010601050401060105060306010504010601050c010601050e02013601060109080106010908030601090801060109080106010908020264650706010803020967726f757032353231010601040901060104090306010409010601050d010601050f0206707974686f6e01060106070106010607030601060701060106070106010607020373716c01060106080106010608030601060801060106080106010608010361696407060107030301720106010307010601030a0306010307010601030e010601030a02066e616c79737401060105030106010503030601050301060105030106010503020270700202040201740706010704010462616e6b02080102030503080102030501080103070501060103070202736301060109020106010902030601090201060109020106010902010463616e6407020202026f6d01020a01020d03020801020b0102080204726f73730706010708010464617461010e01040206010502010e01040206010502030e01040206010502010a0105020506010a01050205060206657574736368070601080202076f75627466756c06020202057561727465050403050105656d70747903020202076e67696e656572010801040306010801040306030801040306010801050606010801050606020678616d706c6501020901020c03020701020a0102070105666972737407060107020206726569676874010601030301060103030306010303010601030301060103030107686172626f7572010601030201060103020306010302010601030201060103020103696e65050402050307737572616e6365010601020303047465726e020601050501056b6f656c6e070601010203026c6e070601010401036c61620206010307030372636801060102020203656564010601090701060109070306010907010601090701060109070208696e6471766973740604060504016501060103040106010304030601030401060103040106010304010a6d617468656d617469630106010903010601090303060109030106010903010601090303027961010404050104070502046c6c6572070206020675656c6c657207020b03046c6c657207020e01096e6f72746867617465020801020205030801020205010801030605010601030601026f660106010906010601090603060109060106010906010601090602056b61666f72010405050104080502046c64657201020c01047061696402020f0202646606020302026c6302060102070306010207010601030b02057974686f6e0106010602010601060203060106020106010602010601060201077175696c6c6f6e02060103060103726564070601070703066a656374656405020a010673656e696f72010601040501060104050306010405010601050801060105080202716c0106010604010601060403060106040106010604010601060401047465726e010601030601060103090306010306010601030d010601030902036f6d6106040505020475746f72070601050c0202787401020d01021001020302020b020211010a756e6976657273697479010601090501060109050306010905010601090501060109050104776f726b070601070501027a6f07020503016507060a0505040b096e181c211c201c1c0924211e0a1c2107081d1d09130b2f0d0c0b0a27170c2122090e0b0c090a0a1e0e1c250c090b09221d0f09090713200e0a0b211d1f090b13250b07');
CREATE TABLE IF NOT EXISTS 'field_terms_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO field_terms_idx VALUES(1,X'',2);
CREATE TABLE IF NOT EXISTS 'field_terms_content'(id INTEGER PRIMARY KEY, c0, c1, c2, c3, c4, c5, c6, c7, c8, c9);
INSERT INTO field_terms_content VALUES(1,'007 _ maya okafor _ maya okafor example com _ older txt ',' ','larch insurance ','harbour freight line _ tern air _#43#2d2','data engineer _ senior data engineer _#54#2d1 _group2521','data analyst _#54#2d2','python _ sql _#53#2d1 _#53#2d2 _python _sql',' ',' ','bsc mathematic _ university of leed _6');
INSERT INTO field_terms_content VALUES(2,'007 _ app 9 _ maya okafor _ maya okafor example com _ paid txt ',' ','northgate bank _ northgate bank plc _#43#2d1','harbour freight line _ quillon lab _ tern air _#43#2d2','data engineer _ senior data engineer _#54#2d1 _group2521','data analyst _ intern _#54#2d2','python _ sql _#53#2d1 _#53#2d2 _python _sql',' ',' ','bsc mathematic _ university of leed _6');
INSERT INTO field_terms_content VALUES(3,'empty txt ',' ',' ',' ',' ',' ',' ',' ',' ',' ');
INSERT INTO field_terms_content VALUES(5,'ine duarte _ ine duarte example com _ rejected txt ',' ','northgate bank _ northgate bank plc _#43#2d1','harbour freight line _ tern air _#43#2d2','data engineer _ senior data engineer _#54#2d1 _group2521','data analyst _#54#2d2','python _ sql _#53#2d1 _#53#2d2 _python _sql',' ',' ','bsc mathematic _ university of leed _6');
INSERT INTO field_terms_content VALUES(6,'doubtful pdf _ toma lindqvist _ toma lindqvist example com ',' ',' ','harbour freight line _ northgate bank _ northgate bank plc _ tern air _#43#2d1 _#43#2d2',' ','data analyst _ data engineer _ senior data engineer _#54#2d1 _#54#2d2 _group2521','python _ sql _#53#2d1 _#53#2d2 _python _sql',' ',' ','bsc mathematic _ university of leed _6');
INSERT INTO field_terms_content VALUES(7,'cand 9 _ zo mller example com _ zoe mueller _ zoe muller _ zoe txt ','koeln _ koln ',' ','harbour freight line _ northgate bank _ tern air _#43#2d2',' ','data analyst _ data engineer _ senior data engineer _ tutor _#54#2d1 _#54#2d2 _group2521','python _ sql _#53#2d1 _#53#2d2 _python _sql','first aid at work _ red cross ','deutsch _de','bsc mathematic _ university of leed _6');
CREATE TABLE IF NOT EXISTS 'field_terms_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO field_terms_config VALUES('version',4);
CREATE TABLE IF NOT EXISTS 'text_terms_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO text_terms_data VALUES(1,X'0600814f4b00');
INSERT INTO text_terms_data VALUES(10,X'000000000101010001010101');
INSERT INTO text_terms_data VALUES(137438953473,X'00000696053030313233010601020b010601020b030601020b010601020b010601020b010331313301060102090106010209030601020901060102090106010209010132010601010c010601010c030601010c010601010d010601010d02033031310106010126010601012603060101260106010127010601012704013401060101270106010127030601012701060101280106010128040138010601011701060101170306010117010601011801060101180302323101060101180106010118030601011801060101190106010119040132010601010901060101090306010109040133060601010b010601010b04013506060101090106010109010234340106010208010601020803060102080106010208010601020802023936010601020a010601020a030601020a010601020a010601020a0107616e616c7973740106010113010601011303060101130106010114010601011402027072010601010801060101080306010108010462616e6b02060101070306010107010601010701060101070202736301060101210106010121030601012101060101220106010122020475696c74010601011901060101190306010119010601011a010601011a0103636f6d01080102070801080102070803080102070801080102070801080102070803076e7461696e6572010601011f010601011f030601011f0106010120010601012001046461746101080101041001080101041003080101041001080101041101080101041102057561727465050a010203040d0109656475636174696f6e0106010120010601012003060101200106010121010601012102076e67696e65657201060101050106010105030601010501060101050106010105020678616d706c6501060102060106010206030601020601060102060106010206030870657269656e636501060101020106010102030601010201060101020106010102010766726569676874010601011501060101150306010115010601011601060101160107686172626f7572010601011401060101140306010114010601011501060101150102696e010601020e010601020e030601020e010601020e010601020e030165050a010202040d0307737572616e6365010601010701036a6f62010601010e010601010e030601010e010601010f010601010f0202756e060601010a010601010a01056c61726368010601010603027465010601011e010601011e030601011e010601011f010601011f0203656564010601012501060101250306010125010601012601060101260208696e647176697374060a010203040d0401650106010116010601011603060101160106010117010601011704056b6564696e010601020c010601020c030601020c010601020c010601020c01036d61720606010108010601010803087468656d617469630106010122010601012203060101220106010123010601012303027961010a010202040d010a010202040d02046c6c657207080102050d02046f766564010601010b010601010b030601010b010601010c010601010c0205756c6c6572070601020301076e696768746c79010601010d010601010d030601010d010601010e010601010e02086f72746867617465020601010603060101060106010106010601010601026f660106010124010601012403060101240106010125010601012502056b61666f72010a010203040d010a010203040d02016e010601011d010601011d030601011d010601011e010601011e03016501060101100106010110030601011001060101110106010111010770726573656e74010601010a010601010a030601010a02057974686f6e010601012901060101290306010129010601012a010601012a01067265706f7274010601011c010601011c030601011c010601011d010601011d01097363686564756c6572010601011101060101110306010111010601011201060101120205656e696f720106010103010601010303060101030106010103010601010302046b696c6c010601012801060101280306010128010601012901060101290202716c010601012a010601012a030601012a010601012b010601012b0103746865010601011a010601011a030601011a010601011b010601011b02016f010601010f010601010f030601010f0106010110010601011003026d61060a010202040d010a756e69766572736974790106010123010601012303060101230106010124010601012401067765656b6c79010601011b010601011b030601011b010601011c010601011c01027a6f07080102040d0301650706010202041f1e1c1e1c1c1d120d0d1d1d22131a1d1f2322240e2422212322221d0a0e1e0e0c1d1e111c200f23120c1f0c221e1d151c1c18202124201f1d1e1c0b25210a');
CREATE TABLE IF NOT EXISTS 'text_terms_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO text_terms_idx VALUES(1,X'',2);
CREATE TABLE IF NOT EXISTS 'text_terms_content'(id INTEGER PRIMARY KEY, c0, c1, c2, c3);
INSERT INTO text_terms_content VALUES(1,'',replace('\n\n\nexperience\nsenior data engineer larch insurance apr 2022 present\nmoved 2 nightly job to one scheduler\ndata analyst harbour freight line 2018 2021\nbuilt the weekly report on late container\neducation\nbsc mathematic university of leed 2011 2014\nskill\npython sql\n','\n',char(10)),replace('maya okafor\nmaya okafor example com 44 113 496 0123\nlinkedin com in maya okafor\n','\n',char(10)),'5d9d9d4649c9f3e9d25f90211564f28711ab49c4979788ad424f266a4f70160c');
INSERT INTO text_terms_content VALUES(2,'',replace('\n\n\nexperience\nsenior data engineer northgate bank apr 2022 present\nmoved 2 nightly job to one scheduler\ndata analyst harbour freight line 2018 2021\nbuilt the weekly report on late container\neducation\nbsc mathematic university of leed 2011 2014\nskill\npython sql\n','\n',char(10)),replace('maya okafor\nmaya okafor example com 44 113 496 0123\nlinkedin com in maya okafor\n','\n',char(10)),'5d9d9d4649c9f3e9d25f90211564f28711ab49c4979788ad424f266a4f70160c');
INSERT INTO text_terms_content VALUES(3,'','','','01ba4719c80b6fe911b091a7c05124b64eeece964e09c058ef8f9805daca546b');
INSERT INTO text_terms_content VALUES(5,'',replace('\n\n\nexperience\nsenior data engineer northgate bank apr 2022 present\nmoved 2 nightly job to one scheduler\ndata analyst harbour freight line 2018 2021\nbuilt the weekly report on late container\neducation\nbsc mathematic university of leed 2011 2014\nskill\npython sql\n','\n',char(10)),replace('ine duarte\nine duarte example com 44 113 496 0123\nlinkedin com in ine duarte\n','\n',char(10)),'25f5a1d88021616ef7f68952c9fdcfd9cd5822d023c3b99c66c39f32184474ea');
INSERT INTO text_terms_content VALUES(6,'',replace('\n\n\nexperience\nsenior data engineer northgate bank mar 2025 jun 2023\nmoved 2 nightly job to one scheduler\ndata analyst harbour freight line 2018 2021\nbuilt the weekly report on late container\neducation\nbsc mathematic university of leed 2011 2014\nskill\npython sql\n','\n',char(10)),replace('toma lindqvist\ntoma lindqvist example com 44 113 496 0123\nlinkedin com in toma lindqvist\n','\n',char(10)),'fa3bcbad09f119a1b909d78d2aac958b6fd3ad42257f768870c596a9b24a1d2b');
INSERT INTO text_terms_content VALUES(7,'',replace('\n\n\nexperience\nsenior data engineer northgate bank mar 2025 jun 2023\nmoved 2 nightly job to one scheduler\ndata analyst harbour freight line 2018 2021\nbuilt the weekly report on late container\neducation\nbsc mathematic university of leed 2011 2014\nskill\npython sql\n','\n',char(10)),replace('zoe muller\nzo mller example com 44 113 496 0123\nlinkedin com in zo mller\n','\n',char(10)),'955868371a092022af31e150a0717d042f208b56f0113a66b1ca73916ef45f10');
CREATE TABLE IF NOT EXISTS 'text_terms_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO text_terms_config VALUES('version',4);
CREATE TABLE unindexed (document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE);
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','search','search',0,'CREATE VIRTUAL TABLE search USING fts5(
    person, employer, title, skill, tokenize = "unicode61 tokenchars ''+#''", prefix = ''1 2'', detail = column
)');
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','field_terms','field_terms',0,'CREATE VIRTUAL TABLE field_terms USING fts5(
    person, place, current_employer, past_employer, current_title, past_title, skill, certificate, language, education,
    tokenize = "ascii tokenchars ''+#&_''", columnsize = 0
)');
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','text_terms','text_terms',0,'CREATE VIRTUAL TABLE text_terms USING fts5(
    headline, work, other, withheld UNINDEXED, tokenize = "ascii tokenchars ''+#&_''", columnsize = 0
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
