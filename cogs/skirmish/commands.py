"""/skirmish."""

from collections.abc import Iterable
from typing import Literal

import discord
from discord import app_commands

from cogs.fights.commands import CHARACTER, GAME, add_shared_commands
from cogs.fights.finder import Finder
from cogs.pipeline.commands import (
    Options,
    Suggestion,
    described,
    served,
    served_in_secret,
    suggests,
)
from cogs.pipeline.more import challenging
from cogs.skirmish import odds_cards, panel
from cogs.ui.card import Reply, privately
from engine.core.caller import Member
from engine.fights import rules as fight_rules
from engine.fights.service import own_fighters
from engine.runtime.session import Session
from engine.skirmish import service
from engine.skirmish.rules import STYLE, rounds
from engine.skirmish.state import Order, Terms
from engine.text import words
from engine.text.catalog import DETAIL

group = app_commands.Group(name="skirmish", description="Fights with pools of d6 and statuses")
find = Finder(STYLE, "/skirmish start")

_entering = described(
    character="Who fights; without a sheet, your display name serves",
    pool="Your dice, from 1 to 10; by default your sheet's, or 3",
    side="A fighter to stand with, or a name for a side; your own by default",
)
_declaring = described(
    story="Your prose, shown when the round is revealed",
    character="Which of your NPCs (all by default); or, as a GM, an absent player's character",
    game=GAME,
)


@suggests
async def aims(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    fight = (await find.own(session, options.game, options.character)).state
    fighter = fight.fighters[own_fighters(session, fight, options.character)[0]]
    order = Order(called=bool(options.called), effect=words.prose(options.effect))
    return [
        (f"{offer.label}{DETAIL}{offer.outlook}", offer.aim)
        for offer in odds_cards.offers(fight, fighter, order)
        if offer.aim
    ]


@group.command()
@_entering
@app_commands.autocomplete(character=find.entrants)
@served
async def start(
    session: Session,
    opponent: discord.Member | None = None,
    character: str | None = None,
    pool: int | None = None,
    mode: Literal["declare", "best", "choose"] = "declare",
    ladder: Literal["standard", "shifted"] = "standard",
    track: Literal["additive", "straight"] = "additive",
    called: bool = False,
    miss_frees_dice: bool = False,
    max_rounds: int = 20,
    side: str | None = None,
    patience: str | None = None,
) -> Reply | None:
    """Challenge someone to a skirmish, or open one to all. Nobody needs a sheet.

    Args:
        opponent: For one against one; leave it out for a larger fight
        mode: Declare a target first; let the best one reached count; or roll first and choose
        ladder: Shifted: 4 only holds your ground, and the statuses cost 7, 13 and 19
        track: Straight: a hit raises you to its own points, or else by 1
        called: Allow called attacks, which are harder and worded by the attacker
        miss_frees_dice: After a miss, all dice count as unused
        max_rounds: When it ends in a draw; 20 by default
        patience: How long a player is waited for, from 1 hour to 30 days; the server's by default
    """
    terms = Terms(
        mode=mode,
        ladder=ladder,
        track=track,
        called=called,
        miss_frees_dice=miss_frees_dice,
        max_rounds=max_rounds,
    )
    member = Member(opponent.id, opponent.display_name, opponent.bot) if opponent else None
    challenge = service.start(session, member, terms, character, pool, side, patience)
    return await challenging(session, challenge)


@group.command()
@_entering
@app_commands.describe(game=GAME)
@app_commands.autocomplete(character=find.entrants, side=find.sides, game=find.games)
@served
async def join(
    session: Session,
    character: str | None = None,
    pool: int | None = None,
    side: str | None = None,
    game: str | None = None,
) -> None:
    """Take up a challenge, or join an open skirmish."""
    await service.join(session, await find.lobby(session, game), character, pool, side)


@group.command()
@_declaring
@app_commands.autocomplete(aim=aims, target=find.targets, character=find.fighters, game=find.games)
@served_in_secret
async def attack(
    session: Session,
    aim: int | None = None,
    target: str | None = None,
    effect: str | None = None,
    called: bool = False,
    hold: int = 0,
    story: str | None = None,
    character: str | None = None,
    game: str | None = None,
) -> Reply:
    """Declare an attack, in secret.

    Args:
        aim: The target number; leave it out to see your chances
        target: Whom, if there are several opponents
        effect: Go for this in place of a status, like: disarmed
        called: Make it a called attack, if the fight allows them
        hold: In mode:best, how many dice to keep unused
    """
    found = await find.own(session, game, character)
    fight, round_ = found.state, found.state.round
    order = service.read_order(
        session, fight, aim=aim, target=target, effect=effect, called=called, hold=hold, story=story
    )
    characters = own_fighters(session, fight, character, against=order.target)
    if aim is None and fight.terms.mode != "best":
        if order.target is not None:
            fight_rules.target_of(
                fight, session.person(fight), fight.fighters[characters[0]], order.target
            )
        return panel.open_with(session, found, characters, order)
    session.play(found, rounds.attack, characters, order)
    return privately(panel.sealed(session, found, characters, round_))


@group.command()
@_declaring
@app_commands.autocomplete(character=find.fighters, game=find.games)
@served_in_secret
async def recover(
    session: Session,
    story: str | None = None,
    character: str | None = None,
    game: str | None = None,
) -> Reply:
    """Declare, in secret, that you only defend and mend."""
    found = await find.own(session, game, character)
    characters, round_ = own_fighters(session, found.state, character), found.state.round
    session.play(found, rounds.recover, characters, words.prose(story))
    return privately(panel.sealed(session, found, characters, round_))


@group.command()
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=find.games)
@served_in_secret
async def repeat(session: Session, game: str | None = None) -> Reply:
    """Declare the same as last round, for yourself or all your NPCs."""
    return panel.same_again(session, await find.own(session, game))


@group.command()
@app_commands.describe(description="What happens", character=CHARACTER, game=GAME)
@app_commands.autocomplete(character=find.fighters, game=find.games)
@served
async def describe(
    session: Session, description: str, character: str | None = None, game: str | None = None
) -> None:
    """Put the last round's harm or effect into words."""
    service.describe(
        session, await find.own_or_last(session, game, character), description, character
    )


add_shared_commands(group, find, give_up="concede")
