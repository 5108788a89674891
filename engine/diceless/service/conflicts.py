"""Finding the conflict and the character that a player means, and making their move."""

from collections.abc import Callable
from datetime import timedelta
from typing import Concatenate, ParamSpec

from msgspec.structs import replace

from engine.characters import service as characters
from engine.core.awaited import Awaited
from engine.core.game import NEVER, Facts, Game, Turn
from engine.core.server import Header
from engine.core.sheet import Character
from engine.diceless.facts.conflict import Asked, Prompted
from engine.diceless.rules import CONFLICT, lobby, rulings
from engine.diceless.rules.exchanges import require_running
from engine.diceless.service import sheets
from engine.diceless.state.conflict import Conflict, Phase
from engine.refusal import Challenged, Refusal
from engine.runtime.preferences import patience_for
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import fold

P = ParamSpec("P")

NEW_SIDE = "A new side"


def play(
    session: Session,
    game: Game[Conflict],
    move: Callable[Concatenate[Conflict, Turn, P], Facts[Conflict]],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Make a move. If it leads to a new question, a new card puts it."""
    gathering = game.state.phase is Phase.LOBBY
    session.play(game, move, *args, **kwargs)
    if game.state.over or not session.played[-1].entry.first(Asked):
        return
    if gathering and not session.server.setup.approval:
        _count_sheets(session, game.number)
    child = session.new_game(CONFLICT) if game.state.phase is Phase.DRILL else None
    session.play(game, _prompt, child.number if child else None)
    if child:
        # Beside its parent: the last post may have come from a thread that the others cannot see.
        channel = session.server.games[game.number].channel
        session.save(Header(child.number, CONFLICT.kind, channel, session.now))
        session.play(child, lobby.drill_down, child.number, game.state)


def _count_sheets(session: Session, game: int) -> None:
    """Let all that is on the sheets count in a conflict that is beginning."""
    for character in list(session.server.characters.values()):
        sheet = character.sheet
        scores = tuple(score.counted_in(game) for score in sheet.scores)
        values = tuple(value.counted_in(game) for value in sheet.values)
        if (scores, values) != (sheet.scores, sheet.values):
            session.save(replace(character, sheet=replace(sheet, scores=scores, values=values)))


async def start(
    session: Session,
    character: str | None,
    opponent: str | None,
    title: str | None,
    patience: str | None = None,
) -> None:
    length, starter = patience_for(session, patience), entrant(session, character).number
    invited = None if opponent is None else characters.find(session, opponent).number
    await challenge(session, starter, invited, title, length)


async def challenge(
    session: Session, starter: int, invited: int | None, title: str | None, patience: timedelta
) -> None:
    """With nobody invited, anyone may join."""
    asking = await session.awaiting(Awaited((starter,)), CONFLICT)
    for other in await session.load_all(CONFLICT, asking):
        first = other.state
        if first.awaits_opponent and (first.invited, lobby.starter(first)) == (starter, invited):
            challenger = session.server.characters[lobby.starter(first)].name
            raise Challenged(
                f"{challenger} has challenged you already. Join or decline that.", game=other.number
            )
    name = None if title is None else words.line(title, "A title")
    game = session.new_game(CONFLICT)
    session.play(game, lobby.start, game.number, starter, invited, name, patience)


def _prompt(conflict: Conflict, turn: Turn, child: int | None) -> Facts[Conflict]:
    yield Prompted(child)


def resume(session: Session, game: Game[Conflict]) -> None:
    child = game.state.child
    if game.state.phase is Phase.DRILL and child in session.server.running:
        raise Refusal(f"Conflict #{child} has to end first.", game=child)
    ended = session.server.games[child].played_at if child else NEVER
    play(session, game, rulings.resume, ended)


async def likeliest(session: Session) -> Game[Conflict] | None:
    """Of those running here: one that waits for the caller, else one they are in, else any."""

    def nearness(game: Game[Conflict]) -> tuple[bool, bool, int]:
        plays = session.person(game.state).plays
        return any(map(plays, game.state.asked)), any(map(plays, game.state.active())), game.number

    here = session.running_here(CONFLICT.kind)
    return max(await _own_and_latest(session, here), key=nearness, default=None)


async def gathering(session: Session) -> Game[Conflict] | None:
    """Of those here that have not begun: one that concerns the caller, else the latest."""
    plays = session.person().plays
    await session.survey(CONFLICT)
    here = [h for h in session.running_here(CONFLICT.kind) if h.in_lobby]
    lobbies = await _own_and_latest(session, here)
    return max(
        lobbies, key=lambda g: (any(map(plays, g.state.contestants())), g.number), default=None
    )


async def _own_and_latest(session: Session, headers: list[Header]) -> list[Game[Conflict]]:
    """The last of them, and those that a character of the caller's is in or is invited to."""
    movable, games = session.movable(), session.server.games
    await session.survey(CONFLICT)
    own = games.entered_by(movable) | games.awaiting(Awaited(movable))
    return await session.load_all(
        CONFLICT, (h for h in headers if h.number in own or h is headers[-1])
    )


async def at_question(session: Session, number: int, question: int) -> Game[Conflict]:
    """The conflict that a control belongs to, if it still stands where the control was drawn."""
    game = await session.load(CONFLICT, number)
    require_running(game.state)
    if game.state.question != question:
        raise Refusal("The conflict has moved on since that card.", game=number)
    return game


def mover(session: Session, conflict: Conflict, typed: str | None = None) -> int:
    """The character named, else the first of the caller's that is awaited."""
    if typed is not None:
        return party_called(session, conflict, typed)
    person = session.person(conflict)
    if own := next(filter(person.plays, (*conflict.asked, *conflict.parties)), None):
        return own
    hint = " To act for an absent player, give the command with their character." * person.gm
    raise Refusal(f"You have no character in this conflict.{hint}", game=conflict.number)


def tapped_for(session: Session, conflict: Conflict) -> int:
    """The same for a button. A GM with no move of their own is asked whom they stand in for."""
    person = session.person(conflict)
    if session.caller.character:
        return session.caller.character
    if person.gm and conflict.asked and not any(map(person.plays, conflict.asked)):
        absent = [person.characters[number] for number in conflict.asked]
        raise characters.WhichCharacter("Make the move for an absent player? Pick whose.", absent)
    return mover(session, conflict)


def party_called(session: Session, conflict: Conflict, typed: str) -> int:
    parties = [session.server.characters[number] for number in conflict.parties]
    return characters.CHARACTERS.find(typed, parties, "Name someone in the conflict.").number


def entrant(session: Session, typed: str | None, conflict: Conflict | None = None) -> Character:
    """Who starts or joins. A GM without a character of their own means an NPC."""
    person = session.person()
    if typed is None and conflict and conflict.asked and person.plays(conflict.asked[0]):
        return person.characters[conflict.asked[0]]
    playable = [c for c in person.characters.values() if person.plays(c.number) and not c.retired]
    free = [c for c in playable if not conflict or c.number not in conflict.parties]
    among = [c for c in free if not c.npc] or free or playable
    return characters.choose(session, typed, among=among, fits=lambda c: bool(c.sheet.scores))


def joiner(session: Session, conflict: Conflict, side: int) -> Character:
    """The same for a button. Nobody is asked for a character that could only be turned away."""
    turn = session.turn(conflict)
    lobby.require_lobby(conflict)
    if conflict.asked and turn.plays(conflict.asked[0]):
        return turn.characters[conflict.asked[0]]
    lobby.require_open_side(conflict, turn, side)
    own = [c for c in sheets.at_hand(session) if turn.plays(c.number)]
    if lobby.runs_npcs(conflict, turn):
        own = [c for c in own if c.npc] or own
    free = [c for c in own if c.number not in conflict.parties]
    if free and len(free) < len(own) and not session.caller.character:  # as after a double tap
        raise characters.WhichCharacter("You are in already. Enter another character?", free)
    return characters.choose(session, None, among=free or own[:1], fits=sheets.has_scores)


def helper(session: Session, conflict: Conflict, typed: str | None) -> int:
    def fits(character: Character) -> bool:
        return bool(character.sheet.scores) and character.number not in conflict.parties

    return characters.choose(session, typed, fits=fits).number


def rival(session: Session, conflict: Conflict, party: int, typed: str | None) -> int:
    """The opponent named, or the only one."""
    if typed is not None:
        return party_called(session, conflict, typed)
    opponents = conflict.opponents(conflict.parties[party])
    if len(opponents) != 1:
        raise Refusal("Whose goal is it compared with? Fill in the other option.")
    return opponents[0].character


def read_side(session: Session, conflict: Conflict, typed: str) -> int:
    """A side is known by any of its characters."""
    if fold(typed) in (fold(NEW_SIDE), "new", "new side"):
        return lobby.new_side(conflict)
    if conflict.awaits_opponent and conflict.invited:
        invited = session.server.characters[conflict.invited]
        if characters.CHARACTERS.called(typed, [invited]):
            raise Refusal(f"{invited.name} has yet to join. Their side opens once they have.")
    return conflict.parties[party_called(session, conflict, typed)].side
