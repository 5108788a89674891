"""Markers are planted in everything secret, and looked for in everything that goes out."""

import json
import logging

from engine.core.caller import Caller
from engine.diceless.rules import CONFLICT, SECRET, TASK
from engine.records import history
from engine.store import codec
from tests.diceless.play import PAIRS, begin, first_exchange
from tests.support.table import controls_of

MARKER = "Zyzzyva"
HIDDEN_DIFFICULTY = 73


def whole(message):
    embeds = [embed.to_dict() for embed in message.embeds]
    return json.dumps([message.content, embeds, controls_of(message)], ensure_ascii=False)


async def all_that_reaches(table, outsider):
    said = [await outsider("conflict read"), await outsider("conflict status")]
    for game in "123":
        said += [await outsider("history", game=game), await outsider("undo", game=game)]
    for command, options in [
        ("secret read", {"secret": "1"}),
        ("secret read", {"secret": "zyz"}),
        ("secret reveal", {"secret": "1"}),
        ("character show", {"character": "Wren"}),
        ("character edit", {"character": "Wren", "remove": "z"}),
        ("reserve show", {"character": "Wren"}),
        ("task try", {"task": "2", "score": "Zyzzyve Pilot", "character": "Wren"}),
        ("twist spend", {"character": "Wren"}),
        ("conflict post", {"character": "Wren"}),
        ("conflict deny", {"character": "Wren", "score": "z"}),
    ]:
        said.append(await outsider(command, **options))
    said.append(await outsider.tap(table.card("Try"), "Try"))
    texts = [whole(message) for answer in said for message in answer.messages]
    for command, option in [
        ("secret read", "secret"),
        ("history", "game"),
        ("task try", "score"),
        ("task try", "value"),
        ("twist spend", "theme"),
        ("conflict post", "offense"),
        ("conflict post", "ante"),
        ("conflict post", "value"),
    ]:
        filled = {} if option == "game" else {"character": "Wren"}
        texts += await outsider.suggestions(command, option, **filled)
    return "\n".join([*texts, *map(whole, table.posts()), await facts_seen_by(table, outsider)])


async def facts_seen_by(table, member):
    """What an export is made of."""
    caller = Caller(server=table.guild.id, user=member.id, name="Reader")
    async with table.bot.referee.session(caller) as session:
        seen = []
        for number, rules in enumerate((SECRET, TASK, CONFLICT), 1):
            game, journal = await session.load(rules, number), await session.journal(rules, number)
            steps = history.walk(session.server, game, journal, session.person(game.state))
            seen += [codec.encode(step.facts) for step in steps]
        return "\n".join(seen)


async def test_no_marker_reaches_the_channel_a_reader_who_fails_the_gate_or_the_log(stage, caplog):
    for name in ("bot", "cogs", "engine"):
        caplog.set_level(logging.DEBUG, name)
    await stage.ana(
        "character edit",
        character="Wren",
        scores=f"{MARKER} Pilot 4",
        values=f"{MARKER} 2",
        themes=f"{MARKER} lore",
    )
    await stage.ana("secret post", text=f"{MARKER} lies", gate="Metatech 5")
    await stage.gm("task set", description="T", difficulty=HIDDEN_DIFFICULTY, hidden=True)
    await stage.dev("task try", task="2", score="Bio")
    await first_exchange(stage, goal=MARKER, hide_goal=True, boost="Offense 23", show_offense=9)
    await stage.ana("conflict post", story=f"{MARKER} undone", send=True)
    await stage.gm("undo")
    await stage.ana("conflict post", story=f"{MARKER} sealed", goal=f"{MARKER} two", send=True)

    sent = await all_that_reaches(stage, stage.dev)
    assert "Offense 9" in sent
    for secret in (MARKER, f"ifficulty {HIDDEN_DIFFICULTY}", f":{HIDDEN_DIFFICULTY},"):
        assert secret not in sent
    assert "Offense 37" not in sent
    assert '"Offense":37' not in sent

    await stage.gm("conflict end", winner="Wren")
    assert MARKER not in await all_that_reaches(stage, stage.ben)
    assert MARKER not in caplog.text
    known = await facts_seen_by(stage, stage.ana)
    assert all(f"{MARKER} {planted}" in known for planted in ("lies", "sealed", "two"))
    assert f"Difficulty {HIDDEN_DIFFICULTY}" in await stage.gm("history", game="2")


