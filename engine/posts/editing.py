"""Changing prose where it stands in the journal. The rest of its entry never changes."""

from dataclasses import dataclass
from typing import Any

from engine.core.common_facts import Cited
from engine.core.game import Entry, Game, struck_in
from engine.core.prose import NARRATOR, Origin, Passage
from engine.core.rewording import with_text
from engine.posts import rules
from engine.refusal import Refusal
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.text.words import Words

_LATELY = 50
"""Entries within which an undone move is made again."""


@dataclass(frozen=True)
class Written:
    """A passage as it is now."""

    game: Game[Any]
    entry: Entry
    slot: int
    first: Origin
    """Of the passage whose messages show it, which it may have replaced."""
    original: Entry
    """The entry of that one."""

    @property
    def is_borrowed(self) -> bool:
        """Whether it stands in a message that the bot has not posted."""
        return self.original.first(Cited) is not None

    @property
    def character(self) -> int:
        return self.original.passages[self.first.slot].character

    @property
    def passage(self) -> Passage:
        return self.entry.passages[self.slot]


async def written(session: Session, number: int, first: Origin) -> Written:
    game = await load_game(session, number)
    later = game.state.folio.rewritten.get(first)
    origin = later.origin if later else first
    journal = session.journal_of(game.rules, number)
    entry = await journal.entry(origin.entry)
    original = await journal.entry(first.entry) if later else entry
    return Written(game, entry, origin.slot, first, original)


def is_writer(session: Session, post: Written) -> bool:
    """A character's words stay its player's, even if a GM has rewritten them."""
    is_theirs = post.character != NARRATOR and _is_by(session, post.original)
    return is_theirs or _is_by(session, post.entry)


def _is_by(session: Session, entry: Entry) -> bool:
    """What a GM wrote for an absent player belongs to them both."""
    return session.player.number in (entry.player, entry.stood_in_for)


def is_moderator(session: Session, post: Written) -> bool:
    """Also a GM who plays in the game: deleting prose decides nothing."""
    return session.is_gm or session.player.number in post.game.state.gms


def require_writer(session: Session, post: Written) -> None:
    if not is_writer(session, post):
        raise Refusal("Only its writer can change a post.")
    if not post.passage.text:  # or a form that was still open would undo a GM's deletion
        raise Refusal("That post has been deleted.")
    session.caller.require_voice_in(session.caller.here)


async def edit(session: Session, post: Written, text: Words) -> None:
    """Each of the caller's wordings gets the text. Someone else's later one gives way."""
    require_writer(session, post)
    if text == post.passage.text:
        return
    is_later = False
    for entry, slot in await _wordings(session, post):
        is_own = _is_by(session, entry)
        if is_own or is_later:
            session.reword(post.game.number, with_text(entry, slot, text if is_own else Words()))
        is_later |= is_own
    _note(session, post, deleted=False)


async def delete(session: Session, post: Written) -> None:
    if not (is_writer(session, post) or is_moderator(session, post)):
        raise Refusal("Only its writer or a GM can delete a post.")
    if not post.passage.text:
        raise Refusal("That post has been deleted already.")
    for entry, slot in await _wordings(session, post):
        session.reword(post.game.number, with_text(entry, slot, Words()))
    _note(session, post, deleted=True)


async def _wordings(session: Session, post: Written) -> list[tuple[Entry, int]]:
    """The first, and those that later moves have put in its place."""
    game = post.game
    journal = session.journal_of(game.rules, game.number)
    rewrites = [later for later, first in game.state.folio.rewrites.items() if first == post.first]
    return [(await journal.entry(entry), slot) for entry, slot in (post.first, *rewrites)]


def _note(session: Session, post: Written, *, deleted: bool) -> None:
    session.revise(post.game.number, post.first.entry)
    session.play(post.game, rules.note_edit, post.first.entry, deleted)


async def drop_repeats(session: Session) -> None:
    """Prose of an undone move that has just been posted again moves down, and stands once."""
    for scene in session.played:
        if not (scene.state.folio.has_undone and scene.posts):
            continue
        game, posted = scene.game, {(post.player, post.text) for post in scene.posts if post.text}
        journal = session.journal_of(game.rules, game.number)
        lately = await journal.entries(max(scene.entry.number - _LATELY, 0))
        struck = struck_in(lately)
        for entry in (each for each in lately if each.number in struck):
            for slot, passage in enumerate(entry.passages):
                if (entry.player, passage.text) in posted:
                    session.reword(game.number, with_text(entry, slot, Words()))
