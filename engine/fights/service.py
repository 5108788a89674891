"""Who is meant, in a fight of any kind."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from engine.characters import service as characters
from engine.characters.service import CHARACTERS, WhichCharacter
from engine.core.awaited import Awaited
from engine.core.caller import Member
from engine.core.game import Game, Rules
from engine.core.server import Server
from engine.core.sheet import Character
from engine.fights.rules import may_enter
from engine.fights.state import AnyFight
from engine.refusal import Challenged, Refusal
from engine.runtime import claims
from engine.runtime.session import Session
from engine.text import words
from engine.text.catalog import Catalog, number_in, without_details
from engine.text.words import Words, listed


async def require_first_challenge(session: Session, rules: Rules[Any], player: int) -> None:
    """Each of two challenges would keep its maker too busy to accept the other."""
    challenges = await session.awaiting(Awaited(players=(session.player.number,)), rules)
    for game in await session.load_all(rules, challenges):
        fight: AnyFight = game.state
        if fight.invited == session.player.number:
            challenger = session.server.characters[fight.challenger.character]
            if challenger.player == player:
                raise Challenged(
                    f"{challenger.name} has challenged you already. Accept or decline that.",
                    game=game.number,
                )


def challenged(session: Session, member: Member) -> int:
    """The player that a challenge goes to."""
    if member.bot:
        raise Refusal("Bots do not fight. Challenge a member; for an NPC, challenge its GM.")
    if member.user == session.caller.user:
        raise Refusal("You cannot challenge yourself. Pick another member.")
    return session.meet(member.user, member.name).number


async def invite(session: Session, rules: Rules[Any], opponent: Member | None) -> int | None:
    """The player that a new fight is to wait for, unless it is for anyone."""
    if opponent is None:
        return None
    await require_first_challenge(session, rules, player := challenged(session, opponent))
    return player


async def free_characters(session: Session, rules: Rules[Any], fight: AnyFight) -> list[Character]:
    """Those that the caller could bring into a fight: their own, and then a GM's NPCs."""
    person, own = session.person(fight), characters.likely(session)
    busy = await claims.claimed_characters(session, rules, among=(c.number for c in own))
    if any(map(person.owns, fight.fighters)):
        own = []
    sheets = session.server.characters
    npcs = [sheets[n] for n in session.server.npcs if not sheets[n].retired] if person.gm else []
    return [c for c in own + npcs if c.number not in busy and c.number not in fight.fighters]


async def require_decided(session: Session, game: Game[Any]) -> None:
    """Check that someone who taps their way into a fight can mean only one character."""
    fight, person = game.state, session.person(game.state)
    if not may_enter(fight, person):
        raise Refusal("This challenge is for someone else.")
    if session.caller.character is not None:
        return
    free = await free_characters(session, game.rules, fight)
    own = [character for character in free if not character.npc]
    undecided = len(own) > 1 and all(c.number != session.player.character for c in own)
    if undecided or len(own) < len(free):
        raise WhichCharacter("Who fights?", free, or_yourself=not session.own_characters())


async def entrant(session: Session, game: Game[Any], typed: str | None) -> int:
    """The character that the caller enters. Without a sheet, their display name serves."""
    if (character := await intended(session, game, typed)) is None:
        character = characters.create(session, session.player.name, characters.Edits())
        session.save(character := replace(character, approved=True))  # there is no sheet to approve
    return character.number


async def intended(session: Session, game: Game[Any], typed: str | None = None) -> Character | None:
    """The same, before anything is changed. None for a caller without a sheet."""
    own = characters.likely(session)
    if typed is None and not (session.caller.character or own):
        return None
    busy = await claims.claimed_characters(session, game.rules, game.number, session.movable())
    entered = any(map(session.person().owns, game.state.fighters))  # and so none fits
    character = characters.choose(
        session, typed, among=own, fits=lambda c: not entered and c.number not in busy
    )
    await claims.require_unclaimed(session, game, [character.number])
    return character


