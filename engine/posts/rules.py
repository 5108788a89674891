"""Posts with no move, and the journal of a channel in which no game runs."""

from engine.core.common_facts import Narrated, Reworded
from engine.core.game import Facts, Rules, State, Turn
from engine.refusal import Refusal
from engine.text.words import Words


def narrate(
    state: State,
    turn: Turn,
    character: int,
    text: Words,
    about: int | None = None,
    url: Words | None = None,
) -> Facts[State]:
    if about in state.folio.narrated:
        raise Refusal("That move has its story already. To change it, hold it: Apps, Edit post.")
    yield Narrated(character, text, about, url)


def note_edit(state: State, turn: Turn, entry: int, deleted: bool) -> Facts[State]:
    yield Reworded(entry, deleted)


def _no_undo(state: State, turn: Turn) -> Facts[State]:
    raise Refusal("There is no move to undo here. To change a post, hold it: Apps, Edit post.")


STORY = Rules("story", State, (), retract=_no_undo, aside=True, awaits=None)
