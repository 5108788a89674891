"""A game's moves as plain lines, for its history and for the appendix of its chronicle."""

from collections.abc import Iterator
from typing import Any

from cogs.ui.presenter import PRESENTERS, patience_note, told
from engine.core.common_facts import ChannelLost, Narrated, Reworded, UndoAsked, Undone
from engine.core.game import CLOCK, Fact
from engine.core.scene import Scene
from engine.core.waiting import Lapsed, Nudged, PatienceSet
from engine.records.history import Step
from engine.text.words import listed


def tell(step: Step) -> Iterator[str]:
    """A step's facts as plain text. What a player wrote for one follows on further lines."""
    return filter(None, (line_of(step.scene, fact) for fact in step.facts))


def line_of(scene: Scene[Any], fact: Fact[Any]) -> str | None:
    return _common(scene, fact) or PRESENTERS[scene.game.rules.kind].tell(scene, fact)


def author(scene: Scene[Any]) -> str:
    entry, players = scene.entry, scene.server.players
    if entry.player == CLOCK:
        return "the clock"
    absent = "" if entry.stood_in_for is None else f" for {players[entry.stood_in_for].name}"
    return players[entry.player].name + absent


def _common(scene: Scene[Any], fact: Fact[Any]) -> str | None:
    match fact:
        case Nudged(characters):
            return f"A nudge for {listed(scene.server.characters[c].name for c in characters)}."
        case Lapsed(characters):
            return f"Time is up for {listed(scene.server.characters[c].name for c in characters)}."
        case Narrated(character, text, about):
            name = scene.server.characters[character].name if character else "The narrator"
            return told(f"{name} {f'tells the story of move {about}' if about else 'posts'}.", text)
        case Reworded():
            return f"The post of move {fact.entry} is {'deleted' if fact.deleted else 'edited'}."
        case PatienceSet():
            return patience_note(scene.state)
        case ChannelLost():
            return "Its channel is deleted."
        case UndoAsked():
            return f"Asks to undo move {fact.entry}{f': {fact.reason}' if fact.reason else '.'}"
        case Undone():
            how = " by agreement" * fact.agreed + " in the GM's own favour" * fact.own_favour
            return f"Move {fact.entry} is undone{how}{f': {fact.reason}' if fact.reason else '.'}"
    return None
