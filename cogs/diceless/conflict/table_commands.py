"""The /conflict commands that begin, help, rule on and end one."""

from typing import Literal

from discord import app_commands

from cogs.diceless.conflict import buttons, options
from cogs.diceless.conflict.options import find, which_conflict
from cogs.pipeline.character_option import any_character, playable_character
from cogs.pipeline.commands import Command, served
from cogs.pipeline.more import challenging, repost
from cogs.ui.card import Reply, Repost, privately
from engine.diceless.rules import answers, lobby, rulings
from engine.diceless.service import conflicts
from engine.diceless.state.conflict import Total
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words

Contested = Literal["Offense", "Defense"]


@app_commands.command()
@app_commands.autocomplete(opponent=any_character, character=playable_character)
@served
async def start(
    session: Session,
    opponent: str | None = None,
    title: str | None = None,
    character: str | None = None,
    patience: str | None = None,
) -> Reply | None:
    """Start a conflict.

    Args:
        opponent: A character whose joining begins it. Leave out to gather larger sides
        title: What it is about
        character: Who starts it; your own by default
        patience: How long a player is waited for, from 1 hour to 30 days; the server's by default
    """
    return await challenging(
        session, conflicts.start(session, character, opponent, title, patience)
    )


@app_commands.command()
@which_conflict
@app_commands.autocomplete(side=options.side, character=playable_character)
@served
async def join(
    session: Session,
    side: str | None = None,
    character: str | None = None,
    game: str | None = None,
) -> None:
    """Join a conflict that has not begun.

    Args:
        side: Whom you side with; against its starter by default
        character: Who joins; your own by default
    """
    gathering = await conflicts.gathering(session) if game is None else None
    found = gathering or await find(session, game)
    which = None if side is None else conflicts.read_side(session, found.state, side)
    who = conflicts.entrant(session, character, found.state)
    conflicts.play(session, found, lobby.join, who.number, which)


@app_commands.command()
@which_conflict
@served
async def begin(session: Session, game: str | None = None) -> None:
    """Begin the first exchange with those who have joined."""
    gathering = await conflicts.gathering(session) if game is None else None
    conflicts.play(session, gathering or await find(session, game), lobby.begin)


@app_commands.command()
@which_conflict
@served
async def decline(session: Session, game: str | None = None) -> None:
    """Decline a challenge, withdraw your own, or leave a conflict that has not begun."""
    gathering = await conflicts.gathering(session) if game is None else None
    conflicts.play(session, gathering or await find(session, game), lobby.back_out)


@app_commands.command(name="help")
@which_conflict
@app_commands.autocomplete(helping=options.party, character=playable_character)
@served
async def help_(
    session: Session,
    helping: str,
    total: Contested,
    character: str | None = None,
    game: str | None = None,
) -> None:
    """Add 1 to a total from outside the conflict, from the second exchange on.

    Args:
        helping: Whom you help
        total: You need half of one of its two scores, in that same score
        character: Who helps; your own by default
    """
    found = await find(session, game)
    helper = conflicts.helper(session, found.state, character)
    helped = conflicts.party_called(session, found.state, helping)
    conflicts.play(session, found, rulings.lend_help, helper, helped, Total(total))


@app_commands.command()
@which_conflict
@app_commands.autocomplete(character=options.party, other=options.party)
@served
async def rule(
    session: Session,
    character: str,
    modifier: int | None = None,
    total: Contested | None = None,
    clash: bool | None = None,
    other: str | None = None,
    reason: str | None = None,
    game: str | None = None,
) -> None:
    """Set a character's modifier, or rule on whether their goal clashes with another (GM).

    Args:
        character: Whom the ruling is about
        modifier: A signed number, which replaces any earlier one
        total: The one total that the modifier is for; both by default
        clash: Whether the two goals clash. They do until you rule otherwise
        other: The opponent whose goal it is compared with
        reason: Why, for everyone to read
    """
    found, why = await find(session, game), words.reason(reason)
    session.person(found.state).require_gm("make a ruling")
    party = conflicts.party_called(session, found.state, character)
    if modifier is not None and clash is None:
        which = Total(total) if total else None
        conflicts.play(session, found, rulings.modify, party, modifier, which, why)
    elif clash is not None and modifier is None:
        rival = conflicts.rival(session, found.state, party, other)
        conflicts.play(session, found, rulings.rule_on_goals, party, rival, clash, why)
    else:
        raise Refusal("Make one ruling at a time: fill in either modifier or clash.")


@app_commands.command()
@which_conflict
@served
async def resume(session: Session, game: str | None = None) -> None:
    """Go on to the final exchange after drilling down (GM)."""
    conflicts.resume(session, await find(session, game))


@app_commands.command()
@which_conflict
@served
async def skip(session: Session, game: str | None = None) -> None:
    """Go on without those whose time to move has run out. Who has not posted folds."""
    conflicts.play(session, await find(session, game), answers.skip)


@app_commands.command()
@which_conflict
@served
async def status(session: Session, game: str | None = None) -> Reply | Repost:
    """Bring a conflict's card back down: the totals, and whose move it is."""
    return repost(session, await find(session, game))


@app_commands.command()
@which_conflict
@served
async def read(session: Session, game: str | None = None) -> Reply:
    """See in private the hidden goals and true totals that your scores let you read."""
    return privately(await buttons.read(session, (await find(session, game)).number))


@app_commands.command()
@which_conflict
@app_commands.autocomplete(winner=options.party)
@served
async def end(
    session: Session,
    winner: str | None = None,
    reason: str | None = None,
    game: str | None = None,
) -> None:
    """Agree to settle it outside, or back out before it begins. A GM ends it at once.

    Args:
        winner: A character of the side that wins (GM). Without one, antes come back
        reason: Why, for everyone to read
    """
    found = await find(session, game)
    who = None if winner is None else conflicts.party_called(session, found.state, winner)
    conflicts.play(session, found, rulings.end, who, words.reason(reason))


COMMANDS: tuple[Command, ...] = (
    start,
    join,
    begin,
    decline,
    help_,
    rule,
    resume,
    skip,
    status,
    read,
    end,
)
