"""Rolling a finished game's dice again from its secrets."""

import re
from enum import Enum, auto
from typing import Any, NamedTuple

import msgspec

from engine.core.game import Rules
from engine.core.seals import Seal
from engine.records.archive import Archive, ArchivedEntry
from engine.store import codec
from engine.text.words import count


class Finding(Enum):
    VERIFIED = auto()
    FAILED = auto()
    NOT_VERIFIABLE = auto()


class Verdict(NamedTuple):
    finding: Finding
    reason: str

    def __str__(self) -> str:
        return f"{self.finding.name.replace('_', ' ').capitalize()}: {self.reason}"


def verify(game: Archive, rules: Rules[Any]) -> Verdict:
    if reason := _why_not(game, rules):
        return Verdict(Finding.NOT_VERIFIABLE, reason)
    seals = []
    for sealed in game.seals:
        seal = Seal(sealed.since, sealed.secret or "")
        if not re.fullmatch("[0-9a-f]{64}", seal.secret) or seal.hash != sealed.hash:
            return Verdict(Finding.FAILED, f"the secret does not match the seal {sealed.hash}.")
        seals.append(seal)
    for number, entry in enumerate(game.entries, 1):
        in_use = [seal for seal in seals if seal.since <= number]
        if entry.number != number or not in_use:
            return Verdict(Finding.FAILED, f"move {number}, or its seal, is missing.")
        if fault := _wrong_die(entry, in_use[-1]) or _wrong_result(entry, rules):
            return Verdict(Finding.FAILED, f"in move {number}, {fault}.")
    dice = count(sum(len(entry.dice) for entry in game.entries), "die", "dice")
    return Verdict(Finding.VERIFIED, f"{dice} rolled again, and none differs.")


def _why_not(game: Archive, rules: Rules[Any]) -> str | None:
    if not rules.rolls_dice:
        return "this game has no dice."
    if not game.over:
        return "the game is still running, and its secret is revealed only at its end."
    if replaced := next((entry for entry in game.entries if entry.replaced_dice), None):
        return f"the host's program replaced the dice, first in move {replaced.number}."
    return None


def _wrong_die(entry: ArchivedEntry, seal: Seal) -> str | None:
    if not re.fullmatch("[0-9]{0,20}", entry.interaction or ""):
        return "the interaction's id is not a number"
    for index, (sides, face) in enumerate(entry.dice):
        derived = (
            seal.face(entry.number, int(entry.interaction or 0), index, sides)
            if 0 < sides <= 100
            else None
        )
        if derived != face:
            return f"die {index + 1} (a d{sides}) shows {face}, but the secret gives {derived}"
    return None


def _wrong_result(entry: ArchivedEntry, rules: Rules[Any]) -> str | None:
    """The dice that the results show have to be the ones that were rolled."""
    try:
        facts = codec.fact_decoder(rules).decode(entry.facts)
    except msgspec.DecodeError as error:
        return f"the facts cannot be read: {error}"
    shown = [die for fact in facts for die in fact.dice_shown()]
    if sorted(shown) == sorted(entry.dice):
        return None
    faces = [[die.face for die in dice] for dice in (shown, entry.dice)]
    return f"the result shows the dice {faces[0]}, but {faces[1]} were rolled"
