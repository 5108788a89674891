"""A whole event as a book."""

import asyncio
import re
from itertools import count, product

import pytest

from benchmarks import giants
from cogs.chronicle.compiling import chronicle_of
from cogs.chronicle.formats import WRITERS
from cogs.chronicle.source import Source
from cogs.general.history import transcript_of
from engine.problems.rules import EVENT
from tests.chronicle.reading import FORMATS, PROSE_TAGS, Page, book, offline, page, viewed
from tests.support.bench import caller
from tests.support.club import Club
from tests.support.meters import every_call
from tests.support.table import labels_of
from tests.writing.prose import story

MARKUP = (
    '<script>alert(1)</script> <img src="https://e.io/t.gif" onerror="x"> ![i](https://e.io/t.gif) '
    "[j](javascript:alert(1)) <javascript:x> <style>*{}</style> </div> {{ 7 * 7 }}"
)
OWN_TAGS = {"html", "head", "meta", "title", "style", "body", "main", "header", "section", "nav"}
OWN_TAGS |= {"h1", "h2", "h3", "div", "article", "aside", "time", "bdi", "b", "footer", "img"}
OWN_TAGS |= {"figure", "figcaption", "svg", "path", "text", "polyline", "circle"}
OWN_TAGS |= {"table", "thead", "tbody", "tr", "th", "td"}


async def play_a_month(t):
    """Six characters in five rounds, with three posts a round each. It gives the posts in order."""
    t.dice.seed(1)
    books, numbers, posts = t.guild.create_text_channel("books"), count(), []
    cast = [
        (member, f"{name} {n}")
        for member, name in ((t.ana, "<b>Wren"), (t.ben, "Tobin"), (t.cleo, "Isolde"))
        for n in (1, 2)
    ]
    for member, name in cast:
        await member("character create", name=name, skills="Speed D", description=MARKUP)
    await t.ben("character edit", character="Tobin 1", avatar='https://e.io/t.png?"onload="x')
    await t.gm("setup", posting="character", bookkeeping=books)
    await t.gm("event start", title="</title><script>", premise=MARKUP, rounds=5)
    await t.gm("problem add", description=MARKUP, category="Obstacle", difficulty=30)
    await t.gm("event outcome", rank="S", text="PLANTED, of an end that did not come")

    def post():
        posts.append(story(f"n{next(numbers)}", 60))
        return f"{posts[-1]}\n\n{MARKUP}"

    for round_ in range(5):
        for member, name in cast:
            await member("post", character=name, text=post())
            await member("attempt", character=name, problem="1", story=post())
            await member("post", character=name, text=post())
        if round_ == 2:
            await t.gm("secret post", text="PLANTED secret", gate="Nanotech 5")
            await t.ana("post", character="<b>Wren 1", text="PLANTED, and deleted")
            await t.ana.fill(await t.ana.on(t.saying("and deleted")[0], "Edit post"), delete=True)
        await t.wait(days=4, seconds=20)
    return posts


async def test_every_post_is_there_once_and_in_order_and_nothing_that_was_planted(table, tmp_path):
    posts = await play_a_month(table)
    paragraphs = re.findall(r"n\d+p\d+x", "".join(posts))
    assert len(posts) == 90
    (export := tmp_path / "event.json").write_text(await book(table.dev, "json", game="1"))
    for format_ in FORMATS:
        text = await book(table.dev, format_, game="1")
        read = Page(text if format_ == "html" else viewed(text))
        assert re.findall(r"n\d+p\d+x", read.text) == paragraphs
        assert "PLANTED" not in text
        assert read.text.count("<script>alert(1)</script> <img") > 90  # as text
        assert "{{ 7 * 7 }}" in read.text
        assert read.tags <= PROSE_TAGS | OWN_TAGS
        assert text.count("<style") == (format_ == "html")
        assert not [name for _, name, _ in read.attributes if name.startswith("on")]
        assert all(link.startswith(("#", "https://")) for link in read.values("href"))
        assert set(read.values("src")) == (
            {'https://e.io/t.png?"onload="x'} if format_ == "html" else set()
        )
        headings = re.findall(r"(?:## |<h2>)(Round \d|The outcome)", text)
        assert headings == [*(f"Round {n}" for n in range(1, 6)), "The outcome"]
        file = tmp_path / f"book.{format_}"
        await asyncio.to_thread(offline, export, "--format", format_, "--output", file)
        assert file.read_text() == text


