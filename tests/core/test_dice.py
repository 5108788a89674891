"""Dice that anyone can check, and the exports that carry them."""

import csv
import hashlib
import hmac
import json
import re
from io import BytesIO, StringIO

import pytest
from markdown_it import MarkdownIt
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from engine.core.seals import Seal
from engine.text.words import grouped
from tests.problems.conftest import heist  # noqa: F401
from tests.support.club import query
from tests.support.table import open_table, text_of


@pytest.fixture
async def fair(tmp_path):
    """A table with the bot's own dice."""
    async with open_table(tmp_path / "fair.db", scripted=False) as table:
        yield table


async def exported(member, format_="json", **options):
    said = await member("export", format=format_, **options)
    assert said.private
    return await said.download()


async def play_all(t):
    """An event with an undone roll, a duel of three and a skirmish, all finished."""
    await t.ana("character create", name="Wren", skills="Speed E, Leap E, Flight E")
    await t.gm("event start", title="T")
    await t.gm("problem add", description="Wall", category="Obstacle", difficulty=30)
    await t.ana("attempt", problem="1", skill="Speed")
    await t.gm("undo")
    await t.ana("attempt", problem="1", skill="Speed")
    await t.gm("event end")
    await t.ana("fight", opponent=t.ben, open=True)
    await t.ben("duel accept")
    await t.cleo("duel join", side="2")
    await t.ana("duel begin")
    for member, target in ((t.ana, "Ben"), (t.ben, "Wren"), (t.cleo, "Wren")):
        await member("duel act", target=target)
    await t.gm("duel end")
    await t.ana("skirmish start", opponent=t.ben, mode="choose")
    await t.ben("skirmish join")
    for member in (t.ana, t.ben):
        await member("skirmish recover")
    await t.ana("skirmish concede")


def check_file(tmp_path, document, encoding="utf-8"):
    (file := tmp_path / "game.json").write_text(json.dumps(document), encoding)
    result = CliRunner().invoke(app, ["verify", str(file)], catch_exceptions=False)
    return result.exit_code, result.output


def test_the_example_in_the_docs():
    seal = Seal(1, bytes(range(32)).hex())
    assert seal.hash == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    roll = seal.dice(7, 1456074443980800000)
    assert [roll(10), roll(10), roll(6)] == [2, 9, 3]


async def test_honest_games_pass_three_checkers(fair, tmp_path):
    await play_all(fair)
    for game in "123":
        document = json.loads(await exported(fair.dev, game=game))
        assert "Verified" in await fair.dev("verify", game=game)
        assert check_file(tmp_path, document, "utf-16")[0] == 0

        # Written from docs/dice.md alone.
        [seal] = document["seals"]
        key = bytes.fromhex(seal["secret"])
        assert fair.saying(f"Dice seal: {grouped(hashlib.sha256(key).hexdigest())}")
        assert fair.saying(f"Dice secret: {grouped(seal['secret'])}")
        dice = [(e, i, die) for e in document["entries"] for i, die in enumerate(e["dice"])]
        assert len(dice) >= 3
        for entry, index, (sides, face) in dice:
            message = f"{entry['number']}:{entry['interaction']}:{index}:0".encode()
            assert int(hmac.new(key, message, "sha256").hexdigest()[:16], 16) % sides + 1 == face
    assert "This server's d10: 6 rolled" in await fair.dev("verify")


def other(face):
    return face % 10 + 1


def tamper_with_die(document):
    die = document["entries"][2]["dice"][1]
    die[1] = other(die[1])


def tamper_with_result(document):
    roll = document["entries"][4]["facts"][1]["attempt"]["roll"]
    roll["die"] = other(roll["die"])


async def test_a_tampered_export_fails(fair, tmp_path):
    await play_all(fair)
    honest = await exported(fair.dev, game="1")
    for tamper, expected, named in [
        (tamper_with_die, 1, "in move 3, die 2 (a d10) shows"),
        (tamper_with_result, 1, "in move 5, the result shows"),
        (lambda d: d["seals"][0].update(secret="0" * 64), 1, "does not match the seal"),
        (lambda d: d["entries"].pop(2), 1, "move 3, or its seal, is missing"),
        (lambda d: d.update(version=2), 2, "newer Roundkeeper"),
        (lambda d: d.update(kind="chess"), 2, "chess"),
        (lambda d: d.pop("seals"), 2, "not a game from /export"),
    ]:
        tamper(document := json.loads(honest))
        status, output = check_file(tmp_path, document)
        assert (status, named in output) == (expected, True), output