async def test_every_command_with_a_secret_option_answers_privately(stage):
    async def answers_privately(member, command, **options):
        said = await member(command, **options)
        assert said.private, (command, said)
        assert "went wrong" not in said

    await answers_privately(stage.gm, "task set", description="T", difficulty=5, hidden=True)
    await answers_privately(stage.gm, "secret post", text="S", gate="Meta 1")
    await answers_privately(stage.gm, "reserve set", character="Wren", score="Spy", amount=9)
    await answers_privately(stage.dev, "character create", name="New", themes="Dread")
    await answers_privately(stage.dev, "character edit", character="New", scores="Bio 3")
    for move in ("escape", "fold", "drill"):
        await begin(stage)
        for member in (stage.ana, stage.ben):
            await answers_privately(member, "conflict post", goal="G", send=True, **PAIRS)
        await stage.ana("conflict post", send=True)
        await answers_privately(stage.ben, f"conflict {move}", ante="Spy")
        if move == "escape":
            await answers_privately(stage.ana, "conflict deny", reserve=1, score="Soldier")
            await answers_privately(stage.ben, "conflict escape", reserve=6, score="Spy")
    assert len(stage.saying("no winner")) == len(stage.saying("Wren wins")) == 2  # with its card


async def test_a_goal_that_replaces_a_hidden_one_is_hidden(stage):
    await first_exchange(stage, hide_goal=True)
    await stage.ana("conflict post", goal=MARKER, send=True)
    await stage.ben("conflict post", goal="Run off with it", send=True)
    assert stage.saying("New goal: hidden, for Metatech 5")
    assert stage.saying("New goal: Run off with it")
    assert not stage.saying(MARKER)


async def exported(member, game, format_):
    said = await member("export", game=str(game), format=format_)
    assert said.private
    return await said.download()


async def facts_exported(member, game, kind):
    entries = json.loads(await exported(member, game, "json"))["entries"]
    return [fact for entry in entries for fact in entry["facts"] if fact["fact"] == kind]


async def test_an_export_holds_no_number_or_name_that_its_reader_may_not_know(stage):
    await stage.gm("secret post", text=MARKER, gate="Nanotech 5")
    await stage.cleo("secret read", secret="1")
    await stage.gm("task set", description="T", difficulty=HIDDEN_DIFFICULTY, hidden=True)
    await stage.ana("task try", task="2", score="Nano")
    await stage.gm("reserve set", character="Wren", score="Soldier", amount=61)
    bluff = {"boost": "Offense 47 from Soldier", "show_offense": 9}
    await first_exchange(stage, goal=MARKER, hide_goal=True, **bluff)
    await stage.gm("conflict post", character="Wren", story=MARKER, boost="Defense 2", send=True)
    [notice] = stage.saying("A move was made for an absent player.")
    assert "Played by GM Morgan for Ana" in whole(notice)
    assert "✓ posted" in whole(stage.card("Fold"))
    assert not stage.saying(MARKER)

    secrets = (
        MARKER,
        "reads it",
        f"ifficulty {HIDDEN_DIFFICULTY}",
        "total of",
        "+47",
        "Offense 61",
    )
    for format_ in ("markdown", "html", "csv"):
        outsiders, gms = [
            "".join([await exported(member, game, format_) for game in range(1, 5)])
            for member in (stage.dev, stage.gm)
        ]
        assert [secret for secret in (*secrets, "Cleo") if secret in outsiders] == []
        assert [secret for secret in secrets if secret not in gms] == []

    async def field(game, kind, name):
        return [fact[name] for fact in await facts_exported(stage.dev, game, kind)]

    assert await field(1, "SecretPosted", "text") == [None]
    assert await field(1, "SecretRead", "character") == []
    assert await field(2, "TaskSet", "difficulty") == [None]
    assert await field(2, "Tried", "total") == [None]
    assert await field(3, "ReserveChanged", "changes") == [{}]
    wrens, _ = await field(4, "Posted", "post")
    assert (wrens["goal"]["text"], wrens["boosts"], wrens["stance"]["gate"]) == (None, [], [])
    assert wrens["stance"]["true"] == wrens["stance"]["shown"] == {"Offense": 9, "Defense": 10}
    await stage.gm("conflict end", winner="Wren")
    assert await field(4, "ReserveLost", "payment") == [[]]
    assert len(await field(4, "Posted", "post")) == 2
