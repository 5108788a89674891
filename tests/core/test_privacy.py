"""A person's data is theirs to take and to have erased."""

import json
from typing import get_args

import msgspec
import pytest
from simcord.backend.serializers import guild_create_payload

from bot.background.eraser import Eraser
from bot.shards import Shards
from engine.core.skills import Category
from engine.games import KINDS
from engine.problems import service as events
from engine.problems.state import Terms
from engine.store import pools
from engine.store.codec import fact_kinds
from tests.hosting.conftest import locked
from tests.support.bench import USERS
from tests.support.club import query
from tests.support.table import Member, open_table

MARK = "zqmark"


def files(path):
    return b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))


@pytest.fixture
async def marked(table):
    """A GM and player whose every word is marked, in all games and in a second server."""
    t = table
    t.zed = zed = t.member(f"{MARK}-name", gm=True)
    sheet = {
        "scores": f"{MARK}job 5, Nanotech 6",
        "values": f"{MARK}value 2",
        "themes": f"{MARK}theme",
    }
    await zed(
        "character create",
        name=f"{MARK}hero",
        skills=f"{MARK}skill C (Obstacle)",
        avatar=f"https://example.com/{MARK}.png",
        description=f"{MARK}description",
        **sheet,
    )
    await t.ben("character create", name="Tobin", skills="Speed D", scores="Spy 5, Nanotech 5")
    await zed("event start", title=f"{MARK}title", premise=MARK, thresholds="1 2 3 4 5 6")
    await zed("newproblem", description=MARK, category="Obstacle", difficulty=8, story=MARK)
    await zed("attempt", problem="1", story=MARK, dice=[1])
    await zed("attempt", problem="1", character="Tobin", follow_up="all", story=MARK, dice=[9])
    await zed(
        "character edit", character="#1", name=f"{MARK}renamed", skills=f"{MARK}more E (Social)"
    )
    await t.gm("event refresh", character="#1")
    await t.gm("round close")
    added = await t.gm("problem add", description="Wall", category="Obstacle", difficulty=5)
    await zed.fill(await zed.tap(await zed.tap(added, "Attempt"), "Add story"), story=MARK)
    await zed("renown adjust", character="Tobin", amount=3, reason=MARK)

    await zed("fight", opponent=t.ben)
    await t.ben("duel accept")
    await zed("duel act", intent=MARK)
    await t.ben("duel act", dice=[1, 6])
    await zed("duel noeffect", clue=MARK)
    await zed("skirmish start", side=MARK)
    await t.ben("skirmish join")
    await zed("skirmish begin")
    await zed("skirmish attack", aim=4, effect=MARK, story=MARK)
    await t.ben("skirmish attack", aim=13, dice=[6, 1, 1, 1, 1, 1])

    await zed("secret post", text=MARK, gate=f"{MARK}gate 3", intro=MARK)
    await t.gm("task set", description="Climb", difficulty=3)
    await zed("task try", task="Climb", score=f"{MARK}job", reserve=1)
    await zed("conflict start", opponent="Tobin", title=MARK)
    await t.ben("conflict join")
    for member, job in ((zed, f"{MARK}job"), (t.ben, "Spy")):
        pairs = {"offense": f"{job} + Nanotech", "defense": f"{job} + Nanotech"}
        await member("conflict post", story=job, goal=job, send=True, **pairs)

    there = t.env.create_guild("Elsewhere")
    abroad = Member(t, there.add_member(zed.actor.user))
    await abroad("character create", name=f"{MARK}abroad", channel=there.create_text_channel("c"))
    return t


async def test_the_export_holds_ones_own_data_from_every_server(marked):
    said = await marked.zed("privacy export")
    here, there = json.loads(await said.download())["servers"]
    assert said.private
    assert [game["kind"] for game in here["games"]] == [
        "event",
        "renown",
        "duel",
        "skirmish",
        "secret",
        "task",
        "conflict",
    ]
    assert (there["characters"][0]["sheet"]["name"], len(here["drafts"])) == (f"{MARK}abroad", 1)
    assert MARK not in await (await marked.ana("privacy export")).download()


