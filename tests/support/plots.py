"""Short runs of play that set up what a random walk would seldom come upon.

A step is a member's command, or a control in the last reply, by its action or its label.
Any may be refused.
"""

from tests.support.answers import SCORES

USE = "Use this post"
_PAIRS = {"offense": "Spy + Nanotech", "defense": "Spy + Metatech", "goal": "Win", "send": True}
_TUPPERS = b'{"tuppers": [%s]}' % b",".join(b'{"name": "Tupper %d"}' % n for n in range(60))
_CROWD = b"name,Speed\n" + b"".join(b"Extra %d,D\n" % n for n in range(25))


def step(member, command, /, **options):
    return member, command, options


def plots(t, chance, story):
    a, b, c = chance.sample([t.ana, t.ben, t.cleo], 3)
    return [
        *_events(t, chance, a, b, story),
        *_fights(t, a, b, c, story),
        *_diceless(t, a),
        *_sheets(t),
        [step(t.ana, "renown spend", amount=2, reason="A horse"), step(t.gm, "renown approve")],
        [step(t.ben, "renown spend", skill="Speed"), step(t.gm, "renown show", character="Tobin")],
        [step(t.gm, "setup"), "setup"],
    ]


def _events(t, chance, a, b, story):
    wall = {"description": "Wall", "category": "Obstacle", "difficulty": chance.choice([9, 12, 30])}
    begun = [step(t.gm, "event start", title="Bell"), step(t.gm, "problem add", **wall)]
    attempt = {"problem": chance.choice("112"), "skill": "Speed", **story}
    daring = step(b, "attempt", heroism=True, **attempt)
    dry = step(t.gm, "event start", title="Dry", problems_per_character=0)
    return [
        [*begun, step(a, "attempt", **attempt)],
        [*begun, step(a, USE)],
        [*begun, daring, step(t.gm, "round close")],
        [*begun, daring, step(t.gm, "event end")],
        [step(t.gm, "event end"), dry, step(a, "event join"), step(t.gm, "play"), "problems-allow"],
        [step(t.gm, "event start", title="Soon", starts="in 2 days")],
    ]


def _fights(t, a, b, c, story):
    def lobby(kind, opening, **terms):
        return [step(t.gm, f"{kind} end"), step(a, opening, **terms), step(b, f"{kind} join")]

    def of_three(kind, opening, **terms):
        return [*lobby(kind, opening, **terms), step(c, f"{kind} join"), step(a, f"{kind} begin")]

    def with_npcs(kind, opening, **terms):
        npcs = [step(t.gm, f"{kind} join", character=name) for name in ("Orc", "Imp")]
        options = [step(t.gm, "play"), "fight-options", f"{kind}-give-up-as"]
        return [*lobby(kind, opening, **terms), *npcs, step(a, f"{kind} begin"), *options]

    def overseen(kind):
        return [step(t.gm, "play"), "GM tools", f"{kind}-oversee", "fight-options-of"]

    duel, skirmish = of_three("duel", "fight", open=True), of_three("skirmish", "skirmish start")
    pair = [step(t.gm, "duel end"), step(a, "fight", opponent=b), step(b, "duel accept")]
    return [
        [*lobby("duel", "fight", open=True), step(c, "duel status"), "fight-options", "duel-enter"],
        [*pair, step(c, "fight", open=True), *overseen("duel")],
        with_npcs("duel", "fight", open=True),
        with_npcs("skirmish", "skirmish start"),
        [*pair, step(a, "duel act"), step(b, "duel act")],
        [*duel, step(a, USE), "use-intent-at", *overseen("duel")],
        [*duel, *overseen("duel")],
        [*lobby("skirmish", "skirmish start"), step(c, "skirmish status"), "fight-options"],
        [*skirmish, step(a, "skirmish attack", aim=7, target="#2", **story), *overseen("skirmish")],
        [*skirmish, step(a, USE)],
    ]


def _diceless(t, a):
    grant = step(t.gm, "twist grant", character="#1")
    conflict = [
        step(t.gm, "conflict end"),
        step(t.ana, "conflict start", opponent="#2"),
        step(t.ben, "conflict join"),
    ]
    posts = [step(member, "conflict post", story="On", **_PAIRS) for member in (t.ana, t.ben)]
    aimed = step(t.ana, "twist spend", theme="Fate", story="Rain", target="#2")
    task = step(t.gm, "task set", description="The lock", difficulty=7, time="1 day")
    return [
        [task, step(t.gm, "play"), "GM tools", "diceless-rulings"],
        [*conflict, *posts],
        [*conflict, posts[0], step(t.gm, "conflict status"), "conflict-more"],
        [step(a, "secret post", text="Hush", gate="Metatech 5")],
        [step(a, "twist spend", theme="Fate", gm_narrates=True), step(t.gm, "play")],
        [step(t.gm, "twist spend", character="Orc", theme="Fate", gm_narrates=True), "twist-told"],
        [grant, aimed, step(t.ben, "play"), "twist-question"],
        [step(t.gm, "reserve show", character="#2")],
    ]


def _sheets(t):
    def imported(member, content):
        return step(member, "character import", file=("cast.txt", content))

    late = [
        step(member, "character create", name="Late", scores=SCORES) for member in (t.dev, t.cleo)
    ]
    return [
        [imported(t.dev, _TUPPERS)],
        [imported(t.gm, b"name,player,renown,Speed,Soldier\nWren,Ana,900,B,5\n")],
        [imported(t.gm, _CROWD), step(t.gm, "play"), "GM tools", "diceless-upkeep"],
        [imported(t.ana, b"Name: Wren\nLeap C")],
        [step(t.gm, "setup", approval=True), *late, step(t.gm, "character approve")],
        [step(t.gm, "setup", approval=False), step(t.gm, "play"), "GM tools", "character-npc"],
    ]
