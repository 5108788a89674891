"""Every kind of game as a book, from the bot and from a file."""

import json
import re
from pathlib import Path

import pytest

from tests.chronicle.reading import Page, book, from_a_file, offline
from tests.support.club import query
from tests.support.monkey import OPENINGS, Monkey

RELEASED = Path(__file__).parents[1] / "releases" / "0.1.0"


async def test_a_duel_has_its_rounds_and_a_clue_only_for_those_in_it(table):
    t = table
    await t.ana("fight", opponent=t.ben, hp=1)
    await t.ben("duel accept")
    await t.ana("duel act", intent="She lunges.")
    await t.ben("duel act", intent="He ducks.", dice=[5, 2])
    await t.ben("duel noeffect", clue="Only silver.")
    await t.ana("duel act", intent="She tries silver.")
    await t.ben("duel act", dice=[6, 1])
    await t.ben("duel take", description="He falls.")
    pattern = r"## Round \d|## The outcome|> .*|🎲 .*\d|\*\*Ana (?:hits|wins)[^.]*"
    told = [
        *("## Round 1", "> She lunges.", "> He ducks.", "🎲 Ana **5**, Ben 2"),
        *("**Ana hits Ben**, to no effect", "> Only silver."),
        *("## Round 2", "> She tries silver.", "🎲 Ana **6**, Ben 1"),
        *("**Ana hits Ben** for 2 (1 + 1 stored)", "## The outcome", "**Ana wins", "> He falls."),
    ]
    assert re.findall(pattern, await book(t.ana)) == told
    assert re.findall(pattern, await book(t.gm)) == [x for x in told if x != "> Only silver."]


async def test_a_skirmish_tells_sealed_stories_at_their_reveal(table, tmp_path):
    t = table
    t.dice.seed(1)
    await t.ana("skirmish start", opponent=t.ben)
    await t.ben("skirmish join")
    await t.ana("skirmish attack", aim=4, story="CHANGED her mind")
    await t.ana("skirmish attack", aim=7, story="She swings.")
    await t.ben("skirmish attack", aim=4, story="He jabs.")
    await t.ana("skirmish attack", aim=4, story="UNDONE by her")
    await t.ben("skirmish attack", aim=4, story="UNDONE by him")
    await t.gm("undo")
    await t.ana("skirmish attack", aim=13, story="Still sealed.")
    outsiders, own = await book(t.dev), await book(t.ana)
    assert re.findall(r"> .*", outsiders) == ["> She swings.", "> He jabs.", "> UNDONE by him"]
    assert outsiders.index("## Appendix") < outsiders.index("UNDONE")
    assert "at 13" not in outsiders
    assert re.search(r"not revealed\n\n> Still sealed.\n\nAna attacks Ben at 13", own)
    assert "CHANGED" not in own
    for member in (t.dev, t.ana):
        assert await from_a_file(member, tmp_path) == await book(member, "html")


@pytest.mark.parametrize("game", OPENINGS)
async def test_after_random_play_a_file_gives_each_reader_the_same_book(table, game, tmp_path):
    table.dice.seed(7)
    monkey = Monkey(table, game, 7)
    await monkey.set_up()
    await monkey.open_game()
    for _ in range(40):
        act = monkey.chance.choice([monkey.tap, monkey.command, monkey.sensible, monkey.sensible])
        await act(monkey.chance.choice(monkey.members))
    games = query(table.path, "SELECT number FROM games WHERE channel = ?", table.channel.id)
    assert games
    for (number,) in games:
        for member in (table.ana, table.dev, table.gm):
            text = await book(member, "html", game=str(number))
            assert await from_a_file(member, tmp_path, game=str(number)) == text
            assert "script" not in Page(text).tags


@pytest.mark.parametrize("export", sorted(RELEASED.glob("*-[0-9].json")), ids=lambda p: p.stem)
def test_an_export_of_the_first_release_becomes_a_book(export, tmp_path):
    ran = offline(export, "--output", tmp_path / "book.md", "--timezone", "tokyo")
    text = (tmp_path / "book.md").read_text()
    assert ran.exit_code == 0
    assert text.startswith(f"# {json.loads(export.read_text())['title']}\n")
    assert "Time zone: Asia/Tokyo." in text


def without_its_start(text):
    game = json.loads(text)
    return json.dumps(game | {"entries": game["entries"][4:]})


@pytest.mark.parametrize(
    ("spoil", "because"),
    [
        (lambda text: text[:500], "That is not a game from /export"),
        (lambda _: "# A chronicle", "That is not a game from /export"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "from a newer Roundkeeper"),
        (lambda text: text.replace('"Attempted"', '"Dreamed"'), "cannot be read"),
        (without_its_start, "do not fit together"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, spoil, because):
    (export := tmp_path / "game.json").write_text(spoil((RELEASED / "event-1.json").read_text()))
    ran = offline(export)
    assert (ran.exit_code, because in ran.output) == (1, True), ran.output
    assert list(tmp_path.iterdir()) == [export]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_gives_the_same_book(tmp_path, encoding):
    text = (RELEASED / "event-1.json").read_text()
    (export := tmp_path / "my game.txt").write_text(text, encoding, newline="\r\n")
    offline(RELEASED / "event-1.json", "--output", clean := tmp_path / "clean.html")
    assert Path(offline(export).output.strip()).read_text() == clean.read_text()


def test_the_export_is_never_written_over(tmp_path):
    (export := tmp_path / "game.json").write_text(text := (RELEASED / "event-1.json").read_text())
    assert "is the export itself" in offline(export, "--output", export).output
    assert "cannot read" in offline(tmp_path / "missing.json").output
    assert "Cannot write" in offline(export, "--output", tmp_path / "no" / "book.html").output
    assert export.read_text() == text
