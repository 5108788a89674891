"""`roundkeeper verify`: check an exported game, with no database and no Discord."""

from pathlib import Path

from engine.games import KINDS
from engine.records import archive
from engine.records.parcels import unpack
from engine.records.verify import Finding, Verdict, verify
from engine.refusal import Refusal
from engine.text.words import decode

EXIT_STATUS = {Finding.VERIFIED: 0, Finding.FAILED: 1, Finding.NOT_VERIFIABLE: 2}


def verify_file(file: Path) -> tuple[Verdict, list[str]]:
    """The verdict, and the seals that it holds for."""
    try:
        game = archive.read(decode(unpack(file)))
    except OSError as error:
        return Verdict(
            Finding.NOT_VERIFIABLE, f"cannot read {error.filename or file}: {error.strerror}."
        ), []
    except Refusal as refusal:
        return Verdict(Finding.NOT_VERIFIABLE, str(refusal)), []
    if game.kind not in KINDS:
        return Verdict(Finding.NOT_VERIFIABLE, f"I know no game of the kind “{game.kind}”."), []
    return verify(game, KINDS[game.kind]), [seal.hash for seal in game.seals]
