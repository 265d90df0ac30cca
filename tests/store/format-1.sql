-- A store as format 1 wrote it. Every later release must open it: never edit or regenerate this file.
PRAGMA application_id = 825568562;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE events (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        id INTEGER NOT NULL,
        time REAL NOT NULL,
        origin TEXT NOT NULL,
        joined INTEGER NOT NULL,
        action TEXT NOT NULL,
        PRIMARY KEY (game, id)
    ) WITHOUT ROWID;
INSERT INTO "events" VALUES('5de3bbac41f4',1,1798200000.0,'tap',0,'{"is":"cut","seat":0,"card":"KH"}');
INSERT INTO "events" VALUES('5de3bbac41f4',2,1798200000.0,'tap',0,'{"is":"cut","seat":1,"card":"2C"}');
INSERT INTO "events" VALUES('5de3bbac41f4',3,1798200000.0,'tap',1,'{"is":"deal","dealer":1,"assumed":true}');
INSERT INTO "events" VALUES('5de3bbac41f4',4,1798200000.0,'tap',0,'{"is":"starter","card":["JH"]}');
INSERT INTO "events" VALUES('5de3bbac41f4',5,1798200000.0,'tap',0,'{"is":"misdeal"}');
INSERT INTO "events" VALUES('5de3bbac41f4',6,1798200000.0,'tap',0,'{"is":"throw","seat":0,"cards":["KD","2C"]}');
INSERT INTO "events" VALUES('5de3bbac41f4',7,1798200000.0,'camera',0,'{"is":"starter","card":["5S","5C"]}');
INSERT INTO "events" VALUES('5de3bbac41f4',8,1798200000.0,'tap',0,'{"is":"lay","seat":0,"card":["8S"],"stands":false}');
INSERT INTO "events" VALUES('5de3bbac41f4',9,1798200000.0,'camera',0,'{"is":"lay","seat":1,"card":[],"stands":false}');
INSERT INTO "events" VALUES('5de3bbac41f4',10,1798200000.0,'camera',0,'{"is":"correct","target":9,"action":{"is":"lay","seat":1,"card":["AC"],"stands":false},"late":false}');
INSERT INTO "events" VALUES('5de3bbac41f4',11,1798200000.0,'tap',0,'{"is":"lay","seat":0,"card":["6D"],"stands":false}');
INSERT INTO "events" VALUES('5de3bbac41f4',12,1798200000.0,'tap',0,'{"is":"peg","seat":0,"points":2,"part":null}');
INSERT INTO "events" VALUES('5de3bbac41f4',13,1798200000.0,'tap',0,'{"is":"lay","seat":1,"card":["QH"],"stands":false}');
INSERT INTO "events" VALUES('5de3bbac41f4',14,1798200000.0,'tap',0,'{"is":"go","seat":0}');
INSERT INTO "events" VALUES('5de3bbac41f4',15,1798200000.0,'tap',0,'{"is":"lay","seat":1,"card":["5D"],"stands":false}');
INSERT INTO "events" VALUES('5de3bbac41f4',16,1798200000.0,'tap',0,'{"is":"go","seat":null}');
INSERT INTO "events" VALUES('5de3bbac41f4',17,1798200000.0,'tap',0,'{"is":"lay","seat":0,"card":["9C"],"stands":false}');
INSERT INTO "events" VALUES('5de3bbac41f4',18,1798200000.0,'tap',0,'{"is":"lay","seat":1,"card":["JS"],"stands":false}');
INSERT INTO "events" VALUES('5de3bbac41f4',19,1798200000.0,'tap',0,'{"is":"lay","seat":0,"card":["7H"],"stands":false}');
INSERT INTO "events" VALUES('5de3bbac41f4',20,1798200000.0,'tap',0,'{"is":"peg","seat":0,"points":1,"part":null}');
INSERT INTO "events" VALUES('5de3bbac41f4',21,1798200000.0,'tap',0,'{"is":"show","seat":0,"cards":[]}');
INSERT INTO "events" VALUES('5de3bbac41f4',22,1798200000.0,'tap',0,'{"is":"peg","seat":0,"points":7,"part":"hand"}');
INSERT INTO "events" VALUES('5de3bbac41f4',23,1798200000.0,'tap',0,'{"is":"muggins","seat":1,"points":2}');
INSERT INTO "events" VALUES('5de3bbac41f4',24,1798200000.0,'tap',0,'{"is":"show","seat":1,"cards":[["AC"],["QH"],["5D"],["JS"]]}');
INSERT INTO "events" VALUES('5de3bbac41f4',25,1798200000.0,'tap',0,'{"is":"peg","seat":1,"points":11,"part":"hand"}');
INSERT INTO "events" VALUES('5de3bbac41f4',26,1798200000.0,'tap',0,'{"is":"crib","cards":[["KD"],["2C"],["3D"],["4H"]]}');
INSERT INTO "events" VALUES('5de3bbac41f4',27,1798200000.0,'tap',0,'{"is":"peg","seat":1,"points":8,"part":"crib"}');
INSERT INTO "events" VALUES('5de3bbac41f4',28,1798200000.0,'tap',0,'{"is":"insert","before":15,"action":{"is":"adjust","seat":0,"points":2,"reason":"a card dropped","penalty":true}}');
INSERT INTO "events" VALUES('5de3bbac41f4',29,1798200000.0,'tap',0,'{"is":"deal","dealer":0,"assumed":false}');
INSERT INTO "events" VALUES('5de3bbac41f4',30,1798200000.0,'tap',0,'{"is":"lay","seat":0,"card":["3H"],"stands":true}');
INSERT INTO "events" VALUES('5de3bbac41f4',31,1798200000.0,'tap',0,'{"is":"end-play"}');
INSERT INTO "events" VALUES('5de3bbac41f4',32,1798200000.0,'tap',0,'{"is":"unshown","seat":1}');
INSERT INTO "events" VALUES('5de3bbac41f4',33,1798200000.0,'tap',0,'{"is":"peg","seat":0,"points":4,"part":null}');
INSERT INTO "events" VALUES('5de3bbac41f4',34,1798200000.0,'tap',0,'{"is":"correct","target":33,"action":{"is":"peg","seat":0,"points":6,"part":null},"late":true}');
INSERT INTO "events" VALUES('5de3bbac41f4',35,1798200000.0,'tap',0,'{"is":"unshown","seat":null}');
INSERT INTO "events" VALUES('5de3bbac41f4',36,1798200000.0,'tap',0,'{"is":"peg","seat":0,"points":9,"part":null}');
INSERT INTO "events" VALUES('5de3bbac41f4',37,1798200000.0,'tap',0,'{"is":"correct","target":36,"action":null,"late":false}');
INSERT INTO "events" VALUES('5de3bbac41f4',38,1798200000.0,'tap',0,'{"is":"undo"}');
INSERT INTO "events" VALUES('5de3bbac41f4',39,1798200000.0,'tap',0,'{"is":"redo"}');
INSERT INTO "events" VALUES('5de3bbac41f4',40,1798200000.0,'tap',0,'{"is":"adjust","seat":0,"points":-1,"reason":"scores set","penalty":false}');
INSERT INTO "events" VALUES('5de3bbac41f4',41,1798200000.0,'tap',0,'{"is":"peg","seat":1,"points":39,"part":null}');
INSERT INTO "events" VALUES('5de3bbac41f4',42,1798200000.0,'tap',1,'{"is":"result","winner":1,"scores":[17,61]}');
CREATE TABLE games (id TEXT PRIMARY KEY, setup TEXT NOT NULL, started REAL NOT NULL, updated REAL NOT NULL);
INSERT INTO "games" VALUES('5de3bbac41f4','{"players": ["North", "South, Jr"], "rules": {"target": 61, "muggins": true, "match_to": 5, "match_points": [1, 2, 4], "alternate_deal": true}, "standing": [2, 1]}',1798200000.0,1798200000.0);
CREATE TABLE on_table (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE);
INSERT INTO "on_table" VALUES('5de3bbac41f4');
CREATE TABLE requests (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        id TEXT NOT NULL,
        digest TEXT NOT NULL,
        PRIMARY KEY (game, id)
    ) WITHOUT ROWID;
CREATE TABLE summaries (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        version INTEGER NOT NULL,
        summary TEXT NOT NULL
    );
INSERT INTO "summaries" VALUES('5de3bbac41f4',1,'{"players":[{"name":"North","side":0,"hands":[9,6],"cribs":[],"pegging":[3.0,0.0],"best":{"points":9,"cards":["8S","6D","9C","7H","5S"]},"missed":{"fifteens":2}},{"name":"South, Jr","side":1,"hands":[11,39],"cribs":[8],"pegging":[1.0,0.0],"best":{"points":39,"cards":[]},"missed":{}}],"sides":["North","South, Jr"],"scores":[17,61],"skunks":[1,0],"winner":1,"deals":2}');
CREATE INDEX games_by_age ON games (started);
COMMIT;
