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
INSERT INTO "characters" VALUES(1456074443980800032,1,2,'Wren','{"skills":[{"name":"Speed","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Acrobatics","rank":"D","category":"Obstacle","doubled":false,"renown":false},{"name":"Marksmanship","rank":"E","category":"Combatants","doubled":false,"renown":false},{"name":"Haggling","rank":"C","category":"Social","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[{"name":"Nanotech","rating":7,"raises":[[1,0]],"counted":[]},{"name":"Metatech","rating":5,"raises":[[1,0]],"counted":[]},{"name":"Cognitech","rating":6,"raises":[[1,0]],"counted":[]},{"name":"Smuggler","rating":7,"raises":[[1,0]],"counted":[]},{"name":"Spy","rating":4,"raises":[[1,0]],"counted":[]}],"values":[{"name":"Freedom","rating":3,"raises":[[1,0]],"counted":[]}],"themes":["Intrigue"],"reserves":[[2723746908044077612,14],[2322426912214041159,10],[3662365570377107417,12],[7126012795236519418,14],[8059955658993268190,8]]}',0,0,1,'https://example.com/wren.png',NULL,NULL,0,NULL);
INSERT INTO "characters" VALUES(1456074443980800032,2,3,'Tobin','{"skills":[{"name":"Strength","rank":"C","category":"Combatants","doubled":false,"renown":false},{"name":"Martial Arts","rank":"D","category":"Combatants","doubled":false,"renown":false},{"name":"Durability","rank":"D","category":"Hazard","doubled":false,"renown":false},{"name":"Speed","rank":"E","category":"Obstacle","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[{"name":"Stringtech","rating":7,"raises":[[1,0]],"counted":[]},{"name":"Metatech","rating":2,"raises":[[1,0]],"counted":[]},{"name":"Biotech","rating":5,"raises":[[1,0]],"counted":[]},{"name":"Soldier","rating":6,"raises":[[1,0]],"counted":[]},{"name":"Sailor","rating":5,"raises":[[1,0]],"counted":[]}],"values":[{"name":"Loyalty","rating":4,"raises":[[1,0]],"counted":[]}],"themes":["Action"],"reserves":[[7443017949088261423,14],[2322426912214041159,4],[8144592826377485836,10],[1494869203012077834,12],[5474776759575095006,10]]}',0,0,1,'https://example.com/tobin.png',NULL,NULL,0,NULL);
INSERT INTO "characters" VALUES(1456074443980800032,3,4,'Isolde','{"skills":[{"name":"Mist Step","rank":"B","category":"Obstacle","doubled":true,"renown":false},{"name":"Stamina","rank":"E","category":"Hazard","doubled":false,"renown":false},{"name":"Charm","rank":"D","category":"Social","doubled":false,"renown":false}],"level":null,"pool":null,"scores":[{"name":"Metatech","rating":4,"raises":[[1,0]],"counted":[]},{"name":"Nanotech","rating":5,"raises":[[1,0]],"counted":[]},{"name":"Scholar","rating":6,"raises":[[1,0]],"counted":[]},{"name":"Locality (Tao)","rating":5,"raises":[[1,0]],"counted":[]}],"values":[{"name":"Truth","rating":2,"raises":[[1,0]],"counted":[]}],"themes":["Wonder"],"reserves":[[2322426912214041159,8],[2723746908044077612,10],[1038825456684629552,12],[617621888296421887,10]]}',0,0,1,'https://example.com/isolde.png',NULL,NULL,0,NULL);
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
INSERT INTO "entries" VALUES(1456074443980800032,2,1,1767225600000,1,'[{"fact":"TaskSet","number":2,"description":"Wake the bell''s old machines","difficulty":8,"hidden":false,"seconds":86400}]','[]','[]',0,NULL,1456074443980800098);
INSERT INTO "entries" VALUES(1456074443980800032,2,2,1767225600000,4,'[{"fact":"HelpOffered","helper":3,"to":null}]','[]','[]',0,NULL,1456074443980800101);
INSERT INTO "entries" VALUES(1456074443980800032,3,1,1767225600000,1,'[{"fact":"SecretPosted","number":3,"author":1,"intro":"The envoy from Tao bows, and admires the bell at length.","text":"That was the bow one gives to the dead. He knows who sank the chapel.","gate":[{"score":{"key":2322426912214041159,"name":"Metatech"},"rating":5},{"score":{"key":617621888296421887,"name":"Locality (Tao)"},"rating":5}],"voice":0}]','[]','[]',0,NULL,1456074443980800103);
INSERT INTO "entries" VALUES(1456074443980800032,4,1,1767225600000,2,'[{"fact":"Opened","number":4,"title":"Who keeps the bell","invited":2,"parent":null},{"fact":"Joined","character":1,"side":1,"by":2}]','[]','[]',0,NULL,1456074443980800107);
INSERT INTO "entries" VALUES(1456074443980800032,4,2,1767225600000,3,'[{"fact":"Joined","character":2,"side":2,"by":3},{"fact":"ExchangeBegan","exchange":1},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1456074443980800109);
INSERT INTO "entries" VALUES(1456074443980800032,4,3,1767225600000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,4,4,1767225600000,2,'[{"fact":"Posted","post":{"character":1,"author":2,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"Wren leans on the cart as if she had never thought of taking it.","goal":{"text":"Sell the bell to the envoy","hidden":true},"stance":{"pairs":{"Offense":[{"key":7126012795236519418,"name":"Smuggler"},{"key":2723746908044077612,"name":"Nanotech"}],"Defense":[{"key":8059955658993268190,"name":"Spy"},{"key":2322426912214041159,"name":"Metatech"}]},"value":null,"true":{"Offense":14,"Defense":9},"shown":{"Offense":9,"Defense":9},"gate":[{"score":{"key":2723746908044077612,"name":"Nanotech"},"rating":5},{"score":{"key":2322426912214041159,"name":"Metatech"},"rating":3}]},"boosts":[],"ante":null,"drained":false}}]','[]','[]',0,NULL,1456074443980800111);
INSERT INTO "entries" VALUES(1456074443980800032,4,5,1767225600000,3,'[{"fact":"Posted","post":{"character":2,"author":3,"stood_in":false,"exchange":1,"batch":0,"move":"stay","text":"Tobin sits.","goal":{"text":"Ring it","hidden":false},"stance":{"pairs":{"Offense":[{"key":1494869203012077834,"name":"Soldier"},{"key":7443017949088261423,"name":"Stringtech"}],"Defense":[{"key":5474776759575095006,"name":"Sailor"},{"key":8144592826377485836,"name":"Biotech"}]},"value":null,"true":{"Offense":13,"Defense":10},"shown":{"Offense":13,"Defense":10},"gate":[]},"boosts":[],"ante":null,"drained":false}},{"fact":"Revealed","batch":0},{"fact":"ExchangeBegan","exchange":2},{"fact":"Asked","phase":"posts","characters":[1,2],"subject":null}]','[]','[]',0,NULL,1456074443980800113);
INSERT INTO "entries" VALUES(1456074443980800032,4,6,1767225600000,3,'[{"fact":"Prompted","child":null}]','[]','[]',0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800032,4,7,1767225600000,2,'[{"fact":"Posted","post":{"character":1,"author":2,"stood_in":false,"exchange":2,"batch":1,"move":"escape","text":"Wren bolts.","goal":null,"stance":null,"boosts":[],"ante":{"key":7126012795236519418,"name":"Smuggler"},"drained":false}}]','[]','[]',0,NULL,1456074443980800119);
INSERT INTO "entries" VALUES(1456074443980800032,5,1,1767225600000,3,'[{"fact":"TermsSet","terms":{"hp":3,"levels":"off","stored":"all","rolls":"shared","area":false}},{"fact":"Entered","character":2,"side":1,"level":null,"pets":0},{"fact":"LobbyOpened","invited":2,"open":false}]','[]','[]',0,NULL,1456074443980800121);
INSERT INTO "entries" VALUES(1456074443980800032,5,2,1767225600000,2,'[{"fact":"Accepted"},{"fact":"Entered","character":1,"side":2,"level":null,"pets":0},{"fact":"Began"}]','[]','[]',0,NULL,1456074443980800123);
INSERT INTO "entries" VALUES(1456074443980800032,5,3,1767225600000,2,'[{"fact":"Declared","intent":{"character":1,"target":2,"text":"A feint."}}]','[]','[]',0,NULL,1456074443980800125);
INSERT INTO "entries" VALUES(1456074443980800032,5,4,1767225600000,3,'[{"fact":"Declared","intent":{"character":2,"target":1,"text":null}},{"fact":"Rolled","contests":[{"pair":[2,1],"bonuses":[0,0],"throws":[[1,6]]}],"hits":[[1,2]],"shared":true}]','[[6,1],[6,6]]','[]',1,NULL,1456074443980800129);
INSERT INTO "entries" VALUES(1456074443980800032,5,5,1767225600000,3,'[{"fact":"NoEffect","attacker":1,"defender":2,"clue":"Not with that."}]','[]','[]',0,NULL,1456074443980800131);
INSERT INTO "entries" VALUES(1456074443980800032,5,6,1767225600000,2,'[{"fact":"Declared","intent":{"character":1,"target":2,"text":null}}]','[]','[]',0,NULL,1456074443980800133);
INSERT INTO "entries" VALUES(1456074443980800032,5,7,1767225600000,3,'[{"fact":"Shelved","round":1},{"fact":"Declared","intent":{"character":2,"target":1,"text":"A shove."}},{"fact":"Rolled","contests":[{"pair":[2,1],"bonuses":[0,0],"throws":[[6,1]]}],"hits":[[2,1]],"shared":true}]','[[6,6],[6,1]]','[]',1,NULL,1456074443980800135);
INSERT INTO "entries" VALUES(1456074443980800032,6,1,1767225600000,4,'[{"fact":"TermsSet","terms":{"mode":"declare","ladder":"standard","track":"additive","called":false,"miss_frees_dice":false,"max_rounds":20}},{"fact":"Entered","character":3,"side":1,"pool":3},{"fact":"LobbyOpened","invited":2,"open":false}]','[]','[]',0,NULL,1456074443980800139);
INSERT INTO "entries" VALUES(1456074443980800032,6,2,1767225600000,2,'[{"fact":"Accepted"},{"fact":"Entered","character":1,"side":2,"pool":3},{"fact":"Began"}]','[]','[]',0,NULL,1456074443980800141);
INSERT INTO "entries" VALUES(1456074443980800032,6,3,1767225600000,4,'[{"fact":"Declared","character":3,"round":1,"order":{"target":1,"aim":7,"called":false,"hold":0,"effect":null,"story":"The mist thickens, and a staff swings out of it."}}]','[]','[]',0,NULL,1456074443980800143);
INSERT INTO "entries" VALUES(1456074443980800032,6,4,1767225600000,2,'[{"fact":"Declared","character":1,"round":1,"order":{"target":3,"aim":4,"called":false,"hold":0,"effect":null,"story":null}},{"fact":"Revealed","throws":[{"character":3,"dice":[2,1,1],"reached":null,"unused":0,"severity":0},{"character":1,"dice":[6,2,1],"reached":4,"unused":2,"severity":1}],"tolls":[{"character":3,"before":0,"after":1,"blows":[{"attacker":1,"severity":1,"left":1}],"healed":0,"gained":[],"removed":[]},{"character":1,"before":0,"after":0,"blows":[],"healed":0,"gained":[],"removed":[]}],"rolled_first":false}]','[[6,1],[6,1],[6,2],[6,6],[6,2],[6,1]]','[]',1,NULL,1456074443980800145);
INSERT INTO "entries" VALUES(1456074443980800032,6,5,1767225600000,4,'[{"fact":"Declared","character":3,"round":2,"order":{"target":1,"aim":13,"called":false,"hold":0,"effect":null,"story":"The staff comes round again."}}]','[]','[]',0,NULL,1456074443980800149);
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
INSERT INTO "games" VALUES(1456074443980800032,1,'event',1456074443980800041,1767225600008,11,0,'[{"since":1,"secret":"8926dc8de33e7904d08fe8dff5fe64c245f07d558c2f4340de9dddac0cecc178"}]','[]',0,1767484800000,'[1456074443980800042,1456074443980800057,1]','{"characters":[2,1,3],"players":[1]}',0,1456074443980800042);
INSERT INTO "games" VALUES(1456074443980800032,2,'task',1456074443980800041,1767225600010,2,0,'[]','[]',0,NULL,'[1456074443980800041,1456074443980800100,1]','{}',0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,3,'secret',1456074443980800041,1767225600011,1,0,'[]','[]',0,NULL,'[1456074443980800041,1456074443980800106,1]','{}',0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,4,'conflict',1456074443980800041,1767225600018,7,0,'[]','[1,2]',1,1767312000000,'[1456074443980800041,1456074443980800118,6]','{"characters":[2]}',0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,5,'duel',1456074443980800041,1767225600025,7,0,'[{"since":1,"secret":"48dface88c2f2c55669cc68bf61e39a88e35885b89d9b53634bb4f8a5cab8fc5"}]','[2,1]',0,1767312000000,'[1456074443980800041,1456074443980800138,7]','{"characters":[2,1]}',0,NULL);
INSERT INTO "games" VALUES(1456074443980800032,6,'skirmish',1456074443980800041,1767225600030,5,0,'[{"since":1,"secret":"cf32b4f8afec489f831e8852d10f70764990dbf1a5a8fc6f5d0668ce9927741a"}]','[3,1]',0,1767312000000,'[1456074443980800041,1456074443980800148,4]','{"characters":[1]}',0,NULL);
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
INSERT INTO "ledger" VALUES(1456074443980800032,4,7,'reserve',1,7126012795236519418,-1);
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
INSERT INTO "messages" VALUES(1456074443980800032,1,1,1456074443980800055,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,1,1456074443980800056,1456074443980800042,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,2,1456074443980800061,1456074443980800042,1,2,0,3670896994163693252,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,3,1456074443980800063,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,1,4,1456074443980800065,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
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
INSERT INTO "messages" VALUES(1456074443980800032,2,1,1456074443980800100,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,1,1456074443980800105,1456074443980800041,1,1,0,4635127702776014368,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,3,1,1456074443980800106,1456074443980800041,1,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,1,1456074443980800108,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,3,1456074443980800110,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,5,1456074443980800115,1456074443980800041,2,4,0,3341929539030835976,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,5,1456074443980800116,1456074443980800041,3,5,0,1938014804715805792,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,5,1456074443980800117,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,4,6,1456074443980800118,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,5,1,1456074443980800122,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,5,2,1456074443980800124,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,5,3,1456074443980800127,1456074443980800041,2,3,0,6737993857772313039,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,5,3,1456074443980800128,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,5,4,1456074443980800130,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,5,7,1456074443980800137,1456074443980800041,3,7,0,7268244904921888714,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,5,7,1456074443980800138,1456074443980800041,3,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,6,1,1456074443980800140,1456074443980800041,4,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,6,2,1456074443980800142,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,6,4,1456074443980800147,1456074443980800041,4,3,0,6021000641080031239,0,1456074443980800053,NULL,0);
INSERT INTO "messages" VALUES(1456074443980800032,6,4,1456074443980800148,1456074443980800041,2,NULL,NULL,NULL,1,NULL,NULL,0);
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
INSERT INTO "players" VALUES(1456074443980800032,2,'Ana',0,1456074443980800036,NULL);
INSERT INTO "players" VALUES(1456074443980800032,3,'Ben',0,1456074443980800037,NULL);
INSERT INTO "players" VALUES(1456074443980800032,4,'Cleo',0,1456074443980800038,NULL);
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
INSERT INTO "servers" VALUES(1456074443980800032,'UTC',0,NULL,'character',1456074443980800042,NULL,1,NULL,NULL);
CREATE INDEX ix_messages_server_message ON messages (server, message);
COMMIT;