async def test_after_a_forget_the_marker_is_in_no_file_and_the_games_go_on(marked):
    t = marked
    games = [str(number) for (number,) in query(t.path, "SELECT number FROM games")]
    ledger = query(t.path, "SELECT * FROM ledger")
    asked = await t.zed("privacy forget")
    assert MARK.encode() in files(t.path)
    assert "You are forgotten" in await t.zed.tap(asked, "Forget me")

    stored = files(t.path)
    assert MARK.encode() not in stored.lower()
    assert t.zed.id.to_bytes(8) not in stored
    assert str(t.zed.id).encode() not in stored
    assert query(t.path, "SELECT * FROM ledger")[: len(ledger)] == ledger
    for _ in ("as it is", "after a restart"):
        assert "Outcome Score: 23" in await t.ben("event status")
        for game in games:
            for kind in ("markdown", "html", "json"):
                assert MARK not in await (await t.gm("export", game=game, format=kind)).download()
        await t.restart()
    assert "Yet to act\nTobin\n\n" in await t.ben("round status")
    assert "Using Speed D" in await t.ben("attempt", problem="Wall", dice=[9])
    assert "Tobin wins." in await t.ben("duel status")
    await t.ben("conflict post", story="Alone", send=True)
    assert query(t.path, "SELECT over FROM games WHERE kind = 'conflict'") == [(1,)]
    assert "no character" in await t.zed("character show")


async def test_nothing_stays_behind_in_pages_that_sqlite_has_shuffled(club):
    club.dice.seed(1)
    for who in ("ana", "ben"):
        for number in range(40):
            await club.character(who, f"{who}{MARK * (who == 'ana')}{number}", "Speed E")
    for channel in range(1, 5):
        await club.do("gm", events.start, Terms(), where={"channel": channel})
    for number in range(1, 41):
        for channel in range(1, 5):
            for who, character in (("ana", number), ("ben", number + 40)):
                story = (MARK if who == "ana" else "plain!") * (number * channel % 150 + 1)
                where = {"where": {"channel": channel}}
                await club.do(
                    who,
                    events.new_problem,
                    "P",
                    Category.SOCIAL,
                    5,
                    f"#{character}",
                    story,
                    **where,
                )
    await Eraser(club.referee, Shards(), [].append).forget(USERS["ana"])
    assert (MARK.encode() in files(club.path), b"plain!" in files(club.path)) == (False, True)


async def test_another_processs_servers_are_erased_by_that_process(club):
    servers = (0 << 22 | 1, 1 << 22)
    for server in servers:
        await club.character("ana", MARK, where={"server": server})
    await Eraser(club.referee, Shards(2, (0,)), [].append).forget(USERS["ana"])
    assert query(club.path, "SELECT server FROM players WHERE user IS NOT NULL") == [(servers[1],)]
    other = Eraser(club.referee, Shards(2, (1,)), [].append)
    other.catch_up()
    await other.workers.stop()
    assert MARK.encode() not in files(club.path)


@pytest.mark.logs_trouble
async def test_an_erasure_that_is_put_off_is_not_said_to_have_failed(table):
    t = table
    await t.ana("character create", name="Wren")
    query(t.path, "ALTER TABLE ledger RENAME TO mislaid")  # no server can be read
    assert "That is noted" in await t.ana("privacy forget", confirm=True)
    query(t.path, "ALTER TABLE mislaid RENAME TO ledger")
    await t.wait(seconds=61)
    assert query(t.path, "SELECT user FROM players") == [(None,)]


def test_facts_hold_typed_text_only_where_it_can_be_erased():
    def plain_text(annotation, place):
        if annotation is str:
            yield place
        elif isinstance(annotation, type) and issubclass(annotation, msgspec.Struct):
            for field in msgspec.structs.fields(annotation):
                yield from plain_text(field.type, f"{annotation.__name__}.{field.name}")
        for inner in get_args(annotation):
            yield from plain_text(inner, place)

    facts = {kind for rules in KINDS.values() for kind in fact_kinds(rules)}
    ours = {"Award.reason", "TermsChanged.changed"}  # the bot's own words
    places = {place for kind in facts for place in plain_text(kind, "")}
    the_servers = {place for place in places if place.startswith("HouseRules.")}
    assert places - the_servers == ours


