"""`roundkeeper verify`: check an exported game, with no database and no Discord."""

from pathlib import Path

from engine.games import KINDS
from engine.records.restoring import open_export
from engine.records.verify import Finding, Verdict, verify
from engine.refusal import Refusal

EXIT_STATUS = {Finding.VERIFIED: 0, Finding.FAILED: 1, Finding.NOT_VERIFIABLE: 2}


def verify_file(file: Path) -> tuple[Verdict, list[str]]:
    """The verdict, and the seals that it holds for."""
    try:
        game, rules = open_export(file, KINDS)
    except Refusal as refusal:
        return Verdict(Finding.NOT_VERIFIABLE, str(refusal)), []
    return verify(game, rules), [seal.hash for seal in game.seals]
