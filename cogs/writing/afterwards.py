"""Rolling first, and writing afterwards."""

from collections.abc import Sequence
from typing import Any

from cogs.pipeline.actions import button
from cogs.pipeline.filled import Filled
from cogs.ui.card import Button, Control, Reply, in_place
from cogs.ui.forms import Box, Form
from cogs.ui.parts import as_character
from cogs.ui.presenter import PRESENTERS
from cogs.ui.results import ADD_STORY
from cogs.writing import desk
from cogs.writing.forms import PREVIEW_FIRST, prose_form
from engine import limits
from engine.characters import service as characters
from engine.core.game import Game, standing
from engine.core.manuscript import Manuscript
from engine.core.prose import NARRATOR
from engine.posts import service
from engine.refusal import Refusal
from engine.runtime.lookup import load_game, require_standing
from engine.runtime.session import Session
from engine.text.words import listed

_LATELY = 50
"""Entries within which a draft is offered to a move."""


@button(ADD_STORY, opens_form=True)
async def add_story(session: Session, number: int, entry: int) -> Form:
    game = await load_game(session, number)
    await require_standing(session, number, entry)
    voice = await _teller(session, game, entry)
    session.caller.require_voice_in(session.caller.here)
    box = Box("story", "What happens?", limits.STORY, required=True)
    name = as_character(session.server, voice, "").author
    return Form(f"Write as {name}", story_added.id(number, entry, voice), [box, PREVIEW_FIRST])


async def _teller(session: Session, game: Game[Any], number: int) -> int:
    """Whose story it is to the caller. Without an entry, it is anyone's who is in the game."""
    person, tellers = session.person(game.state), list[int](game.state.contestants())
    if number:
        entry = await session.journal_of(game.rules, game.number).entry(number)
        tellers = list(PRESENTERS[game.rules.kind].tellers(entry))
        if entry.player == person.player and len(tellers) == 1:
            return tellers[0]
    if own := [session.server.characters[c] for c in tellers if c and person.plays(c)]:
        return characters.choose(session, None, among=own).number
    if person.gm and (NARRATOR in tellers or not number):
        return NARRATOR
    whose = listed(f"the player of {person.name(c)}" if c else "a GM" for c in tellers)
    raise Refusal(f"That story is for {whose} to tell. For words of your own, use /post.")


async def uses(session: Session, draft: Manuscript) -> Sequence[Control]:
    """For the character's latest move, if that has yet to get its story."""
    game = None if draft.told else await service.game_here(session, draft.character or NARRATOR)
    if game is None:
        return []
    journal = session.journal_of(game.rules, game.number)
    lately = standing(await journal.entries(max(game.entries - _LATELY, 0)))
    tellers = PRESENTERS[game.rules.kind].tellers
    move = next(
        (e for e in reversed(lately) if not e.routine and draft.character in tellers(e)), None
    )
    if move is None or move.speaks or move.number in game.state.folio.narrated:
        return []
    return [Button("Story of my last move", tell.id(draft.key, game.number, move.number))]


@button("use-story")
async def tell(session: Session, key: int, number: int, entry: int) -> Reply:
    draft, character, _ = await desk.take(session, key)
    await require_standing(session, number, entry)
    await service.require_voice(session, character)
    await service.add_story(session, await load_game(session, number), entry, character, draft.text)
    return in_place("That is the story of your move now.")


@prose_form("story-added", "story")
async def story_added(
    session: Session, filled: Filled, number: int, entry: int, voice: int
) -> None:
    game = await load_game(session, number)
    await require_standing(session, number, entry)
    if entry:
        await service.add_story(session, game, entry, voice, filled["story"])
    else:
        service.narrate(session, game, voice, filled["story"])
