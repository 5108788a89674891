"""The one path that every command and tap travels.

lock the server -> run the handler -> commit -> draw -> unlock -> reply
"""

import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass, field, replace

import discord

from cogs.pipeline import errors, permissions
from cogs.pipeline.answer import UNREACHABLE, Answer
from cogs.pipeline.host import Host, caller_of, host_of
from cogs.pipeline.notices import notice
from cogs.pipeline.posting import Posting, Results
from cogs.pipeline.summons import Summons, summons
from cogs.pipeline.typed import rescue, typed_in
from cogs.ui.card import MOVED, Audience, Card, Menu, Reply, Repost, in_place, privately
from cogs.ui.characters import home_button
from cogs.ui.forms import Form
from cogs.ui.parts import parts_of
from cogs.ui.presenter import draw_board, noted
from engine.core.server import Announcement, Board, GameKey, Trace
from engine.posts.editing import drop_repeats
from engine.refusal import Refusal
from engine.runtime.session import Redelivered, Session
from engine.slices import line
from engine.store.faults import Outage

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Later:
    """A reply that takes long to make, and is therefore made once the server is unlocked."""

    make: Callable[[], Awaitable[Reply]]


Progress = Callable[[str], Awaitable[None]]


@dataclass(frozen=True)
class Lengthy:
    """A reply that may take minutes. It shows its progress, and holds up not even its caller."""

    make: Callable[[discord.Interaction, Progress], Awaitable[Reply]]


Response = Reply | Form | Repost | Later | Lengthy | None
"""What a handler gives back. The results of its moves are posted without being asked for."""
Handler = Callable[[Session], Awaitable[Response]]


@dataclass(frozen=True)
class Prepared:
    """A handler that takes work to make, such as a download, which must not hold the lock."""

    make: Callable[[], Awaitable[Handler | Reply]]
    """It may give the reply itself, if no session is needed."""


@dataclass
class _Outcome:
    counted: bool = False
    reply: Response = None
    results: Results = field(default_factory=dict)
    boards: dict[GameKey, Board | None] = field(default_factory=dict)
    """The games of unannounced moves, with the message if the reply itself is the new board."""
    traces: dict[Announcement, Trace] = field(default_factory=dict)
    notice: Card | None = None
    left_over: list[Card] = field(default_factory=list)
    for_the_gms: Summons | None = None


async def serve(
    interaction: discord.Interaction,
    handler: Handler | Prepared,
    *,
    secret: bool = False,
    defer: bool = True,
) -> None:
    """Run a handler and answer for it.

    With `secret`, the response is private whatever happens, because anyone can read the options
    of a command that was answered in public.
    """
    host, answer = host_of(interaction), Answer(interaction)
    if not host.door.first_delivery(interaction.id):
        return
    if interaction.guild_id and not permissions.is_member(interaction):
        host.plays_without_bot(interaction.guild_id, host.door.skew.sent(interaction.id))
    with host.door.visit() as step_aside:
        async with answer.in_time() if defer else nullcontext():
            outcome = await _decide(host, interaction, answer, handler, secret)
            if isinstance(outcome.reply, Lengthy):
                step_aside()
                outcome.reply = await _at_length(interaction, answer, outcome.reply)
        await _respond(host, interaction, answer, outcome)


async def _at_length(interaction: discord.Interaction, answer: Answer, work: Lengthy) -> Reply:
    answer.at_stake, answer.apart = False, True
    turn = line("lengthy", interaction.guild_id, interaction.user.id)
    if turn.locked():
        return privately("I am still at work on your last one. Ask again once it has come.")
    try:
        async with turn:
            return await work.make(interaction, answer.report)
    except Exception as error:
        return privately(errors.failure_card(error, counted=False, typed=None))


async def _decide(
    host: Host,
    interaction: discord.Interaction,
    answer: Answer,
    handler: Handler | Prepared,
    secret: bool,
) -> _Outcome:
    outcome, session = _Outcome(), None
    try:
        caller = caller_of(interaction)
        host.referee.require_settled(caller.server)  # or a repeat would wait, and then count too
        async with host.door.turn(interaction):
            if isinstance(handler, Prepared):
                if isinstance(made := await handler.make(), Reply):
                    return _Outcome(reply=made)
                handler = made
            async with host.referee.session(caller) as session:
                outcome.reply = await handler(session)
                await drop_repeats(session)
                outcome.counted = await session.commit()
                outcome.results, outcome.traces = dict.fromkeys(session.owed), session.traces
                quiet = (scene.game.number for scene in session.played if not scene.entry.announced)
                outcome.boards = {(session.server.id, game): None for game in quiet}
                for game, entry in session.outdated:  # under the lock, as the reviser expects
                    host.reviser.revise((session.server.id, game), entry)
                _draw(outcome, session, interaction.message, secret)
                outcome.notice = notice(interaction, session)
                outcome.left_over = errors.left_over(interaction, session, outcome.reply)
                outcome.for_the_gms = summons(interaction, session)
            if isinstance(outcome.reply, Later):
                answer.at_stake = False
                outcome.reply = await outcome.reply.make()
    except Redelivered:
        outcome.reply = None
    except Refusal as refusal:
        card = errors.refusal_card(refusal, session.server if session else None, None)
        outcome.reply = await _losing_nothing(
            card, interaction, secret, may_store=session is not None
        )
    except Exception as error:
        card = errors.failure_card(error, counted=outcome.counted, typed=None)
        outcome.reply = privately(card)
        if not outcome.counted:
            may_store = session is not None and not isinstance(error, Outage)
            outcome.reply = await _losing_nothing(card, interaction, secret, may_store=may_store)
    return outcome


