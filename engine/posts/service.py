"""Posting as a character with no move."""

from typing import Any

from engine.characters import service as characters
from engine.core.game import Game
from engine.core.header import Header
from engine.core.prose import NARRATOR, Link, is_narrator
from engine.core.sheet import Character
from engine.posts import rules
from engine.posts.rules import STORY
from engine.refusal import Refusal
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import Words, fold


def voices(session: Session) -> list[Character]:
    """Whom the caller may write as, besides a GM's narrator."""
    sheets = map(session.server.characters.__getitem__, session.movable())
    return [character for character in sheets if not character.retired]


async def may_narrate(session: Session) -> bool:
    game = None if session.is_gm else await game_here(session, NARRATOR)
    return session.is_gm or bool(game and session.player.number in game.state.gms)


async def voice(session: Session, typed: str | None) -> int | None:
    """The character that is meant, or None if that has to be asked."""
    if typed is not None:
        namesake = any(fold(c.name) == fold(typed) for c in voices(session))
        if is_narrator(typed) and not namesake:
            return NARRATOR
        return characters.find(session, typed).number
    try:
        return await own_voice(session)
    except characters.WhichCharacter:
        return None


async def own_voice(session: Session) -> int:
    """It refuses with the question, if that has to be asked."""
    if not (own := session.own_characters()) and await may_narrate(session):
        return NARRATOR
    playing = {c for header in _running_here(session) for c in header.entrants}
    among = [c for c in own if c.number in playing] or characters.likely(session)
    return characters.choose(session, None, among=among).number


async def require_voice(session: Session, character: int) -> None:
    """Nobody writes as another player's character, not even a GM."""
    sheet = None if character == NARRATOR else characters.numbered(session, character)
    if sheet is None or sheet.npc:
        if not await may_narrate(session):
            whom = f"{sheet.name}, who is an NPC" if sheet else "the narrator"
            raise Refusal(f"Only a GM can post as {whom}. Post as a character of your own.")
    elif sheet.player != session.player.number:
        raise Refusal(f"{sheet.name} is not your character. Post as one of your own.")
    if sheet and not session.server.games_with([character]):
        sheet.require_in_play()


def _running_here(session: Session) -> list[Header]:
    """What is written in a private thread is no part of the games outside it."""
    kinds = (kind for kind, rules in session.kinds.items() if rules.narrated)
    here = [header for kind in kinds for header in session.running_here(kind)]
    caller = session.caller
    return [h for h in here if h.channel == caller.channel or not caller.private_thread]


def _kept_here(session: Session, character: int) -> list[Header]:
    """The story that is meant in a bookkeeping channel, which several may share."""
    kept = [] if session.caller.private_thread else [h for h in session.kept_here() if not h.over]
    kept = [header for header in kept if not header.in_lobby] or kept
    return kept if len(kept) == 1 else [header for header in kept if character in header.entrants]


async def game_here(session: Session, character: int) -> Game[Any] | None:
    """The character's own game comes first, then one that claims the channel, then the latest."""

    def nearness(header: Header) -> tuple[object, ...]:
        claims = session.kinds[header.kind].claims == "channel"
        own_channel = header.channel == session.caller.channel
        begun = not header.in_lobby
        return character in header.entrants, own_channel, claims, begun, header.played_at

    header = max(
        [*_running_here(session), *_kept_here(session, character)], key=nearness, default=None
    )
    return await load_game(session, header.number) if header else None


def read(text: str | None) -> Words:
    if (prose := words.prose(text, "A post")) is None:
        raise Refusal("A post cannot be blank.")
    return prose


async def post(session: Session, character: int, text: str, meant: int | None = None) -> None:
    """In the game that is `meant`, if that still runs."""
    await require_voice(session, character)
    if meant and meant in session.server.running:
        game = await load_game(session, meant)
    else:
        game = await game_here(session, character) or await _story_here(session)
    narrate(session, game, character, text)


async def _story_here(session: Session) -> Game[Any]:
    number = session.server.games.last_running(session.caller.channel, STORY.kind)
    return await session.load(STORY, number) if number else session.new_game(STORY)


def narrate(session: Session, game: Game[Any], character: int, text: str) -> None:
    """In a game that the caller is known to have a voice in."""
    session.play(game, rules.narrate, character, read(text))


async def add_story(
    session: Session, game: Game[Any], entry: int, character: int, text: str
) -> None:
    """For a move that has been rolled."""
    cards = await session.messages.of_entry(session.server.id, game.number, entry)
    url = Link(cards[-1].channel, cards[-1].message).url(session.server.id) if cards else None
    session.play(game, rules.narrate, character, read(text), entry, url)
    session.revise(game.number, entry)  # its button has done its work
