BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE announcements (
	server BIGINT NOT NULL, 
	game INTEGER NOT NULL, 
	entry INTEGER NOT NULL, 
	channel BIGINT NOT NULL, 
	CONSTRAINT pk_announcements PRIMARY KEY (server, game, entry), 
	CONSTRAINT fk_announcements_entries FOREIGN KEY(server, game, entry) REFERENCES entries (server, game, number)
);
CREATE TABLE characters (
	server BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	player INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	sheet TEXT NOT NULL, 
	npc BOOLEAN NOT NULL, 
	retired BOOLEAN NOT NULL, 
	approved BOOLEAN NOT NULL, 
	avatar TEXT, 
	proposal TEXT, 
	CONSTRAINT pk_characters PRIMARY KEY (server, number), 
	CONSTRAINT fk_characters_players FOREIGN KEY(server, player) REFERENCES players (server, number)
);
INSERT INTO "characters" VALUES(1456074443980800026,1,1,'Wren','{"skills":[{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},{"name":"Haggling","rank":"C","category":"Social","doubled":false,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[{"name":"Nanotech","rating":7,"raises":[[6,0]]},{"name":"Metatech","rating":5,"raises":[[6,0]]},{"name":"Cognitech","rating":6,"raises":[[6,0]]},{"name":"Smuggler","rating":7,"raises":[[6,0]]},{"name":"Spy","rating":4,"raises":[[6,0]]}],"values":[{"name":"Freedom","rating":3,"raises":[[6,0]]}],"themes":["Intrigue"],"reserves":[[2723746908044077612,14],[2322426912214041159,10],[3662365570377107417,12],[7126012795236519418,14],[8059955658993268190,8]]}',0,0,1,'https://example.com/wren.png',NULL);
INSERT INTO "characters" VALUES(1456074443980800026,2,2,'Tobin','{"skills":[{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},{"name":"Martial Arts","rank":"D","category":"Combatants","doubled":false,"renown":false},{"name":"Durability","rank":"D","category":"Hazard","doubled":false,"renown":false},{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[{"name":"Stringtech","rating":7,"raises":[[6,0]]},{"name":"Metatech","rating":2,"raises":[[6,0]]},{"name":"Biotech","rating":5,"raises":[[6,0]]},{"name":"Soldier","rating":6,"raises":[[6,0]]},{"name":"Sailor","rating":5,"raises":[[6,0]]}],"values":[{"name":"Loyalty","rating":4,"raises":[[6,0]]}],"themes":["Action"],"reserves":[[7443017949088261423,14],[2322426912214041159,4],[8144592826377485836,10],[1494869203012077834,12],[5474776759575095006,10]]}',0,0,1,'https://example.com/tobin.png',NULL);
INSERT INTO "characters" VALUES(1456074443980800026,3,3,'Isolde','{"skills":[{"name":"Mist Step","rank":"B","category":"Obstacle","doubled":true,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false},{"name":"Charm","rank":"D","category":"Social","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[{"name":"Metatech","rating":4,"raises":[[6,0]]},{"name":"Nanotech","rating":5,"raises":[[6,0]]},{"name":"Scholar","rating":8,"raises":[[6,0],[22,6]]},{"name":"Locality (Tao)","rating":5,"raises":[[6,0]]}],"values":[{"name":"Truth","rating":2,"raises":[[6,0]]}],"themes":["Wonder"],"reserves":[[2322426912214041159,8],[2723746908044077612,10],[1038825456684629552,12],[617621888296421887,10]]}',0,0,1,'https://example.com/isolde.png','{"name":"Isolde the Grey","sheet":{"skills":[{"name":"Mist Step","rank":"B","category":"Obstacle","doubled":true,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false},{"name":"Charm","rank":"D","category":"Social","doubled":false,"renown":false}],"level":4,"pool":null,"scores":[{"name":"Metatech","rating":4,"raises":[[6,0]]},{"name":"Nanotech","rating":5,"raises":[[6,0]]},{"name":"Scholar","rating":8,"raises":[[6,0],[22,6]]},{"name":"Locality (Tao)","rating":5,"raises":[[6,0]]}],"values":[{"name":"Truth","rating":2,"raises":[[6,0]]}],"themes":["Wonder"],"reserves":[[2322426912214041159,8],[2723746908044077612,10],[1038825456684629552,12],[617621888296421887,10]]},"avatar":"https://example.com/isolde.png"}');
INSERT INTO "characters" VALUES(1456074443980800026,4,1,'Pip','{"skills":[{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[{"name":"Metatech","rating":4,"raises":[[17,0]]}],"values":[{"name":"Thrift","rating":3,"raises":[[19,0]]}],"themes":[],"reserves":[[2322426912214041159,8]]}',0,0,1,NULL,NULL);
INSERT INTO "characters" VALUES(1456074443980800026,5,4,'Wrecker','{"skills":[],"level":null,"pool":null,"scores":[],"values":[],"themes":[],"reserves":[]}',1,0,1,NULL,NULL);
INSERT INTO "characters" VALUES(1456074443980800026,6,4,'Lookout','{"skills":[],"level":null,"pool":null,"scores":[],"values":[],"themes":[],"reserves":[]}',1,0,1,NULL,NULL);
CREATE TABLE departures (
	server BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_departures PRIMARY KEY (server)
);
CREATE TABLE drafts (
	server BIGINT NOT NULL, 
	player INTEGER NOT NULL, 
	"key" BIGINT NOT NULL, 
	saved_at BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_drafts PRIMARY KEY (server, player, "key"), 
	CONSTRAINT fk_drafts_players FOREIGN KEY(server, player) REFERENCES players (server, number)
);
INSERT INTO "drafts" VALUES(1456074443980800026,1,1457222005555200014,1767499200000,'{"game":18,"problem":1,"character":1,"skill":null,"heroism":false,"follows":[],"story":"Half written.","seen":2044738786681362134}');
INSERT INTO "drafts" VALUES(1456074443980800026,4,1457222005555200016,1767499200000,'{"game":1,"voided":{"fact":"Voided","attempt":3,"problem":2,"attempts":[3],"problems":[],"reopened":[],"refunded":[],"points":10,"renown":[[2,15]],"own_favour":false,"reason":"A mix-up"}}');
INSERT INTO "drafts" VALUES(1456074443980800026,4,1457222005555200032,1767499200000,'{"game":19,"round":1,"characters":[5,6],"order":{"target":null,"aim":null,"called":false,"hold":0,"effect":null,"story":"A stone flies."}}');
INSERT INTO "drafts" VALUES(1456074443980800026,1,1457222005555200041,1767499200000,'{"task":20,"character":1,"score":{"key":8059955658993268190,"name":"Spy"},"boost":0,"value":null}');
INSERT INTO "drafts" VALUES(1456074443980800026,3,7952817065467658423,1767499200000,'{"question":1,"plan":{"move":"stay","text":null,"goal":null,"hide_goal":false,"pairs":{"Offense":[{"key":1038825456684629552,"name":"Scholar"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":1038825456684629552,"name":"Scholar"},{"key":2322426912214041159,"name":"Metatech"}]},"boosts":[{"total":"Offense","score":{"key":1038825456684629552,"name":"Scholar"},"amount":2}],"value":null,"lowered":{},"ante":null}}');
INSERT INTO "drafts" VALUES(1456074443980800026,1,5298525359265268641,1767499200000,'{"question":2,"plan":{"move":"fold","text":"Wren clears her throat.","goal":null,"hide_goal":false,"pairs":{},"boosts":[],"value":null,"lowered":{},"ante":null}}');
CREATE TABLE entries (
	server BIGINT NOT NULL, 
	game INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	player INTEGER NOT NULL, 
	facts TEXT NOT NULL, 
	dice TEXT NOT NULL, 
	strikes TEXT NOT NULL, 
	replaced_dice BOOLEAN NOT NULL, 
	stood_in_for INTEGER, 
	interaction BIGINT, 
	CONSTRAINT pk_entries PRIMARY KEY (server, game, number), 
	CONSTRAINT uq_entries_interaction UNIQUE (interaction), 
	CONSTRAINT fk_entries_games FOREIGN KEY(server, game) REFERENCES games (server, number)
);
INSERT INTO "entries" VALUES(1456074443980800026,1,1,1767225600000,4,'[{"fact":"Started","terms":{"title":"The Drowned Bell","premise":"The bell that warns Saltmarsh of floods lies in a sunken chapel, and the spring tide is a month away. Bring it home.","rounds":4,"round_length":"P4D","ends":null,"heroism":true,"scenario":true,"thresholds":null,"solve_bonus":10,"characters_per_player":null},"by":4},{"fact":"DeadlineSet","deadline":"2026-01-05T00:00:00Z","remind_at":"2026-01-04T00:00:00Z"}]','[]','[]',0,NULL,1456074443980800041);
INSERT INTO "entries" VALUES(1456074443980800026,1,2,1767225600000,4,'[{"fact":"OutcomeWritten","rank":"B","text":"The bell rings in time. The low town floods, empty."}]','[]','[]',0,NULL,1456074443980800045);
INSERT INTO "entries" VALUES(1456074443980800026,1,3,1767225600000,2,'[{"fact":"Joined","character":2,"skills":[{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},{"name":"Martial Arts","rank":"D","category":"Combatants","doubled":false,"renown":false},{"name":"Durability","rank":"D","category":"Hazard","doubled":false,"renown":false},{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false}]},{"fact":"ProblemPosed","number":1,"description":"Finding a way over the broken causeway","category":"Obstacle","difficulty":8,"story":null,"creator":2,"player":2}]','[]','[]',0,NULL,1456074443980800047);
INSERT INTO "entries" VALUES(1456074443980800026,1,4,1767225600000,2,'[{"fact":"Attempted","attempt":{"number":1,"round":1,"problem":1,"character":2,"player":2,"skill":{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false},"roll":{"dice":[5],"die":5,"skill":1,"heroism":0,"follow_up":0},"difficulty":8,"follows":[],"helped":false,"solved":false,"points":6,"story":null}}]','[[10,5]]','[]',1,NULL,1456074443980800049);
INSERT INTO "entries" VALUES(1456074443980800026,1,5,1767225600000,1,'[{"fact":"Joined","character":1,"skills":[{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},{"name":"Haggling","rank":"C","category":"Social","doubled":false,"renown":false}]},{"fact":"Attempted","attempt":{"number":2,"round":1,"problem":1,"character":1,"player":1,"skill":{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},"roll":{"dice":[7,3],"die":7,"skill":2,"heroism":0,"follow_up":0},"difficulty":8,"follows":[],"helped":false,"solved":true,"points":18,"story":"Wren counts the waves, and runs on the seventh."}},{"fact":"Awarded","award":{"character":1,"amount":20,"reason":"solved","attempts":[2],"round":1}},{"fact":"Awarded","award":{"character":2,"amount":8,"reason":"created","attempts":[2],"round":1}}]','[[10,7],[10,3]]','[]',1,NULL,1456074443980800051);
INSERT INTO "entries" VALUES(1456074443980800026,1,6,1767225600000,3,'[{"fact":"Joined","character":3,"skills":[{"name":"Mist Step","rank":"B","category":"Obstacle","doubled":true,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false},{"name":"Charm","rank":"D","category":"Social","doubled":false,"renown":false}]},{"fact":"ProblemPosed","number":2,"description":"Wreckers are camped in the bell tower","category":"Combatants","difficulty":12,"story":"Isolde smells their fire before she sees it.","creator":3,"player":3}]','[]','[]',0,NULL,1456074443980800053);
INSERT INTO "entries" VALUES(1456074443980800026,1,7,1767225600000,4,'[{"fact":"RoundClosed","round":1,"by":4},{"fact":"DeadlineSet","deadline":"2026-01-05T00:00:00Z","remind_at":"2026-01-04T00:00:00Z"}]','[]','[]',0,NULL,1456074443980800055);
INSERT INTO "entries" VALUES(1456074443980800026,1,8,1767225600000,4,'[{"fact":"ProblemPosed","number":3,"description":"The ferryman wants no part of this","category":"Social","difficulty":9,"story":null,"creator":null,"player":null}]','[]','[]',0,NULL,1456074443980800058);
INSERT INTO "entries" VALUES(1456074443980800026,1,9,1767225600000,2,'[{"fact":"Attempted","attempt":{"number":3,"round":2,"problem":2,"character":2,"player":2,"skill":{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},"roll":{"dice":[6],"die":6,"skill":4,"heroism":0,"follow_up":0},"difficulty":12,"follows":[],"helped":false,"solved":false,"points":10,"story":"Tobin puts his shoulder to the door. It groans, splits, and holds by one hinge."}},{"fact":"Awarded","award":{"character":2,"amount":10,"reason":"missed","attempts":[3],"round":2}}]','[[10,6]]','[]',1,NULL,1456074443980800060);
INSERT INTO "entries" VALUES(1456074443980800026,1,10,1767225600000,1,'[{"fact":"Attempted","attempt":{"number":4,"round":2,"problem":2,"character":1,"player":1,"skill":{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},"roll":{"dice":[9],"die":9,"skill":1,"heroism":0,"follow_up":2},"difficulty":12,"follows":[3],"helped":true,"solved":true,"points":22,"story":null}},{"fact":"Awarded","award":{"character":1,"amount":15,"reason":"solved","attempts":[4],"round":2}},{"fact":"Awarded","award":{"character":3,"amount":12,"reason":"created","attempts":[4],"round":2}},{"fact":"Awarded","award":{"character":2,"amount":5,"reason":"cooperated","attempts":[3,4],"round":2}}]','[[10,9]]','[]',1,NULL,1456074443980800062);
INSERT INTO "entries" VALUES(1456074443980800026,1,11,1767225600000,3,'[{"fact":"Attempted","attempt":{"number":5,"round":2,"problem":3,"character":3,"player":3,"skill":{"name":"Charm","rank":"D","category":"Social","doubled":false,"renown":false},"roll":{"dice":[8],"die":8,"skill":2,"heroism":0,"follow_up":0},"difficulty":9,"follows":[],"helped":false,"solved":true,"points":19,"story":null}},{"fact":"Awarded","award":{"character":3,"amount":20,"reason":"solved","attempts":[5],"round":2}}]','[[10,8]]','[]',1,NULL,1456074443980800064);
INSERT INTO "entries" VALUES(1456074443980800026,1,12,1767225600000,4,'[{"fact":"RoundClosed","round":2,"by":4},{"fact":"DeadlineSet","deadline":"2026-01-05T00:00:00Z","remind_at":"2026-01-04T00:00:00Z"}]','[]','[]',0,NULL,1456074443980800066);
INSERT INTO "entries" VALUES(1456074443980800026,1,13,1767225600000,1,'[{"fact":"ProblemPosed","number":4,"description":"The nave floods as the bell comes free","category":"Hazard","difficulty":14,"story":null,"creator":1,"player":1}]','[]','[]',0,NULL,1456074443980800069);
INSERT INTO "entries" VALUES(1456074443980800026,1,14,1767225600000,2,'[{"fact":"Attempted","attempt":{"number":6,"round":3,"problem":4,"character":2,"player":2,"skill":{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},"roll":{"dice":[3],"die":3,"skill":4,"heroism":8,"follow_up":0},"difficulty":14,"follows":[],"helped":false,"solved":true,"points":24,"story":"Tobin holds the sluice shut with his back until the others are clear."}},{"fact":"Awarded","award":{"character":2,"amount":20,"reason":"solved","attempts":[6],"round":3}},{"fact":"Awarded","award":{"character":1,"amount":14,"reason":"created","attempts":[6],"round":3}},{"fact":"CrisisStruck","number":5,"attempt":6,"category":"Combatants","difficulty":14}]','[[10,3]]','[]',1,NULL,1456074443980800071);
INSERT INTO "entries" VALUES(1456074443980800026,1,15,1767225600000,4,'[{"fact":"RoundClosed","round":3,"by":4},{"fact":"DeadlineSet","deadline":"2026-01-05T00:00:00Z","remind_at":"2026-01-04T00:00:00Z"}]','[]','[]',0,NULL,1456074443980800073);
INSERT INTO "entries" VALUES(1456074443980800026,1,16,1767225600000,1,'[{"fact":"Attempted","attempt":{"number":7,"round":4,"problem":5,"character":1,"player":1,"skill":{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},"roll":{"dice":[4,9],"die":9,"skill":2,"heroism":8,"follow_up":0},"difficulty":14,"follows":[],"helped":false,"solved":true,"points":0,"story":null}},{"fact":"Awarded","award":{"character":1,"amount":20,"reason":"solved","attempts":[7],"round":4}}]','[[10,4],[10,9]]','[]',1,NULL,1456074443980800076);
INSERT INTO "entries" VALUES(1456074443980800026,1,17,1767225600000,3,'[{"fact":"ProblemPosed","number":6,"description":"Hauling the bell up the sea wall","category":"Obstacle","difficulty":15,"story":null,"creator":3,"player":3}]','[]','[]',0,NULL,1456074443980800078);
INSERT INTO "entries" VALUES(1456074443980800026,1,18,1767225600000,3,'[{"fact":"Attempted","attempt":{"number":8,"round":4,"problem":6,"character":3,"player":3,"skill":{"name":"Mist Step","rank":"B","category":"Obstacle","doubled":true,"renown":false},"roll":{"dice":[9],"die":9,"skill":7,"heroism":0,"follow_up":0},"difficulty":15,"follows":[],"helped":false,"solved":true,"points":25,"story":null}},{"fact":"Awarded","award":{"character":3,"amount":15,"reason":"created","attempts":[8],"round":4}}]','[[10,9]]','[]',1,NULL,1456074443980800080);
INSERT INTO "entries" VALUES(1456074443980800026,1,19,1767225600000,4,'[{"fact":"Ended","rank":"C"}]','[]','[]',0,NULL,1456074443980800082);
INSERT INTO "entries" VALUES(1456074443980800026,1,20,1767225600000,4,'[{"fact":"Voided","attempt":1,"problem":1,"attempts":[1],"problems":[],"reopened":[],"refunded":[],"points":6,"renown":[],"own_favour":false,"reason":"A slip"},{"fact":"Reranked","rank":"C"}]','[]','[]',0,NULL,1456074443980800085);
INSERT INTO "entries" VALUES(1456074443980800026,2,1,1767225600000,4,'[{"fact":"BookOpened"}]','[]','[]',0,NULL,1456074443980800087);
INSERT INTO "entries" VALUES(1456074443980800026,2,2,1767225600000,4,'[{"fact":"Adjusted","character":1,"amount":5,"total":74,"own_favour":false,"reason":"From before the bot"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,3,1,1767225600000,4,'[{"fact":"Started","terms":{"title":"The Ebb","premise":null,"rounds":2,"round_length":"P1D","ends":"2026-01-03T00:00:00Z","heroism":true,"scenario":true,"thresholds":null,"solve_bonus":10,"characters_per_player":null},"by":4},{"fact":"DeadlineSet","deadline":"2026-01-02T00:00:00Z","remind_at":"2026-01-01T18:00:00Z"}]','[]','[]',0,NULL,1456074443980800089);
INSERT INTO "entries" VALUES(1456074443980800026,3,2,1767225600000,4,'[{"fact":"TermsChanged","terms":{"title":"","premise":null,"rounds":2,"round_length":"P1D","ends":"2026-01-03T00:00:00Z","heroism":true,"scenario":true,"thresholds":[10,20,30,40,50,60],"solve_bonus":10,"characters_per_player":null},"changed":["thresholds"],"reason":"A small cast"}]','[]','[]',0,NULL,1456074443980800093);
INSERT INTO "entries" VALUES(1456074443980800026,3,3,1767225600000,4,'[{"fact":"GmChanged","player":3,"role":"co-GM","reason":"For the weekend"}]','[]','[]',0,NULL,1456074443980800095);
INSERT INTO "entries" VALUES(1456074443980800026,3,4,1767225600000,1,'[{"fact":"Joined","character":1,"skills":[{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},{"name":"Haggling","rank":"C","category":"Social","doubled":false,"renown":false}]}]','[]','[]',0,NULL,1456074443980800097);
INSERT INTO "entries" VALUES(1456074443980800026,3,5,1767225600000,1,'[{"fact":"Left","character":1}]','[]','[]',0,NULL,1456074443980800099);
INSERT INTO "entries" VALUES(1456074443980800026,3,6,1767225600000,1,'[{"fact":"Returned","character":1}]','[]','[]',0,NULL,1456074443980800101);
INSERT INTO "entries" VALUES(1456074443980800026,3,7,1767225600000,4,'[{"fact":"ProblemPosed","number":1,"description":"Mud","category":"Hazard","difficulty":9,"story":null,"creator":null,"player":null}]','[]','[]',0,NULL,1456074443980800103);
INSERT INTO "entries" VALUES(1456074443980800026,3,8,1767225600000,4,'[{"fact":"ProblemEdited","number":1,"description":null,"category":null,"difficulty":10,"story":"It deepens.","own_favour":false,"reason":"Rain"}]','[]','[]',0,NULL,1456074443980800105);
INSERT INTO "entries" VALUES(1456074443980800026,3,9,1767225600000,4,'[{"fact":"SheetRefreshed","character":1,"skills":[{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},{"name":"Haggling","rank":"C","category":"Social","doubled":false,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false}],"own_favour":false,"reason":"She has trained"}]','[]','[]',0,NULL,1456074443980800109);
INSERT INTO "entries" VALUES(1456074443980800026,3,10,1767225600000,1,'[{"fact":"Attempted","attempt":{"number":1,"round":1,"problem":1,"character":1,"player":1,"skill":{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false},"roll":{"dice":[1],"die":1,"skill":1,"heroism":8,"follow_up":0},"difficulty":10,"follows":[],"helped":false,"solved":true,"points":20,"story":null}},{"fact":"Awarded","award":{"character":1,"amount":20,"reason":"solved","attempts":[1],"round":1}},{"fact":"CrisisStruck","number":2,"attempt":1,"category":"Hazard","difficulty":10}]','[[10,1]]','[]',1,NULL,1456074443980800111);
INSERT INTO "entries" VALUES(1456074443980800026,3,11,1767225600000,2,'[{"fact":"Joined","character":2,"skills":[{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},{"name":"Martial Arts","rank":"D","category":"Combatants","doubled":false,"renown":false},{"name":"Durability","rank":"D","category":"Hazard","doubled":false,"renown":false},{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false}]}]','[]','[]',0,NULL,1456074443980800113);
INSERT INTO "entries" VALUES(1456074443980800026,3,12,1767225600000,4,'[{"fact":"Extended","reason":"A holiday"},{"fact":"DeadlineSet","deadline":"2026-01-02T02:00:00Z","remind_at":"2026-01-01T19:30:00Z"}]','[]','[]',0,NULL,1456074443980800115);
INSERT INTO "entries" VALUES(1456074443980800026,3,13,1767225600000,4,'[{"fact":"Paused","reason":"A storm"}]','[]','[]',0,NULL,1456074443980800117);
INSERT INTO "entries" VALUES(1456074443980800026,3,14,1767225600000,4,'[{"fact":"Resumed","ends":"2026-01-03T00:00:00Z","reason":"It has passed"},{"fact":"DeadlineSet","deadline":"2026-01-02T02:00:00Z","remind_at":"2026-01-01T19:30:00Z"}]','[]','[]',0,NULL,1456074443980800119);
INSERT INTO "entries" VALUES(1456074443980800026,3,15,1767295800000,0,'[{"fact":"Reminded","characters":[2]}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,3,16,1767319200000,0,'[{"fact":"RoundClosed","round":1,"by":0},{"fact":"DeadlineSet","deadline":"2026-01-03T02:00:00Z","remind_at":"2026-01-02T18:30:00Z"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,3,17,1767378600000,0,'[{"fact":"Reminded","characters":[2]}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,3,18,1767398400000,0,'[{"fact":"Ended","rank":"D"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,3,19,1767402000000,4,'[{"fact":"ConsequenceRecorded","problem":2,"text":"A cough that stays."}]','[]','[]',0,1,1456814319206400000);
INSERT INTO "entries" VALUES(1456074443980800026,3,20,1767402000000,4,'[{"fact":"Undone","entry":19,"agreed":false,"own_favour":false,"reason":"She may yet be saved"}]','[]','[19]',0,NULL,1456814319206400002);
INSERT INTO "entries" VALUES(1456074443980800026,3,21,1767402000000,4,'[{"fact":"Undone","entry":18,"agreed":false,"own_favour":false,"reason":"It ended too soon"},{"fact":"EndLifted"},{"fact":"DeadlineSet","deadline":"2026-01-04T01:00:00Z","remind_at":"2026-01-03T19:00:00Z"}]','[]','[18,20]',0,NULL,1456814319206400004);
INSERT INTO "entries" VALUES(1456074443980800026,3,22,1767402000000,4,'[{"fact":"Cancelled","reason":"Nobody came"}]','[]','[]',0,NULL,1456814319206400008);
INSERT INTO "entries" VALUES(1456074443980800026,4,1,1767402000000,2,'[{"fact":"TermsSet","terms":{"hp":3,"levels":"hp","stored":"all","rolls":"shared","area":false}},{"fact":"Entered","character":2,"side":1,"level":12,"pets":0},{"fact":"LobbyOpened","invited":1,"open":false}]','[]','[]',0,NULL,1456814319206400010);
INSERT INTO "entries" VALUES(1456074443980800026,4,2,1767402000000,1,'[{"fact":"Accepted"},{"fact":"Entered","character":1,"side":2,"level":2,"pets":1},{"fact":"Began"},{"fact":"Toughened","character":2,"hp":1}]','[]','[]',0,NULL,1456814319206400012);
INSERT INTO "entries" VALUES(1456074443980800026,4,3,1767402000000,1,'[{"fact":"Declared","intent":{"character":1,"target":2,"text":"A feint."}}]','[]','[]',0,NULL,1456814319206400014);
INSERT INTO "entries" VALUES(1456074443980800026,4,4,1767402000000,2,'[{"fact":"Declared","intent":{"character":2,"target":1,"text":null}},{"fact":"Rolled","contests":[{"pair":[2,1],"bonuses":[0,0],"throws":[[6,1]]}],"hits":[[2,1]],"shared":true}]','[[6,6],[6,1]]','[]',1,NULL,1456814319206400016);
INSERT INTO "entries" VALUES(1456074443980800026,4,5,1767402000000,1,'[{"fact":"Landed","attacker":2,"defender":1,"damage":1,"spent":0},{"fact":"PetLost","attacker":2,"defender":1},{"fact":"Described","attacker":2,"defender":1,"text":"The gull takes it."}]','[]','[]',0,NULL,1456814319206400018);
INSERT INTO "entries" VALUES(1456074443980800026,4,6,1767402000000,1,'[{"fact":"Declared","intent":{"character":1,"target":2,"text":"A feint."}}]','[]','[]',0,NULL,1456814319206400020);
INSERT INTO "entries" VALUES(1456074443980800026,4,7,1767402000000,2,'[{"fact":"Declared","intent":{"character":2,"target":1,"text":null}},{"fact":"Rolled","contests":[{"pair":[2,1],"bonuses":[0,0],"throws":[[6,1]]}],"hits":[[2,1]],"shared":true}]','[[6,6],[6,1]]','[]',1,NULL,1456814319206400022);
INSERT INTO "entries" VALUES(1456074443980800026,4,8,1767402000000,1,'[{"fact":"NoEffect","attacker":2,"defender":1,"clue":"Not with that."}]','[]','[]',0,NULL,1456814319206400024);
INSERT INTO "entries" VALUES(1456074443980800026,4,9,1767488400000,0,'[{"fact":"Nudged","characters":[2,1]}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,4,10,1767492000000,1,'[{"fact":"Exited","character":1,"how":"yielded"},{"fact":"FightEnded","ending":"won","winner":1,"by":null,"reason":null}]','[]','[]',0,NULL,1457191806566400000);
INSERT INTO "entries" VALUES(1456074443980800026,4,11,1767492000000,1,'[{"fact":"UndoAsked","entry":10,"waiting_for":[2],"reason":"Too hasty"}]','[]','[]',0,NULL,1457191806566400002);
INSERT INTO "entries" VALUES(1456074443980800026,4,12,1767492000000,2,'[{"fact":"Undone","entry":10,"agreed":true,"own_favour":false,"reason":null},{"fact":"WaitRestarted"}]','[]','[10,11]',0,NULL,1457191806566400004);
INSERT INTO "entries" VALUES(1456074443980800026,4,13,1767492000000,1,'[{"fact":"Exited","character":1,"how":"yielded"},{"fact":"FightEnded","ending":"won","winner":1,"by":null,"reason":null}]','[]','[]',0,NULL,1457191806566400006);
INSERT INTO "entries" VALUES(1456074443980800026,5,1,1767492000000,2,'[{"fact":"TermsSet","terms":{"hp":3,"levels":"off","stored":"all","rolls":"shared","area":false}},{"fact":"Entered","character":2,"side":1,"level":null,"pets":0},{"fact":"LobbyOpened","invited":1,"open":true}]','[]','[]',0,NULL,1457191806566400008);
INSERT INTO "entries" VALUES(1456074443980800026,5,2,1767492000000,3,'[{"fact":"Entered","character":3,"side":1,"level":null,"pets":0}]','[]','[]',0,NULL,1457191806566400010);
INSERT INTO "entries" VALUES(1456074443980800026,5,3,1767492000000,3,'[{"fact":"LeftLobby","character":3}]','[]','[]',0,NULL,1457191806566400012);
INSERT INTO "entries" VALUES(1456074443980800026,5,4,1767492000000,1,'[{"fact":"Accepted"},{"fact":"Entered","character":1,"side":2,"level":null,"pets":0}]','[]','[]',0,NULL,1457191806566400014);
INSERT INTO "entries" VALUES(1456074443980800026,5,5,1767492000000,2,'[{"fact":"Began"},{"fact":"CarriedIn","attacker":2,"defender":1,"wins":1}]','[]','[]',0,NULL,1457191806566400016);
INSERT INTO "entries" VALUES(1456074443980800026,5,6,1767492000000,1,'[{"fact":"DrawOffered","character":1}]','[]','[]',0,NULL,1457191806566400018);
INSERT INTO "entries" VALUES(1456074443980800026,5,7,1767492000000,2,'[{"fact":"DrawOffered","character":2},{"fact":"FightEnded","ending":"agreed draw","winner":null,"by":null,"reason":null}]','[]','[]',0,NULL,1457191806566400020);
INSERT INTO "entries" VALUES(1456074443980800026,6,1,1767492000000,3,'[{"fact":"TermsSet","terms":{"mode":"choose","ladder":"standard","track":"additive","called":false,"miss_frees_dice":false,"max_rounds":20}},{"fact":"Entered","character":3,"side":1,"pool":3},{"fact":"SideNamed","side":1,"name":"The Mist"},{"fact":"LobbyOpened","invited":null,"open":true}]','[]','[]',0,NULL,1457191806566400022);
INSERT INTO "entries" VALUES(1456074443980800026,6,2,1767492000000,1,'[{"fact":"Entered","character":1,"side":2,"pool":3}]','[]','[]',0,NULL,1457191806566400024);
INSERT INTO "entries" VALUES(1456074443980800026,6,3,1767492000000,3,'[{"fact":"Began"},{"fact":"RolledFirst","character":3,"dice":[6,6,6]},{"fact":"RolledFirst","character":1,"dice":[1,2,3]}]','[[6,6],[6,6],[6,6],[6,1],[6,2],[6,3]]','[]',1,NULL,1457191806566400026);
INSERT INTO "entries" VALUES(1456074443980800026,6,4,1767492000000,3,'[{"fact":"Declared","character":3,"round":1,"order":{"target":1,"aim":13,"called":false,"hold":0,"effect":null,"story":"A staff swings out of the mist."}}]','[]','[]',0,NULL,1457191806566400028);
INSERT INTO "entries" VALUES(1456074443980800026,6,5,1767492000000,1,'[{"fact":"Declared","character":1,"round":1,"order":{"target":3,"aim":4,"called":false,"hold":0,"effect":"disarmed","story":null}},{"fact":"Revealed","throws":[{"character":3,"dice":[6,6,6],"reached":13,"unused":0,"severity":3},{"character":1,"dice":[3,2,1],"reached":4,"unused":1,"severity":1}],"tolls":[{"character":3,"before":0,"after":0,"blows":[],"healed":0,"gained":[{"round":1,"attacker":1,"weight":1}],"removed":[]},{"character":1,"before":0,"after":2,"blows":[{"attacker":3,"severity":3,"left":2}],"healed":0,"gained":[],"removed":[]}],"rolled_first":true},{"fact":"RolledFirst","character":3,"dice":[4,4,6]},{"fact":"RolledFirst","character":1,"dice":[5,1,1]}]','[[6,4],[6,4],[6,6],[6,5],[6,1],[6,1]]','[]',1,NULL,1457191806566400030);
INSERT INTO "entries" VALUES(1456074443980800026,6,6,1767492000000,1,'[{"fact":"Described","character":1,"text":"Wren reels."}]','[]','[]',0,NULL,1457191806566400033);
INSERT INTO "entries" VALUES(1456074443980800026,6,7,1767492000000,4,'[{"fact":"FightEnded","ending":"called off","winner":null,"by":4,"reason":"The watch arrives"}]','[]','[]',0,NULL,1457191806566400035);
INSERT INTO "entries" VALUES(1456074443980800026,7,1,1767492000000,4,'[{"fact":"TaskSet","number":7,"description":"Wake the bell''s old machines","difficulty":8,"hidden":false,"seconds":86400}]','[]','[]',0,NULL,1457191806566400043);
INSERT INTO "entries" VALUES(1456074443980800026,7,2,1767492000000,3,'[{"fact":"HelpOffered","helper":3,"to":null}]','[]','[]',0,NULL,1457191806566400046);
INSERT INTO "entries" VALUES(1456074443980800026,8,1,1767492000000,4,'[{"fact":"SecretPosted","number":8,"author":4,"intro":"The envoy from Tao bows, and admires the bell at length.","text":"That was the bow one gives to the dead. He knows who sank the chapel.","gate":[{"score":{"key":2322426912214041159,"name":"Metatech"},"rating":5},{"score":{"key":617621888296421887,"name":"Locality (Tao)"},"rating":5}]}]','[]','[]',0,NULL,1457191806566400048);
INSERT INTO "entries" VALUES(1456074443980800026,9,1,1767492000000,1,'[{"fact":"Opened","number":9,"title":"Who keeps the bell","invited":2,"parent":null},{"fact":"Joined","character":1,"side":1,"by":1}]','[]','[]',0,NULL,1457191806566400051);
INSERT INTO "entries" VALUES(1456074443980800026,9,2,1767492000000,2,'[{"fact":"Joined","character":2,"side":2,"by":2},{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400053);
INSERT INTO "entries" VALUES(1456074443980800026,9,3,1767492000000,2,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,9,4,1767492000000,1,'[{"fact":"Posted","post":{"character":1,"author":1,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"Wren leans on the cart as if she had never thought of taking it.","goal":{"text":"Sell the bell to the envoy","hidden":true},"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":9,"Defense":9},"gate":[{"score":{"key":2723746908044077612,"name":"Nanotech"},"rating":5},{"score":{"key":2322426912214041159,"name":"Metatech"},"rating":3}]},"boosts":[],"ante":null,"drained":false}}]','[]','[]',0,NULL,1457191806566400055);
INSERT INTO "entries" VALUES(1456074443980800026,8,2,1767492000000,3,'[{"fact":"SecretRead","character":3,"way":1}]','[]','[]',0,NULL,1457191806566400057);
INSERT INTO "entries" VALUES(1456074443980800026,8,3,1767492000000,4,'[{"fact":"SecretRevealed","teller":null}]','[]','[]',0,NULL,1457191806566400059);
INSERT INTO "entries" VALUES(1456074443980800026,7,3,1767492000000,1,'[{"fact":"Tried","character":1,"score":{"key":2723746908044077612,"name":"Nanotech"},"boost":2,"retry":false,"helpers":[3],"value":null,"total":10,"result":2}]','[]','[]',0,NULL,1457191806566400061);
INSERT INTO "entries" VALUES(1456074443980800026,7,4,1767492000000,1,'[{"fact":"Upgraded","character":1,"result":3}]','[]','[]',0,NULL,1457191806566400063);
INSERT INTO "entries" VALUES(1456074443980800026,7,5,1767492000000,1,'[{"fact":"Hurried","character":1}]','[]','[]',0,NULL,1457191806566400065);
INSERT INTO "entries" VALUES(1456074443980800026,7,6,1767492000000,2,'[{"fact":"Tried","character":2,"score":{"key":2322426912214041159,"name":"Metatech"},"boost":0,"retry":false,"helpers":[3],"value":{"key":1731476791226891298,"name":"Loyalty"},"total":7,"result":-1}]','[]','[]',0,NULL,1457191806566400067);
INSERT INTO "entries" VALUES(1456074443980800026,7,7,1767492000000,2,'[{"fact":"FailureWiped","character":2,"theme":"Action"}]','[]','[]',0,NULL,1457191806566400069);
INSERT INTO "entries" VALUES(1456074443980800026,7,8,1767492000000,4,'[{"fact":"TaskClosed"}]','[]','[]',0,NULL,1457191806566400071);
INSERT INTO "entries" VALUES(1456074443980800026,9,5,1767492000000,2,'[{"fact":"Posted","post":{"character":2,"author":2,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"The rope creaks.","goal":{"text":"Ring it","hidden":false},"stance":{"pairs":{"Offense":[{"key":1494869203012077834,"name":"Soldier"},{"key":7443017949088261423,"name":"Stringtech"}],"Defense":[{"key":5474776759575095006,"name":"Sailor"},{"key":8144592826377485836,"name":"Biotech"}]},"value":null,"true":{"Offense":14,"Defense":10},"shown":{"Offense":14,"Defense":10},"gate":[]},"boosts":[{"total":"Offense","score":{"key":7443017949088261423,"name":"Stringtech"},"amount":1}],"ante":null,"drained":false}},{"fact":"Revealed","batch":0},{"fact":"ExchangeBegan","exchange":2},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400073);
INSERT INTO "entries" VALUES(1456074443980800026,9,6,1767492000000,2,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,9,7,1767492000000,3,'[{"fact":"Helped","helper":3,"character":1,"total":"Offense"}]','[]','[]',0,NULL,1457191806566400077);
INSERT INTO "entries" VALUES(1456074443980800026,9,8,1767492000000,4,'[{"fact":"Modified","character":2,"totals":["Offense","Defense"],"modifier":2,"reason":"High ground"}]','[]','[]',0,NULL,1457191806566400079);
INSERT INTO "entries" VALUES(1456074443980800026,9,9,1767492000000,4,'[{"fact":"GoalsRuled","characters":[2,1],"clash":true,"reason":"There is one bell"}]','[]','[]',0,NULL,1457191806566400081);
INSERT INTO "entries" VALUES(1456074443980800026,9,10,1767492000000,1,'[{"fact":"Posted","post":{"character":1,"author":1,"stood_in":false,"exchange":2,"batch":1,"move":"escape","text":"Wren bolts.","goal":null,"stance":null,"boosts":[],"ante":{"key":7126012795236519418,"name":"Smuggler"},"drained":false}}]','[]','[]',0,NULL,1457191806566400083);
INSERT INTO "entries" VALUES(1456074443980800026,9,11,1767492000000,2,'[{"fact":"Posted","post":{"character":2,"author":2,"stood_in":false,"exchange":2,"batch":1,"move":"stay","text":"The rope creaks.","goal":null,"stance":{"pairs":{"Offense":[{"key":1494869203012077834,"name":"Soldier"},{"key":7443017949088261423,"name":"Stringtech"}],"Defense":[{"key":5474776759575095006,"name":"Sailor"},{"key":8144592826377485836,"name":"Biotech"}]},"value":null,"true":{"Offense":14,"Defense":10},"shown":{"Offense":14,"Defense":10},"gate":[]},"boosts":[],"ante":{"key":7443017949088261423,"name":"Stringtech"},"drained":false}},{"fact":"Revealed","batch":1},{"fact":"Asked","phase":"pursuit","characters":[2],"subject":1}]','[]','[]',0,NULL,1457191806566400085);
INSERT INTO "entries" VALUES(1456074443980800026,9,12,1767492000000,2,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,9,13,1767492000000,2,'[{"fact":"Chased","character":2,"runner":1,"spent":2,"payment":[[1494869203012077834,1],[7443017949088261423,1]]},{"fact":"Asked","phase":"flight","characters":[1],"subject":1}]','[]','[]',0,NULL,1457191806566400089);
INSERT INTO "entries" VALUES(1456074443980800026,9,14,1767492000000,2,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,9,15,1767492000000,1,'[{"fact":"Chased","character":1,"runner":1,"spent":0,"payment":[]},{"fact":"Denied","runner":1,"by":[2]},{"fact":"Asked","phase":"posts","characters":[1],"subject":null}]','[]','[]',0,NULL,1457191806566400093);
INSERT INTO "entries" VALUES(1456074443980800026,9,16,1767492000000,1,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,9,17,1767492000000,1,'[{"fact":"Posted","post":{"character":1,"author":1,"stood_in":false,"exchange":2,"batch":2,"move":"stay","text":"The rope creaks.","goal":null,"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":{"key":3599094403124309068,"name":"Freedom"},"true":{"Offense":14,"Defense":12},"shown":{"Offense":9,"Defense":12},"gate":[{"score":{"key":2723746908044077612,"name":"Nanotech"},"rating":5},{"score":{"key":2322426912214041159,"name":"Metatech"},"rating":3}]},"boosts":[],"ante":null,"drained":false}},{"fact":"Revealed","batch":2},{"fact":"ExchangeBegan","exchange":3},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400097);
INSERT INTO "entries" VALUES(1456074443980800026,9,18,1767492000000,1,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,9,19,1767492000000,1,'[{"fact":"Posted","post":{"character":1,"author":1,"stood_in":false,"exchange":3,"batch":3,"move":"stay","text":"The rope creaks.","goal":null,"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":{"key":3599094403124309068,"name":"Freedom"},"true":{"Offense":14,"Defense":12},"shown":{"Offense":14,"Defense":12},"gate":[]},"boosts":[],"ante":{"key":7126012795236519418,"name":"Smuggler"},"drained":false}}]','[]','[]',0,NULL,1457191806566400101);
INSERT INTO "entries" VALUES(1456074443980800026,9,20,1767492000000,2,'[{"fact":"Posted","post":{"character":2,"author":2,"stood_in":false,"exchange":3,"batch":3,"move":"stay","text":"The rope creaks.","goal":null,"stance":{"pairs":{"Offense":[{"key":1494869203012077834,"name":"Soldier"},{"key":7443017949088261423,"name":"Stringtech"}],"Defense":[{"key":5474776759575095006,"name":"Sailor"},{"key":8144592826377485836,"name":"Biotech"}]},"value":null,"true":{"Offense":14,"Defense":10},"shown":{"Offense":14,"Defense":10},"gate":[]},"boosts":[],"ante":{"key":1494869203012077834,"name":"Soldier"},"drained":false}},{"fact":"Revealed","batch":3},{"fact":"Judged","character":1,"offense":15,"defense":12,"against":12,"has_reserve":true,"clashes":true},{"fact":"Judged","character":2,"offense":16,"defense":12,"against":12,"has_reserve":true,"clashes":true},{"fact":"AntesReturned","character":2},{"fact":"ReserveLost","character":1,"payment":[[7126012795236519418,12],[2723746908044077612,10],[8059955658993268190,8],[2322426912214041159,10]]},{"fact":"Ended","ending":"higher sum","winners":[2],"conceded":false,"reason":null}]','[]','[]',0,NULL,1457191806566400103);
INSERT INTO "entries" VALUES(1456074443980800026,10,1,1767492000000,4,'[{"fact":"Opened"}]','[]','[]',0,NULL,1457191806566400106);
INSERT INTO "entries" VALUES(1456074443980800026,10,2,1767492000000,4,'[{"fact":"ReserveChanged","character":null,"refreshed":true,"changes":{"1":[[2723746908044077612,14],[2322426912214041159,10],[7126012795236519418,14],[8059955658993268190,8]],"2":[[7443017949088261423,2],[1494869203012077834,1]]},"own_favour":false,"reason":"A night''s rest"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,11,1,1767492000000,1,'[{"fact":"Opened","number":11,"title":"Who pays the ferryman","invited":null,"parent":null},{"fact":"Joined","character":1,"side":1,"by":1}]','[]','[]',0,NULL,1457191806566400108);
INSERT INTO "entries" VALUES(1456074443980800026,11,2,1767492000000,3,'[{"fact":"Joined","character":3,"side":2,"by":3}]','[]','[]',0,NULL,1457191806566400110);
INSERT INTO "entries" VALUES(1456074443980800026,11,3,1767492000000,3,'[{"fact":"Withdrew","character":3}]','[]','[]',0,NULL,1457191806566400112);
INSERT INTO "entries" VALUES(1456074443980800026,11,4,1767492000000,2,'[{"fact":"Joined","character":2,"side":2,"by":2}]','[]','[]',0,NULL,1457191806566400114);
INSERT INTO "entries" VALUES(1456074443980800026,11,5,1767492000000,3,'[{"fact":"Joined","character":3,"side":2,"by":3}]','[]','[]',0,NULL,1457191806566400116);
INSERT INTO "entries" VALUES(1456074443980800026,11,6,1767492000000,1,'[{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[1,2,3],"subject":null}]','[]','[]',0,NULL,1457191806566400118);
INSERT INTO "entries" VALUES(1456074443980800026,11,7,1767492000000,1,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,11,8,1767492000000,1,'[{"fact":"Posted","post":{"character":1,"author":1,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"The rope creaks.","goal":{"text":"Cross for free","hidden":false},"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":14,"Defense":9},"gate":[]},"boosts":[],"ante":null,"drained":false}}]','[]','[]',0,NULL,1457191806566400120);
INSERT INTO "entries" VALUES(1456074443980800026,11,9,1767492000000,2,'[{"fact":"Posted","post":{"character":2,"author":2,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"The rope creaks.","goal":{"text":"Cross for free","hidden":false},"stance":{"pairs":{"Offense":[{"key":1494869203012077834,"name":"Soldier"},{"key":7443017949088261423,"name":"Stringtech"}],"Defense":[{"key":5474776759575095006,"name":"Sailor"},{"key":8144592826377485836,"name":"Biotech"}]},"value":null,"true":{"Offense":13,"Defense":10},"shown":{"Offense":13,"Defense":10},"gate":[]},"boosts":[],"ante":null,"drained":false}}]','[]','[]',0,NULL,1457191806566400122);
INSERT INTO "entries" VALUES(1456074443980800026,11,10,1767492000000,3,'[{"fact":"Posted","post":{"character":3,"author":3,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"The rope creaks.","goal":{"text":"Cross for free","hidden":false},"stance":{"pairs":{"Offense":[{"key":1038825456684629552,"name":"Scholar"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":1038825456684629552,"name":"Scholar"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":11,"Defense":10},"shown":{"Offense":11,"Defense":10},"gate":[]},"boosts":[],"ante":null,"drained":false}},{"fact":"Revealed","batch":0},{"fact":"ExchangeBegan","exchange":2},{"fact":"Asked","phase":"posts","characters":[1,2,3],"subject":null}]','[]','[]',0,NULL,1457191806566400124);
INSERT INTO "entries" VALUES(1456074443980800026,11,11,1767492000000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,11,12,1767492000000,1,'[{"fact":"Posted","post":{"character":1,"author":1,"stood_in":false,"exchange":2,"batch":1,"move":"stay","text":"The rope creaks.","goal":{"text":"Keep the boat","hidden":false},"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":14,"Defense":9},"gate":[]},"boosts":[],"ante":{"key":7126012795236519418,"name":"Smuggler"},"drained":false}}]','[]','[]',0,NULL,1457191806566400128);
INSERT INTO "entries" VALUES(1456074443980800026,11,13,1767492000000,2,'[{"fact":"Posted","post":{"character":2,"author":2,"stood_in":false,"exchange":2,"batch":1,"move":"fold","text":null,"goal":null,"stance":null,"boosts":[],"ante":{"key":7443017949088261423,"name":"Stringtech"},"drained":false}}]','[]','[]',0,NULL,1457191806566400130);
INSERT INTO "entries" VALUES(1456074443980800026,11,14,1767492000000,3,'[{"fact":"Posted","post":{"character":3,"author":3,"stood_in":false,"exchange":2,"batch":1,"move":"escape","text":null,"goal":null,"stance":null,"boosts":[],"ante":{"key":1038825456684629552,"name":"Scholar"},"drained":false}},{"fact":"Revealed","batch":1},{"fact":"Asked","phase":"pursuit","characters":[1],"subject":3}]','[]','[]',0,NULL,1457191806566400132);
INSERT INTO "entries" VALUES(1456074443980800026,11,15,1767492000000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,11,16,1767492000000,1,'[{"fact":"Allowed","character":1},{"fact":"Left","character":3,"how":"escaped"},{"fact":"Asked","phase":"fold","characters":[1],"subject":2}]','[]','[]',0,NULL,1457191806566400136);
INSERT INTO "entries" VALUES(1456074443980800026,11,17,1767492000000,1,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,11,18,1767492000000,1,'[{"fact":"FoldRefused","folder":2,"by":1},{"fact":"ExchangeBegan","exchange":3},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400139);
INSERT INTO "entries" VALUES(1456074443980800026,11,19,1767492000000,1,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,11,20,1767492000000,4,'[{"fact":"Skipped","characters":[1,2]},{"fact":"Left","character":1,"how":"absent"},{"fact":"Left","character":2,"how":"absent"},{"fact":"Ended","ending":"deserted","winners":[],"conceded":false,"reason":null}]','[]','[]',0,NULL,1457191806566400142);
INSERT INTO "entries" VALUES(1456074443980800026,12,1,1767492000000,1,'[{"fact":"Opened","number":12,"title":"Who rows","invited":2,"parent":null},{"fact":"Joined","character":1,"side":1,"by":1}]','[]','[]',0,NULL,1457191806566400144);
INSERT INTO "entries" VALUES(1456074443980800026,12,2,1767492000000,2,'[{"fact":"Joined","character":2,"side":2,"by":2},{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400146);
INSERT INTO "entries" VALUES(1456074443980800026,12,3,1767492000000,2,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,12,4,1767492000000,1,'[{"fact":"Posted","post":{"character":1,"author":1,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"The rope creaks.","goal":{"text":"Sit in the stern","hidden":false},"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":14,"Defense":9},"gate":[]},"boosts":[],"ante":null,"drained":false}}]','[]','[]',0,NULL,1457191806566400148);
INSERT INTO "entries" VALUES(1456074443980800026,12,5,1767492000000,2,'[{"fact":"Posted","post":{"character":2,"author":2,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"The rope creaks.","goal":{"text":"Sit in the stern","hidden":false},"stance":{"pairs":{"Offense":[{"key":1494869203012077834,"name":"Soldier"},{"key":7443017949088261423,"name":"Stringtech"}],"Defense":[{"key":5474776759575095006,"name":"Sailor"},{"key":8144592826377485836,"name":"Biotech"}]},"value":null,"true":{"Offense":13,"Defense":10},"shown":{"Offense":13,"Defense":10},"gate":[]},"boosts":[],"ante":null,"drained":false}},{"fact":"Revealed","batch":0},{"fact":"ExchangeBegan","exchange":2},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400150);
INSERT INTO "entries" VALUES(1456074443980800026,12,6,1767492000000,2,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,12,7,1767492000000,1,'[{"fact":"Posted","post":{"character":1,"author":1,"stood_in":false,"exchange":2,"batch":1,"move":"stay","text":"The rope creaks.","goal":null,"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":14,"Defense":9},"gate":[]},"boosts":[],"ante":{"key":2723746908044077612,"name":"Nanotech"},"drained":false}}]','[]','[]',0,NULL,1457191806566400154);
INSERT INTO "entries" VALUES(1456074443980800026,12,8,1767492000000,2,'[{"fact":"Posted","post":{"character":2,"author":2,"stood_in":false,"exchange":2,"batch":1,"move":"drill","text":null,"goal":null,"stance":null,"boosts":[],"ante":{"key":7443017949088261423,"name":"Stringtech"},"drained":false}},{"fact":"Revealed","batch":1},{"fact":"Asked","phase":"drill","characters":[],"subject":null}]','[]','[]',0,NULL,1457191806566400156);
INSERT INTO "entries" VALUES(1456074443980800026,12,9,1767492000000,2,'[{"fact":"Prompted","child":13}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,13,1,1767492000000,2,'[{"fact":"Opened","number":13,"title":null,"invited":null,"parent":12},{"fact":"Joined","character":1,"side":1,"by":null},{"fact":"Joined","character":2,"side":2,"by":null},{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,13,2,1767492000000,1,'[{"fact":"OfferedToSettle","characters":[1]}]','[]','[]',0,NULL,1457191806566400161);
INSERT INTO "entries" VALUES(1456074443980800026,13,3,1767492000000,2,'[{"fact":"OfferedToSettle","characters":[2]},{"fact":"AntesReturned","character":1},{"fact":"AntesReturned","character":2},{"fact":"Ended","ending":"settled","winners":[],"conceded":false,"reason":null}]','[]','[]',0,NULL,1457191806566400163);
INSERT INTO "entries" VALUES(1456074443980800026,12,10,1767492000000,4,'[{"fact":"Resumed"},{"fact":"ExchangeBegan","exchange":3},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400165);
INSERT INTO "entries" VALUES(1456074443980800026,12,11,1767492000000,4,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,12,12,1767492000000,4,'[{"fact":"AntesReturned","character":1},{"fact":"ReserveLost","character":2,"payment":[[1494869203012077834,12],[7443017949088261423,12],[5474776759575095006,10],[8144592826377485836,10]]},{"fact":"Ended","ending":"ruled","winners":[1],"conceded":false,"reason":"Tobin has the arms for it"}]','[]','[]',0,NULL,1457191806566400168);
INSERT INTO "entries" VALUES(1456074443980800026,14,1,1767492000000,4,'[{"fact":"Opened"}]','[]','[]',0,NULL,1457191806566400170);
INSERT INTO "entries" VALUES(1456074443980800026,14,2,1767492000000,4,'[{"fact":"ReserveChanged","character":1,"refreshed":false,"changes":{"1":[[8059955658993268190,-5]]},"own_favour":false,"reason":"A bad night"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,15,1,1767492000000,4,'[{"fact":"Opened"}]','[]','[]',0,NULL,1457191806566400173);
INSERT INTO "entries" VALUES(1456074443980800026,15,2,1767492000000,4,'[{"fact":"TwistsGranted","character":3,"amount":3,"own_favour":false,"reason":"A fine scene"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,16,1,1767492000000,3,'[{"fact":"Opened"}]','[]','[]',0,NULL,1457191806566400175);
INSERT INTO "entries" VALUES(1456074443980800026,16,2,1767492000000,3,'[{"fact":"Invoked","invocation":{"character":3,"theme":"Wonder","story":"The bell hums.","gm_narrates":false,"target":2},"needs_consent":true}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,16,3,1767492000000,2,'[{"fact":"TwistDropped","declined":true}]','[]','[]',0,NULL,1457191806566400177);
INSERT INTO "entries" VALUES(1456074443980800026,16,4,1767492000000,4,'[{"fact":"Undone","entry":3,"agreed":false,"own_favour":false,"reason":"A slip of the thumb"},{"fact":"AskedAgain"}]','[]','[3]',0,NULL,1457191806566400179);
INSERT INTO "entries" VALUES(1456074443980800026,16,5,1767492000000,2,'[{"fact":"TwistSpent","character":3}]','[]','[]',0,NULL,1457191806566400181);
INSERT INTO "entries" VALUES(1456074443980800026,17,1,1767492000000,4,'[{"fact":"Opened"}]','[]','[]',0,NULL,1457191806566400183);
INSERT INTO "entries" VALUES(1456074443980800026,17,2,1767492000000,4,'[{"fact":"TrimAnnounced","due":"2026-01-04T03:00:00Z"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,17,3,1767495600000,0,'[{"fact":"TwistsTrimmed","excess":{"3":2}}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,17,4,1767499200000,4,'[{"fact":"Undone","entry":3,"agreed":false,"own_favour":false,"reason":"Too soon"},{"fact":"TrimCalledOff"}]','[]','[3]',0,NULL,1457222005555200000);
INSERT INTO "entries" VALUES(1456074443980800026,18,1,1767499200000,4,'[{"fact":"Started","terms":{"title":"The Second Tide","premise":null,"rounds":8,"round_length":"P4D","ends":null,"heroism":true,"scenario":true,"thresholds":null,"solve_bonus":10,"characters_per_player":null},"by":4},{"fact":"DeadlineSet","deadline":"2026-01-08T04:00:00Z","remind_at":"2026-01-07T04:00:00Z"}]','[]','[]',0,NULL,1457222005555200006);
INSERT INTO "entries" VALUES(1456074443980800026,18,2,1767499200000,4,'[{"fact":"ProblemPosed","number":1,"description":"A wall","category":"Obstacle","difficulty":8,"story":null,"creator":null,"player":null}]','[]','[]',0,NULL,1457222005555200010);
INSERT INTO "entries" VALUES(1456074443980800026,18,3,1767499200000,2,'[{"fact":"Joined","character":2,"skills":[{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},{"name":"Martial Arts","rank":"D","category":"Combatants","doubled":false,"renown":false},{"name":"Durability","rank":"D","category":"Hazard","doubled":false,"renown":false},{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false}]},{"fact":"Attempted","attempt":{"number":1,"round":1,"problem":1,"character":2,"player":2,"skill":{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false},"roll":{"dice":[5],"die":5,"skill":1,"heroism":0,"follow_up":0},"difficulty":8,"follows":[],"helped":false,"solved":false,"points":6,"story":null}},{"fact":"Awarded","award":{"character":2,"amount":10,"reason":"missed","attempts":[1],"round":1}}]','[[10,5]]','[]',1,NULL,1457222005555200012);
INSERT INTO "entries" VALUES(1456074443980800026,19,1,1767499200000,4,'[{"fact":"TermsSet","terms":{"mode":"declare","ladder":"standard","track":"additive","called":true,"miss_frees_dice":false,"max_rounds":20}},{"fact":"Entered","character":5,"side":1,"pool":3},{"fact":"SideNamed","side":1,"name":"Wreckers"},{"fact":"LobbyOpened","invited":null,"open":true}]','[]','[]',0,NULL,1457222005555200022);
INSERT INTO "entries" VALUES(1456074443980800026,19,2,1767499200000,4,'[{"fact":"Entered","character":6,"side":1,"pool":3}]','[]','[]',0,NULL,1457222005555200024);
INSERT INTO "entries" VALUES(1456074443980800026,19,3,1767499200000,1,'[{"fact":"Entered","character":1,"side":2,"pool":3},{"fact":"SideNamed","side":2,"name":"Saltmarsh"}]','[]','[]',0,NULL,1457222005555200026);
INSERT INTO "entries" VALUES(1456074443980800026,19,4,1767499200000,2,'[{"fact":"Entered","character":2,"side":2,"pool":3}]','[]','[]',0,NULL,1457222005555200028);
INSERT INTO "entries" VALUES(1456074443980800026,19,5,1767499200000,4,'[{"fact":"Began"}]','[]','[]',0,NULL,1457222005555200030);
INSERT INTO "entries" VALUES(1456074443980800026,20,1,1767499200000,4,'[{"fact":"TaskSet","number":20,"description":"Calm the crowd","difficulty":6,"hidden":true,"seconds":null}]','[]','[]',0,NULL,1457222005555200038);
INSERT INTO "entries" VALUES(1456074443980800026,21,1,1767499200000,3,'[{"fact":"Opened","number":21,"title":"Who rings it","invited":2,"parent":null},{"fact":"Joined","character":3,"side":1,"by":3}]','[]','[]',0,NULL,1457222005555200044);
INSERT INTO "entries" VALUES(1456074443980800026,21,2,1767499200000,2,'[{"fact":"Joined","character":2,"side":2,"by":2},{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[3,2],"subject":null}]','[]','[]',0,NULL,1457222005555200046);
INSERT INTO "entries" VALUES(1456074443980800026,21,3,1767499200000,2,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,22,1,1767499200000,1,'[{"fact":"Opened","number":22,"title":"Who tells the tale","invited":3,"parent":null},{"fact":"Joined","character":1,"side":1,"by":1}]','[]','[]',0,NULL,1457222005555200050);
INSERT INTO "entries" VALUES(1456074443980800026,22,2,1767499200000,3,'[{"fact":"Joined","character":3,"side":2,"by":3},{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[1,3],"subject":null}]','[]','[]',0,NULL,1457222005555200052);
INSERT INTO "entries" VALUES(1456074443980800026,22,3,1767499200000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800026,22,4,1767499200000,1,'[{"fact":"Posted","post":{"character":1,"author":1,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":null,"goal":{"text":"Be believed","hidden":false},"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":14,"Defense":9},"gate":[]},"boosts":[],"ante":null,"drained":false}}]','[]','[]',0,NULL,1457222005555200054);
INSERT INTO "entries" VALUES(1456074443980800026,22,5,1767499200000,3,'[{"fact":"Posted","post":{"character":3,"author":3,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":null,"goal":{"text":"Be believed","hidden":false},"stance":{"pairs":{"Offense":[{"key":1038825456684629552,"name":"Scholar"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":1038825456684629552,"name":"Scholar"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":11,"Defense":10},"shown":{"Offense":11,"Defense":10},"gate":[]},"boosts":[],"ante":null,"drained":false}},{"fact":"Revealed","batch":0},{"fact":"ExchangeBegan","exchange":2},{"fact":"Asked","phase":"posts","characters":[1,3],"subject":null}]','[]','[]',0,NULL,1457222005555200056);
INSERT INTO "entries" VALUES(1456074443980800026,22,6,1767499200000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
CREATE TABLE erasures (
	server BIGINT NOT NULL, 
	player INTEGER NOT NULL, 
	CONSTRAINT pk_erasures PRIMARY KEY (server, player), 
	CONSTRAINT fk_erasures_players FOREIGN KEY(server, player) REFERENCES players (server, number)
);
CREATE TABLE games (
	server BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	channel BIGINT NOT NULL, 
	played_at BIGINT NOT NULL, 
	entries INTEGER NOT NULL, 
	over BOOLEAN NOT NULL, 
	seals TEXT NOT NULL, 
	entrants TEXT NOT NULL, 
	hides_sheets BOOLEAN NOT NULL, 
	wake_at BIGINT, 
	board TEXT, 
	CONSTRAINT pk_games PRIMARY KEY (server, number), 
	CONSTRAINT fk_games_servers FOREIGN KEY(server) REFERENCES servers (server)
);
INSERT INTO "games" VALUES(1456074443980800026,1,'event',1456074443980800034,1767225600019,20,1,'[{"since":1,"secret":"e196d2b9d1d295eb551d788697010ff015ada4311e0762aa9b27458763b40fa9"}]','[]',0,NULL,NULL);
INSERT INTO "games" VALUES(1456074443980800026,2,'renown',1456074443980800034,1767225600021,2,0,'[]','[]',0,NULL,NULL);
INSERT INTO "games" VALUES(1456074443980800026,3,'event',1456074443980800034,1767402000003,22,1,'[{"since":1,"secret":"82b0501740b025eb979d37769280af6be592b2759c04e696735e462e93c775e8"},{"since":21,"secret":"7ea533742c9319c83e553370403d24b2b4ef96964b719cbd57961137f0352643"}]','[]',0,NULL,NULL);
INSERT INTO "games" VALUES(1456074443980800026,4,'duel',1456074443980800034,1767492000003,13,1,'[{"since":1,"secret":"1497b3b4cd5a79ca777b32c8ca3e94c998dc3aa88f0ae0209346fd5ee69e53e5"},{"since":12,"secret":"5d44f64554a910b6a8f9b815e589be338bfa6e4db409f4620a6638f7f5a6122a"}]','[]',0,NULL,'[1456074443980800034,1457191806566400007,13]');
INSERT INTO "games" VALUES(1456074443980800026,5,'duel',1456074443980800034,1767492000010,7,1,'[{"since":1,"secret":"5fa35095cd21d5eaceafc09061b0c222fe57abbe3fd9945fb6d4c0fa677e8c69"}]','[]',0,NULL,'[1456074443980800034,1457191806566400021,7]');
INSERT INTO "games" VALUES(1456074443980800026,6,'skirmish',1456074443980800034,1767492000017,7,1,'[{"since":1,"secret":"b9b03a15590cb0331816ad916edb85c891a69f75381aa9871ae722cb3920b948"}]','[]',0,NULL,'[1456074443980800034,1457191806566400036,7]');
INSERT INTO "games" VALUES(1456074443980800026,7,'task',1456074443980800034,1767492000031,8,1,'[]','[]',0,NULL,'[1456074443980800034,1457191806566400072,8]');
INSERT INTO "games" VALUES(1456074443980800026,8,'secret',1456074443980800034,1767492000025,3,1,'[]','[]',0,NULL,NULL);
INSERT INTO "games" VALUES(1456074443980800026,9,'conflict',1456074443980800034,1767492000047,20,1,'[]','[]',1,NULL,'[1456074443980800034,1457191806566400100,18]');
INSERT INTO "games" VALUES(1456074443980800026,10,'reserve',1456074443980800034,1767492000049,2,1,'[]','[]',0,NULL,NULL);
INSERT INTO "games" VALUES(1456074443980800026,11,'conflict',1456074443980800034,1767492000069,20,1,'[]','[]',1,NULL,'[1456074443980800034,1457191806566400141,19]');
INSERT INTO "games" VALUES(1456074443980800026,12,'conflict',1456074443980800034,1767492000084,12,1,'[]','[]',1,NULL,'[1456074443980800034,1457191806566400167,11]');
INSERT INTO "games" VALUES(1456074443980800026,13,'conflict',1456074443980800034,1767492000081,3,1,'[]','[]',1,NULL,'[1456074443980800034,1457191806566400160,1]');
INSERT INTO "games" VALUES(1456074443980800026,14,'reserve',1456074443980800034,1767492000086,2,1,'[]','[]',0,NULL,NULL);
INSERT INTO "games" VALUES(1456074443980800026,15,'twist',1456074443980800034,1767492000088,2,1,'[]','[]',0,NULL,NULL);
INSERT INTO "games" VALUES(1456074443980800026,16,'twist',1456074443980800034,1767492000093,5,1,'[]','[]',0,NULL,'[1456074443980800034,1457191806566400182,5]');
INSERT INTO "games" VALUES(1456074443980800026,17,'twist',1456074443980800034,1767499200000,4,1,'[]','[]',0,NULL,NULL);
INSERT INTO "games" VALUES(1456074443980800026,18,'event',1456074443980800034,1767499200003,3,0,'[{"since":1,"secret":"6a3bdf63d97c2dd2c2baff5ce67055eae51b661bf13b7942c438bb905059ad80"}]','[]',0,1767758400000,'[1456074443980800034,1457222005555200008,1]');
INSERT INTO "games" VALUES(1456074443980800026,19,'skirmish',1456074443980800034,1767499200008,5,0,'[{"since":1,"secret":"53b796b4187773e9bc8aeccc4c169225e9a364792217666294d22ad5b1d218dd"}]','[5,6,1,2]',0,1767585600000,'[1456074443980800034,1457222005555200031,5]');
INSERT INTO "games" VALUES(1456074443980800026,20,'task',1456074443980800034,1767499200009,1,0,'[]','[]',0,NULL,'[1456074443980800034,1457222005555200040,1]');
INSERT INTO "games" VALUES(1456074443980800026,21,'conflict',1456074443980800034,1767499200012,3,0,'[]','[3,2]',1,1767585600000,'[1456074443980800034,1457222005555200047,3]');
INSERT INTO "games" VALUES(1456074443980800026,22,'conflict',1456074443980800034,1767499200018,6,0,'[]','[1,3]',1,1767585600000,'[1456074443980800034,1457222005555200059,6]');
CREATE TABLE ledger (
	server BIGINT NOT NULL, 
	game INTEGER NOT NULL, 
	entry INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	character INTEGER NOT NULL, 
	about BIGINT NOT NULL, 
	amount INTEGER NOT NULL, 
	CONSTRAINT pk_ledger PRIMARY KEY (server, game, entry, kind, character, about), 
	CONSTRAINT fk_ledger_entries FOREIGN KEY(server, game, entry) REFERENCES entries (server, game, number), 
	CONSTRAINT fk_ledger_characters FOREIGN KEY(server, character) REFERENCES characters (server, number)
);
INSERT INTO "ledger" VALUES(1456074443980800026,1,5,'renown',1,0,20);
INSERT INTO "ledger" VALUES(1456074443980800026,1,5,'renown',2,0,8);
INSERT INTO "ledger" VALUES(1456074443980800026,1,9,'renown',2,0,10);
INSERT INTO "ledger" VALUES(1456074443980800026,1,10,'renown',1,0,15);
INSERT INTO "ledger" VALUES(1456074443980800026,1,10,'renown',2,0,5);
INSERT INTO "ledger" VALUES(1456074443980800026,1,10,'renown',3,0,12);
INSERT INTO "ledger" VALUES(1456074443980800026,1,11,'renown',3,0,20);
INSERT INTO "ledger" VALUES(1456074443980800026,1,14,'renown',1,0,14);
INSERT INTO "ledger" VALUES(1456074443980800026,1,14,'renown',2,0,20);
INSERT INTO "ledger" VALUES(1456074443980800026,1,16,'renown',1,0,20);
INSERT INTO "ledger" VALUES(1456074443980800026,1,18,'renown',3,0,15);
INSERT INTO "ledger" VALUES(1456074443980800026,2,2,'renown',1,0,5);
INSERT INTO "ledger" VALUES(1456074443980800026,3,10,'renown',1,0,20);
INSERT INTO "ledger" VALUES(1456074443980800026,3,22,'renown',1,0,-20);
INSERT INTO "ledger" VALUES(1456074443980800026,4,10,'duels lost',1,0,1);
INSERT INTO "ledger" VALUES(1456074443980800026,4,10,'duels won',2,0,1);
INSERT INTO "ledger" VALUES(1456074443980800026,4,10,'stored wins',2,1,1);
INSERT INTO "ledger" VALUES(1456074443980800026,4,12,'duels lost',1,0,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,4,12,'duels won',2,0,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,4,12,'stored wins',2,1,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,4,13,'duels lost',1,0,1);
INSERT INTO "ledger" VALUES(1456074443980800026,4,13,'duels won',2,0,1);
INSERT INTO "ledger" VALUES(1456074443980800026,4,13,'stored wins',2,1,1);
INSERT INTO "ledger" VALUES(1456074443980800026,5,5,'stored wins',2,1,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,5,7,'duels drawn',1,0,1);
INSERT INTO "ledger" VALUES(1456074443980800026,5,7,'duels drawn',2,0,1);
INSERT INTO "ledger" VALUES(1456074443980800026,5,7,'stored wins',2,1,1);
INSERT INTO "ledger" VALUES(1456074443980800026,7,3,'reserve',1,2723746908044077612,-2);
INSERT INTO "ledger" VALUES(1456074443980800026,7,4,'reserve',1,2723746908044077612,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,7,5,'reserve',1,2723746908044077612,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,7,7,'twists',2,0,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,9,5,'reserve',2,7443017949088261423,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,9,10,'reserve',1,7126012795236519418,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,9,11,'reserve',2,7443017949088261423,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,9,13,'reserve',2,1494869203012077834,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,9,13,'reserve',2,7443017949088261423,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,9,19,'reserve',1,7126012795236519418,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,9,20,'reserve',1,2322426912214041159,-10);
INSERT INTO "ledger" VALUES(1456074443980800026,9,20,'reserve',1,2723746908044077612,-10);
INSERT INTO "ledger" VALUES(1456074443980800026,9,20,'reserve',1,7126012795236519418,-12);
INSERT INTO "ledger" VALUES(1456074443980800026,9,20,'reserve',1,8059955658993268190,-8);
INSERT INTO "ledger" VALUES(1456074443980800026,9,20,'reserve',2,7443017949088261423,1);
INSERT INTO "ledger" VALUES(1456074443980800026,10,2,'reserve',1,2322426912214041159,10);
INSERT INTO "ledger" VALUES(1456074443980800026,10,2,'reserve',1,2723746908044077612,14);
INSERT INTO "ledger" VALUES(1456074443980800026,10,2,'reserve',1,7126012795236519418,14);
INSERT INTO "ledger" VALUES(1456074443980800026,10,2,'reserve',1,8059955658993268190,8);
INSERT INTO "ledger" VALUES(1456074443980800026,10,2,'reserve',2,1494869203012077834,1);
INSERT INTO "ledger" VALUES(1456074443980800026,10,2,'reserve',2,7443017949088261423,2);
INSERT INTO "ledger" VALUES(1456074443980800026,11,12,'reserve',1,7126012795236519418,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,11,13,'reserve',2,7443017949088261423,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,11,14,'reserve',3,1038825456684629552,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,12,7,'reserve',1,2723746908044077612,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,12,8,'reserve',2,7443017949088261423,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,13,1,'drilled',1,12,1);
INSERT INTO "ledger" VALUES(1456074443980800026,13,1,'drilled',2,12,1);
INSERT INTO "ledger" VALUES(1456074443980800026,13,3,'drilled',1,12,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,13,3,'drilled',2,12,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,12,12,'reserve',1,2723746908044077612,1);
INSERT INTO "ledger" VALUES(1456074443980800026,12,12,'reserve',2,1494869203012077834,-12);
INSERT INTO "ledger" VALUES(1456074443980800026,12,12,'reserve',2,5474776759575095006,-10);
INSERT INTO "ledger" VALUES(1456074443980800026,12,12,'reserve',2,7443017949088261423,-12);
INSERT INTO "ledger" VALUES(1456074443980800026,12,12,'reserve',2,8144592826377485836,-10);
INSERT INTO "ledger" VALUES(1456074443980800026,14,2,'reserve',1,8059955658993268190,-5);
INSERT INTO "ledger" VALUES(1456074443980800026,15,2,'twists',3,0,3);
INSERT INTO "ledger" VALUES(1456074443980800026,16,5,'twists',3,0,-1);
INSERT INTO "ledger" VALUES(1456074443980800026,17,3,'twists',3,0,-2);
INSERT INTO "ledger" VALUES(1456074443980800026,17,4,'twists',3,0,2);
INSERT INTO "ledger" VALUES(1456074443980800026,18,3,'renown',2,0,10);
CREATE TABLE logins (
	shard INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_logins PRIMARY KEY (shard, at)
);
CREATE TABLE players (
	server BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	muted BOOLEAN NOT NULL, 
	user BIGINT, 
	character INTEGER, 
	CONSTRAINT pk_players PRIMARY KEY (server, number), 
	CONSTRAINT fk_players_servers FOREIGN KEY(server) REFERENCES servers (server)
);
INSERT INTO "players" VALUES(1456074443980800026,1,'Ana',0,1456074443980800030,1);
INSERT INTO "players" VALUES(1456074443980800026,2,'Ben',0,1456074443980800031,NULL);
INSERT INTO "players" VALUES(1456074443980800026,3,'Cleo',0,1456074443980800032,NULL);
INSERT INTO "players" VALUES(1456074443980800026,4,'Morgan',0,1456074443980800033,NULL);
CREATE TABLE receipts (
	"key" BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY ("key")
);
CREATE TABLE servers (
	server BIGINT NOT NULL, 
	timezone TEXT NOT NULL, 
	approval BOOLEAN NOT NULL, 
	gm_role BIGINT, 
	CONSTRAINT pk_servers PRIMARY KEY (server)
);
INSERT INTO "servers" VALUES(1456074443980800026,'Europe/Lisbon',1,NULL);
COMMIT;
