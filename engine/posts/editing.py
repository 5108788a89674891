"""Changing prose where it stands in the journal. The rest of its entry never changes."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from engine.core.game import Entry, Game
from engine.core.prose import Origin, Passage, reworded
from engine.posts import rules
from engine.refusal import Refusal
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.text.words import Words


@dataclass(frozen=True)
class Written:
    """A passage as it is now."""

    game: Game[Any]
    entry: Entry
    slot: int
    first: Origin
    """Of the passage whose messages show it, which it may have replaced."""

    @property
    def passage(self) -> Passage:
        return self.entry.passages[self.slot]


async def written(session: Session, number: int, first: Origin) -> Written:
    game = await load_game(session, number)
    later = game.state.folio.rewritten.get(first)
    origin = later.origin if later else first
    entry = await session.journal_of(game.rules, number).entry(origin.entry)
    return Written(game, entry, origin.slot, first)


def is_writer(session: Session, post: Written) -> bool:
    """What a GM wrote for an absent player belongs to them both."""
    return session.player.number in (post.entry.player, post.entry.stood_in_for)


def is_moderator(session: Session, post: Written) -> bool:
    """Also a GM who plays in the game: deleting prose decides nothing."""
    return session.is_gm or session.player.number in post.game.state.gms


def require_writer(session: Session, post: Written) -> None:
    if not is_writer(session, post):
        raise Refusal("Only its writer can change a post.")
    if not post.passage.text:  # or a form that was still open would undo a GM's deletion
        raise Refusal("That post has been deleted.")
    session.caller.require_voice_in(session.caller.channel or 0)


def edit(session: Session, post: Written, text: Words) -> None:
    require_writer(session, post)
    if text != post.passage.text:
        _reword(session, post, text)


async def delete(session: Session, post: Written) -> None:
    """With the earlier wordings that it had replaced."""
    if not (is_writer(session, post) or is_moderator(session, post)):
        raise Refusal("Only its writer or a GM can delete a post.")
    if not post.passage.text:
        raise Refusal("That post has been deleted already.")
    game = post.game
    rewrites = [later for later, first in game.state.folio.rewrites.items() if first == post.first]
    for entry, slot in [post.first, *rewrites][:-1]:
        earlier = await session.journal_of(game.rules, game.number).entry(entry)
        session.reword(game.number, with_text(earlier, slot, Words()))
    _reword(session, post, Words())


def _reword(session: Session, post: Written, text: Words) -> None:
    game = post.game
    session.reword(game.number, with_text(post.entry, post.slot, text))
    session.revise(game.number, post.first.entry)
    session.play(game, rules.note_edit, post.entry.number, not text)


def with_text(entry: Entry, slot: int, text: Words) -> Entry:
    places = [(n, p.path) for n, fact in enumerate(entry.facts) for p in fact.passages()]
    place, path = places[slot]
    facts = list(entry.facts)
    facts[place] = reworded(facts[place], path, text)
    return replace(entry, facts=tuple(facts))
