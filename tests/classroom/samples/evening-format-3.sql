BEGIN TRANSACTION;
CREATE TABLE answers (
    question INTEGER NOT NULL, student INTEGER NOT NULL, answer TEXT NOT NULL, PRIMARY KEY (question, student)
);
CREATE TABLE class (
    title TEXT NOT NULL, code TEXT NOT NULL, settings TEXT NOT NULL, seed INTEGER NOT NULL,
    created REAL NOT NULL, is_open INTEGER NOT NULL DEFAULT 0,
    is_paused INTEGER NOT NULL DEFAULT 0, is_locked INTEGER NOT NULL DEFAULT 0, gate INTEGER
, has_reviews INTEGER NOT NULL DEFAULT 0, current_table INTEGER NOT NULL DEFAULT 0);
INSERT INTO "class" VALUES('Million Club','536149','{"bot": "level-1", "game": "million-club", "position": null, "rounds": 0, "same_deal": false, "seconds": 0, "size": 3, "treatments": [{"closed_discs": [1]}]}',394328664953812195,1798910259.1776106,1,0,0,NULL,0,2);
CREATE TABLE moves (
    table_number INTEGER NOT NULL, number INTEGER NOT NULL, round INTEGER NOT NULL, seat INTEGER NOT NULL,
    kind TEXT NOT NULL, move TEXT NOT NULL, student INTEGER, made_by TEXT NOT NULL, seconds REAL,
    PRIMARY KEY (table_number, number)
);
INSERT INTO "moves" VALUES(1,1,1,0,'place','place intrigue',2,'student',NULL);
INSERT INTO "moves" VALUES(1,2,1,1,'place','place industries',NULL,'bot',NULL);
INSERT INTO "moves" VALUES(1,3,1,2,'place','place colonies',1,'student',2.0);
INSERT INTO "moves" VALUES(1,4,1,0,'place','place intrigue',2,'student',0.0);
INSERT INTO "moves" VALUES(1,5,1,1,'place','place industries',NULL,'bot',NULL);
INSERT INTO "moves" VALUES(1,6,1,2,'place','place exchange raw-materials',1,'student',1.0);
INSERT INTO "moves" VALUES(1,7,1,0,'intrigue','pick racket',2,'student',0.0);
INSERT INTO "moves" VALUES(1,8,1,0,'intrigue','pick capitalisation',2,'student',0.0);
INSERT INTO "moves" VALUES(1,9,1,2,'colonies','buy india',1,'student',0.0);
INSERT INTO "moves" VALUES(1,10,1,2,'acquisition','buy africa',1,'student',0.0);
INSERT INTO "moves" VALUES(1,11,1,1,'industries','buy factories',NULL,'bot',NULL);
INSERT INTO "moves" VALUES(1,12,1,1,'industries','discard raw-materials',NULL,'bot',NULL);
INSERT INTO "moves" VALUES(1,13,1,0,'rotation','develop raw-materials:1+1',2,'student',2.0);
INSERT INTO "moves" VALUES(1,14,1,1,'rotation','develop factories:1',NULL,'bot',NULL);
INSERT INTO "moves" VALUES(1,15,1,2,'rotation','develop raw-materials:1',1,'student',1.0);
INSERT INTO "moves" VALUES(2,1,1,0,'place','place colonies',2,'undone',NULL);
INSERT INTO "moves" VALUES(2,2,1,0,'place','place industries',2,'student',NULL);
CREATE TABLE questions (
    number INTEGER PRIMARY KEY, kind TEXT NOT NULL, subject TEXT NOT NULL, stage TEXT NOT NULL
);
CREATE TABLE seats (
    table_number INTEGER NOT NULL, seat INTEGER NOT NULL, student INTEGER, plan TEXT NOT NULL DEFAULT '{}', left_by INTEGER,
    PRIMARY KEY (table_number, seat)
);
INSERT INTO "seats" VALUES(1,0,2,'{}',NULL);
INSERT INTO "seats" VALUES(1,1,NULL,'{}',NULL);
INSERT INTO "seats" VALUES(1,2,1,'{}',NULL);
INSERT INTO "seats" VALUES(2,0,2,'{}',NULL);
INSERT INTO "seats" VALUES(2,1,NULL,'{}',NULL);
INSERT INTO "seats" VALUES(2,2,1,'{}',NULL);
CREATE TABLE students (id INTEGER PRIMARY KEY, name TEXT, key_hash TEXT, is_simulated INTEGER NOT NULL);
INSERT INTO "students" VALUES(1,'Änne','4b66d6d1cd74e2b859e9a582a5507ff12e7b55ce3f91e82503941823b587c63a',0);
INSERT INTO "students" VALUES(2,'Ben','aad926854222ae9bbacc4cecf872c1cb957c593c927b3391b4f6f18b4647f474',0);
CREATE TABLE tables (
    number INTEGER PRIMARY KEY, treatment INTEGER NOT NULL,
    save TEXT NOT NULL, saved_moves INTEGER NOT NULL DEFAULT 0
, settings TEXT);
INSERT INTO "tables" VALUES(1,0,'{"format":3,"game":"million-club","players":["Yellow","Blue","Red"],"bots":null,"rules":{"start_cash":7,"colony_cost":2,"industry_cost":4,"contract_cost":3,"capitalisation":6,"racket":3,"takeover_factor":3,"cash_per_point":4,"takeovers":true,"privileges":true,"closed_discs":[1],"reverse_cycle":false,"open_colonies":false,"roles":false},"seed":576210816250571103,"shuffles":{"industries/0/0":[14,34,25,5,33,9,16,35,26,37,2,3,38,18,32,4,30,20,19,23,17,15,22,8,10,11,21,6,24,36,29,31,7,12,27,0,13,1,28],"colonies/0/0":[27,1,12,6,7,26,29,24,9,0,15,10,28,8,14,19,25,3,23,22,18,11,21,20,17,4,13,16,5,2],"intrigue/1/0":[6,1,7,0,4,3,5,2],"colonies/1/0":[19,2,1,29,7,3,24,20,12,15,16,17,25,28,11,18,8,21,9,6,22,5,13,0,27,10,26,4,14,23],"industries/1/0":[5,30,20,17,6,27,35,22,13,4,24,15,2,14,33,37,29,34,25,36,21,32,23,9,28,18,31,10,16,11,1,19,0,38,8,3,7,12,26]},"start":{"round":0,"phase":"setup","start_player":0,"cash":[0,0,0],"industries":[[],[],[]],"colonies":[[],[],[]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"deal"},{"kind":"next-round"}]},"moves":[[0,0,"place intrigue"],[1,1,"place industries"],[2,2,"place colonies"],[3,0,"place intrigue"],[4,1,"place industries"],[5,2,"place exchange raw-materials"],[6,0,"pick racket"],[7,0,"pick capitalisation"],[8,2,"buy india"],[9,2,"buy africa"],[10,1,"buy factories"],[11,1,"discard raw-materials"],[12,0,"develop raw-materials:1+1"],[13,1,"develop factories:1"],[14,2,"develop raw-materials:1"]],"states":{"0":{"round":1,"phase":"placement","start_player":0,"cash":[7,7,7],"industries":[["raw-materials:1"],["transport:1"],["raw-materials:1"]],"colonies":[["oceania"],["africa"],["asia"]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"place","seat":2},{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"place","seat":2},{"kind":"resolve-lobby"},{"kind":"resolve-intrigue"},{"kind":"resolve-colonies"},{"kind":"resolve-exchange"},{"kind":"resolve-industries"},{"kind":"end-round"}]},"15":{"round":1,"phase":"scoring","start_player":0,"cash":[16,0,2],"industries":[["raw-materials:2+1"],["factories:2","transport:1"],["raw-materials:2"]],"colonies":[["oceania"],["africa"],["africa","asia","india"]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[]}},"current":15,"lines":{},"comments":{},"effects":{}}',15,'{"bot": "level-1", "game": "million-club", "position": null, "rounds": 0, "same_deal": false, "seconds": 0, "size": 3, "treatments": [{"closed_discs": [1]}]}');
INSERT INTO "tables" VALUES(2,0,'{"format":3,"game":"million-club","players":["Yellow","Blue","Red"],"bots":null,"rules":{"start_cash":7,"colony_cost":2,"industry_cost":4,"contract_cost":3,"capitalisation":6,"racket":3,"takeover_factor":3,"cash_per_point":4,"takeovers":true,"privileges":true,"closed_discs":[1],"reverse_cycle":false,"open_colonies":false,"roles":false},"seed":4306307931549495126,"shuffles":{"industries/0/0":[22,24,19,9,2,29,0,3,30,20,37,6,14,5,16,25,1,27,35,13,7,28,33,17,36,11,21,4,32,26,34,38,18,8,12,10,23,15,31],"colonies/0/0":[28,25,12,10,6,27,22,16,18,21,19,17,15,13,24,2,5,20,11,8,14,0,26,3,1,9,7,29,4,23]},"start":{"round":0,"phase":"setup","start_player":0,"cash":[0,0,0],"industries":[[],[],[]],"colonies":[[],[],[]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"deal"},{"kind":"next-round"}]},"moves":[[0,0,"place colonies"]],"states":{"0":{"round":1,"phase":"placement","start_player":0,"cash":[7,7,7],"industries":[["raw-materials:1"],["raw-materials:1"],["raw-materials:1"]],"colonies":[["oceania"],["oceania"],["asia"]],"pawns":{},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"place","seat":2},{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"place","seat":2},{"kind":"resolve-lobby"},{"kind":"resolve-intrigue"},{"kind":"resolve-colonies"},{"kind":"resolve-exchange"},{"kind":"resolve-industries"},{"kind":"end-round"}]},"1":{"round":1,"phase":"placement","start_player":0,"cash":[7,7,7],"industries":[["raw-materials:1"],["raw-materials:1"],["raw-materials:1"]],"colonies":[["oceania"],["oceania"],["asia"]],"pawns":{"colonies":[[0,""]]},"stacked":{},"deck":[],"hand":[],"aside":[],"roles":[],"estimate":false,"agenda":[{"kind":"place","seat":1},{"kind":"place","seat":2},{"kind":"place","seat":0},{"kind":"place","seat":1},{"kind":"place","seat":2},{"kind":"resolve-lobby"},{"kind":"resolve-intrigue"},{"kind":"resolve-colonies"},{"kind":"resolve-exchange"},{"kind":"resolve-industries"},{"kind":"end-round"}]}},"current":0,"lines":{},"comments":{},"effects":{}}',1,'{"bot": "level-1", "game": "million-club", "position": null, "rounds": 0, "same_deal": false, "seconds": 0, "size": 3, "treatments": [{"closed_discs": [1]}]}');
CREATE TABLE wishes (student INTEGER NOT NULL, wish TEXT NOT NULL, PRIMARY KEY (student, wish));
INSERT INTO "wishes" VALUES(1,'undo');
INSERT INTO "wishes" VALUES(2,'undo');
COMMIT;
PRAGMA user_version = 3;
