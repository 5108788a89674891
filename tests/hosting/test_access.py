"""What the bot may do in a channel, and what it says about that."""

import discord
import pytest

from benchmarks import payloads
from benchmarks.channels import Thread
from benchmarks.payloads import Command, User, channel_of, without
from benchmarks.standin import until
from bot.app import PERMISSIONS
from tests.hosting.conftest import fill
from tests.support.databases import count
from tests.support.wired import wired

GM = 1


class Place:
    """The first server's second channel, in which nothing is played yet."""

    def __init__(self, standin, server, bot=None):
        self.bot = bot
        self.standin, self.server, self.id = standin, server, channel_of(server) + 1

    @property
    def channel(self):
        return self.standin.channels[self.id]

    async def thread(self, **state):
        self.id += 50 * (self.channel.thread is None)
        await self.standin.set_thread(self.server, self.id, Thread(**state))

    async def say(self, name, /, *, user=GM, messages=1, **options):
        """The text of the last of the messages that answer it."""
        command = Command(self.server, user, name, options, gm=user == GM, channel=self.id)
        [self.last] = await self.standin.ask(command)
        await until(lambda: len(self.last.messages) >= messages)
        return self.last.messages[-1].text

    async def board(self):
        await until(lambda: self.channel.saying("Outcome Score") and self.pins())
        return self.pins()[-1]

    def pins(self):
        return [message for message in self.channel.messages.values() if message.pinned]


@pytest.fixture
async def place(standin, sqlite, tables):
    async with wired(standin, sqlite) as bot:
        yield Place(standin, tables[0].server, bot)


async def test_the_invites_permissions_are_enough(place, standin):
    assert payloads.INVITED == PERMISSIONS
    assert "every permission that I need" in await place.say("setup")
    for _ in ("channel", "thread"):
        await place.say("event start", title="The Heist")
        start, board = place.last, await place.board()
        await place.say("round close")
        await until(lambda board=board: "Round 2" in str(board.body))
        await place.say("event end")
        await until(lambda: not place.pins())
        assert len(start.messages) == 1
        await place.thread()
    assert not standin.statuses


@pytest.mark.logs_trouble
@pytest.mark.parametrize(
    ("lacks", "named"),
    [
        ("view_channel", "View Channel:** no summaries"),
        ("send_messages", "Send Messages:** no summaries"),
        ("embed_links", "Embed Links:** no summaries"),
        ("attach_files", "Attach Files:** no charts, and no uploaded pictures"),
        ("pin_messages", "Pin Messages:** an event's board is not pinned"),
        ("read_message_history", "Read Message History:** an event's board may not be pinned"),
    ],
)
async def test_a_lack_is_told_at_the_start_and_in_setup(place, lacks, named):
    place.channel.permissions = without(**{lacks: True})
    notice = await place.say("event start", title="The Heist", messages=2)
    assert [message.private for message in place.last.messages] == [False, True]
    for text in (notice, await place.say("setup"), await place.say("setup", approval=True)):
        assert (named in text, text.count("•")) == (True, 1)


async def test_a_board_is_pinned_once_it_may_be(place, standin):
    place.channel.permissions = without(pin_messages=True)
    await place.say("event start", title="The Heist")
    await until(lambda: standin.statuses[403])
    await place.say("round close")
    place.channel.permissions = PERMISSIONS
    await standin.give_role(place.server, PERMISSIONS)
    assert "Live board" in str((await place.board()).body)
    assert standin.statuses == {403: 1}


async def test_a_duel_needs_no_pins_and_a_channel_no_threads(place):
    place.channel.permissions = without(pin_messages=True, send_messages_in_threads=True)
    await place.say("fight", user=100, opponent=User(101))
    fight = place.last
    assert (await place.say("setup")).count("•") == 2
    assert len(fight.messages) == 1


