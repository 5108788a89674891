"""What diceless play puts on /play. No label says more than the game's public card does."""

from collections.abc import AsyncIterator, Iterator

from discord import ButtonStyle

from cogs.diceless import gm_tools, reserve, secret, twist, twist_forms
from cogs.diceless.conflict import buttons, chase, draft, more, start
from cogs.diceless.task import forms as task_forms
from cogs.diceless.task import picker
from cogs.pipeline.offers import Offer, Shelf
from cogs.ui.card import Button
from cogs.ui.presenter import BOARD
from engine.core.game import Game, Rules, S
from engine.diceless import accounts
from engine.diceless.rules import CONFLICT, TASK, TWIST, lobby
from engine.diceless.service import sheets
from engine.diceless.state.conflict import Conflict, Phase
from engine.diceless.state.upkeep import Upkeep
from engine.runtime.lookup import concerning
from engine.runtime.session import Session

_DUE, _OPEN = 10, 2
"""Of each kind: how many of the caller's games are read, and how many that are open to all."""


async def due(session: Session) -> AsyncIterator[Offer]:
    """The caller's next move in each game here."""
    for conflict in await _concerning_the_caller(session, CONFLICT):
        for deed, id_ in _in_conflict(session, conflict):
            yield _due(f"{deed} conflict #{conflict.number}", id_)
    for invoked in await _concerning_the_caller(session, TWIST):
        for deed, id_ in _in_twist(session, invoked):
            yield _due(f"{deed} Twist #{invoked.number}", id_)


def _due(label: str, id_: str) -> Offer:
    return Offer(Button(label, id_, ButtonStyle.primary), Shelf.DUE)


async def _concerning_the_caller(session: Session, rules: Rules[S]) -> list[Game[S]]:
    return await session.load_all(rules, (await concerning(session, rules))[:_DUE])


def _in_conflict(session: Session, game: Game[Conflict]) -> Iterator[tuple[str, str]]:
    conflict, turn, number = game.state, session.turn(game.state), game.number
    at, is_asked = (number, conflict.question), any(map(turn.plays, conflict.asked))
    match conflict.phase:
        case Phase.LOBBY if is_asked:
            yield "Join", buttons.join.id(number, 2)
        case Phase.LOBBY:
            if conflict.can_begin and turn.plays(lobby.starter(conflict)):
                yield "Begin", buttons.begin.id(number)
        case Phase.DRILL if turn.gm and more.needs_ruling(session.server, conflict):
            yield "Rule on", more.show.id(number)
        case Phase.DRILL if more.may_resume_unruled(session.server, conflict, turn):
            yield "Resume", buttons.resume.id(*at)
        case Phase.POSTS if is_asked:
            yield "Post in", draft.begin.id(*at, draft.AS_DRAFTED)
        case Phase.FLIGHT if is_asked:
            yield "Run in", chase.begin.id(*at)
        case _ if is_asked:  # the card has both answers, and what they are about
            yield "Answer in", f"{BOARD}:{number}"
        case _ if any(map(turn.plays, conflict.kept_waiting())):
            if skip := buttons.skipping(session.server, conflict, turn.now):
                yield f"{skip.label} in", skip.id


def _in_twist(session: Session, game: Game[Upkeep]) -> Iterator[tuple[str, str]]:
    if game.state.untold and session.is_gm:
        yield "Narrate", twist_forms.narrate.id(game.number)
    elif any(map(session.person(game.state).plays, game.state.awaits().characters)):
        yield "Answer", twist.question.id(game.number)


async def open_here(session: Session) -> AsyncIterator[Offer]:
    """The latest tasks and lobbies, for someone who could take part."""
    own = session.own_characters()
    if session.is_gm and not own:
        return
    is_new = not any(map(sheets.has_scores, own))
    for game in await session.load_many(gm_tools.running(session, TASK.kind, most=_OPEN)):
        if is_new or any(not c.npc for c in picker.yet_to_succeed(session, game.state)):
            button = Button(f"Try task #{game.number}", picker.begin.id(game.number, 0))
            yield Offer(button, Shelf.LIKELY)
    await session.survey(CONFLICT)
    running = gm_tools.running(session, CONFLICT.kind, most=_DUE)
    lobbies = [header for header in running if header.in_lobby]
    for game in await session.load_many(lobbies[:_OPEN]):
        conflict = game.state
        if not (conflict.awaits_opponent or conflict.involves(session.person(conflict))):
            # Once there are sides to choose from, the card has a button for each.
            id_ = (
                f"{BOARD}:{game.number}" if conflict.can_begin else buttons.join.id(game.number, 2)
            )
            yield Offer(Button(f"Join conflict #{game.number}", id_), Shelf.LIKELY)


async def first_moves(session: Session) -> AsyncIterator[Offer]:
    own, turn = sheets.at_hand(session), session.turn(Upkeep())
    yield _first("Start a conflict", start.new.id(), "three sealed exchanges, with no dice")
    if session.caller.may_write_here:
        yield _first("Post a secret", secret.new.id(), "for readers with the right scores")
        if not own or any(accounts.twists(turn, c.number) > 0 for c in own):
            yield _first("Spend a Twist", twist_forms.spend.id(), "invoke one of your Themes")
    if any(map(sheets.has_scores, own)):
        yield _first("My Reserve", reserve.own.id(), "what you have left to spend")


def _first(label: str, id_: str, about: str) -> Offer:
    return Offer(Button(label, id_), Shelf.GAMES, about)


async def for_gms(session: Session) -> AsyncIterator[Offer]:
    if not session.is_gm:
        return
    yield Offer(Button("Set a task", task_forms.new.id()), Shelf.GM, "to be tried with one score")
    upkeep = Button("Reserve and Twists", gm_tools.upkeep.id())
    yield Offer(upkeep, Shelf.GM, "see, refresh, grant or trim them")
    if gm_tools.running(session, TASK.kind, CONFLICT.kind, most=1):
        rule = Button("Tasks and conflicts", gm_tools.rulings.id())
        yield Offer(rule, Shelf.GM, "rule on one here, change it or end it")


OFFERS = (due, open_here, first_moves, for_gms)