async def test_the_secret_in_use_shows_nowhere_and_a_reopened_game_has_a_new_one(fair, caplog):
    t = fair
    caplog.set_level("DEBUG", "bot")
    await play_all(t)
    reopened = await t.gm("undo", game="1")
    [(stored,)] = query(t.path, "SELECT seals FROM games WHERE number = 1")
    old, new = (Seal(**seal) for seal in json.loads(stored))
    assert old.secret != new.secret
    assert grouped(new.hash) in reopened
    assert "Not verifiable: the game is still running" in await t.gm("verify", game="1")
    await t.gm("history", game="1")
    files = [await exported(t.gm, kind, game="1") for kind in ("json", "markdown", "csv")]
    sent = [str(request.json) for request in t.env.http_requests]
    assert new.secret[:16] not in "".join(
        [*files, *sent, caplog.text, str(query(t.path, "SELECT * FROM entries"))]
    )

    await t.gm("round close")
    await t.ana("attempt", problem="1", skill="Speed")
    await t.gm("event end")
    assert "Verified: 9 dice" in await t.gm("verify", game="1")


async def test_replaced_dice_are_not_verifiable(heist, tmp_path):  # noqa: F811
    await heist.ben("attempt", problem="1", dice=[9])
    await heist.gm("event end")
    assert "Not verifiable: the host's program replaced the dice" in await heist.dev("verify")
    assert check_file(tmp_path, json.loads(await exported(heist.dev)))[0] == 2


async def test_the_chronicle_and_the_scores_keep_text_as_text(heist):  # noqa: F811
    t = heist
    story = "*Up* <b>and</b> &amp; [over](https://e.io) ![i](https://e.io) [j](javascript:x)"
    await t.ben("character edit", character="Tobin", name="=1+1;@A1|x")
    await t.ben("attempt", problem="1", dice=[7], story=f"{story}\n\nDone.")
    html = MarkdownIt().enable("table").render(await exported(t.dev, "markdown"))
    assert (
        '<p><em>Up</em> &lt;b&gt;and&lt;/b&gt; &amp;amp; <a href="https://e.io">over</a> '
        '!\u2060<a href="https://e.io">i</a> [j](javascript:x)</p>\n<p>Done.</p>'
    ) in html
    assert "<td>=1+1;@A1|x</td>" in html
    assert list(csv.reader(StringIO(await exported(t.dev, "csv")))) == [
        ["character", "player", "RP", "OP", "attempts", "solved", "created", "crises"],
        ["Wren", "Ana", "8", "0", "0", "0", "1", "0"],
        ["'=1+1;'@A1|x", "Ben", "20", "18", "1", "1", "0", "0"],
    ]


async def test_an_export_holds_only_what_the_asker_may_see(table):
    t = table
    await t.ana("skirmish start", opponent=t.ben)
    await t.ben("skirmish join")
    await t.ana("skirmish attack", aim=7, story="MARKER")
    for kind in ("json", "markdown"):
        seen = ["MARKER" in await exported(member, kind) for member in (t.ana, t.ben, t.gm)]
        assert seen == [True, False, False]


async def test_summaries_carry_a_chart_with_alt_text(heist):  # noqa: F811
    t = heist
    await t.ben("attempt", problem="1", dice=[7])
    await t.wait(days=4, seconds=20)
    report = await t.gm("event end")
    for message, scores in ((t.saying("is closed")[0], "18"), (report.message, "18, 18")):
        [chart] = message.attachments
        assert chart.description.startswith(
            f"Outcome Score after each round: {scores}. Ranks need E 50,"
        )
        assert Image.open(BytesIO(await chart.read())).mode == "RGB"
    assert re.search("Dice secret: ([0-9a-f]{16} ?){4}", text_of(report.message))
