"""The /conflict commands of those who are in it."""

from discord import app_commands

from cogs.diceless.conflict import chase, draft_card, options
from cogs.diceless.conflict.draft import drawn, read_goal, sent
from cogs.diceless.conflict.options import find, which_conflict, which_party
from cogs.diceless.options import option
from cogs.pipeline.commands import Command, served, served_in_secret
from cogs.ui.card import Reply, privately
from engine.core.game import Game
from engine.diceless import reading
from engine.diceless.rules import answers
from engine.diceless.rules.exchanges import require_asked
from engine.diceless.service import conflicts
from engine.diceless.service.drafts import Draft
from engine.diceless.state.conflict import Conflict, Move, Phase, Total
from engine.runtime.session import Session
from engine.text import words

_story = option("story", "What your character does")
_ante = option("ante", "The score that pays the ante; the fullest by default", options.score)
_payer = option("score", "The score that pays; the fuller one by default", options.score)


@app_commands.command()
@which_conflict
@which_party
@_story
@_ante
@app_commands.autocomplete(
    offense=options.pair, defense=options.pair, escape=options.pair, value=options.value
)
@served_in_secret
async def post(
    session: Session,
    story: str | None = None,
    goal: str | None = None,
    hide_goal: bool | None = None,
    offense: str | None = None,
    defense: str | None = None,
    escape: str | None = None,
    boost: str | None = None,
    value: str | None = None,
    show_offense: int | None = None,
    show_defense: int | None = None,
    show_escape: int | None = None,
    ante: str | None = None,
    send: bool = False,
    character: str | None = None,
    game: str | None = None,
) -> Reply:
    """Open your private draft for this exchange. Whatever you fill in here goes into it.

    Args:
        goal: What your character wants; it can change in the second exchange
        hide_goal: Only Metatech 5 can read the goal
        offense: First exchange: a Profession and a Capability, like: Soldier + Stringtech
        defense: First exchange: a Profession and a Capability
        escape: First exchange: a third pair; otherwise the Defense serves
        boost: Reserve to spend, like: Offense 2 from Soldier, Defense 1
        value: From the second exchange: a Core Value, which adds to Metatech
        show_offense: Show your Offense as this lower number
        show_defense: Show your Defense as this lower number
        show_escape: Show your Escape as this lower number
        send: Send it at once, unless there is something to warn you of
    """
    draft = await _draft(session, game, character, story, ante)
    who = draft.character
    draft.change(move=Move.STAY if send or boost or goal or value else draft.plan.move)
    if goal is not None:
        draft.change(goal=read_goal(goal))
    if hide_goal is not None:
        draft.change(hide_goal=hide_goal)
    if value is not None:
        draft.change(value=reading.read_value(value, who))
    for total, pair in zip(Total, (offense, defense, escape), strict=True):
        if pair is not None:
            draft.set_pair(total, reading.read_pair(pair, who))
    if boost is not None:
        draft.change(boosts=())
        for total, amount, score in reading.read_boosts(boost, who):
            draft.boost(total, amount, score)
    shown = zip(Total, (show_offense, show_defense, show_escape), strict=True)
    if lowered := {total: number for total, number in shown if number is not None}:
        draft.show_as(lowered)
    if offense or defense or escape or boost or value or goal or ante:
        draft.post()  # what cannot be posted is refused, rather than kept in the draft
    warned = draft.is_risky() or draft_card.caution(draft)
    return privately(sent(draft) if send and not warned else drawn(draft))


@app_commands.command()
@which_conflict
@which_party
@_story
@_ante
@_payer
@served_in_secret
async def escape(
    session: Session,
    story: str | None = None,
    ante: str | None = None,
    reserve: int = 0,
    score: str | None = None,
    character: str | None = None,
    game: str | None = None,
) -> Reply:
    """Try to get away in the second exchange. If you are pursued, use it again to run.

    Args:
        reserve: Once you are pursued: how much to spend on your Escape
    """
    found = await find(session, game)
    if found.state.phase is Phase.FLIGHT or reserve:
        return await _chase(session, found, character, Phase.FLIGHT, reserve, score)
    return _send(await _draft(session, game, character, story, ante), Move.ESCAPE)


@app_commands.command()
@which_conflict
@which_party
@_story
@_ante
@served_in_secret
async def fold(
    session: Session,
    story: str | None = None,
    ante: str | None = None,
    character: str | None = None,
    game: str | None = None,
) -> Reply:
    """Concede the opponent's original goal, and lose only what you spent and anted."""
    return _send(await _draft(session, game, character, story, ante), Move.FOLD)


@app_commands.command()
@which_conflict
@which_party
@_story
@_ante
@served_in_secret
async def drill(
    session: Session,
    story: str | None = None,
    ante: str | None = None,
    character: str | None = None,
    game: str | None = None,
) -> Reply:
    """In the second exchange, drill down into a new conflict on a shorter timescale."""
    return _send(await _draft(session, game, character, story, ante), Move.DRILL)


@app_commands.command()
@which_conflict
@which_party
@_payer
@served_in_secret
async def deny(
    session: Session,
    reserve: int = 0,
    score: str | None = None,
    character: str | None = None,
    game: str | None = None,
) -> Reply:
    """Pursue an opponent who tries to escape. Your Offense has to be higher than their Escape.

    Args:
        reserve: How much to spend on your Offense, for this pursuit only
    """
    found = await find(session, game)
    return await _chase(session, found, character, Phase.PURSUIT, reserve, score)


@app_commands.command()
@which_conflict
@which_party
@served
async def refuse(session: Session, character: str | None = None, game: str | None = None) -> None:
    """Refuse a fold, which you may if you changed your goal in this exchange."""
    found = await find(session, game)
    mover = conflicts.mover(session, found.state, character)
    conflicts.play(session, found, answers.refuse_fold, mover)


@app_commands.command()
@which_conflict
@which_party
@served
async def allow(session: Session, character: str | None = None, game: str | None = None) -> None:
    """Let an opponent escape, or accept their fold."""
    found = await find(session, game)
    conflicts.play(session, found, answers.allow, conflicts.mover(session, found.state, character))


COMMANDS: tuple[Command, ...] = (post, escape, fold, drill, deny, refuse, allow)


async def _draft(
    session: Session, game: str | None, who: str | None, story: str | None, ante: str | None
) -> Draft:
    found = await find(session, game)
    draft = await Draft.open(session, found, conflicts.mover(session, found.state, who))
    if story is not None:
        draft.change(text=words.prose(story))
    if ante is not None:
        draft.change(ante=reading.read_score(ante, draft.character))
    return draft


def _send(draft: Draft, move: Move) -> Reply:
    draft.change(move=move)
    return privately(sent(draft))


async def _chase(
    session: Session,
    found: Game[Conflict],
    who: str | None,
    phase: Phase,
    reserve: int,
    score: str | None,
) -> Reply:
    character = options.own_party(session, found.state, who)
    require_asked(found.state, session.turn(found.state), character.number, phase)
    payer = None if score is None else reading.read_score(score, character)
    return privately(chase.spend(session, found, character.number, reserve, payer))