async def _losing_nothing(
    card: Card, interaction: discord.Interaction, secret: bool, *, may_store: bool
) -> Reply:
    if may_store:
        card = replace(card, controls=[*await rescue(interaction, secret=secret), *card.controls])
    return privately(errors.handing_back(card, typed_in(interaction)))


def _draw(
    outcome: _Outcome, session: Session, tapped: discord.Message | None, secret: bool
) -> None:
    scenes = {(scene.game.number, scene.entry.number): scene for scene in session.played}
    for owed in session.owed:
        if not secret and owed.channel == session.caller.channel:
            outcome.results[owed] = parts_of(scenes[owed.game, owed.entry], owed.channel)
    if outcome.reply or any(outcome.results.values()):
        return
    outcome.reply = privately("Done.")
    for scene in session.played:
        game = scene.game
        board = session.server.games[game.number].board
        on_board = board and tapped and tapped.id == board.message and not session.owed
        if board and on_board and (card := draw_board(session.server, game)):
            outcome.reply = in_place(card)
            outcome.boards[session.server.id, game.number] = board._replace(entry=game.entries)
        elif session.owed:
            outcome.reply = privately(f"Done. The result goes to <#{session.owed[-1].channel}>.")
        else:
            outcome.reply = privately(noted(session.server, game.number))


async def _respond(
    host: Host, interaction: discord.Interaction, answer: Answer, outcome: _Outcome
) -> None:
    """Whatever fails here, the results reach the channel and the boards catch up."""
    replied, posting = False, Posting(interaction, answer, outcome.results)
    reply = outcome.reply
    public = isinstance(reply, Reply) and reply.audience is Audience.CHANNEL
    try:
        async with posting.turn(outcome.traces, public=public or isinstance(reply, Repost)):
            if isinstance(reply, Repost):
                posted = Board(answer.channel, await answer.publish(reply.card), reply.entry)
                host.boards.shown(reply.game, posted, MOVED)
            elif isinstance(reply, Reply | Form):
                await answer.send(_with_a_way_on(reply, interaction))
            replied = True
            await posting.post()
        for card in outcome.left_over:
            await answer.send(privately(card))
        if outcome.for_the_gms:
            await outcome.for_the_gms.post(interaction, answer)
        if outcome.notice and not (_is_a_step(outcome) or _has_told(reply, outcome.notice)):
            await answer.send(privately(outcome.notice))
    except UNREACHABLE as error:
        log.warning("Could not reply to an interaction: %s", error)
    except Exception as error:
        await answer.send(
            privately(errors.failure_card(error, counted=outcome.counted, typed=None))
        )
    finally:
        for game, board in outcome.boards.items():
            if board and replied:
                host.boards.shown(game, board)
            else:
                host.boards.refresh(game)


def _with_a_way_on(reply: Reply | Form, interaction: discord.Interaction) -> Reply | Form:
    """No private message is a dead end: one with nothing to tap leads to /play."""
    if isinstance(reply, Form) or reply.audience is Audience.CHANNEL:
        return reply
    tapped = interaction.message
    in_public = reply.audience is Audience.IN_PLACE and tapped and not tapped.flags.ephemeral
    if in_public or any(not isinstance(c, Menu) or c.choices for c in reply.card.controls):
        return reply
    return replace(reply, card=replace(reply.card, controls=[home_button()]))


def _is_a_step(outcome: _Outcome) -> bool:
    """Whether the caller is in the middle of a move, in a form or a panel."""
    reply = outcome.reply
    in_panel = isinstance(reply, Reply) and reply.audience is Audience.IN_PLACE
    return isinstance(reply, Form) or (in_panel and not outcome.results)


def _has_told(reply: Response, notice: Card) -> bool:
    """As /setup has."""
    return isinstance(reply, Reply) and any(
        told and told in notice.text for told in reply.card.text
    )
