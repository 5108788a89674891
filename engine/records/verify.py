"""Rolling a finished game's dice again from its secrets."""

import re
from enum import Enum, auto
from typing import Any, NamedTuple

import msgspec

from engine.core.game import Rules
from engine.core.seals import Seal
from engine.records import archive
from engine.records.archive import Archive, ArchivedEntry, ArchivedSeal
from engine.records.transcript import Transcript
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
    check = _Check(game, rules)
    for entry in game.entries:
        check.take(entry)
    return check.verdict()


async def verify_transcript(transcript: Transcript) -> Verdict:
    check = _Check(archive.outline(transcript.header, ""), transcript.journal.rules)
    if not check.why_not:
        async with transcript.room():
            async for entry in archive.entries_of(transcript):
                check.take(entry)
    return check.verdict()


class _Check:
    """Takes a game's entries in order."""

    def __init__(self, game: Archive, rules: Rules[Any]) -> None:
        self.why_not = _why_not(game, rules)
        self._rules = rules
        self._seals = [Seal(sealed.since, sealed.secret or "") for sealed in game.seals]
        self._fault = next(filter(None, map(_wrong_seal, self._seals, game.seals)), None)
        self._moves = self._dice = 0

    def take(self, entry: ArchivedEntry) -> None:
        self._moves += 1
        self._dice += len(entry.dice)
        if entry.replaced_dice and not self.why_not:
            self.why_not = f"the host's program replaced the dice, first in move {entry.number}."
        if not (self.why_not or self._fault):
            self._fault = self._wrong_move(entry)

    def verdict(self) -> Verdict:
        if self.why_not:
            return Verdict(Finding.NOT_VERIFIABLE, self.why_not)
        if self._fault:
            return Verdict(Finding.FAILED, self._fault)
        dice = count(self._dice, "die", "dice")
        return Verdict(Finding.VERIFIED, f"{dice} rolled again, and none differs.")

    def _wrong_move(self, entry: ArchivedEntry) -> str | None:
        number = self._moves
        in_use = [seal for seal in self._seals if seal.since <= number]
        if entry.number != number or not in_use:
            return f"move {number}, or its seal, is missing."
        fault = _wrong_die(entry, in_use[-1]) or _wrong_result(entry, self._rules)
        return fault and f"in move {number}, {fault}."


def _why_not(game: Archive, rules: Rules[Any]) -> str | None:
    if not rules.rolls_dice:
        return "this game has no dice."
    if not game.over:
        return "the game is still running, and its secret is revealed only at its end."
    return None


def _wrong_seal(seal: Seal, sealed: ArchivedSeal) -> str | None:
    if not re.fullmatch("[0-9a-f]{64}", seal.secret) or seal.hash != sealed.hash:
        return f"the secret does not match the seal {sealed.hash}."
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