@pytest.mark.logs_trouble
@pytest.mark.parametrize(
    ("state", "named"),
    [({"private": True, "joined": False}, "Mention me here"), ({"locked": True}, "is locked")],
)
async def test_a_closed_thread_is_told_and_gets_its_board_once_it_opens(place, state, named):
    await place.thread(**state)
    assert named in await place.say("event start", title="The Heist", messages=2)
    await until(lambda: place.standin.statuses[403])
    waiting = await place.say("round status", messages=2)
    assert f"Posts are waiting for <#{place.id}>" in waiting
    assert named in waiting
    await place.thread(private=state.get("private", False))
    await place.board()


@pytest.mark.logs_trouble
@pytest.mark.parametrize("lacks", ["send_messages", "embed_links"])
async def test_replies_warn_while_a_summary_is_owed_and_a_new_role_posts_it(
    standin, empty_url, overdue, tables, lacks
):
    server, url = tables[0].server, fill(empty_url, overdue)
    place = Place(standin, server)
    place.id = channel_of(server)
    place.channel.permissions = without(**{lacks: True})
    async with wired(standin, url) as bot:
        await until(lambda: bot.courier.blocked(server))
        for _ in range(2):
            warning = await place.say("round status", user=100, messages=2)
            assert "Posts are waiting" in warning
            assert lacks.replace("_", " ").title() in warning
        place.id += 1
        assert f"<#{channel_of(server)}>" in await place.say("setup")
        assert "<#" not in await place.say("setup", user=100)
        place.id -= 1
        assert not [post for post in standin.posts if post.channel == place.id]

        await standin.give_role(server, PERMISSIONS)
        await until(lambda: not count(url, "announcements"))
        await place.say("round status", user=100)
        status = place.last
        await place.say("me", user=100)
    assert len(status.messages) == 1
    assert [bool(post.files) for post in standin.posts if post.channel == place.id] == [True]


async def test_the_old_board_of_an_archived_thread_is_unpinned(place):
    await place.thread()
    await place.say("event start", title="The Heist")
    old = await place.board()
    await place.thread(archived=True)
    place.bot.boards.refresh((place.server, 2))
    await until(lambda: place.pins() and not old.pinned)
    assert (len(place.pins()), old.controls) == (1, {})


@pytest.mark.logs_trouble
async def test_so_is_the_board_of_an_event_that_ended_in_one_once_it_reopens(place):
    await place.thread()
    await place.say("event start", title="The Heist")
    board = await place.board()
    place.standin.weather.latency = 0.1
    await place.say("event end")
    await place.thread(archived=True)
    await until(lambda: place.standin.statuses[400])
    assert board.pinned
    await place.thread()
    await until(lambda: not board.pinned)


async def test_a_server_without_the_bot_is_given_the_invite(standin, sqlite, tables):
    place = Place(standin, payloads.server_id(99))
    async with wired(standin, sqlite):
        told = []
        for name, options in (
            ("character create", {"name": "Wren"}),
            ("fight", {"user": 100, "opponent": User(101)}),
            ("me", {"user": 100}),
            ("setup", {}),
        ):
            await place.say(name, messages=1 + (name in ("character create", "fight")), **options)
            told.append(place.last.messages)
    notices = [["Only my commands are installed" in m.text for m in said] for said in told]
    assert notices == [[False, True], [False, True], [False], [True]]
    link = told[0][-1].controls["Add the bot"]
    assert link == discord.utils.oauth_url(payloads.APPLICATION, permissions=PERMISSIONS)
    assert count(sqlite, f"characters WHERE server = {place.server} AND name = 'Wren'") == 1


async def test_an_option_that_names_someone_who_has_left_gets_an_answer(place):
    said = await place.say("fight", user=100, opponent=User(555, member=False))
    assert said == "user555 is not in this server. Pick someone who is."
    assert not place.last.public


async def test_so_does_a_command_that_has_changed(place):
    story = "She had been typing for a quarter of an hour, and on a phone at that."
    for name in ("retired", "attempt"):
        said = await place.say(name, story=story)
        assert "That command has changed" in said
        assert story in said
