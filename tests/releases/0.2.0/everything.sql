BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE "announcements" (
	server BIGINT NOT NULL, 
	game INTEGER NOT NULL, 
	entry INTEGER NOT NULL, 
	channel BIGINT NOT NULL, 
	interaction BIGINT, 
	place INTEGER, 
	token TEXT, 
	CONSTRAINT pk_announcements PRIMARY KEY (server, game, entry, channel), 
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
	proposal TEXT, description TEXT, rejected BOOLEAN DEFAULT 0 NOT NULL, former_skills TEXT, 
	CONSTRAINT pk_characters PRIMARY KEY (server, number), 
	CONSTRAINT fk_characters_players FOREIGN KEY(server, player) REFERENCES players (server, number)
);
INSERT INTO "characters" VALUES(1456074443980800032,1,2,'Wren','{"skills":[{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},{"name":"Haggling","rank":"C","category":"Courtly","doubled":false,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[{"name":"Nanotech","rating":7,"raises":[[6,0]],"counted":[]},{"name":"Metatech","rating":5,"raises":[[6,0]],"counted":[]},{"name":"Cognitech","rating":6,"raises":[[6,0]],"counted":[]},{"name":"Smuggler","rating":7,"raises":[[6,0]],"counted":[]},{"name":"Spy","rating":4,"raises":[[6,0]],"counted":[]}],"values":[{"name":"Freedom","rating":3,"raises":[[6,0]],"counted":[]}],"themes":["Intrigue"],"reserves":[[2723746908044077612,14],[2322426912214041159,10],[3662365570377107417,12],[7126012795236519418,14],[8059955658993268190,8]]}',0,0,1,'https://example.com/wren.png',NULL,NULL,0,'{"1":[{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},{"name":"Haggling","rank":"C","category":"Social","doubled":false,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false}]}');
INSERT INTO "characters" VALUES(1456074443980800032,2,3,'Tobin','{"skills":[{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},{"name":"Martial Arts","rank":"D","category":"Combatants","doubled":false,"renown":false},{"name":"Durability","rank":"D","category":"Hazard","doubled":false,"renown":false},{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false},{"name":"Cooking","rank":"F","category":"Courtly","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[{"name":"Stringtech","rating":7,"raises":[[6,0]],"counted":[]},{"name":"Metatech","rating":2,"raises":[[6,0]],"counted":[]},{"name":"Biotech","rating":5,"raises":[[6,0]],"counted":[]},{"name":"Soldier","rating":6,"raises":[[6,0]],"counted":[]},{"name":"Sailor","rating":5,"raises":[[6,0]],"counted":[]}],"values":[{"name":"Loyalty","rating":4,"raises":[[6,0]],"counted":[]}],"themes":["Action"],"reserves":[[7443017949088261423,14],[2322426912214041159,4],[8144592826377485836,10],[1494869203012077834,12],[5474776759575095006,10]]}',0,0,1,'https://example.com/tobin.png',NULL,NULL,0,'{"1":[{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},{"name":"Martial Arts","rank":"D","category":"Combatants","doubled":false,"renown":false},{"name":"Durability","rank":"D","category":"Hazard","doubled":false,"renown":false},{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false},{"name":"Cooking","rank":"F","category":"Social","doubled":false,"renown":false}]}');
INSERT INTO "characters" VALUES(1456074443980800032,3,4,'Isolde','{"skills":[{"name":"Mist Step","rank":"B","category":"Obstacle","doubled":true,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false},{"name":"Charm","rank":"D","category":"Courtly","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[{"name":"Metatech","rating":4,"raises":[[6,0]],"counted":[]},{"name":"Nanotech","rating":5,"raises":[[6,0]],"counted":[]},{"name":"Scholar","rating":8,"raises":[[6,0],[35,6]],"counted":[]},{"name":"Locality (Tao)","rating":5,"raises":[[6,0]],"counted":[]}],"values":[{"name":"Truth","rating":2,"raises":[[6,0]],"counted":[]}],"themes":["Wonder"],"reserves":[[2322426912214041159,8],[2723746908044077612,10],[1038825456684629552,12],[617621888296421887,10]]}',0,0,1,'https://example.com/isolde.png','{"name":"Isolde the Grey","sheet":{"skills":[{"name":"Mist Step","rank":"B","category":"Obstacle","doubled":true,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false},{"name":"Charm","rank":"D","category":"Courtly","doubled":false,"renown":false}],"level":4,"pool":null,"scores":[{"name":"Metatech","rating":4,"raises":[[6,0]],"counted":[]},{"name":"Nanotech","rating":5,"raises":[[6,0]],"counted":[]},{"name":"Scholar","rating":8,"raises":[[6,0],[35,6]],"counted":[]},{"name":"Locality (Tao)","rating":5,"raises":[[6,0]],"counted":[]}],"values":[{"name":"Truth","rating":2,"raises":[[6,0]],"counted":[]}],"themes":["Wonder"],"reserves":[[2322426912214041159,8],[2723746908044077612,10],[1038825456684629552,12],[617621888296421887,10]]},"avatar":"https://example.com/isolde.png","description":null}',NULL,0,'{"1":[{"name":"Mist Step","rank":"B","category":"Obstacle","doubled":true,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false},{"name":"Charm","rank":"D","category":"Social","doubled":false,"renown":false}]}');
INSERT INTO "characters" VALUES(1456074443980800032,4,1,'Marsh','{"skills":[{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[],"values":[],"themes":[],"reserves":[]}',0,0,1,NULL,NULL,'A guide to the fens.',0,NULL);
INSERT INTO "characters" VALUES(1456074443980800032,5,5,'Unnamed 5','{"skills":[],"level":null,"pool":null,"scores":[],"values":[],"themes":[],"reserves":[[2723746908044077612,6],[5474776759575095006,6]]}',0,1,1,NULL,NULL,NULL,0,NULL);
INSERT INTO "characters" VALUES(1456074443980800032,6,2,'Pip','{"skills":[{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[{"name":"Metatech","rating":4,"raises":[[30,0]],"counted":[]}],"values":[{"name":"Thrift","rating":3,"raises":[[32,0]],"counted":[]}],"themes":[],"reserves":[[2322426912214041159,8]]}',0,0,1,NULL,NULL,NULL,0,NULL);
INSERT INTO "characters" VALUES(1456074443980800032,7,1,'Wrecker','{"skills":[],"level":null,"pool":null,"scores":[],"values":[],"themes":[],"reserves":[]}',1,0,1,NULL,NULL,NULL,0,NULL);
INSERT INTO "characters" VALUES(1456074443980800032,8,1,'Lookout','{"skills":[],"level":null,"pool":null,"scores":[],"values":[],"themes":[],"reserves":[]}',1,0,1,NULL,NULL,NULL,0,NULL);
INSERT INTO "characters" VALUES(1456074443980800032,9,1,'Reed','{"skills":[],"level":null,"pool":null,"scores":[],"values":[],"themes":[],"reserves":[]}',1,0,1,NULL,NULL,NULL,0,NULL);
INSERT INTO "characters" VALUES(1456074443980800032,10,4,'Moth','{"skills":[{"name":"Speed","rank":"S","category":"Obstacle","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[],"values":[],"themes":[],"reserves":[]}',0,0,0,NULL,NULL,NULL,1,NULL);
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
INSERT INTO "drafts" VALUES(1456074443980800032,1,1452414690677036182,1767402000000,'{"draft":"Manuscript","character":1,"text":"A cough that stays.","purpose":"","form":null,"answers":{},"box":"","channel":null,"link":null,"told":false,"game":null}');
INSERT INTO "drafts" VALUES(1456074443980800032,1,1492746346062469995,1767499200000,'{"draft":"Manuscript","character":null,"text":"The bell is cracked.","purpose":"","form":null,"answers":{},"box":"","channel":null,"link":null,"told":false,"game":null}');
INSERT INTO "drafts" VALUES(1456074443980800032,2,1457630446878720031,1767596580000,'{"game":31,"problem":1,"character":1,"skill":"Speed","heroism":false,"follows":[],"story":"Half written.","seen":2044738786681362134,"link":null}');
INSERT INTO "drafts" VALUES(1456074443980800032,2,7316052771056384033,1767596580000,'{"draft":"Manuscript","character":1,"text":"Half written.","purpose":"attempt 31 1","form":null,"answers":{},"box":"","channel":1456074443980800041,"link":null,"told":false,"game":null}');
INSERT INTO "drafts" VALUES(1456074443980800032,1,1457630446878720033,1767596580000,'{"game":1,"voided":{"fact":"Voided","attempt":3,"problem":2,"attempts":[3],"problems":[],"reopened":[],"refunded":[],"points":10,"renown":[[2,15]],"own_favour":false,"reason":"A mix-up"}}');
INSERT INTO "drafts" VALUES(1456074443980800032,1,1457630446878720049,1767596580000,'{"game":32,"round":1,"characters":[7,8],"order":{"target":null,"aim":null,"called":false,"hold":0,"effect":null,"story":"A stone flies."}}');
INSERT INTO "drafts" VALUES(1456074443980800032,1,8846514407284901827,1767596580000,'{"draft":"Manuscript","character":7,"text":"A stone flies.","purpose":"order 32 1","form":null,"answers":{},"box":"","channel":1456074443980800041,"link":null,"told":false,"game":null}');
INSERT INTO "drafts" VALUES(1456074443980800032,2,1457630446878720058,1767596580000,'{"task":33,"character":1,"score":{"key":8059955658993268190,"name":"Spy"},"boost":0,"value":null,"seen":934556557242263513}');
INSERT INTO "drafts" VALUES(1456074443980800032,4,8646187163422255207,1767596580000,'{"question":1,"plan":{"move":"stay","text":null,"goal":null,"hide_goal":false,"pairs":{"Offense":[{"key":1038825456684629552,"name":"Scholar"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":1038825456684629552,"name":"Scholar"},{"key":2322426912214041159,"name":"Metatech"}]},"boosts":[{"total":"Offense","score":{"key":1038825456684629552,"name":"Scholar"},"amount":2}],"value":null,"lowered":{},"ante":null}}');
INSERT INTO "drafts" VALUES(1456074443980800032,2,6404865435009072679,1767596580000,'{"question":2,"plan":{"move":"fold","text":"Wren clears her throat.","goal":null,"hide_goal":false,"pairs":{},"boosts":[],"value":null,"lowered":{},"ante":null}}');
INSERT INTO "drafts" VALUES(1456074443980800032,2,3020229449021618395,1767596580000,'{"draft":"Manuscript","character":1,"text":"Wren clears her throat.","purpose":"","form":null,"answers":{},"box":"","channel":1456074443980800041,"link":null,"told":false,"game":null}');
INSERT INTO "drafts" VALUES(1456074443980800032,3,7078888467476822285,1767596580000,'{"draft":"Manuscript","character":2,"text":"Tobin watches the weather.","purpose":"post 1456074443980800041","form":null,"answers":{},"box":"","channel":1456074443980800041,"link":null,"told":false,"game":null}');
INSERT INTO "drafts" VALUES(1456074443980800032,1,1457630446878720093,1767596580000,'{"draft":"Retry","tap":{"action":"event-change","numbers":[31],"picked":[]},"typed":{"title":"The Second Flood","round_length":"a while","duration":"","reason":"It has risen"},"chosen":{}}');
INSERT INTO "drafts" VALUES(1456074443980800032,1,1457630446878720099,1767596580000,'{"draft":"EventPlan","title":"The Thaw","premise":"The ice goes out.","round_length":"2 days","duration":"3 rounds","typed_at":"2026-01-05T07:03:00Z","channel":1456074443980800041,"bookkeeping":1456074443980800042,"heroism":true,"scenario":true,"problems_per_character":2,"characters_per_player":0,"last_round":3,"starts":"1 March 2026 18:00","ping":null,"solve_bonus":null,"thresholds":null}');
INSERT INTO "drafts" VALUES(1456074443980800032,1,5515329173682261247,1767596580000,'{"draft":"Manuscript","character":0,"text":"The ice goes out.","purpose":"","form":null,"answers":{},"box":"","channel":1456074443980800041,"link":null,"told":false,"game":null}');
INSERT INTO "drafts" VALUES(1456074443980800032,6,1457630446878720103,1767596580000,'{"draft":"Detour","label":"Join","id":"join-event:31"}');
INSERT INTO "drafts" VALUES(1456074443980800032,6,1457630446878720106,1767596580000,'{"draft":"PastedSheet","character":0,"key":1457630446878720106,"name":"Fen","description":"An eel catcher.","text":"Speed E\nNanotech 3","npc":false,"detour":1457630446878720103,"answers":{},"dropped":[]}');
INSERT INTO "drafts" VALUES(1456074443980800032,3,101292175263923500,1767596580000,'{"draft":"Uploaded","upload":1457630446878720109,"cast":{"source":"Tupperbox","candidates":[{"name":"Kit","description":"A gull."},{"name":"Skua","description":"A gull."},{"name":"Tern","description":"A gull."}],"private":0,"nameless":0}}');
INSERT INTO "drafts" VALUES(1456074443980800032,3,1457630446878720109,1767596580000,'{"draft":"Casting","upload":1457630446878720109,"picked":[0,2],"page":0}');
INSERT INTO "drafts" VALUES(1456074443980800032,1,1457630446878720117,1767596580000,'{"draft":"Leftovers","columns":[{"heading":"Cook","ratings":[{"character":4,"value":4},{"character":9,"value":2}]}],"renown":[{"character":9,"value":30}]}');
INSERT INTO "drafts" VALUES(1456074443980800032,1,1457630446878720120,1767596580000,'{"draft":"Amendment","rules":{"name":"Saltmarsh","die":10,"currency":"Salt","currency_short":"salt","problems_per_character":2,"difficulty_above_best":10,"solve_bonus":10,"ranks":{"F":0,"E":1,"D":2,"C":4,"B":6,"A":9,"S":12},"doubled":{"A":2,"S":3},"categories":{"Combatants":[],"Hazard":[],"Obstacle":["Speed"],"Wordy":[]},"heroism":{"bonus":8,"margin":3},"follow_up":{"within":5,"bonus":1,"from_higher":2},"rewards":{"miss":10,"solve":20,"team":15},"prices":{"F":10,"E":15,"D":25,"C":40,"B":80},"renamed":{},"revision":3,"history":{"2":{"Social":"Courtly"}}}}');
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
INSERT INTO "entries" VALUES(1456074443980800032,1,1,1767225600000,1,'[{"fact":"Started","terms":{"title":"The Drowned Bell","premise":"The bell that warns Saltmarsh of floods lies in a sunken chapel, and the spring tide is a month away. Bring it home.","rounds":4,"round_length":"P4D","ends":null,"heroism":true,"scenario":true,"thresholds":null,"solve_bonus":10,"characters_per_player":null,"problems_per_character":2,"until_end":false,"ends_fixed":false,"bookkeeping":1456074443980800042,"starts":null,"ping":null},"by":1,"edition":2,"rules":{"name":"","die":10,"currency":"Renown","currency_short":"RP","problems_per_character":2,"difficulty_above_best":10,"solve_bonus":10,"ranks":{"F":0,"E":1,"D":2,"C":4,"B":6,"A":9,"S":12},"doubled":{"A":2,"S":3},"categories":{"Combatants":["Martial Arts","Marksmanship","Strength"],"Hazard":["Durability","Stamina","Agility"],"Obstacle":["Speed","Acrobatics","Flight","Leap"],"Social":[]},"heroism":{"bonus":8,"margin":3},"follow_up":{"within":5,"bonus":1,"from_higher":2},"rewards":{"miss":10,"solve":20,"team":15},"prices":{},"renamed":{},"revision":0,"history":{}}},{"fact":"DeadlineSet","deadline":"2026-01-05T00:00:00Z","remind_at":"2026-01-04T00:00:00Z"}]','[]','[]',0,NULL,1456074443980800051);
INSERT INTO "entries" VALUES(1456074443980800032,1,2,1767225600000,1,'[{"fact":"OutcomeWritten","rank":"B","text":"The bell rings in time. The low town floods, empty."}]','[]','[]',0,NULL,1456074443980800059);
INSERT INTO "entries" VALUES(1456074443980800032,1,3,1767225600000,3,'[{"fact":"Joined","character":2,"skills":[{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},{"name":"Martial Arts","rank":"D","category":"Combatants","doubled":false,"renown":false},{"name":"Durability","rank":"D","category":"Hazard","doubled":false,"renown":false},{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false}]},{"fact":"ProblemPosed","number":1,"description":"Finding a way over the broken causeway","category":"Obstacle","difficulty":8,"story":null,"creator":2,"player":3}]','[]','[]',0,NULL,1456074443980800062);
INSERT INTO "entries" VALUES(1456074443980800032,1,4,1767225600000,3,'[{"fact":"Attempted","attempt":{"number":1,"round":1,"problem":1,"character":2,"player":3,"skill":{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false},"roll":{"dice":[5],"die":5,"skill":1,"heroism":0,"follow_up":0,"faces":10},"difficulty":8,"follows":[],"helped":false,"solved":false,"points":6,"story":null}}]','[[10,5]]','[]',1,NULL,1456074443980800064);
INSERT INTO "entries" VALUES(1456074443980800032,1,5,1767225600000,2,'[{"fact":"Joined","character":1,"skills":[{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},{"name":"Haggling","rank":"C","category":"Social","doubled":false,"renown":false}]},{"fact":"Attempted","attempt":{"number":2,"round":1,"problem":1,"character":1,"player":2,"skill":{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},"roll":{"dice":[7,3],"die":7,"skill":2,"heroism":0,"follow_up":0,"faces":10},"difficulty":8,"follows":[],"helped":false,"solved":true,"points":18,"story":"Wren counts the waves. *Five. Six.*\n\nOn the seventh she **runs**."}},{"fact":"Awarded","award":{"character":1,"amount":20,"reason":"solved","attempts":[2],"round":1}},{"fact":"Awarded","award":{"character":2,"amount":8,"reason":"created","attempts":[2],"round":1}}]','[[10,7],[10,3]]','[]',1,NULL,1456074443980800066);
INSERT INTO "entries" VALUES(1456074443980800032,1,6,1767225600000,4,'[{"fact":"Joined","character":3,"skills":[{"name":"Mist Step","rank":"B","category":"Obstacle","doubled":true,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false},{"name":"Charm","rank":"D","category":"Social","doubled":false,"renown":false}]},{"fact":"ProblemPosed","number":2,"description":"Wreckers are camped in the bell tower","category":"Combatants","difficulty":12,"story":"Isolde smells their fire before she sees it.","creator":3,"player":4}]','[]','[]',0,NULL,1456074443980800070);
INSERT INTO "entries" VALUES(1456074443980800032,1,7,1767225600000,1,'[{"fact":"ProblemPosed","number":3,"description":"The ferryman wants no part of this","category":"Social","difficulty":9,"story":"The ferryman ships his oars. *“Not for the bell. Not for silver.”*","creator":null,"player":null}]','[]','[]',0,NULL,1456074443980800074);
INSERT INTO "entries" VALUES(1456074443980800032,1,8,1767225600000,2,'[{"fact":"Narrated","character":1,"text":"Wren says nothing. ||She has met him before.||","about":null,"url":null}]','[]','[]',0,NULL,1456074443980800078);
INSERT INTO "entries" VALUES(1456074443980800032,1,9,1767225600000,2,'[{"fact":"Reworded","entry":8,"deleted":false}]','[]','[]',0,NULL,1456074443980800082);
INSERT INTO "entries" VALUES(1456074443980800032,1,10,1767225600000,1,'[{"fact":"RoundClosed","round":1,"by":1},{"fact":"DeadlineSet","deadline":"2026-01-05T00:00:00Z","remind_at":"2026-01-04T00:00:00Z"}]','[]','[]',0,NULL,1456074443980800084);
INSERT INTO "entries" VALUES(1456074443980800032,1,11,1767225600000,3,'[{"fact":"Attempted","attempt":{"number":3,"round":2,"problem":2,"character":2,"player":3,"skill":{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},"roll":{"dice":[6],"die":6,"skill":4,"heroism":0,"follow_up":0,"faces":10},"difficulty":12,"follows":[],"helped":false,"solved":false,"points":10,"story":"Tobin puts his shoulder to the tower door. It groans, splits, and *holds*.\n\n> “Who hangs a door on **one** hinge?”"}},{"fact":"Awarded","award":{"character":2,"amount":10,"reason":"missed","attempts":[3],"round":2}}]','[[10,6]]','[]',1,NULL,1456074443980800088);
INSERT INTO "entries" VALUES(1456074443980800032,1,12,1767225600000,2,'[{"fact":"Attempted","attempt":{"number":4,"round":2,"problem":2,"character":1,"player":2,"skill":{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},"roll":{"dice":[9],"die":9,"skill":1,"heroism":0,"follow_up":2,"faces":10},"difficulty":12,"follows":[3],"helped":true,"solved":true,"points":22,"story":"Wren sights along the split that Tobin made. *One hinge*, she thinks, and it is rusted through.\n\nThe shot is very loud in the stairwell. The door leans, considers, and falls flat on the wreckers'' supper. By the time the dust has settled, five men have remembered business elsewhere."}},{"fact":"Awarded","award":{"character":1,"amount":15,"reason":"solved","attempts":[4],"round":2}},{"fact":"Awarded","award":{"character":3,"amount":12,"reason":"created","attempts":[4],"round":2}},{"fact":"Awarded","award":{"character":2,"amount":5,"reason":"cooperated","attempts":[3,4],"round":2}}]','[[10,9]]','[]',1,NULL,1456074443980800092);
INSERT INTO "entries" VALUES(1456074443980800032,1,13,1767225600000,4,'[{"fact":"Attempted","attempt":{"number":5,"round":2,"problem":3,"character":3,"player":4,"skill":{"name":"Charm","rank":"D","category":"Social","doubled":false,"renown":false},"roll":{"dice":[8],"die":8,"skill":2,"heroism":0,"follow_up":0,"faces":10},"difficulty":9,"follows":[],"helped":false,"solved":true,"points":19,"story":"Isolde sits down on the wet thwart as if she had been invited.\n\n“You rang it last,” she says. “Didn''t you? The night it went under.” He looks at the water for a long time, and she lets him. ||His daughter was in the low town.||\n\n“Tide turns at four,” he says."}},{"fact":"Awarded","award":{"character":3,"amount":20,"reason":"solved","attempts":[5],"round":2}}]','[[10,8]]','[]',1,NULL,1456074443980800096);
INSERT INTO "entries" VALUES(1456074443980800032,1,14,1767225600000,1,'[{"fact":"RoundClosed","round":2,"by":1},{"fact":"DeadlineSet","deadline":"2026-01-05T00:00:00Z","remind_at":"2026-01-04T00:00:00Z"}]','[]','[]',0,NULL,1456074443980800100);
INSERT INTO "entries" VALUES(1456074443980800032,1,15,1767225600000,2,'[{"fact":"ProblemPosed","number":4,"description":"The nave floods as the bell comes free","category":"Hazard","difficulty":14,"story":"The last chain parts, and the bell swings free with a note too low to hear. Then the sea, which has leaned on that wall for forty years, **comes in**.","creator":1,"player":2}]','[]','[]',0,NULL,1456074443980800104);
INSERT INTO "entries" VALUES(1456074443980800032,1,16,1767225600000,3,'[{"fact":"Attempted","attempt":{"number":6,"round":3,"problem":4,"character":2,"player":3,"skill":{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},"roll":{"dice":[3],"die":3,"skill":4,"heroism":8,"follow_up":0,"faces":10},"difficulty":14,"follows":[],"helped":false,"solved":true,"points":24,"story":"Tobin holds the sluice shut with his back until the others are clear."}},{"fact":"Awarded","award":{"character":2,"amount":20,"reason":"solved","attempts":[6],"round":3}},{"fact":"Awarded","award":{"character":1,"amount":14,"reason":"created","attempts":[6],"round":3}},{"fact":"CrisisStruck","number":5,"attempt":6,"category":"Combatants","difficulty":14}]','[[10,3]]','[]',1,NULL,1456074443980800108);
INSERT INTO "entries" VALUES(1456074443980800032,1,17,1767225600000,1,'[{"fact":"RoundClosed","round":3,"by":1},{"fact":"DeadlineSet","deadline":"2026-01-05T00:00:00Z","remind_at":"2026-01-04T00:00:00Z"}]','[]','[]',0,NULL,1456074443980800112);
INSERT INTO "entries" VALUES(1456074443980800032,1,18,1767225600000,2,'[{"fact":"Attempted","attempt":{"number":7,"round":4,"problem":5,"character":1,"player":2,"skill":{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},"roll":{"dice":[4,9],"die":9,"skill":2,"heroism":8,"follow_up":0,"faces":10},"difficulty":14,"follows":[],"helped":false,"solved":true,"points":0,"story":"She counts heads on the stair, and counts them again. *Two.*\n\nWren leaves her boots on the font and goes back down. The nave is green and very quiet. She finds him by the sluice, still holding it, because nobody has told him that he can stop."}},{"fact":"Awarded","award":{"character":1,"amount":20,"reason":"solved","attempts":[7],"round":4}}]','[[10,4],[10,9]]','[]',1,NULL,1456074443980800116);
INSERT INTO "entries" VALUES(1456074443980800032,1,19,1767225600000,4,'[{"fact":"ProblemPosed","number":6,"description":"Hauling the bell up the sea wall","category":"Obstacle","difficulty":15,"story":null,"creator":3,"player":4}]','[]','[]',0,NULL,1456074443980800120);
INSERT INTO "entries" VALUES(1456074443980800032,1,20,1767225600000,1,'[{"fact":"OutcomeWritten","rank":"C","text":"The bell is home, a day late. The town will dry out."}]','[]','[]',0,NULL,1456074443980800122);
INSERT INTO "entries" VALUES(1456074443980800032,1,21,1767225600000,4,'[{"fact":"Attempted","attempt":{"number":8,"round":4,"problem":6,"character":3,"player":4,"skill":{"name":"Mist Step","rank":"B","category":"Obstacle","doubled":true,"renown":false},"roll":{"dice":[9],"die":9,"skill":7,"heroism":0,"follow_up":0,"faces":10},"difficulty":15,"follows":[],"helped":false,"solved":true,"points":25,"story":"They have one rope, a borrowed ox, and an hour.\n\nIsolde goes up the wall as mist does, and is solid again at the top with the line round her waist. Doors open along the harbour. Nobody has been asked, but by the third heave there are thirty hands on the rope, and the ferryman is calling the time."}},{"fact":"Awarded","award":{"character":3,"amount":15,"reason":"created","attempts":[8],"round":4}}]','[[10,9]]','[]',1,NULL,1456074443980800125);
INSERT INTO "entries" VALUES(1456074443980800032,1,22,1767225600000,1,'[{"fact":"Ended","rank":"C"}]','[]','[]',0,NULL,1456074443980800129);
INSERT INTO "entries" VALUES(1456074443980800032,1,23,1767225600000,1,'[{"fact":"Voided","attempt":1,"problem":1,"attempts":[1],"problems":[],"reopened":[],"refunded":[],"points":6,"renown":[],"own_favour":false,"reason":"A slip"},{"fact":"Reranked","rank":"C"}]','[]','[]',0,NULL,1456074443980800135);
INSERT INTO "entries" VALUES(1456074443980800032,2,1,1767225600000,1,'[{"fact":"BookOpened"}]','[]','[]',0,NULL,1456074443980800139);
INSERT INTO "entries" VALUES(1456074443980800032,2,2,1767225600000,1,'[{"fact":"Adjusted","character":1,"amount":5,"total":74,"own_favour":false,"reason":"From before the bot"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,3,1,1767225600000,1,'[{"fact":"Started","terms":{"title":"The Ebb","premise":null,"rounds":2,"round_length":"P1D","ends":"2026-01-03T00:00:00Z","heroism":true,"scenario":true,"thresholds":null,"solve_bonus":10,"characters_per_player":null,"problems_per_character":2,"until_end":true,"ends_fixed":false,"bookkeeping":1456074443980800042,"starts":null,"ping":null},"by":1,"edition":2,"rules":{"name":"","die":10,"currency":"Renown","currency_short":"RP","problems_per_character":2,"difficulty_above_best":10,"solve_bonus":10,"ranks":{"F":0,"E":1,"D":2,"C":4,"B":6,"A":9,"S":12},"doubled":{"A":2,"S":3},"categories":{"Combatants":["Martial Arts","Marksmanship","Strength"],"Hazard":["Durability","Stamina","Agility"],"Obstacle":["Speed","Acrobatics","Flight","Leap"],"Social":[]},"heroism":{"bonus":8,"margin":3},"follow_up":{"within":5,"bonus":1,"from_higher":2},"rewards":{"miss":10,"solve":20,"team":15},"prices":{},"renamed":{},"revision":0,"history":{}}},{"fact":"DeadlineSet","deadline":"2026-01-02T00:00:00Z","remind_at":"2026-01-01T18:00:00Z"}]','[]','[]',0,NULL,1456074443980800141);
INSERT INTO "entries" VALUES(1456074443980800032,3,2,1767225600000,1,'[{"fact":"TermsChanged","terms":{"title":"","premise":null,"rounds":2,"round_length":"P1D","ends":"2026-01-03T00:00:00Z","heroism":true,"scenario":true,"thresholds":[10,20,30,40,50,60],"solve_bonus":10,"characters_per_player":null,"problems_per_character":2,"until_end":true,"ends_fixed":false,"bookkeeping":1456074443980800042,"starts":null,"ping":null},"changed":["thresholds"],"reason":"A small cast"}]','[]','[]',0,NULL,1456074443980800146);
INSERT INTO "entries" VALUES(1456074443980800032,3,3,1767225600000,1,'[{"fact":"GmChanged","player":4,"role":"co-GM","reason":"For the weekend"}]','[]','[]',0,NULL,1456074443980800149);
INSERT INTO "entries" VALUES(1456074443980800032,3,4,1767225600000,2,'[{"fact":"Joined","character":1,"skills":[{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},{"name":"Haggling","rank":"C","category":"Social","doubled":false,"renown":false}]}]','[]','[]',0,NULL,1456074443980800152);
INSERT INTO "entries" VALUES(1456074443980800032,3,5,1767225600000,2,'[{"fact":"Left","character":1}]','[]','[]',0,NULL,1456074443980800155);
INSERT INTO "entries" VALUES(1456074443980800032,3,6,1767225600000,2,'[{"fact":"Returned","character":1}]','[]','[]',0,NULL,1456074443980800158);
INSERT INTO "entries" VALUES(1456074443980800032,3,7,1767225600000,1,'[{"fact":"ProblemPosed","number":1,"description":"Mud","category":"Hazard","difficulty":9,"story":null,"creator":null,"player":null}]','[]','[]',0,NULL,1456074443980800161);
INSERT INTO "entries" VALUES(1456074443980800032,3,8,1767225600000,1,'[{"fact":"ProblemEdited","number":1,"description":null,"category":null,"difficulty":10,"story":"It deepens.","own_favour":false,"reason":"Rain"}]','[]','[]',0,NULL,1456074443980800163);
INSERT INTO "entries" VALUES(1456074443980800032,3,9,1767225600000,1,'[{"fact":"SheetRefreshed","character":1,"skills":[{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},{"name":"Haggling","rank":"C","category":"Social","doubled":false,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false}],"own_favour":false,"reason":"She has trained"}]','[]','[]',0,NULL,1456074443980800169);
INSERT INTO "entries" VALUES(1456074443980800032,3,10,1767225600000,2,'[{"fact":"Attempted","attempt":{"number":1,"round":1,"problem":1,"character":1,"player":2,"skill":{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false},"roll":{"dice":[1],"die":1,"skill":1,"heroism":8,"follow_up":0,"faces":10},"difficulty":10,"follows":[],"helped":false,"solved":true,"points":20,"story":null}},{"fact":"Awarded","award":{"character":1,"amount":20,"reason":"solved","attempts":[1],"round":1}},{"fact":"CrisisStruck","number":2,"attempt":1,"category":"Hazard","difficulty":10}]','[[10,1]]','[]',1,NULL,1456074443980800172);
INSERT INTO "entries" VALUES(1456074443980800032,3,11,1767225600000,3,'[{"fact":"Joined","character":2,"skills":[{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},{"name":"Martial Arts","rank":"D","category":"Combatants","doubled":false,"renown":false},{"name":"Durability","rank":"D","category":"Hazard","doubled":false,"renown":false},{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false}]}]','[]','[]',0,NULL,1456074443980800174);
INSERT INTO "entries" VALUES(1456074443980800032,3,12,1767225600000,1,'[{"fact":"Extended","reason":"A holiday","ends":null},{"fact":"DeadlineSet","deadline":"2026-01-02T02:00:00Z","remind_at":"2026-01-01T19:30:00Z"}]','[]','[]',0,NULL,1456074443980800177);
INSERT INTO "entries" VALUES(1456074443980800032,3,13,1767225600000,1,'[{"fact":"Paused","reason":"A storm"}]','[]','[]',0,NULL,1456074443980800180);
INSERT INTO "entries" VALUES(1456074443980800032,3,14,1767225600000,1,'[{"fact":"Resumed","ends":"2026-01-03T00:00:00Z","reason":"It has passed"},{"fact":"DeadlineSet","deadline":"2026-01-02T02:00:00Z","remind_at":"2026-01-01T19:30:00Z"}]','[]','[]',0,NULL,1456074443980800183);
INSERT INTO "entries" VALUES(1456074443980800032,3,15,1767295800000,0,'[{"fact":"Reminded","characters":[2]}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,3,16,1767319200000,0,'[{"fact":"RoundClosed","round":1,"by":0},{"fact":"DeadlineSet","deadline":"2026-01-03T02:00:00Z","remind_at":"2026-01-02T18:30:00Z"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,3,17,1767378600000,0,'[{"fact":"Reminded","characters":[2]}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,3,18,1767398400000,0,'[{"fact":"Ended","rank":"D"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,3,19,1767402000000,1,'[{"fact":"ConsequenceRecorded","problem":2,"text":"A cough that stays.","character":1}]','[]','[]',0,2,1456814319206400000);
INSERT INTO "entries" VALUES(1456074443980800032,3,20,1767402000000,1,'[{"fact":"Undone","entry":19,"agreed":false,"own_favour":false,"reason":"She may yet be saved"}]','[]','[19]',0,NULL,1456814319206400004);
INSERT INTO "entries" VALUES(1456074443980800032,3,21,1767402000000,1,'[{"fact":"Undone","entry":18,"agreed":false,"own_favour":false,"reason":"It ended too soon"},{"fact":"EndLifted","rounds":2},{"fact":"DeadlineSet","deadline":"2026-01-04T01:00:00Z","remind_at":"2026-01-03T19:00:00Z"}]','[]','[18,20]',0,NULL,1456814319206400007);
INSERT INTO "entries" VALUES(1456074443980800032,3,22,1767402000000,1,'[{"fact":"Cancelled","reason":"Nobody came"}]','[]','[]',0,NULL,1456814319206400012);
INSERT INTO "entries" VALUES(1456074443980800032,4,1,1767402000000,3,'[{"fact":"TermsSet","terms":{"hp":3,"levels":"hp","stored":"all","rolls":"shared","area":false}},{"fact":"Entered","character":2,"side":1,"level":12,"pets":0},{"fact":"LobbyOpened","invited":2,"open":false}]','[]','[]',0,NULL,1456814319206400015);
INSERT INTO "entries" VALUES(1456074443980800032,4,2,1767402000000,2,'[{"fact":"Accepted"},{"fact":"Entered","character":1,"side":2,"level":2,"pets":1},{"fact":"Began"},{"fact":"Toughened","character":2,"hp":1}]','[]','[]',0,NULL,1456814319206400017);
INSERT INTO "entries" VALUES(1456074443980800032,4,3,1767402000000,2,'[{"fact":"Declared","intent":{"character":1,"target":2,"text":"A feint."}}]','[]','[]',0,NULL,1456814319206400019);
INSERT INTO "entries" VALUES(1456074443980800032,4,4,1767402000000,3,'[{"fact":"Declared","intent":{"character":2,"target":1,"text":null}},{"fact":"Rolled","contests":[{"pair":[2,1],"bonuses":[0,0],"throws":[[6,1]]}],"hits":[[2,1]],"shared":true}]','[[6,6],[6,1]]','[]',1,NULL,1456814319206400023);
INSERT INTO "entries" VALUES(1456074443980800032,4,5,1767402000000,2,'[{"fact":"Landed","attacker":2,"defender":1,"damage":1,"spent":0},{"fact":"PetLost","attacker":2,"defender":1},{"fact":"Shelved","round":1},{"fact":"Described","attacker":2,"defender":1,"text":"The gull takes it."}]','[]','[]',0,NULL,1456814319206400025);
INSERT INTO "entries" VALUES(1456074443980800032,4,6,1767402000000,2,'[{"fact":"Declared","intent":{"character":1,"target":2,"text":"A feint."}}]','[]','[]',0,NULL,1456814319206400029);
INSERT INTO "entries" VALUES(1456074443980800032,4,7,1767402000000,3,'[{"fact":"Declared","intent":{"character":2,"target":1,"text":null}},{"fact":"Rolled","contests":[{"pair":[2,1],"bonuses":[0,0],"throws":[[6,1]]}],"hits":[[2,1]],"shared":true}]','[[6,6],[6,1]]','[]',1,NULL,1456814319206400033);
INSERT INTO "entries" VALUES(1456074443980800032,4,8,1767402000000,2,'[{"fact":"NoEffect","attacker":2,"defender":1,"clue":"Not with that."}]','[]','[]',0,NULL,1456814319206400035);
INSERT INTO "entries" VALUES(1456074443980800032,4,9,1767488400000,0,'[{"fact":"Nudged","characters":[2,1]}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,4,10,1767492000000,2,'[{"fact":"Exited","character":1,"how":"yielded"},{"fact":"FightEnded","ending":"won","winner":1,"by":null,"reason":null}]','[]','[]',0,NULL,1457191806566400000);
INSERT INTO "entries" VALUES(1456074443980800032,4,11,1767492000000,2,'[{"fact":"UndoAsked","entry":10,"waiting_for":[3],"reason":"Too hasty"}]','[]','[]',0,NULL,1457191806566400002);
INSERT INTO "entries" VALUES(1456074443980800032,4,12,1767492000000,3,'[{"fact":"Undone","entry":10,"agreed":true,"own_favour":false,"reason":null},{"fact":"WaitRestarted"}]','[]','[10,11]',0,NULL,1457191806566400004);
INSERT INTO "entries" VALUES(1456074443980800032,4,13,1767492000000,2,'[{"fact":"Exited","character":1,"how":"yielded"},{"fact":"FightEnded","ending":"won","winner":1,"by":null,"reason":null}]','[]','[]',0,NULL,1457191806566400006);
INSERT INTO "entries" VALUES(1456074443980800032,5,1,1767492000000,3,'[{"fact":"TermsSet","terms":{"hp":3,"levels":"off","stored":"all","rolls":"shared","area":false}},{"fact":"Entered","character":2,"side":1,"level":null,"pets":0},{"fact":"LobbyOpened","invited":2,"open":true}]','[]','[]',0,NULL,1457191806566400008);
INSERT INTO "entries" VALUES(1456074443980800032,5,2,1767492000000,4,'[{"fact":"Entered","character":3,"side":1,"level":null,"pets":0}]','[]','[]',0,NULL,1457191806566400010);
INSERT INTO "entries" VALUES(1456074443980800032,5,3,1767492000000,4,'[{"fact":"LeftLobby","character":3}]','[]','[]',0,NULL,1457191806566400012);
INSERT INTO "entries" VALUES(1456074443980800032,5,4,1767492000000,2,'[{"fact":"Accepted"},{"fact":"Entered","character":1,"side":2,"level":null,"pets":0}]','[]','[]',0,NULL,1457191806566400014);
INSERT INTO "entries" VALUES(1456074443980800032,5,5,1767492000000,3,'[{"fact":"Began"},{"fact":"CarriedIn","attacker":2,"defender":1,"wins":1}]','[]','[]',0,NULL,1457191806566400016);
INSERT INTO "entries" VALUES(1456074443980800032,5,6,1767492000000,2,'[{"fact":"DrawOffered","character":1}]','[]','[]',0,NULL,1457191806566400018);
INSERT INTO "entries" VALUES(1456074443980800032,5,7,1767492000000,3,'[{"fact":"DrawOffered","character":2},{"fact":"FightEnded","ending":"agreed draw","winner":null,"by":null,"reason":null}]','[]','[]',0,NULL,1457191806566400020);
INSERT INTO "entries" VALUES(1456074443980800032,6,1,1767492000000,4,'[{"fact":"TermsSet","terms":{"mode":"choose","ladder":"standard","track":"additive","called":false,"miss_frees_dice":false,"max_rounds":20}},{"fact":"Entered","character":3,"side":1,"pool":3},{"fact":"SideNamed","side":1,"name":"The Mist"},{"fact":"LobbyOpened","invited":null,"open":true}]','[]','[]',0,NULL,1457191806566400022);
INSERT INTO "entries" VALUES(1456074443980800032,6,2,1767492000000,2,'[{"fact":"Entered","character":1,"side":2,"pool":3}]','[]','[]',0,NULL,1457191806566400024);
INSERT INTO "entries" VALUES(1456074443980800032,6,3,1767492000000,4,'[{"fact":"Began"},{"fact":"RolledFirst","character":3,"dice":[6,6,6]},{"fact":"RolledFirst","character":1,"dice":[1,2,3]}]','[[6,6],[6,6],[6,6],[6,1],[6,2],[6,3]]','[]',1,NULL,1457191806566400026);
INSERT INTO "entries" VALUES(1456074443980800032,6,4,1767492000000,4,'[{"fact":"Declared","character":3,"round":1,"order":{"target":1,"aim":13,"called":false,"hold":0,"effect":null,"story":"A staff swings out of the mist."}}]','[]','[]',0,NULL,1457191806566400028);
INSERT INTO "entries" VALUES(1456074443980800032,6,5,1767492000000,2,'[{"fact":"Declared","character":1,"round":1,"order":{"target":3,"aim":4,"called":false,"hold":0,"effect":"disarmed","story":null}},{"fact":"Revealed","throws":[{"character":3,"dice":[6,6,6],"reached":13,"unused":0,"severity":3},{"character":1,"dice":[3,2,1],"reached":4,"unused":1,"severity":1}],"tolls":[{"character":3,"before":0,"after":0,"blows":[],"healed":0,"gained":[{"round":1,"attacker":1,"weight":1}],"removed":[]},{"character":1,"before":0,"after":2,"blows":[{"attacker":3,"severity":3,"left":2}],"healed":0,"gained":[],"removed":[]}],"rolled_first":true},{"fact":"RolledFirst","character":3,"dice":[5,1,3]},{"fact":"RolledFirst","character":1,"dice":[4,1,6]}]','[[6,5],[6,1],[6,3],[6,4],[6,1],[6,6]]','[]',1,NULL,1457191806566400030);
INSERT INTO "entries" VALUES(1456074443980800032,6,6,1767492000000,2,'[{"fact":"Shelved","round":1},{"fact":"Described","character":1,"text":"Wren reels."}]','[]','[]',0,NULL,1457191806566400034);
INSERT INTO "entries" VALUES(1456074443980800032,6,7,1767492000000,1,'[{"fact":"FightEnded","ending":"called off","winner":null,"by":1,"reason":"The watch arrives"}]','[]','[]',0,NULL,1457191806566400038);
INSERT INTO "entries" VALUES(1456074443980800032,7,1,1767492000000,1,'[{"fact":"TaskSet","number":7,"description":"Wake the bell''s old machines","difficulty":8,"hidden":false,"seconds":86400}]','[]','[]',0,NULL,1457191806566400046);
INSERT INTO "entries" VALUES(1456074443980800032,7,2,1767492000000,4,'[{"fact":"HelpOffered","helper":3,"to":null}]','[]','[]',0,NULL,1457191806566400049);
INSERT INTO "entries" VALUES(1456074443980800032,8,1,1767492000000,1,'[{"fact":"SecretPosted","number":8,"author":1,"intro":"The envoy from Tao bows, and admires the bell at length.","text":"That was the bow one gives to the dead. He knows who sank the chapel.","gate":[{"score":{"key":2322426912214041159,"name":"Metatech"},"rating":5},{"score":{"key":617621888296421887,"name":"Locality (Tao)"},"rating":5}],"voice":0}]','[]','[]',0,NULL,1457191806566400051);
INSERT INTO "entries" VALUES(1456074443980800032,9,1,1767492000000,2,'[{"fact":"Opened","number":9,"title":"Who keeps the bell","invited":2,"parent":null},{"fact":"Joined","character":1,"side":1,"by":2}]','[]','[]',0,NULL,1457191806566400055);
INSERT INTO "entries" VALUES(1456074443980800032,9,2,1767492000000,3,'[{"fact":"Joined","character":2,"side":2,"by":3},{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400057);
INSERT INTO "entries" VALUES(1456074443980800032,9,3,1767492000000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,9,4,1767492000000,2,'[{"fact":"Posted","post":{"character":1,"author":2,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"Wren leans on the cart as if she had never thought of taking it.","goal":{"text":"Sell the bell to the envoy","hidden":true},"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":9,"Defense":9},"gate":[{"score":{"key":2723746908044077612,"name":"Nanotech"},"rating":5},{"score":{"key":2322426912214041159,"name":"Metatech"},"rating":3}]},"boosts":[],"ante":null,"drained":false}}]','[]','[]',0,NULL,1457191806566400059);
INSERT INTO "entries" VALUES(1456074443980800032,8,2,1767492000000,4,'[{"fact":"SecretRead","character":3,"way":1}]','[]','[]',0,NULL,1457191806566400061);
INSERT INTO "entries" VALUES(1456074443980800032,8,3,1767492000000,1,'[{"fact":"SecretRevealed","teller":null}]','[]','[]',0,NULL,1457191806566400063);
INSERT INTO "entries" VALUES(1456074443980800032,7,3,1767492000000,2,'[{"fact":"Tried","character":1,"score":{"key":2723746908044077612,"name":"Nanotech"},"boost":2,"retry":false,"helpers":[3],"value":null,"total":10,"result":2}]','[]','[]',0,NULL,1457191806566400067);
INSERT INTO "entries" VALUES(1456074443980800032,7,4,1767492000000,2,'[{"fact":"Upgraded","character":1,"result":3}]','[]','[]',0,NULL,1457191806566400069);
INSERT INTO "entries" VALUES(1456074443980800032,7,5,1767492000000,2,'[{"fact":"Hurried","character":1}]','[]','[]',0,NULL,1457191806566400071);
INSERT INTO "entries" VALUES(1456074443980800032,7,6,1767492000000,3,'[{"fact":"Tried","character":2,"score":{"key":2322426912214041159,"name":"Metatech"},"boost":0,"retry":false,"helpers":[3],"value":{"key":1731476791226891298,"name":"Loyalty"},"total":7,"result":-1}]','[]','[]',0,NULL,1457191806566400073);
INSERT INTO "entries" VALUES(1456074443980800032,7,7,1767492000000,3,'[{"fact":"FailureWiped","character":2,"theme":"Action"}]','[]','[]',0,NULL,1457191806566400075);
INSERT INTO "entries" VALUES(1456074443980800032,7,8,1767492000000,1,'[{"fact":"TaskClosed"}]','[]','[]',0,NULL,1457191806566400077);
INSERT INTO "entries" VALUES(1456074443980800032,9,5,1767492000000,3,'[{"fact":"Posted","post":{"character":2,"author":3,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"The rope creaks.","goal":{"text":"Ring it","hidden":false},"stance":{"pairs":{"Offense":[{"key":1494869203012077834,"name":"Soldier"},{"key":7443017949088261423,"name":"Stringtech"}],"Defense":[{"key":5474776759575095006,"name":"Sailor"},{"key":8144592826377485836,"name":"Biotech"}]},"value":null,"true":{"Offense":14,"Defense":10},"shown":{"Offense":14,"Defense":10},"gate":[]},"boosts":[{"total":"Offense","score":{"key":7443017949088261423,"name":"Stringtech"},"amount":1}],"ante":null,"drained":false}},{"fact":"Revealed","batch":0},{"fact":"ExchangeBegan","exchange":2},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400079);
INSERT INTO "entries" VALUES(1456074443980800032,9,6,1767492000000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,9,7,1767492000000,4,'[{"fact":"Helped","helper":3,"character":1,"total":"Offense"}]','[]','[]',0,NULL,1457191806566400085);
INSERT INTO "entries" VALUES(1456074443980800032,9,8,1767492000000,1,'[{"fact":"Modified","character":2,"totals":["Offense","Defense"],"modifier":2,"reason":"High ground","replaced":[0,0]}]','[]','[]',0,NULL,1457191806566400087);
INSERT INTO "entries" VALUES(1456074443980800032,9,9,1767492000000,1,'[{"fact":"GoalsRuled","characters":[2,1],"clash":true,"reason":"There is one bell"}]','[]','[]',0,NULL,1457191806566400089);
INSERT INTO "entries" VALUES(1456074443980800032,9,10,1767492000000,2,'[{"fact":"Posted","post":{"character":1,"author":2,"stood_in":false,"exchange":2,"batch":1,"move":"escape","text":"Wren bolts.","goal":null,"stance":null,"boosts":[],"ante":{"key":7126012795236519418,"name":"Smuggler"},"drained":false}}]','[]','[]',0,NULL,1457191806566400091);
INSERT INTO "entries" VALUES(1456074443980800032,9,11,1767492000000,3,'[{"fact":"Posted","post":{"character":2,"author":3,"stood_in":false,"exchange":2,"batch":1,"move":"stay","text":"The rope creaks.","goal":null,"stance":{"pairs":{"Offense":[{"key":1494869203012077834,"name":"Soldier"},{"key":7443017949088261423,"name":"Stringtech"}],"Defense":[{"key":5474776759575095006,"name":"Sailor"},{"key":8144592826377485836,"name":"Biotech"}]},"value":null,"true":{"Offense":14,"Defense":10},"shown":{"Offense":14,"Defense":10},"gate":[]},"boosts":[],"ante":{"key":7443017949088261423,"name":"Stringtech"},"drained":false}},{"fact":"Revealed","batch":1},{"fact":"Asked","phase":"pursuit","characters":[2],"subject":1}]','[]','[]',0,NULL,1457191806566400093);
INSERT INTO "entries" VALUES(1456074443980800032,9,12,1767492000000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,9,13,1767492000000,3,'[{"fact":"Chased","character":2,"runner":1,"spent":2,"payment":[[1494869203012077834,1],[7443017949088261423,1]]},{"fact":"Asked","phase":"flight","characters":[1],"subject":1}]','[]','[]',0,NULL,1457191806566400099);
INSERT INTO "entries" VALUES(1456074443980800032,9,14,1767492000000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,9,15,1767492000000,2,'[{"fact":"Chased","character":1,"runner":1,"spent":0,"payment":[]},{"fact":"Denied","runner":1,"by":[2]},{"fact":"Asked","phase":"posts","characters":[1],"subject":null}]','[]','[]',0,NULL,1457191806566400103);
INSERT INTO "entries" VALUES(1456074443980800032,9,16,1767492000000,2,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,9,17,1767492000000,2,'[{"fact":"Posted","post":{"character":1,"author":2,"stood_in":false,"exchange":2,"batch":2,"move":"stay","text":"The rope creaks.","goal":null,"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":{"key":3599094403124309068,"name":"Freedom"},"true":{"Offense":14,"Defense":12},"shown":{"Offense":9,"Defense":12},"gate":[{"score":{"key":2723746908044077612,"name":"Nanotech"},"rating":5},{"score":{"key":2322426912214041159,"name":"Metatech"},"rating":3}]},"boosts":[],"ante":null,"drained":false}},{"fact":"Revealed","batch":2},{"fact":"ExchangeBegan","exchange":3},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400107);
INSERT INTO "entries" VALUES(1456074443980800032,9,18,1767492000000,2,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,9,19,1767492000000,2,'[{"fact":"Posted","post":{"character":1,"author":2,"stood_in":false,"exchange":3,"batch":3,"move":"stay","text":"The rope creaks.","goal":null,"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":{"key":3599094403124309068,"name":"Freedom"},"true":{"Offense":14,"Defense":12},"shown":{"Offense":14,"Defense":12},"gate":[]},"boosts":[],"ante":{"key":7126012795236519418,"name":"Smuggler"},"drained":false}}]','[]','[]',0,NULL,1457191806566400112);
INSERT INTO "entries" VALUES(1456074443980800032,9,20,1767492000000,3,'[{"fact":"Posted","post":{"character":2,"author":3,"stood_in":false,"exchange":3,"batch":3,"move":"stay","text":"The rope creaks.","goal":null,"stance":{"pairs":{"Offense":[{"key":1494869203012077834,"name":"Soldier"},{"key":7443017949088261423,"name":"Stringtech"}],"Defense":[{"key":5474776759575095006,"name":"Sailor"},{"key":8144592826377485836,"name":"Biotech"}]},"value":null,"true":{"Offense":14,"Defense":10},"shown":{"Offense":14,"Defense":10},"gate":[]},"boosts":[],"ante":{"key":1494869203012077834,"name":"Soldier"},"drained":false}},{"fact":"Revealed","batch":3},{"fact":"Judged","character":1,"offense":15,"defense":12,"against":12,"has_reserve":true,"clashes":true},{"fact":"Judged","character":2,"offense":16,"defense":12,"against":12,"has_reserve":true,"clashes":true},{"fact":"AntesReturned","character":2},{"fact":"ReserveLost","character":1,"payment":[[7126012795236519418,12],[2723746908044077612,10],[8059955658993268190,8],[2322426912214041159,10]]},{"fact":"Ended","ending":"higher sum","winners":[2],"conceded":false,"reason":null}]','[]','[]',0,NULL,1457191806566400114);
INSERT INTO "entries" VALUES(1456074443980800032,10,1,1767492000000,1,'[{"fact":"Opened"}]','[]','[]',0,NULL,1457191806566400119);
INSERT INTO "entries" VALUES(1456074443980800032,10,2,1767492000000,1,'[{"fact":"ReserveChanged","character":null,"refreshed":true,"changes":{"1":[[2723746908044077612,14],[2322426912214041159,10],[7126012795236519418,14],[8059955658993268190,8]],"2":[[7443017949088261423,2],[1494869203012077834,1]]},"own_favour":false,"reason":"A night''s rest"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,11,1,1767492000000,2,'[{"fact":"Opened","number":11,"title":"Who pays the ferryman","invited":null,"parent":null},{"fact":"Joined","character":1,"side":1,"by":2}]','[]','[]',0,NULL,1457191806566400121);
INSERT INTO "entries" VALUES(1456074443980800032,11,2,1767492000000,4,'[{"fact":"Joined","character":3,"side":2,"by":4}]','[]','[]',0,NULL,1457191806566400123);
INSERT INTO "entries" VALUES(1456074443980800032,11,3,1767492000000,4,'[{"fact":"Withdrew","character":3}]','[]','[]',0,NULL,1457191806566400125);
INSERT INTO "entries" VALUES(1456074443980800032,11,4,1767492000000,3,'[{"fact":"Joined","character":2,"side":2,"by":3}]','[]','[]',0,NULL,1457191806566400127);
INSERT INTO "entries" VALUES(1456074443980800032,11,5,1767492000000,4,'[{"fact":"Joined","character":3,"side":2,"by":4}]','[]','[]',0,NULL,1457191806566400129);
INSERT INTO "entries" VALUES(1456074443980800032,11,6,1767492000000,2,'[{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[1,2,3],"subject":null}]','[]','[]',0,NULL,1457191806566400131);
INSERT INTO "entries" VALUES(1456074443980800032,11,7,1767492000000,2,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,11,8,1767492000000,2,'[{"fact":"Posted","post":{"character":1,"author":2,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"The rope creaks.","goal":{"text":"Cross for free","hidden":false},"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":14,"Defense":9},"gate":[]},"boosts":[],"ante":null,"drained":false}}]','[]','[]',0,NULL,1457191806566400133);
INSERT INTO "entries" VALUES(1456074443980800032,11,9,1767492000000,3,'[{"fact":"Posted","post":{"character":2,"author":3,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"The rope creaks.","goal":{"text":"Cross for free","hidden":false},"stance":{"pairs":{"Offense":[{"key":1494869203012077834,"name":"Soldier"},{"key":7443017949088261423,"name":"Stringtech"}],"Defense":[{"key":5474776759575095006,"name":"Sailor"},{"key":8144592826377485836,"name":"Biotech"}]},"value":null,"true":{"Offense":13,"Defense":10},"shown":{"Offense":13,"Defense":10},"gate":[]},"boosts":[],"ante":null,"drained":false}}]','[]','[]',0,NULL,1457191806566400135);
INSERT INTO "entries" VALUES(1456074443980800032,11,10,1767492000000,4,'[{"fact":"Posted","post":{"character":3,"author":4,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"The rope creaks.","goal":{"text":"Cross for free","hidden":false},"stance":{"pairs":{"Offense":[{"key":1038825456684629552,"name":"Scholar"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":1038825456684629552,"name":"Scholar"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":11,"Defense":10},"shown":{"Offense":11,"Defense":10},"gate":[]},"boosts":[],"ante":null,"drained":false}},{"fact":"Revealed","batch":0},{"fact":"ExchangeBegan","exchange":2},{"fact":"Asked","phase":"posts","characters":[1,2,3],"subject":null}]','[]','[]',0,NULL,1457191806566400137);
INSERT INTO "entries" VALUES(1456074443980800032,11,11,1767492000000,4,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,11,12,1767492000000,2,'[{"fact":"Posted","post":{"character":1,"author":2,"stood_in":false,"exchange":2,"batch":1,"move":"stay","text":"The rope creaks.","goal":{"text":"Keep the boat","hidden":false},"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":14,"Defense":9},"gate":[]},"boosts":[],"ante":{"key":7126012795236519418,"name":"Smuggler"},"drained":false}}]','[]','[]',0,NULL,1457191806566400144);
INSERT INTO "entries" VALUES(1456074443980800032,11,13,1767492000000,3,'[{"fact":"Posted","post":{"character":2,"author":3,"stood_in":false,"exchange":2,"batch":1,"move":"fold","text":null,"goal":null,"stance":null,"boosts":[],"ante":{"key":7443017949088261423,"name":"Stringtech"},"drained":false}}]','[]','[]',0,NULL,1457191806566400146);
INSERT INTO "entries" VALUES(1456074443980800032,11,14,1767492000000,4,'[{"fact":"Posted","post":{"character":3,"author":4,"stood_in":false,"exchange":2,"batch":1,"move":"escape","text":null,"goal":null,"stance":null,"boosts":[],"ante":{"key":1038825456684629552,"name":"Scholar"},"drained":false}},{"fact":"Revealed","batch":1},{"fact":"Asked","phase":"pursuit","characters":[1],"subject":3}]','[]','[]',0,NULL,1457191806566400148);
INSERT INTO "entries" VALUES(1456074443980800032,11,15,1767492000000,4,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,11,16,1767492000000,2,'[{"fact":"Allowed","character":1},{"fact":"Left","character":3,"how":"escaped"},{"fact":"Asked","phase":"fold","characters":[1],"subject":2}]','[]','[]',0,NULL,1457191806566400153);
INSERT INTO "entries" VALUES(1456074443980800032,11,17,1767492000000,2,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,11,18,1767492000000,2,'[{"fact":"FoldRefused","folder":2,"by":1},{"fact":"ExchangeBegan","exchange":3},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400156);
INSERT INTO "entries" VALUES(1456074443980800032,11,19,1767492000000,2,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,11,20,1767492000000,1,'[{"fact":"Skipped","characters":[1,2]},{"fact":"Left","character":1,"how":"absent"},{"fact":"Left","character":2,"how":"absent"},{"fact":"Ended","ending":"deserted","winners":[],"conceded":false,"reason":null}]','[]','[]',0,NULL,1457191806566400159);
INSERT INTO "entries" VALUES(1456074443980800032,12,1,1767492000000,2,'[{"fact":"Opened","number":12,"title":"Who rows","invited":2,"parent":null},{"fact":"Joined","character":1,"side":1,"by":2}]','[]','[]',0,NULL,1457191806566400161);
INSERT INTO "entries" VALUES(1456074443980800032,12,2,1767492000000,3,'[{"fact":"Joined","character":2,"side":2,"by":3},{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400163);
INSERT INTO "entries" VALUES(1456074443980800032,12,3,1767492000000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,12,4,1767492000000,2,'[{"fact":"Posted","post":{"character":1,"author":2,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"The rope creaks.","goal":{"text":"Sit in the stern","hidden":false},"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":14,"Defense":9},"gate":[]},"boosts":[],"ante":null,"drained":false}}]','[]','[]',0,NULL,1457191806566400165);
INSERT INTO "entries" VALUES(1456074443980800032,12,5,1767492000000,3,'[{"fact":"Posted","post":{"character":2,"author":3,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"The rope creaks.","goal":{"text":"Sit in the stern","hidden":false},"stance":{"pairs":{"Offense":[{"key":1494869203012077834,"name":"Soldier"},{"key":7443017949088261423,"name":"Stringtech"}],"Defense":[{"key":5474776759575095006,"name":"Sailor"},{"key":8144592826377485836,"name":"Biotech"}]},"value":null,"true":{"Offense":13,"Defense":10},"shown":{"Offense":13,"Defense":10},"gate":[]},"boosts":[],"ante":null,"drained":false}},{"fact":"Revealed","batch":0},{"fact":"ExchangeBegan","exchange":2},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400167);
INSERT INTO "entries" VALUES(1456074443980800032,12,6,1767492000000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,12,7,1767492000000,2,'[{"fact":"Posted","post":{"character":1,"author":2,"stood_in":false,"exchange":2,"batch":1,"move":"stay","text":"The rope creaks.","goal":null,"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":14,"Defense":9},"gate":[]},"boosts":[],"ante":{"key":2723746908044077612,"name":"Nanotech"},"drained":false}}]','[]','[]',0,NULL,1457191806566400173);
INSERT INTO "entries" VALUES(1456074443980800032,12,8,1767492000000,3,'[{"fact":"Posted","post":{"character":2,"author":3,"stood_in":false,"exchange":2,"batch":1,"move":"drill","text":null,"goal":null,"stance":null,"boosts":[],"ante":{"key":7443017949088261423,"name":"Stringtech"},"drained":false}},{"fact":"Revealed","batch":1},{"fact":"Asked","phase":"drill","characters":[],"subject":null}]','[]','[]',0,NULL,1457191806566400175);
INSERT INTO "entries" VALUES(1456074443980800032,12,9,1767492000000,3,'[{"fact":"Prompted","child":13}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,13,1,1767492000000,3,'[{"fact":"Opened","number":13,"title":null,"invited":null,"parent":12},{"fact":"Joined","character":1,"side":1,"by":null},{"fact":"Joined","character":2,"side":2,"by":null},{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,13,2,1767492000000,2,'[{"fact":"OfferedToSettle","characters":[1]}]','[]','[]',0,NULL,1457191806566400181);
INSERT INTO "entries" VALUES(1456074443980800032,13,3,1767492000000,3,'[{"fact":"OfferedToSettle","characters":[2]},{"fact":"AntesReturned","character":1},{"fact":"AntesReturned","character":2},{"fact":"Ended","ending":"settled","winners":[],"conceded":false,"reason":null}]','[]','[]',0,NULL,1457191806566400183);
INSERT INTO "entries" VALUES(1456074443980800032,12,10,1767492000000,1,'[{"fact":"Resumed"},{"fact":"ExchangeBegan","exchange":3},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1457191806566400185);
INSERT INTO "entries" VALUES(1456074443980800032,12,11,1767492000000,1,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,12,12,1767492000000,1,'[{"fact":"AntesReturned","character":1},{"fact":"ReserveLost","character":2,"payment":[[1494869203012077834,12],[7443017949088261423,12],[5474776759575095006,10],[8144592826377485836,10]]},{"fact":"Ended","ending":"ruled","winners":[1],"conceded":false,"reason":"Tobin has the arms for it"}]','[]','[]',0,NULL,1457191806566400188);
INSERT INTO "entries" VALUES(1456074443980800032,14,1,1767492000000,1,'[{"fact":"Opened"}]','[]','[]',0,NULL,1457191806566400190);
INSERT INTO "entries" VALUES(1456074443980800032,14,2,1767492000000,1,'[{"fact":"ReserveChanged","character":1,"refreshed":false,"changes":{"1":[[8059955658993268190,-5]]},"own_favour":false,"reason":"A bad night"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,15,1,1767492000000,1,'[{"fact":"Opened"}]','[]','[]',0,NULL,1457191806566400193);
INSERT INTO "entries" VALUES(1456074443980800032,15,2,1767492000000,1,'[{"fact":"TwistsGranted","character":3,"amount":3,"own_favour":false,"reason":"A fine scene"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,16,1,1767492000000,4,'[{"fact":"Opened"}]','[]','[]',0,NULL,1457191806566400195);
INSERT INTO "entries" VALUES(1456074443980800032,16,2,1767492000000,4,'[{"fact":"Invoked","invocation":{"character":3,"theme":"Wonder","story":"The bell hums.","gm_narrates":false,"target":2},"needs_consent":true}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,16,3,1767492000000,3,'[{"fact":"TwistDropped","declined":true}]','[]','[]',0,NULL,1457191806566400199);
INSERT INTO "entries" VALUES(1456074443980800032,16,4,1767492000000,1,'[{"fact":"Undone","entry":3,"agreed":false,"own_favour":false,"reason":"A slip of the thumb"},{"fact":"AskedAgain"}]','[]','[3]',0,NULL,1457191806566400201);
INSERT INTO "entries" VALUES(1456074443980800032,16,5,1767492000000,3,'[{"fact":"TwistSpent","character":3,"handed_over":false}]','[]','[]',0,NULL,1457191806566400203);
INSERT INTO "entries" VALUES(1456074443980800032,17,1,1767492000000,1,'[{"fact":"Opened"}]','[]','[]',0,NULL,1457191806566400205);
INSERT INTO "entries" VALUES(1456074443980800032,17,2,1767492000000,1,'[{"fact":"TrimAnnounced","due":"2026-01-04T03:00:00Z"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,17,3,1767495600000,0,'[{"fact":"TwistsTrimmed","excess":{"3":2}}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,17,4,1767499200000,1,'[{"fact":"Undone","entry":3,"agreed":false,"own_favour":false,"reason":"Too soon"},{"fact":"TrimCalledOff"}]','[]','[3]',0,NULL,1457222005555200000);
INSERT INTO "entries" VALUES(1456074443980800032,18,1,1767499200000,2,'[{"fact":"Narrated","character":1,"text":"Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall. Wren walks the sea wall.","about":null,"url":null}]','[]','[]',0,NULL,1457222005555200002);
INSERT INTO "entries" VALUES(1456074443980800032,18,2,1767499200000,1,'[{"fact":"Narrated","character":0,"text":"The tide turns.","about":null,"url":null}]','[]','[]',0,NULL,1457222005555200008);
INSERT INTO "entries" VALUES(1456074443980800032,18,3,1767499200000,3,'[{"fact":"Cited","url":"https://discord.com/channels/1456074443980800032/1456074443980800041/1457222005555200012"},{"fact":"Narrated","character":2,"text":"Tobin mends a net.","about":null,"url":null}]','[]','[]',0,NULL,1457222005555200015);
INSERT INTO "entries" VALUES(1456074443980800032,19,1,1767499200000,4,'[{"fact":"Opened"}]','[]','[]',0,NULL,1457222005555200016);
INSERT INTO "entries" VALUES(1456074443980800032,19,2,1767499200000,4,'[{"fact":"Invoked","invocation":{"character":3,"theme":"Wonder","story":null,"gm_narrates":true,"target":null},"needs_consent":false},{"fact":"TwistSpent","character":3,"handed_over":true}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,19,3,1767499200000,1,'[{"fact":"TwistTold"}]','[]','[]',0,NULL,1457222005555200018);
INSERT INTO "entries" VALUES(1456074443980800032,20,1,1767499200000,1,'[{"fact":"TaskSet","number":20,"description":"Dredge the harbour","difficulty":9,"hidden":false,"seconds":null}]','[]','[]',0,NULL,1457222005555200019);
INSERT INTO "entries" VALUES(1456074443980800032,20,2,1767499200000,1,'[{"fact":"TaskEdited","description":null,"old":{"difficulty":9,"hidden":false,"seconds":null},"new":{"difficulty":7,"hidden":false,"seconds":172800},"reason":"Low water"}]','[]','[]',0,NULL,1457222005555200022);
INSERT INTO "entries" VALUES(1456074443980800032,20,3,1767499200000,1,'[{"fact":"TaskClosed"}]','[]','[]',0,NULL,1457222005555200025);
INSERT INTO "entries" VALUES(1456074443980800032,21,1,1767499200000,1,'[{"fact":"SecretPosted","number":21,"author":1,"intro":null,"text":"The bell is cracked.","gate":[{"score":{"key":2723746908044077612,"name":"Nanotech"},"rating":9}],"voice":0}]','[]','[]',0,NULL,1457222005555200027);
INSERT INTO "entries" VALUES(1456074443980800032,21,2,1767499200000,1,'[{"fact":"GateChanged","gate":[{"score":{"key":2723746908044077612,"name":"Nanotech"},"rating":5}]}]','[]','[]',0,NULL,1457222005555200030);
INSERT INTO "entries" VALUES(1456074443980800032,21,3,1767499200000,1,'[{"fact":"Undone","entry":2,"agreed":false,"own_favour":false,"reason":null},{"fact":"SecretRestored"}]','[]','[2]',0,NULL,1457222005555200032);
INSERT INTO "entries" VALUES(1456074443980800032,21,4,1767499200000,1,'[{"fact":"SecretWithdrawn"}]','[]','[]',0,NULL,1457222005555200034);
INSERT INTO "entries" VALUES(1456074443980800032,2,3,1767499200000,1,'[{"fact":"BalancesOpened","amounts":[[4,40]],"own_favour":true}]','[]','[]',0,NULL,1457222005555200037);
INSERT INTO "entries" VALUES(1456074443980800032,2,4,1767499200000,1,'[{"fact":"Adjusted","character":2,"amount":60,"total":103,"own_favour":false,"reason":"Salvage"}]','[]','[]',0,NULL,1457222005555200043);
INSERT INTO "entries" VALUES(1456074443980800032,22,1,1767499200000,3,'[{"fact":"Ordered","order":{"character":2,"cost":25,"skill":{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},"was":"E","reason":null,"priced":true,"revision":1},"left":103},{"fact":"Paid","left":78,"own_favour":false},{"fact":"Reskilled","character":2,"old":{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false},"new":{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false}}]','[]','[]',0,NULL,1457222005555200045);
INSERT INTO "entries" VALUES(1456074443980800032,22,2,1767499200000,1,'[{"fact":"Refunded","own_favour":false},{"fact":"Reskilled","character":2,"old":{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},"new":{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false}}]','[]','[]',0,NULL,1457222005555200048);
INSERT INTO "entries" VALUES(1456074443980800032,23,1,1767499200000,3,'[{"fact":"Ordered","order":{"character":2,"cost":10,"skill":{"name":"Cooking","rank":"F","category":"Social","doubled":false,"renown":false},"was":null,"reason":null,"priced":true,"revision":1},"left":103},{"fact":"Paid","left":93,"own_favour":false},{"fact":"Reskilled","character":2,"old":null,"new":{"name":"Cooking","rank":"F","category":"Social","doubled":false,"renown":false}}]','[]','[]',0,NULL,1457222005555200052);
INSERT INTO "entries" VALUES(1456074443980800032,24,1,1767499200000,3,'[{"fact":"Ordered","order":{"character":2,"cost":15,"skill":null,"was":null,"reason":"A boat of his own","priced":false,"revision":1},"left":93}]','[]','[]',0,NULL,1457222005555200055);
INSERT INTO "entries" VALUES(1456074443980800032,24,2,1767499200000,1,'[{"fact":"Declined","withdrawn":false,"reason":"None is for sale"}]','[]','[]',0,NULL,1457222005555200058);
INSERT INTO "entries" VALUES(1456074443980800032,25,1,1767499200000,3,'[{"fact":"Ordered","order":{"character":2,"cost":5,"skill":null,"was":null,"reason":"A raft, then","priced":false,"revision":1},"left":93}]','[]','[]',0,NULL,1457222005555200061);
INSERT INTO "entries" VALUES(1456074443980800032,26,1,1767499200000,1,'[{"fact":"Started","terms":{"title":"The Long Calm","premise":null,"rounds":8,"round_length":"P8D","ends":null,"heroism":true,"scenario":true,"thresholds":null,"solve_bonus":10,"characters_per_player":null,"problems_per_character":0,"until_end":false,"ends_fixed":false,"bookkeeping":1457222005555200064,"starts":null,"ping":null},"by":1,"edition":2,"rules":{"name":"Saltmarsh","die":10,"currency":"Salt","currency_short":"salt","problems_per_character":2,"difficulty_above_best":10,"solve_bonus":10,"ranks":{"F":0,"E":1,"D":2,"C":4,"B":6,"A":9,"S":12},"doubled":{"A":2,"S":3},"categories":{"Combatants":["Martial Arts","Marksmanship","Strength"],"Hazard":["Durability","Stamina","Agility"],"Obstacle":["Speed","Acrobatics","Flight","Leap"],"Social":[]},"heroism":{"bonus":8,"margin":3},"follow_up":{"within":5,"bonus":1,"from_higher":2},"rewards":{"miss":10,"solve":20,"team":15},"prices":{},"renamed":{},"revision":1,"history":{}}},{"fact":"DeadlineSet","deadline":"2026-01-12T04:00:00Z","remind_at":"2026-01-11T04:00:00Z"}]','[]','[]',0,NULL,1457222005555200065);
INSERT INTO "entries" VALUES(1456074443980800032,26,2,1767499200000,2,'[{"fact":"Joined","character":1,"skills":[{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},{"name":"Haggling","rank":"C","category":"Social","doubled":false,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false}]}]','[]','[]',0,NULL,1457222005555200070);
INSERT INTO "entries" VALUES(1456074443980800032,26,3,1767499200000,0,'[{"fact":"RanDry"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,26,4,1767499200000,1,'[{"fact":"ProblemPosed","number":1,"description":"No wind","category":"Obstacle","difficulty":2,"story":null,"creator":null,"player":null}]','[]','[]',0,NULL,1457222005555200074);
INSERT INTO "entries" VALUES(1456074443980800032,26,5,1767499200000,2,'[{"fact":"Attempted","attempt":{"number":1,"round":1,"problem":1,"character":1,"player":2,"skill":{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},"roll":{"dice":[9,9],"die":9,"skill":2,"heroism":0,"follow_up":0,"faces":10},"difficulty":2,"follows":[],"helped":false,"solved":true,"points":12,"story":null}},{"fact":"Awarded","award":{"character":1,"amount":20,"reason":"solved","attempts":[1],"round":1}}]','[[10,9],[10,9]]','[]',1,NULL,1457222005555200076);
INSERT INTO "entries" VALUES(1456074443980800032,27,1,1767499200000,1,'[{"fact":"Started","terms":{"title":"The Salt Road","premise":"To market.","rounds":8,"round_length":"P4D","ends":null,"heroism":true,"scenario":true,"thresholds":null,"solve_bonus":10,"characters_per_player":null,"problems_per_character":2,"until_end":false,"ends_fixed":false,"bookkeeping":1456074443980800042,"starts":"2026-01-05T04:00:00Z","ping":null},"by":1,"edition":2,"rules":{"name":"Saltmarsh","die":10,"currency":"Salt","currency_short":"salt","problems_per_character":2,"difficulty_above_best":10,"solve_bonus":10,"ranks":{"F":0,"E":1,"D":2,"C":4,"B":6,"A":9,"S":12},"doubled":{"A":2,"S":3},"categories":{"Combatants":["Martial Arts","Marksmanship","Strength"],"Hazard":["Durability","Stamina","Agility"],"Obstacle":["Speed","Acrobatics","Flight","Leap"],"Social":[]},"heroism":{"bonus":8,"margin":3},"follow_up":{"within":5,"bonus":1,"from_higher":2},"rewards":{"miss":10,"solve":20,"team":15},"prices":{},"renamed":{},"revision":1,"history":{}}},{"fact":"DeadlineSet","deadline":"2026-01-09T04:00:00Z","remind_at":"2026-01-08T04:00:00Z"}]','[]','[]',0,NULL,1457222005555200078);
INSERT INTO "entries" VALUES(1456074443980800032,27,2,1767499200000,3,'[{"fact":"Joined","character":2,"skills":[]}]','[]','[]',0,NULL,1457222005555200085);
INSERT INTO "entries" VALUES(1456074443980800032,26,6,1767499200000,0,'[{"fact":"BooksClosed"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,27,3,1767585600000,0,'[{"fact":"Delayed"},{"fact":"Postponed","until":"2026-01-05T05:00:00Z"},{"fact":"DeadlineSet","deadline":"2026-01-09T05:00:00Z","remind_at":"2026-01-08T05:00:00Z"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,26,7,1767585660000,1,'[{"fact":"Ended","rank":"B"}]','[]','[]',0,NULL,1457584645079040000);
INSERT INTO "entries" VALUES(1456074443980800032,27,4,1767589200000,0,'[{"fact":"Begun","rules":{"name":"Saltmarsh","die":10,"currency":"Salt","currency_short":"salt","problems_per_character":2,"difficulty_above_best":10,"solve_bonus":10,"ranks":{"F":0,"E":1,"D":2,"C":4,"B":6,"A":9,"S":12},"doubled":{"A":2,"S":3},"categories":{"Combatants":["Martial Arts","Marksmanship","Strength"],"Hazard":["Durability","Stamina","Agility"],"Obstacle":["Speed","Acrobatics","Flight","Leap"],"Social":[]},"heroism":{"bonus":8,"margin":3},"follow_up":{"within":5,"bonus":1,"from_higher":2},"rewards":{"miss":10,"solve":20,"team":15},"prices":{},"renamed":{},"revision":1,"history":{}},"solve_bonus":10,"problems_per_character":2},{"fact":"Joined","character":2,"skills":[{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},{"name":"Martial Arts","rank":"D","category":"Combatants","doubled":false,"renown":false},{"name":"Durability","rank":"D","category":"Hazard","doubled":false,"renown":false},{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false},{"name":"Cooking","rank":"F","category":"Social","doubled":false,"renown":false}]},{"fact":"DeadlineSet","deadline":"2026-01-09T05:00:00Z","remind_at":"2026-01-08T05:00:00Z"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,27,5,1767589260000,1,'[{"fact":"Ended","rank":"F"}]','[]','[]',0,NULL,1457599744573440000);
INSERT INTO "entries" VALUES(1456074443980800032,27,6,1767589260000,1,'[{"fact":"EpilogueWritten","text":"The salt is sold.","rank":"C","own_favour":false}]','[]','[]',0,NULL,1457599744573440004);
INSERT INTO "entries" VALUES(1456074443980800032,28,1,1767589260000,3,'[{"fact":"TermsSet","terms":{"hp":5,"levels":"off","stored":"all","rolls":"shared","area":false}},{"fact":"Entered","character":2,"side":1,"level":null,"pets":0},{"fact":"LobbyOpened","invited":2,"open":false},{"fact":"PatienceSet","length":"PT7200S"}]','[]','[]',0,NULL,1457599744573440008);
INSERT INTO "entries" VALUES(1456074443980800032,28,2,1767589260000,2,'[{"fact":"Accepted"},{"fact":"Entered","character":1,"side":2,"level":null,"pets":0},{"fact":"Began"},{"fact":"CarriedIn","attacker":2,"defender":1,"wins":1}]','[]','[]',0,NULL,1457599744573440010);
INSERT INTO "entries" VALUES(1456074443980800032,28,3,1767589260000,3,'[{"fact":"Declared","intent":{"character":2,"target":1,"text":null}}]','[]','[]',0,NULL,1457599744573440012);
INSERT INTO "entries" VALUES(1456074443980800032,28,4,1767592860000,0,'[{"fact":"Nudged","characters":[1]}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,28,5,1767596460000,0,'[{"fact":"Lapsed","characters":[1]}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,28,6,1767596580000,3,'[{"fact":"Exited","character":1,"how":"absent"},{"fact":"FightEnded","ending":"won","winner":1,"by":null,"reason":null}]','[]','[]',0,NULL,1457630446878720000);
INSERT INTO "entries" VALUES(1456074443980800032,29,1,1767596580000,2,'[{"fact":"Opened","number":29,"title":"Who gets the catch","invited":5,"parent":null},{"fact":"Joined","character":1,"side":1,"by":2}]','[]','[]',0,NULL,1457630446878720006);
INSERT INTO "entries" VALUES(1456074443980800032,29,2,1767596580000,5,'[{"fact":"Joined","character":5,"side":2,"by":5},{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[1,5],"subject":null}]','[]','[]',0,NULL,1457630446878720008);
INSERT INTO "entries" VALUES(1456074443980800032,29,3,1767596580000,5,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,29,4,1767596580000,2,'[{"fact":"Posted","post":{"character":1,"author":2,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":null,"goal":{"text":"Have it all","hidden":false},"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":14,"Defense":9},"gate":[]},"boosts":[],"ante":null,"drained":false}}]','[]','[]',0,NULL,1457630446878720010);
INSERT INTO "entries" VALUES(1456074443980800032,29,5,1767596580000,0,'[{"fact":"Departed","character":5},{"fact":"Revealed","batch":0},{"fact":"Left","character":5,"how":"absent"},{"fact":"AntesReturned","character":1},{"fact":"Ended","ending":"walkover","winners":[1],"conceded":true,"reason":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,30,1,1767596580000,1,'[{"fact":"TaskSet","number":30,"description":"Shore up the pier","difficulty":9,"hidden":false,"seconds":null}]','[]','[]',0,NULL,1457630446878720015);
INSERT INTO "entries" VALUES(1456074443980800032,30,2,1767596580000,0,'[{"fact":"ChannelLost"},{"fact":"TaskClosed"}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,31,1,1767596580000,1,'[{"fact":"Started","terms":{"title":"The Second Tide","premise":null,"rounds":8,"round_length":"P4D","ends":null,"heroism":true,"scenario":true,"thresholds":null,"solve_bonus":10,"characters_per_player":null,"problems_per_character":2,"until_end":false,"ends_fixed":false,"bookkeeping":1456074443980800042,"starts":null,"ping":null},"by":1,"edition":2,"rules":{"name":"Saltmarsh","die":10,"currency":"Salt","currency_short":"salt","problems_per_character":2,"difficulty_above_best":10,"solve_bonus":10,"ranks":{"F":0,"E":1,"D":2,"C":4,"B":6,"A":9,"S":12},"doubled":{"A":2,"S":3},"categories":{"Combatants":["Martial Arts","Marksmanship","Strength"],"Hazard":["Durability","Stamina","Agility"],"Obstacle":["Speed","Acrobatics","Flight","Leap"],"Social":[]},"heroism":{"bonus":8,"margin":3},"follow_up":{"within":5,"bonus":1,"from_higher":2},"rewards":{"miss":10,"solve":20,"team":15},"prices":{},"renamed":{},"revision":1,"history":{}}},{"fact":"DeadlineSet","deadline":"2026-01-09T07:03:00Z","remind_at":"2026-01-08T07:03:00Z"}]','[]','[]',0,NULL,1457630446878720022);
INSERT INTO "entries" VALUES(1456074443980800032,31,2,1767596580000,1,'[{"fact":"ProblemPosed","number":1,"description":"A wall","category":"Obstacle","difficulty":8,"story":null,"creator":null,"player":null}]','[]','[]',0,NULL,1457630446878720027);
INSERT INTO "entries" VALUES(1456074443980800032,31,3,1767596580000,3,'[{"fact":"Joined","character":2,"skills":[{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},{"name":"Martial Arts","rank":"D","category":"Combatants","doubled":false,"renown":false},{"name":"Durability","rank":"D","category":"Hazard","doubled":false,"renown":false},{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false},{"name":"Cooking","rank":"F","category":"Social","doubled":false,"renown":false}]},{"fact":"Attempted","attempt":{"number":1,"round":1,"problem":1,"character":2,"player":3,"skill":{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false},"roll":{"dice":[5],"die":5,"skill":1,"heroism":0,"follow_up":0,"faces":10},"difficulty":8,"follows":[],"helped":false,"solved":false,"points":6,"story":null}},{"fact":"Awarded","award":{"character":2,"amount":10,"reason":"missed","attempts":[1],"round":1}}]','[[10,5]]','[]',1,NULL,1457630446878720029);
INSERT INTO "entries" VALUES(1456074443980800032,32,1,1767596580000,1,'[{"fact":"TermsSet","terms":{"mode":"declare","ladder":"standard","track":"additive","called":true,"miss_frees_dice":false,"max_rounds":20}},{"fact":"Entered","character":7,"side":1,"pool":3},{"fact":"SideNamed","side":1,"name":"Wreckers"},{"fact":"LobbyOpened","invited":null,"open":true}]','[]','[]',0,NULL,1457630446878720039);
INSERT INTO "entries" VALUES(1456074443980800032,32,2,1767596580000,1,'[{"fact":"Entered","character":8,"side":1,"pool":3}]','[]','[]',0,NULL,1457630446878720041);
INSERT INTO "entries" VALUES(1456074443980800032,32,3,1767596580000,2,'[{"fact":"Entered","character":1,"side":2,"pool":3},{"fact":"SideNamed","side":2,"name":"Saltmarsh"}]','[]','[]',0,NULL,1457630446878720043);
INSERT INTO "entries" VALUES(1456074443980800032,32,4,1767596580000,3,'[{"fact":"Entered","character":2,"side":2,"pool":3}]','[]','[]',0,NULL,1457630446878720045);
INSERT INTO "entries" VALUES(1456074443980800032,32,5,1767596580000,1,'[{"fact":"Began"}]','[]','[]',0,NULL,1457630446878720047);
INSERT INTO "entries" VALUES(1456074443980800032,33,1,1767596580000,1,'[{"fact":"TaskSet","number":33,"description":"Calm the crowd","difficulty":6,"hidden":true,"seconds":null}]','[]','[]',0,NULL,1457630446878720055);
INSERT INTO "entries" VALUES(1456074443980800032,34,1,1767596580000,4,'[{"fact":"Opened","number":34,"title":"Who rings it","invited":2,"parent":null},{"fact":"Joined","character":3,"side":1,"by":4}]','[]','[]',0,NULL,1457630446878720061);
INSERT INTO "entries" VALUES(1456074443980800032,34,2,1767596580000,3,'[{"fact":"Joined","character":2,"side":2,"by":3},{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[3,2],"subject":null}]','[]','[]',0,NULL,1457630446878720063);
INSERT INTO "entries" VALUES(1456074443980800032,34,3,1767596580000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,35,1,1767596580000,2,'[{"fact":"Opened","number":35,"title":"Who tells the tale","invited":3,"parent":null},{"fact":"Joined","character":1,"side":1,"by":2}]','[]','[]',0,NULL,1457630446878720067);
INSERT INTO "entries" VALUES(1456074443980800032,35,2,1767596580000,4,'[{"fact":"Joined","character":3,"side":2,"by":4},{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[1,3],"subject":null}]','[]','[]',0,NULL,1457630446878720069);
INSERT INTO "entries" VALUES(1456074443980800032,35,3,1767596580000,4,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,35,4,1767596580000,2,'[{"fact":"Posted","post":{"character":1,"author":2,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":null,"goal":{"text":"Be believed","hidden":false},"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":14,"Defense":9},"gate":[]},"boosts":[],"ante":null,"drained":false}}]','[]','[]',0,NULL,1457630446878720071);
INSERT INTO "entries" VALUES(1456074443980800032,35,5,1767596580000,4,'[{"fact":"Posted","post":{"character":3,"author":4,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":null,"goal":{"text":"Be believed","hidden":false},"stance":{"pairs":{"Offense":[{"key":1038825456684629552,"name":"Scholar"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":1038825456684629552,"name":"Scholar"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":11,"Defense":10},"shown":{"Offense":11,"Defense":10},"gate":[]},"boosts":[],"ante":null,"drained":false}},{"fact":"Revealed","batch":0},{"fact":"ExchangeBegan","exchange":2},{"fact":"Asked","phase":"posts","characters":[1,3],"subject":null}]','[]','[]',0,NULL,1457630446878720073);
INSERT INTO "entries" VALUES(1456074443980800032,35,6,1767596580000,4,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,2,5,1767596580000,1,'[{"fact":"Adjusted","character":9,"amount":5,"total":5,"own_favour":false,"reason":"A favour"}]','[]','[]',0,NULL,1457630446878720114);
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
	board TEXT, awaits TEXT, homeless BOOLEAN DEFAULT 0 NOT NULL, bookkeeping BIGINT, 
	CONSTRAINT pk_games PRIMARY KEY (server, number), 
	CONSTRAINT fk_games_servers FOREIGN KEY(server) REFERENCES servers (server)
);
INSERT INTO "games" VALUES(1456074443980800032,1,'event',1456074443980800041,1767225600020,23,1,'[{"since":1,"secret":"5bc0add1dde391317e3609e4a72181ad87a3c80b37c58a5c90515ff86f1d872f"}]','[]',0,NULL,NULL,NULL,0,1456074443980800042);
INSERT INTO "games" VALUES(1456074443980800032,2,'renown',1456074443980800041,1767596580024,5,0,'[]','[]',0,NULL,NULL,'{}',0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,3,'event',1456074443980800041,1767402000003,22,1,'[{"since":1,"secret":"d727b115f4ddacace87802dc4215b1323ad066b53e312078ce3484359449c4cc"},{"since":21,"secret":"bcfea8c15408813cae310038523a647fab0516d42ff1448e221263db09243e52"}]','[]',0,NULL,NULL,NULL,0,1456074443980800042);
INSERT INTO "games" VALUES(1456074443980800032,4,'duel',1456074443980800041,1767492000003,13,1,'[{"since":1,"secret":"2d4464999aeb7b38e83f9c60a9ad5a55431019da1c8d0b902632215374d4472f"},{"since":12,"secret":"81895eaf3126863a550951fe2932c1682c84961bca2a4a1da4be330ea0921ed2"}]','[]',0,NULL,'[1456074443980800041,1457191806566400007,13]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,5,'duel',1456074443980800041,1767492000010,7,1,'[{"since":1,"secret":"900a8d245f05e0507aadb0020b074e4074464d4e585136b3f7efa0a445780e23"}]','[]',0,NULL,'[1456074443980800041,1457191806566400021,7]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,6,'skirmish',1456074443980800041,1767492000017,7,1,'[{"since":1,"secret":"2b41d5aeafeabca627716f2dfd030849dd920b31d94b4c3bf5d0e99ab42601de"}]','[]',0,NULL,'[1456074443980800041,1457191806566400039,7]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,7,'task',1456074443980800041,1767492000031,8,1,'[]','[]',0,NULL,'[1456074443980800041,1457191806566400078,8]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,8,'secret',1456074443980800041,1767492000025,3,1,'[]','[]',0,NULL,'[1456074443980800041,1457191806566400054,1]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,9,'conflict',1456074443980800041,1767492000047,20,1,'[]','[]',1,NULL,'[1456074443980800041,1457191806566400111,18]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,10,'reserve',1456074443980800041,1767492000049,2,1,'[]','[]',0,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,11,'conflict',1456074443980800041,1767492000069,20,1,'[]','[]',1,NULL,'[1456074443980800041,1457191806566400158,19]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,12,'conflict',1456074443980800041,1767492000084,12,1,'[]','[]',1,NULL,'[1456074443980800041,1457191806566400187,11]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,13,'conflict',1456074443980800041,1767492000081,3,1,'[]','[]',1,NULL,'[1456074443980800041,1457191806566400180,1]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,14,'reserve',1456074443980800041,1767492000086,2,1,'[]','[]',0,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,15,'twist',1456074443980800041,1767492000088,2,1,'[]','[]',0,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,16,'twist',1456074443980800041,1767492000093,5,1,'[]','[]',0,NULL,'[1456074443980800041,1457191806566400204,5]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,17,'twist',1456074443980800041,1767499200000,4,1,'[]','[]',0,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,18,'story',1456074443980800041,1767499200000,3,0,'[]','[]',0,NULL,NULL,'{}',0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,19,'twist',1456074443980800041,1767499200002,3,1,'[]','[]',0,NULL,'[1456074443980800041,1457222005555200017,2]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,20,'task',1456074443980800041,1767499200005,3,1,'[]','[]',0,NULL,'[1456074443980800041,1457222005555200026,3]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,21,'secret',1456074443980800041,1767499200009,4,1,'[]','[]',0,NULL,'[1456074443980800041,1457222005555200035,4]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,22,'purchase',1456074443980800042,1767499200013,2,1,'[]','[]',0,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,23,'purchase',1456074443980800042,1767499200014,1,1,'[]','[]',0,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,24,'purchase',1456074443980800042,1767499200016,2,1,'[]','[]',0,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,25,'purchase',1456074443980800042,1767499200017,1,0,'[]','[]',0,NULL,NULL,'{"characters":[2],"gms":true}',0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,26,'event',1456074443980800041,1767585660000,7,1,'[{"since":1,"secret":"4cef2c0137f64de0713d3cf148f62053d47245ad314907f285065c3010ce9a29"}]','[]',0,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,27,'event',1456074443980800041,1767589260001,6,1,'[{"since":1,"secret":"f2ced3c77d5001cd706a93c0b6945b4ee387cf72732e8d4244ed7ac42505b417"}]','[]',0,NULL,NULL,NULL,0,1456074443980800042);
INSERT INTO "games" VALUES(1456074443980800032,28,'duel',1456074443980800041,1767596580000,6,1,'[{"since":1,"secret":"11f27f5fb4e60c4a5183be178db7d2d5a10e7f274caa7e3b1055307a238444d8"}]','[]',0,NULL,'[1456074443980800041,1457630446878720001,6]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,29,'conflict',1457630446878720002,1767596580004,5,1,'[]','[]',1,NULL,'[1457630446878720002,1457630446878720009,3]',NULL,0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,30,'task',1457630446878720002,1767596580005,2,1,'[]','[]',0,NULL,'[1457630446878720002,1457630446878720017,1]',NULL,1,NULL);
INSERT INTO "games" VALUES(1456074443980800032,31,'event',1456074443980800041,1767596580008,3,0,'[{"since":1,"secret":"0d069d1615a82b4e6ba5139bf572c885b112e149d91975ef7065f1261f8c6f2d"}]','[]',0,1767855780000,'[1456074443980800042,1457630446878720024,1]','{"characters":[2],"players":[1]}',0,1456074443980800042);
INSERT INTO "games" VALUES(1456074443980800032,32,'skirmish',1456074443980800041,1767596580013,5,0,'[{"since":1,"secret":"7008ae8455bef87e006c7346da7c9968cb3fb38463c5596c45148b642ca23c8c"}]','[7,8,1,2]',0,1767682980000,'[1456074443980800041,1457630446878720048,5]','{"characters":[7,8,1,2]}',0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,33,'task',1456074443980800041,1767596580014,1,0,'[]','[]',0,NULL,'[1456074443980800041,1457630446878720057,1]','{}',0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,34,'conflict',1456074443980800041,1767596580017,3,0,'[]','[3,2]',1,1767682980000,'[1456074443980800041,1457630446878720064,3]','{"characters":[3,2]}',0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,35,'conflict',1456074443980800041,1767596580023,6,0,'[]','[1,3]',1,1767682980000,'[1456074443980800041,1457630446878720076,6]','{"characters":[1,3]}',0,NULL);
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
INSERT INTO "ledger" VALUES(1456074443980800032,1,5,'renown',1,0,20);
INSERT INTO "ledger" VALUES(1456074443980800032,1,5,'renown',2,0,8);
INSERT INTO "ledger" VALUES(1456074443980800032,1,11,'renown',2,0,10);
INSERT INTO "ledger" VALUES(1456074443980800032,1,12,'renown',1,0,15);
INSERT INTO "ledger" VALUES(1456074443980800032,1,12,'renown',2,0,5);
INSERT INTO "ledger" VALUES(1456074443980800032,1,12,'renown',3,0,12);
INSERT INTO "ledger" VALUES(1456074443980800032,1,13,'renown',3,0,20);
INSERT INTO "ledger" VALUES(1456074443980800032,1,16,'renown',1,0,14);
INSERT INTO "ledger" VALUES(1456074443980800032,1,16,'renown',2,0,20);
INSERT INTO "ledger" VALUES(1456074443980800032,1,18,'renown',1,0,20);
INSERT INTO "ledger" VALUES(1456074443980800032,1,21,'renown',3,0,15);
INSERT INTO "ledger" VALUES(1456074443980800032,2,2,'renown',1,0,5);
INSERT INTO "ledger" VALUES(1456074443980800032,3,10,'renown',1,0,20);
INSERT INTO "ledger" VALUES(1456074443980800032,3,22,'renown',1,0,-20);
INSERT INTO "ledger" VALUES(1456074443980800032,4,10,'duels lost',1,0,1);
INSERT INTO "ledger" VALUES(1456074443980800032,4,10,'duels won',2,0,1);
INSERT INTO "ledger" VALUES(1456074443980800032,4,10,'stored wins',2,1,1);
INSERT INTO "ledger" VALUES(1456074443980800032,4,12,'duels lost',1,0,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,4,12,'duels won',2,0,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,4,12,'stored wins',2,1,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,4,13,'duels lost',1,0,1);
INSERT INTO "ledger" VALUES(1456074443980800032,4,13,'duels won',2,0,1);
INSERT INTO "ledger" VALUES(1456074443980800032,4,13,'stored wins',2,1,1);
INSERT INTO "ledger" VALUES(1456074443980800032,5,5,'stored wins',2,1,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,5,7,'duels drawn',1,0,1);
INSERT INTO "ledger" VALUES(1456074443980800032,5,7,'duels drawn',2,0,1);
INSERT INTO "ledger" VALUES(1456074443980800032,5,7,'stored wins',2,1,1);
INSERT INTO "ledger" VALUES(1456074443980800032,7,3,'reserve',1,2723746908044077612,-2);
INSERT INTO "ledger" VALUES(1456074443980800032,7,4,'reserve',1,2723746908044077612,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,7,5,'reserve',1,2723746908044077612,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,7,7,'twists',2,0,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,9,5,'reserve',2,7443017949088261423,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,9,10,'reserve',1,7126012795236519418,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,9,11,'reserve',2,7443017949088261423,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,9,13,'reserve',2,1494869203012077834,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,9,13,'reserve',2,7443017949088261423,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,9,19,'reserve',1,7126012795236519418,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,9,20,'reserve',1,2322426912214041159,-10);
INSERT INTO "ledger" VALUES(1456074443980800032,9,20,'reserve',1,2723746908044077612,-10);
INSERT INTO "ledger" VALUES(1456074443980800032,9,20,'reserve',1,7126012795236519418,-12);
INSERT INTO "ledger" VALUES(1456074443980800032,9,20,'reserve',1,8059955658993268190,-8);
INSERT INTO "ledger" VALUES(1456074443980800032,9,20,'reserve',2,7443017949088261423,1);
INSERT INTO "ledger" VALUES(1456074443980800032,10,2,'reserve',1,2322426912214041159,10);
INSERT INTO "ledger" VALUES(1456074443980800032,10,2,'reserve',1,2723746908044077612,14);
INSERT INTO "ledger" VALUES(1456074443980800032,10,2,'reserve',1,7126012795236519418,14);
INSERT INTO "ledger" VALUES(1456074443980800032,10,2,'reserve',1,8059955658993268190,8);
INSERT INTO "ledger" VALUES(1456074443980800032,10,2,'reserve',2,1494869203012077834,1);
INSERT INTO "ledger" VALUES(1456074443980800032,10,2,'reserve',2,7443017949088261423,2);
INSERT INTO "ledger" VALUES(1456074443980800032,11,12,'reserve',1,7126012795236519418,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,11,13,'reserve',2,7443017949088261423,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,11,14,'reserve',3,1038825456684629552,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,12,7,'reserve',1,2723746908044077612,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,12,8,'reserve',2,7443017949088261423,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,13,1,'drilled',1,12,1);
INSERT INTO "ledger" VALUES(1456074443980800032,13,1,'drilled',2,12,1);
INSERT INTO "ledger" VALUES(1456074443980800032,13,3,'drilled',1,12,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,13,3,'drilled',2,12,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,12,12,'reserve',1,2723746908044077612,1);
INSERT INTO "ledger" VALUES(1456074443980800032,12,12,'reserve',2,1494869203012077834,-12);
INSERT INTO "ledger" VALUES(1456074443980800032,12,12,'reserve',2,5474776759575095006,-10);
INSERT INTO "ledger" VALUES(1456074443980800032,12,12,'reserve',2,7443017949088261423,-12);
INSERT INTO "ledger" VALUES(1456074443980800032,12,12,'reserve',2,8144592826377485836,-10);
INSERT INTO "ledger" VALUES(1456074443980800032,14,2,'reserve',1,8059955658993268190,-5);
INSERT INTO "ledger" VALUES(1456074443980800032,15,2,'twists',3,0,3);
INSERT INTO "ledger" VALUES(1456074443980800032,16,5,'twists',3,0,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,17,3,'twists',3,0,-2);
INSERT INTO "ledger" VALUES(1456074443980800032,17,4,'twists',3,0,2);
INSERT INTO "ledger" VALUES(1456074443980800032,19,2,'twists',3,0,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,2,3,'renown',4,0,40);
INSERT INTO "ledger" VALUES(1456074443980800032,2,4,'renown',2,0,60);
INSERT INTO "ledger" VALUES(1456074443980800032,22,1,'renown spent',2,0,25);
INSERT INTO "ledger" VALUES(1456074443980800032,22,2,'renown spent',2,0,-25);
INSERT INTO "ledger" VALUES(1456074443980800032,23,1,'renown spent',2,0,10);
INSERT INTO "ledger" VALUES(1456074443980800032,26,5,'renown',1,0,20);
INSERT INTO "ledger" VALUES(1456074443980800032,28,2,'stored wins',2,1,-1);
INSERT INTO "ledger" VALUES(1456074443980800032,28,6,'duels lost',1,0,1);
INSERT INTO "ledger" VALUES(1456074443980800032,28,6,'duels won',2,0,1);
INSERT INTO "ledger" VALUES(1456074443980800032,28,6,'stored wins',2,1,1);
INSERT INTO "ledger" VALUES(1456074443980800032,31,3,'renown',2,0,10);
INSERT INTO "ledger" VALUES(1456074443980800032,2,5,'renown',9,0,5);
CREATE TABLE logins (
	shard INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_logins PRIMARY KEY (shard, at)
);
CREATE TABLE messages (
	server BIGINT NOT NULL, 
	game INTEGER NOT NULL, 
	entry INTEGER NOT NULL, 
	message BIGINT NOT NULL, 
	channel BIGINT NOT NULL, 
	player INTEGER NOT NULL, 
	source INTEGER, 
	slot INTEGER, 
	digest BIGINT, 
	result BOOLEAN NOT NULL, 
	webhook BIGINT, 
	trouble TEXT, 
	borrowed BOOLEAN NOT NULL, 
	CONSTRAINT pk_messages PRIMARY KEY (server, game, entry, message), 
	CONSTRAINT fk_messages_entries FOREIGN KEY(server, game, entry) REFERENCES entries (server, game, number)
);
INSERT INTO "messages" VALUES(1456074443980800032,1,1,1456074443980800054,1456074443980800041,1,1,0,6529968444420521386,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,1,1456074443980800055,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,1,1456074443980800058,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,2,1456074443980800061,1456074443980800042,1,2,0,3670896994163693252,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,3,1456074443980800063,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,5,1456074443980800068,1456074443980800041,2,5,0,5869855613624486275,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,5,1456074443980800069,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,6,1456074443980800072,1456074443980800041,4,6,0,274594158429359653,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,6,1456074443980800073,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,7,1456074443980800076,1456074443980800041,1,7,0,5976153997733015446,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,7,1456074443980800077,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,8,1456074443980800080,1456074443980800041,2,8,0,284792173910332254,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,10,1456074443980800085,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,10,1456074443980800086,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,11,1456074443980800090,1456074443980800041,3,11,0,5288863341025966840,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,11,1456074443980800091,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,12,1456074443980800094,1456074443980800041,2,12,0,8132377540656020187,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,12,1456074443980800095,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,13,1456074443980800098,1456074443980800041,4,13,0,1180364779024227259,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,13,1456074443980800099,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,14,1456074443980800101,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,14,1456074443980800102,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,15,1456074443980800106,1456074443980800041,2,15,0,5439934145575226881,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,15,1456074443980800107,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,16,1456074443980800110,1456074443980800041,3,16,0,6762958524375756648,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,16,1456074443980800111,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,17,1456074443980800113,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,17,1456074443980800114,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,18,1456074443980800118,1456074443980800041,2,18,0,4755967983663203814,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,18,1456074443980800119,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,19,1456074443980800121,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,20,1456074443980800124,1456074443980800042,1,20,0,3859901021719387340,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,21,1456074443980800127,1456074443980800041,4,21,0,8036729515626028413,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,21,1456074443980800128,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,22,1456074443980800131,1456074443980800041,1,20,0,1050027542958984390,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,23,1456074443980800137,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,4,1456074443980800065,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,22,1456074443980800132,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,22,1456074443980800133,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,2,2,1456074443980800140,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,1,1456074443980800142,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,1,1456074443980800145,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,2,1456074443980800148,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,3,1456074443980800151,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,4,1456074443980800154,1456074443980800042,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,5,1456074443980800157,1456074443980800042,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,6,1456074443980800160,1456074443980800042,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,8,1456074443980800165,1456074443980800041,1,8,0,3789298548635718690,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,7,1456074443980800162,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,8,1456074443980800166,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,9,1456074443980800171,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,10,1456074443980800173,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,11,1456074443980800176,1456074443980800042,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,12,1456074443980800179,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,13,1456074443980800182,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,14,1456074443980800185,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,15,1456368884121600000,1456074443980800042,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,16,1456467030835200000,1456074443980800041,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,16,1456467030835200001,1456074443980800042,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,17,1456716172492800000,1456074443980800042,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,19,1456814319206400002,1456074443980800041,1,19,0,1452414690677036182,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,20,1456814319206400006,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,19,1456814319206400003,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,21,1456814319206400009,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,18,1456799219712000000,1456074443980800041,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,18,1456799219712000001,1456074443980800042,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,22,1456814319206400014,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,1,1456814319206400016,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,2,1456814319206400018,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,3,1456814319206400021,1456074443980800041,2,3,0,6737993857772313039,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,3,1456814319206400022,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,4,1456814319206400024,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,5,1456814319206400027,1456074443980800041,2,5,0,8319650621088491495,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,5,1456814319206400028,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,6,1456814319206400031,1456074443980800041,2,6,0,6737993857772313039,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,6,1456814319206400032,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,7,1456814319206400034,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,9,1457176707072000000,1456074443980800041,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,10,1457191806566400001,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,12,1457191806566400005,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,11,1457191806566400003,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,13,1457191806566400007,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,5,1,1457191806566400009,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,5,5,1457191806566400017,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,5,6,1457191806566400019,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,5,7,1457191806566400021,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,6,1,1457191806566400023,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,6,3,1457191806566400027,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,6,5,1457191806566400032,1456074443980800041,4,4,0,7394502626019239646,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,6,5,1457191806566400033,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,6,6,1457191806566400036,1456074443980800041,2,6,0,2659283926917235776,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,6,6,1457191806566400037,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,6,7,1457191806566400039,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,7,1,1457191806566400048,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,8,1,1457191806566400053,1456074443980800041,1,1,0,4635127702776014368,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,8,1,1457191806566400054,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,1,1457191806566400056,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,3,1457191806566400058,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,8,3,1457191806566400065,1456074443980800041,1,1,1,4588215466764677116,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,8,3,1457191806566400066,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,7,3,1457191806566400068,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,7,4,1457191806566400070,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,7,5,1457191806566400072,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,7,6,1457191806566400074,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,7,7,1457191806566400076,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,7,8,1457191806566400078,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,5,1457191806566400081,1456074443980800041,2,4,0,3341929539030835976,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,5,1457191806566400082,1456074443980800041,3,5,0,4236764716406975416,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,5,1457191806566400083,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,6,1457191806566400084,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,7,1457191806566400086,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,8,1457191806566400088,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,9,1457191806566400090,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,11,1457191806566400095,1456074443980800041,2,10,0,5432616792064988006,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,11,1457191806566400096,1456074443980800041,3,11,0,4236764716406975416,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,11,1457191806566400097,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,12,1457191806566400098,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,13,1457191806566400101,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,14,1457191806566400102,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,15,1457191806566400105,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,16,1457191806566400106,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,17,1457191806566400109,1456074443980800041,2,17,0,4236764716406975416,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,17,1457191806566400110,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,18,1457191806566400111,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,20,1457191806566400116,1456074443980800041,2,19,0,4236764716406975416,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,20,1457191806566400117,1456074443980800041,3,20,0,4236764716406975416,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,9,20,1457191806566400118,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,10,2,1457191806566400120,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,1,1457191806566400122,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,7,1457191806566400132,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,10,1457191806566400139,1456074443980800041,2,8,0,4236764716406975416,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,10,1457191806566400140,1456074443980800041,3,9,0,4236764716406975416,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,10,1457191806566400141,1456074443980800041,4,10,0,4236764716406975416,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,10,1457191806566400142,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,11,1457191806566400143,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,14,1457191806566400150,1456074443980800041,2,12,0,4236764716406975416,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,14,1457191806566400151,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,15,1457191806566400152,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,16,1457191806566400154,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,17,1457191806566400155,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,18,1457191806566400157,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,19,1457191806566400158,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,11,20,1457191806566400160,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,12,1,1457191806566400162,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,12,3,1457191806566400164,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,12,5,1457191806566400169,1456074443980800041,2,4,0,4236764716406975416,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,12,5,1457191806566400170,1456074443980800041,3,5,0,4236764716406975416,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,12,5,1457191806566400171,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,12,6,1457191806566400172,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,12,8,1457191806566400177,1456074443980800041,2,7,0,4236764716406975416,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,12,8,1457191806566400178,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,12,9,1457191806566400179,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,13,1,1457191806566400180,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,13,2,1457191806566400182,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,13,3,1457191806566400184,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,12,10,1457191806566400186,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,12,11,1457191806566400187,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,12,12,1457191806566400189,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,14,2,1457191806566400192,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,15,2,1457191806566400194,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,16,2,1457191806566400197,1456074443980800041,4,2,0,483664754605739256,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,16,2,1457191806566400198,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,16,3,1457191806566400200,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,16,4,1457191806566400202,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,16,5,1457191806566400204,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,17,2,1457191806566400206,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,17,4,1457222005555200001,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,17,3,1457206906060800000,1456074443980800041,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,18,1,1457222005555200004,1456074443980800041,2,1,0,3615767429589255621,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,18,1,1457222005555200005,1456074443980800041,2,1,0,3537477262395299103,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,18,2,1457222005555200009,1456074443980800041,1,2,0,6024559039338550853,0,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,18,3,1457222005555200012,1456074443980800041,3,3,0,NULL,0,NULL,NULL,1);
INSERT INTO "messages" VALUES(1456074443980800032,19,2,1457222005555200017,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,20,1,1457222005555200021,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,20,2,1457222005555200024,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,20,3,1457222005555200026,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,21,1,1457222005555200029,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,21,2,1457222005555200031,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,21,3,1457222005555200033,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,21,4,1457222005555200035,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,2,3,1457222005555200039,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,2,4,1457222005555200044,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,22,2,1457222005555200051,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,22,1,1457222005555200047,1456074443980800042,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,23,1,1457222005555200054,1456074443980800042,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,24,2,1457222005555200060,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,24,1,1457222005555200057,1456074443980800042,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,25,1,1457222005555200063,1456074443980800042,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,26,1,1457222005555200066,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,26,1,1457222005555200069,1457222005555200064,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,26,2,1457222005555200072,1457222005555200064,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,26,3,1457222005555200073,1457222005555200064,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,26,4,1457222005555200075,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,26,5,1457222005555200077,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,27,1,1457222005555200080,1456074443980800041,1,1,0,8970218211879951170,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,27,1,1457222005555200081,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,27,1,1457222005555200082,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,27,2,1457222005555200087,1456074443980800042,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,27,3,1457584393420800000,1456074443980800042,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,26,7,1457584645079040001,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,27,4,1457599492915200000,1456074443980800041,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,27,4,1457599492915200001,1456074443980800042,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,27,6,1457599744573440006,1456074443980800041,1,6,0,93732264914275935,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,27,5,1457599744573440001,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,27,5,1457599744573440002,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,28,1,1457599744573440009,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,28,2,1457599744573440011,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,28,4,1457614844067840000,1456074443980800041,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,28,5,1457629943562240000,1456074443980800041,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,28,6,1457630446878720001,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,29,1,1457630446878720007,1457630446878720002,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,29,3,1457630446878720009,1457630446878720002,5,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,29,5,1457630446878720013,1457630446878720002,0,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,30,1,1457630446878720017,1457630446878720002,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,31,1,1457630446878720023,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,31,1,1457630446878720026,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,31,2,1457630446878720028,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,31,3,1457630446878720030,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,32,1,1457630446878720040,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,32,5,1457630446878720048,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,33,1,1457630446878720057,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,34,1,1457630446878720062,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,34,3,1457630446878720064,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,35,1,1457630446878720068,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,35,3,1457630446878720070,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,35,5,1457630446878720075,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,35,6,1457630446878720076,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,2,5,1457630446878720115,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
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
INSERT INTO "players" VALUES(1456074443980800032,1,'Morgan',0,1456074443980800040,NULL);
INSERT INTO "players" VALUES(1456074443980800032,2,'Ana',0,1456074443980800036,1);
INSERT INTO "players" VALUES(1456074443980800032,3,'Ben',0,1456074443980800037,NULL);
INSERT INTO "players" VALUES(1456074443980800032,4,'Cleo',0,1456074443980800038,NULL);
INSERT INTO "players" VALUES(1456074443980800032,5,'A former player',0,NULL,NULL);
INSERT INTO "players" VALUES(1456074443980800032,6,'Dev',0,1456074443980800039,NULL);
CREATE TABLE receipts (
	"key" BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY ("key")
);
CREATE TABLE revisions (
	server BIGINT NOT NULL, 
	game INTEGER NOT NULL, 
	entry INTEGER NOT NULL, 
	CONSTRAINT pk_revisions PRIMARY KEY (server, game, entry), 
	CONSTRAINT fk_revisions_entries FOREIGN KEY(server, game, entry) REFERENCES entries (server, game, number)
);
CREATE TABLE servers (
	server BIGINT NOT NULL, 
	timezone TEXT NOT NULL, 
	approval BOOLEAN NOT NULL, 
	gm_role BIGINT, posting TEXT DEFAULT 'card' NOT NULL, bookkeeping BIGINT, patience TEXT, steward INTEGER, story BIGINT, rules TEXT, 
	CONSTRAINT pk_servers PRIMARY KEY (server)
);
INSERT INTO "servers" VALUES(1456074443980800032,'Europe/Lisbon',1,NULL,'character',1456074443980800042,NULL,1,NULL,'{"name":"Saltmarsh","die":10,"currency":"Salt","currency_short":"salt","problems_per_character":2,"difficulty_above_best":10,"solve_bonus":10,"ranks":{"F":0,"E":1,"D":2,"C":4,"B":6,"A":9,"S":12},"doubled":{"A":2,"S":3},"categories":{"Combatants":[],"Hazard":[],"Obstacle":["Speed"],"Courtly":[]},"heroism":{"bonus":8,"margin":3},"follow_up":{"within":5,"bonus":1,"from_higher":2},"rewards":{"miss":10,"solve":20,"team":15},"prices":{"F":10,"E":15,"D":25,"C":40,"B":80},"renamed":{},"revision":2,"history":{"2":{"Social":"Courtly"}}}');
CREATE INDEX ix_messages_server_message ON messages (server, message);
COMMIT;
