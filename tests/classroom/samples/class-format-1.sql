BEGIN TRANSACTION;
CREATE TABLE answers (
    question INTEGER NOT NULL, student INTEGER NOT NULL, answer TEXT NOT NULL, PRIMARY KEY (question, student)
);
INSERT INTO "answers" VALUES(1,2,'raw-materials');
INSERT INTO "answers" VALUES(2,3,'place exchange factories');
CREATE TABLE class (
    title TEXT NOT NULL, code TEXT NOT NULL, settings TEXT NOT NULL, seed INTEGER NOT NULL,
    created REAL NOT NULL, is_open INTEGER NOT NULL DEFAULT 0,
    is_paused INTEGER NOT NULL DEFAULT 0, is_locked INTEGER NOT NULL DEFAULT 0, gate INTEGER
);
INSERT INTO "class" VALUES('10b','963009','{"game": "million-club", "position": null, "rounds": 2, "same_deal": false, "seconds": 45, "size": 2, "treatments": [{}, {"start_cash": 9}]}',345832196294241576,1.79821186690513181685e+09,1,0,0,2);
CREATE TABLE moves (
    table_number INTEGER NOT NULL, number INTEGER NOT NULL, round INTEGER NOT NULL, seat INTEGER NOT NULL,
    kind TEXT NOT NULL, move TEXT NOT NULL, student INTEGER, made_by TEXT NOT NULL, seconds REAL,
    PRIMARY KEY (table_number, number)
);
INSERT INTO "moves" VALUES(1,1,1,0,'place','place intrigue',1,'student',NULL);
INSERT INTO "moves" VALUES(1,2,1,1,'place','place exchange transport',2,'student',1.0);
INSERT INTO "moves" VALUES(1,3,1,0,'place','place colonies',1,'student',1.0);
INSERT INTO "moves" VALUES(1,4,1,1,'place','place industries',2,'student',1.0);
INSERT INTO "moves" VALUES(1,5,1,0,'intrigue','pick unfair-competition',1,'student',1.0);
INSERT INTO "moves" VALUES(1,6,1,0,'buy-contract','buy africa',1,'student',1.0);
INSERT INTO "moves" VALUES(1,7,1,0,'colonies','buy oceania',1,'student',1.0);
INSERT INTO "moves" VALUES(1,8,1,0,'acquisition','buy india',1,'student',1.0);
INSERT INTO "moves" VALUES(1,9,1,1,'takeover','takeover #0 transport:2',2,'student',1.0);
INSERT INTO "moves" VALUES(1,10,1,1,'industries','buy transport',2,'student',1.0);
INSERT INTO "moves" VALUES(1,11,1,1,'rotation','develop transport:2',2,'student',1.0);
INSERT INTO "moves" VALUES(1,12,2,1,'place','place lobby transport',2,'student',1.0);
INSERT INTO "moves" VALUES(1,13,2,0,'place','place exchange transport',1,'student',1.0);
INSERT INTO "moves" VALUES(1,14,2,1,'place','place lobby transport',2,'student',1.0);
INSERT INTO "moves" VALUES(1,15,2,0,'place','place colonies',1,'student',1.0);
INSERT INTO "moves" VALUES(1,16,2,1,'rotation','develop transport:1',2,'student',1.0);
INSERT INTO "moves" VALUES(1,17,2,1,'rotation','develop transport:3',2,'student',1.0);
INSERT INTO "moves" VALUES(1,18,2,1,'rotation','develop transport:2',2,'student',1.0);
INSERT INTO "moves" VALUES(1,19,2,1,'rotation','develop transport:1',2,'student',1.0);
INSERT INTO "moves" VALUES(1,20,2,1,'lobbyist','move transport to exchange transport',2,'student',1.0);
INSERT INTO "moves" VALUES(1,21,2,0,'colonies','buy oceania',1,'student',1.0);
INSERT INTO "moves" VALUES(1,22,2,0,'acquisition','buy africa',1,'student',1.0);
INSERT INTO "moves" VALUES(1,23,2,1,'rotation','develop transport:2',2,'student',1.0);
INSERT INTO "moves" VALUES(2,1,1,0,'place','place intrigue',3,'student',22.7);
INSERT INTO "moves" VALUES(2,2,1,1,'place','place colonies',NULL,'bot',NULL);
INSERT INTO "moves" VALUES(2,3,1,0,'place','place exchange transport',3,'student',0.0);
INSERT INTO "moves" VALUES(2,4,1,1,'place','place intrigue',NULL,'bot',NULL);
INSERT INTO "moves" VALUES(2,5,1,0,'intrigue','pick capitalisation',3,'student',0.0);
INSERT INTO "moves" VALUES(2,6,1,1,'intrigue','pick colonial-contract',NULL,'bot',NULL);
INSERT INTO "moves" VALUES(2,7,1,1,'buy-contract','buy india',NULL,'bot',NULL);
INSERT INTO "moves" VALUES(2,8,1,1,'colonies','buy asia',NULL,'bot',NULL);
INSERT INTO "moves" VALUES(2,9,1,1,'acquisition','buy africa',NULL,'bot',NULL);
INSERT INTO "moves" VALUES(2,10,1,0,'takeover','takeover #1 raw-materials:1',3,'student',0.0);
INSERT INTO "moves" VALUES(2,11,1,0,'rotation','develop raw-materials:1',3,'student',1.0);
INSERT INTO "moves" VALUES(2,12,2,1,'place','place colonies',NULL,'bot',NULL);
CREATE TABLE questions (
    number INTEGER PRIMARY KEY, kind TEXT NOT NULL, subject TEXT NOT NULL, stage TEXT NOT NULL
);
INSERT INTO "questions" VALUES(1,'lab','supply-chains','closed');
INSERT INTO "questions" VALUES(2,'position','{"format":2,"game":"million-club","players":["Yellow","Blue"],"bots":null,"rules":{"start_cash":7,"colony_cost":2,"industry_cost":4,"contract_cost":3,"capitalisation":6,"racket":3,"takeover_factor":3,"cash_per_point":4,"takeovers":true,"privileges":true,"closed_discs":[1,2,3,4,5,4,3,2,1],"reverse_cycle":false,"open_colonies":false,"roles":false},"seed":0,"shuffles":{"colonies/0/0":[29,15,11,28,21,5,8,14,25,26,0,16,10,27,20,7,2,4,1,18,23,17,24,19,6,9,12,3,22,13]},"start":{"round":9,"phase":"setup","start_player":0,"cash":[1,1],"industries":[["raw-materials:1"],["factories:4","factories:4","factories:4","transport:1"]],"colonies":[[],[]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"take-seats"},{"kind":"begin-round"}]},"moves":[[0,0,"place colonies"],[1,1,"place colonies"],[2,0,"place industries"]],"states":{"0":{"round":9,"phase":"placement","start_player":0,"cash":[1,1],"industries":[["raw-materials:1"],["factories:4","factories:4","factories:4","transport:1"]],"colonies":[[],[]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"resolve-lobby"},{"kind":"resolve-intrigue"},{"kind":"resolve-colonies"},{"kind":"resolve-exchange"},{"kind":"resolve-industries"},{"kind":"end-round"}]},"3":{"round":9,"phase":"placement","start_player":0,"cash":[1,1],"industries":[["raw-materials:1"],["factories:4","factories:4","factories:4","transport:1"]],"colonies":[[],[]],"pawns":{"colonies":[[0,""],[1,""]],"industries":[[0,""]]},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"place","seat":1},{"kind":"resolve-lobby"},{"kind":"resolve-intrigue"},{"kind":"resolve-colonies"},{"kind":"resolve-exchange"},{"kind":"resolve-industries"},{"kind":"end-round"}]}},"current":3,"lines":{},"comments":{}}','closed');
CREATE TABLE seats (
    table_number INTEGER NOT NULL, seat INTEGER NOT NULL, student INTEGER, plan TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (table_number, seat)
);
INSERT INTO "seats" VALUES(1,0,1,'{}');
INSERT INTO "seats" VALUES(1,1,2,'{}');
INSERT INTO "seats" VALUES(2,0,3,'{}');
INSERT INTO "seats" VALUES(2,1,NULL,'{}');
CREATE TABLE students (id INTEGER PRIMARY KEY, name TEXT, key_hash TEXT, is_simulated INTEGER NOT NULL);
INSERT INTO "students" VALUES(1,'Änne','db1bd6a8569bdbd5d2cc1e7d475d48dfbd334ba6745df5dd4346d12e057a8afc',0);
INSERT INTO "students" VALUES(2,'Ben','50c9118b65bf36a987095d26a4bf170e87df1e2d3c8d1cfe2cd863425d02b0a1',0);
INSERT INTO "students" VALUES(3,'Cem','5fa74825ccf745c490c0770a368e0cb3d9e22c800dd6a1abd858cb26ec358053',0);
INSERT INTO "students" VALUES(4,NULL,NULL,0);
CREATE TABLE tables (
    number INTEGER PRIMARY KEY, treatment INTEGER NOT NULL,
    save TEXT NOT NULL, saved_moves INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "tables" VALUES(1,0,'{"format":2,"game":"million-club","players":["Yellow","Blue"],"bots":null,"rules":{"start_cash":7,"colony_cost":2,"industry_cost":4,"contract_cost":3,"capitalisation":6,"racket":3,"takeover_factor":3,"cash_per_point":4,"takeovers":true,"privileges":true,"closed_discs":[1,2],"reverse_cycle":false,"open_colonies":false,"roles":false},"seed":1107595196579907980,"shuffles":{"industries/0/0":[32,35,10,11,13,15,16,24,12,7,34,23,0,1,36,17,19,26,37,14,31,27,18,9,5,8,6,33,4,21,2,25,20,38,28,30,3,22,29],"colonies/0/0":[27,4,9,25,29,8,6,28,21,1,24,12,10,23,5,14,20,15,2,22,0,3,13,16,7,11,26,18,17,19],"intrigue/1/0":[1,3,2,6,7,4,5,0],"colonies/1/0":[7,25,19,15,8,23,14,5,11,9,17,1,12,3,4,29,6,26,24,16,21,0,10,18,20,13,22,2,27,28],"industries/1/0":[1,26,37,32,5,23,35,8,14,4,19,16,12,3,18,31,2,29,6,25,28,9,21,20,17,7,22,27,13,15,36,33,24,34,11,0,10,38,30],"colonies/2/0":[7,24,0,27,13,18,9,23,8,11,5,22,12,28,20,10,6,2,14,17,15,3,4,29,19,21,25,1,16,26]},"start":{"round":0,"phase":"setup","start_player":0,"cash":[0,0],"industries":[[],[]],"colonies":[[],[]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"deal"},{"kind":"next-round"}]},"moves":[[0,0,"place intrigue"],[1,1,"place exchange transport"],[2,0,"place colonies"],[3,1,"place industries"],[4,0,"pick unfair-competition"],[5,0,"buy africa"],[6,0,"buy oceania"],[7,0,"buy india"],[8,1,"takeover #0 transport:2"],[9,1,"buy transport"],[10,1,"develop transport:2"],[11,1,"place lobby transport"],[12,0,"place exchange transport"],[13,1,"place lobby transport"],[14,0,"place colonies"],[15,1,"develop transport:1"],[16,1,"develop transport:3"],[17,1,"develop transport:2"],[18,1,"develop transport:1"],[19,1,"move transport to exchange transport"],[20,0,"buy oceania"],[21,0,"buy africa"],[22,1,"develop transport:2"]],"states":{"0":{"round":1,"phase":"placement","start_player":0,"cash":[7,7],"industries":[["transport:1"],["transport:1"]],"colonies":[["oceania"],["africa"]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"resolve-lobby"},{"kind":"resolve-intrigue"},{"kind":"resolve-colonies"},{"kind":"resolve-exchange"},{"kind":"resolve-industries"},{"kind":"end-round"}]},"11":{"round":2,"phase":"placement","start_player":1,"cash":[6,3],"industries":[[],["transport:1","transport:1","transport:3"]],"colonies":[["africa","india","oceania","oceania"],[]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"place","seat":1},{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"place","seat":0},{"kind":"resolve-lobby"},{"kind":"resolve-intrigue"},{"kind":"resolve-colonies"},{"kind":"resolve-exchange"},{"kind":"resolve-industries"},{"kind":"end-round"}]},"23":{"round":2,"phase":"scoring","start_player":1,"cash":[11,12],"industries":[[],["transport:3","transport:3","transport:4"]],"colonies":[["africa","africa","india","oceania","oceania","oceania"],[]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[]}},"current":23,"lines":{},"comments":{}}',23);
INSERT INTO "tables" VALUES(2,1,'{"format":2,"game":"million-club","players":["Yellow","Blue"],"bots":null,"rules":{"start_cash":9,"colony_cost":2,"industry_cost":4,"contract_cost":3,"capitalisation":6,"racket":3,"takeover_factor":3,"cash_per_point":4,"takeovers":true,"privileges":true,"closed_discs":[1,2],"reverse_cycle":false,"open_colonies":false,"roles":false},"seed":1883602123454991906,"shuffles":{"industries/0/0":[27,24,10,22,14,3,23,19,33,0,28,7,17,8,37,9,18,11,20,2,15,1,25,6,31,35,36,34,32,30,5,12,16,29,38,26,4,13,21],"colonies/0/0":[23,2,12,9,10,15,22,16,5,7,14,13,27,24,3,6,20,21,17,8,25,28,26,0,11,19,18,4,1,29],"intrigue/1/0":[1,6,2,0,5,4,3,7],"colonies/1/0":[12,5,16,4,29,7,25,22,20,9,6,23,13,27,26,2,11,14,15,1,3,24,19,8,0,28,18,10,17,21]},"start":{"round":0,"phase":"setup","start_player":0,"cash":[0,0],"industries":[[],[]],"colonies":[[],[]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"deal"},{"kind":"next-round"}]},"moves":[[0,0,"place intrigue"],[1,1,"place colonies"],[2,0,"place exchange transport"],[3,1,"place intrigue"],[4,0,"pick capitalisation"],[5,1,"pick colonial-contract"],[6,1,"buy india"],[7,1,"buy asia"],[8,1,"buy africa"],[9,0,"takeover #1 raw-materials:1"],[10,0,"develop raw-materials:1"]],"states":{"0":{"round":1,"phase":"placement","start_player":0,"cash":[9,9],"industries":[["transport:1"],["raw-materials:1"]],"colonies":[["india"],["africa"]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"resolve-lobby"},{"kind":"resolve-intrigue"},{"kind":"resolve-colonies"},{"kind":"resolve-exchange"},{"kind":"resolve-industries"},{"kind":"end-round"}]},"11":{"round":2,"phase":"placement","start_player":1,"cash":[16,5],"industries":[["raw-materials:2","transport:1"],[]],"colonies":[[],["africa","africa","asia","india"]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"place","seat":1},{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"place","seat":0},{"kind":"resolve-lobby"},{"kind":"resolve-intrigue"},{"kind":"resolve-colonies"},{"kind":"resolve-exchange"},{"kind":"resolve-industries"},{"kind":"end-round"}]}},"current":11,"lines":{},"comments":{}}',11);
COMMIT;
PRAGMA user_version = 1;