class TestAServerThatRemovesTheBot:
    @pytest.fixture
    async def removed(self, marked):
        marked.env.backend.emit("GUILD_DELETE", {"id": str(marked.guild.id)})
        await marked.env.settle()
        return marked

    async def test_it_is_erased_after_thirty_days(self, removed):
        t = removed
        for _ in range(29):
            await t.wait(days=1)
        assert query(t.path, "SELECT count(*) FROM servers") == [(2,)]
        await t.wait(days=4)
        assert query(t.path, "SELECT name FROM characters") == [(f"{MARK}abroad",)]
        assert b"Tobin" not in files(t.path)

    @pytest.mark.logs_trouble
    async def test_also_if_it_does_so_during_an_outage(self, tmp_path, monkeypatch):
        monkeypatch.setattr(pools, "PATIENCE", 0.05)
        async with open_table(tmp_path / "bot.db") as t:
            await t.ana("character create", name="Wren")
            with locked(f"sqlite:///{t.path}"):
                t.env.backend.emit("GUILD_DELETE", {"id": str(t.guild.id)})
                await t.env.settle()
            await t.wait(hours=1)
            assert query(t.path, "SELECT server FROM departures") == [(t.guild.id,)]
            await t.wait(days=30)
            assert query(t.path, "SELECT count(*) FROM characters") == [(0,)]

    @pytest.mark.logs_trouble
    async def test_but_not_if_the_bot_is_back_before_that_could_be_noted(
        self, tmp_path, monkeypatch
    ):
        monkeypatch.setattr(pools, "PATIENCE", 0.05)
        async with open_table(tmp_path / "bot.db") as t:
            await t.ana("character create", name="Wren")
            guild = t.bot.get_guild(t.guild.id)
            with locked(f"sqlite:///{t.path}"):
                t.env.backend.emit("GUILD_DELETE", {"id": str(t.guild.id)})
                await t.env.settle()
            # As a new login lists it, without a word of joining.
            t.bot._connection._add_guild(guild)
            await t.wait(days=31)
            assert query(t.path, "SELECT name FROM characters") == [("Wren",)]
            assert query(t.path, "SELECT server FROM departures") == []

    @pytest.mark.parametrize("news", [{}, {"unavailable": False}], ids=["joined", "available"])
    async def test_a_second_removal_gets_thirty_days_of_its_own(self, removed, news):
        t, backend = removed, removed.env.backend
        payload = guild_create_payload(backend, backend.guilds[t.guild.id])
        del payload["unavailable"]
        await t.wait(days=29)
        backend.emit("GUILD_CREATE", payload | news)
        await t.env.settle()
        assert query(t.path, "SELECT server FROM departures") == []
        backend.emit("GUILD_DELETE", {"id": str(t.guild.id)})
        await t.env.settle()
        await t.wait(days=29)
        assert query(t.path, "SELECT count(*) FROM servers") == [(2,)]
        await t.wait(days=2)
        assert query(t.path, "SELECT count(*) FROM servers") == [(1,)]

    async def test_one_that_plays_on_without_the_bot_is_kept_for_a_year_of_silence(self, removed):
        t = removed
        await t.wait(days=29)
        assert "Only my commands are installed" in await t.gm("me")
        await t.wait(days=364)
        assert query(t.path, "SELECT count(*) FROM servers") == [(2,)]
        await t.wait(days=2)
        assert query(t.path, "SELECT count(*) FROM servers") == [(1,)]

    async def test_also_if_an_earlier_release_saw_it_play(self, removed):
        t = removed
        query(t.path, "UPDATE games SET played_at = played_at + 86400000")
        async with t.bot.referee.overhaul(t.guild.id):
            pass
        await t.wait(days=31)
        assert query(t.path, "SELECT count(*) FROM servers") == [(2,)]

    async def test_unless_it_has_the_bot_back_by_the_next_login(self, removed):
        await removed.restart()
        await removed.wait(days=31)
        assert "Tobin" in await removed.ben("character show")


async def test_what_an_earlier_player_of_a_character_wrote_stays(table):
    t = table
    await t.ana("character create", name="Wren", skills="Speed E")
    await t.gm("event start", title="T")
    await t.ana("newproblem", description="P", category="Obstacle", difficulty=9)
    await t.ana("attempt", problem="1", story="Mine.", dice=[1])
    await t.ana("character transfer", character="Wren", player=t.ben)
    await t.ben("privacy forget", confirm=True)
    assert "Mine." in await t.ana("history")