async def test_ten_times_the_event_is_about_ten_times_the_work(tmp_path):
    work = {}
    for size, (characters, rounds) in {1: (10, 9), 10: (30, 30)}.items():
        saga = giants.Saga(characters, 2 * size, rounds, undos=2 * size, over=True)
        await giants.build_saga(file := tmp_path / f"{size}.db", saga)
        club = Club(f"sqlite:///{file}")
        async with club.referee.session(caller(None, giants.SERVER)) as session:
            transcript = transcript_of(session, await session.load(EVENT, 1))
        for format_, warm in product(FORMATS, [False, True] if size == 1 else [True]):
            with every_call() as calls:
                chronicle = await chronicle_of(await Source.read(transcript))
                text = "".join(WRITERS[format_].write(chronicle))
            work[format_, size * warm] = calls.total(), len(text)
        assert sum(chapter.posts for chapter in chronicle.chapters) == 90 * size
        await club.database.close()
    for format_ in FORMATS:
        for small, large in zip(work[format_, 1], work[format_, 10], strict=True):
            assert 6 < large / small < 11


async def test_chapters_and_times_are_the_servers(heist):
    t = heist
    await t.gm("setup", timezone="America/New_York")
    await t.ben("attempt", problem="1", story="*He runs.* Rock & roll", dice=[4])
    await t.wait(days=4, seconds=20)
    await t.cleo("attempt", problem="1", skill="Speed", follow_up="all", story="Up.", dice=[6])
    text = await book(t.dev)
    assert "Event #1 · 31 December 2025 to 4 January 2026" in text
    assert "- [Round 1](#round-1), 1 post\n- [Round 2](#round-2), 1 post\n- [So far]" in text
    assert "### Tobin\n\nBen · 31 Dec, 19:00\n\n> *He runs.* Rock & roll\n\n" in text
    assert (
        "## Round 2\n\n4 January 2026\n\n### Isolde\n\nCleo · 4 Jan, 19:00\n\n> Up.\n\n"
        "Isolde, following up Tobin, uses Speed C on “Finding a way into the bank” "
        "(Obstacle difficulty 8).  \n**Dice result 6 + skill 4 + follow up 1 = 11 (solved)**  \n"
        "+18 OP · +15 RP to Isolde · +8 RP to Wren for the problem · +5 RP to Tobin for helping"
    ) in text
    assert "holds only what was given to Roundkeeper" in text


@pytest.mark.parametrize("format_", FORMATS)
async def test_what_was_set_by_an_edit_has_its_present_text(heist, format_):
    t = heist
    await t.gm("event edit", premise="OLD premise")
    await t.gm("event edit", premise="A vault, and a week.")
    await t.ben("attempt", problem="1", story="OLD words", dice=[2])
    await t.gm("problem edit", problem="1", story="OLD story")
    await t.gm("problem edit", problem="1", story="The door is steel.")
    await t.ben.fill(await t.ben.on(t.saying("OLD words")[0], "Edit post"), text="He knocks.")
    text = (await page(t.dev, format_)).text
    assert "OLD" not in text
    told = re.findall(r"A vault|The door is steel|sets problem|He knocks|Tobin uses", text)
    assert told == ["A vault", "The door is steel", "sets problem", "He knocks", "Tobin uses"]