def find_fighter(session: Session, fight: AnyFight, typed: str) -> int:
    """By the character's name or number, or by its player's name or mention."""
    present = [session.server.characters[number] for number in fight.fighters]
    played = {c.number: session.server.player_of(c.number) for c in present if not c.npc}
    players = Catalog[int]("player", lambda number: played[number].name)
    mention = typed.strip().replace("<@!", "<@")
    theirs = [number for number, player in played.items() if mention == f"<@{player.user}>"]
    theirs = theirs or players.called(typed.strip().removeprefix("@"), played)
    matches = [c for c in present if c.number in theirs]
    if not (matches and mention.startswith(("@", "<@"))):
        partly = [c for c in CHARACTERS.matches(typed, present) if c not in matches]
        matches = CHARACTERS.called(typed, present) or partly + matches
    own = [c for c in matches if c.player == session.player.number and c.name == typed.strip()]
    names = listed((c.name for c in present), most=20)
    return CHARACTERS.only(typed, own or matches, f"The fighters are {names}.").number


def own_fighters(
    session: Session,
    fight: AnyFight,
    typed: str | None = None,
    due: Callable[[int], bool] | None = None,
    against: int | None = None,
) -> list[int]:
    """Whom a move is for: the one named, or the caller's character, or a GM's NPCs of one side.

    Those of whom the move is `due` come first; by default, those whose move it is.
    """
    if typed is not None:
        return [find_fighter(session, fight, typed)]
    own = [fighter for n, fighter in fight.fighters.items() if session.person(fight).plays(n)]
    if not own:
        raise Refusal("You are not in this fight, so this changes nothing.")
    is_due = due or fight.awaited().__contains__
    for preferred in (
        lambda fighter: against is None or fighter.side != fight.fighters[against].side,
        lambda fighter: is_due(fighter.character),
        lambda fighter: fighter.out is None,
    ):
        own = list(filter(preferred, own)) or own
    return [fighter.character for fighter in own if fighter.side == own[0].side]


def leavers(session: Session, fight: AnyFight, typed: str | None = None) -> list[int]:
    leaving = own_fighters(session, fight, typed, due=lambda _: False)
    own = list(filter(session.person(fight).plays, fight.active()))
    if typed is None and any(character not in leaving for character in own):
        raise WhichCharacter(
            "Who gives up?",
            [session.server.characters[number] for number in own],
            advice="You run NPCs on several sides. Name the character.",
        )
    return leaving


def side_name(server: Server, fight: AnyFight, side: int) -> str:
    members = (server.characters[fighter.character].name for fighter in fight.sides().get(side, ()))
    return fight.side_names.get(side) or listed(members, most=3)


def title(server: Server, fight: AnyFight) -> str:
    names = [side_name(server, fight, side) for side in fight.sides()]
    if fight.invited is not None:
        names.append(server.players[fight.invited].name)
    return " vs ".join(names) if len(names) < 5 else f"{len(names)} sides"


def side_catalog(server: Server, fight: AnyFight) -> Catalog[int]:
    def members(side: int) -> list[str]:
        return [server.characters[f.character].name for f in fight.sides().get(side, ())]

    return Catalog("side", lambda side: side_name(server, fight, side), lambda side: side, members)


def read_side(session: Session, fight: AnyFight, typed: str | None) -> tuple[int, Words | None]:
    """A side by its number, its name or one of its fighters; anything else makes a new one."""
    sides, new = fight.sides(), new_side(fight)
    if typed is None:
        return new, None
    catalog = side_catalog(session.server, fight)
    if matches := catalog.matches(typed, sides, by_word=False):  # Team is not Red Team
        return catalog.only(typed, matches), None
    if number := number_in(typed):
        return number, None
    return new, words.line(without_details(typed), "A side's name")


def new_side(fight: AnyFight) -> int:
    return max(fight.sides(), default=0) + 1