async def test_a_story_that_was_added_later_stands_with_its_roll(heist):
    t = heist
    rolled = await t.ben("attempt", problem="1", dice=[2])
    await t.cleo("post", text="Meanwhile.")
    await t.gm("round close")
    await t.ben.fill(await t.ben.tap(rolled, "Add story"), story="He slipped.")
    told = re.findall("He slipped|Tobin uses|Meanwhile|Round 1 closes", await book(t.dev))
    assert told == ["He slipped", "Tobin uses", "Meanwhile", "Round 1 closes"]


async def test_what_no_longer_counts_is_left_to_the_appendix(heist):
    t = heist
    await t.ben("attempt", problem="1", story="A false start.", dice=[2])
    await t.gm("undo", reason="Wrong *skill*")
    await t.cleo("attempt", problem="1", skill="Speed", story="Said twice.", dice=[2])
    await t.gm("undo")
    await t.cleo("attempt", problem="1", skill="Speed", story="Said twice.", dice=[1])
    await t.ben("attempt", problem="1", story="A dream.", dice=[7])
    await t.gm.tap(await t.gm("event void", attempt="2", reason="Out of turn"), "Void")
    await t.gm("round close")
    story_, appendix = (await book(t.dev)).split("## Appendix")
    assert [text in story_ for text in ("false start", "A dream", "+18 OP")] == [False] * 3
    assert (story_.count("Said twice."), appendix.count("Said twice.")) == (1, 0)
    assert "Round 1 closes: 1 attempt, 0 solved, +5 OP." in story_
    assert re.findall(r"### Move \d+.*|> .*", appendix) == [
        "### Move 3, undone",
        "> A false start.",
        "### Move 4",
        "### Move 5, undone",
        "### Move 6",
        "### Move 8, void",
        "> A dream.",
        "### Move 9",
        "> Out of turn",
    ]


@pytest.mark.parametrize("format_", FORMATS)
async def test_the_end_has_its_meaning_its_outcome_its_consequences_and_the_epilogue(
    heist, format_
):
    t = heist
    await t.gm("event outcome", rank="F", text="OVERRULED")
    await t.gm("event outcome", rank="E", text="The alarm sounds.")
    await t.ben("attempt", problem="1", skill="Speed", heroism=True, dice=[1])
    await t.gm("event end")
    await t.gm("event epilogue", text="They meet again.", rank="E")
    await t.ben("event consequence", text="A limp.")
    text = (await page(t.dev, format_)).text
    wanted = ["Rank E", "Major defeat: what was fixed can unravel.", "The alarm sounds."]
    wanted += ["The score gave F", "What the Crisis cost Tobin", "A limp.", "They meet again."]
    assert re.findall("|".join([*wanted, "OVERRULED"]), text) == wanted


async def test_the_final_report_and_the_home_have_a_button_for_it(heist):
    t = heist
    books = t.guild.create_text_channel("books")
    await t.gm("event edit", bookkeeping=books)
    await t.ben("attempt", problem="1", story="In.", dice=[7])
    await t.gm("event end")
    await t.restart()
    [report], [echo] = t.saying("Final report", books), t.saying("The event is over")
    more = await t.ana.tap(await t.ana("play"), "More")
    for message in (report, echo, more):
        said = await t.ana.tap(message, "Read it as a book")
        assert (said.private, said.message.attachments[0].filename) == (True, "event-1.html")
        assert await said.download() == await book(t.ana, "html")
    assert "Read it as a book" in labels_of(t.saying("Final report", books)[0])


async def test_an_event_that_is_only_announced_or_was_cancelled(table):
    t = table
    await t.ana("character create", name="Wren", skills="Speed E")
    await t.gm("event start", title="Soon", premise="A storm.", starts="in 2 days")
    await t.ana("event join")
    assert "> A storm.\n\n## Cast\n\n**Wren**, played by Ana\n\n" in await book(t.dev)
    await t.gm("event cancel", reason="No time")
    text = await book(t.dev)
    assert ("## The outcome\n\n**Cancelled**\n\n" in text, "> No time" in text) == (True, True)
