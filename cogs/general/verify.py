"""/verify: roll a finished game's dice again."""

from collections import Counter

from discord import app_commands

from cogs.general.history import transcript_of
from cogs.pipeline.actions import Drawing, screen
from cogs.pipeline.commands import served
from cogs.pipeline.game_option import games, own_game
from cogs.pipeline.serve import Later
from cogs.ui.card import Audience, Card, Section, Tone, lines
from cogs.ui.markup import bar, bold
from cogs.ui.presenter import PRESENTERS
from engine.core.dice import Die
from engine.records import archive
from engine.records.verify import Finding, verify_transcript
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.store.journals import dice_rolled
from engine.text.words import grouped

_TONES = {Finding.VERIFIED: Tone.GOOD, Finding.FAILED: Tone.BAD, Finding.NOT_VERIFIABLE: Tone.PLAIN}


@app_commands.command(name="verify")
@app_commands.autocomplete(game=games())
@served
async def verify_(session: Session, game: str | None = None) -> Later:
    """Check every die of a finished game, and see how this server's dice have fallen.

    Args:
        game: Which game; by default your own here, or else the one last played
    """
    rolling = (kind for kind, rules in session.kinds.items() if rules.rolls_dice and game is None)
    found = await own_game(session, game, *rolling)
    return await verdict.later(session, Audience.CHANNEL, found.number)


@screen("verify")
async def verdict(session: Session, number: int) -> Drawing:
    game = await load_game(session, number)
    transcript = transcript_of(session, game)
    name = PRESENTERS[game.rules.kind].name(session.server, game)
    seals = [
        lines(
            f"From move {seal.since}, seal {grouped(seal.hash)}",
            seal.secret and f"Secret {grouped(seal.secret)}",
        )
        for seal in archive.outline(transcript.header, name).seals
    ]

    async def draw(_: int) -> Card:
        found = await verify_transcript(transcript)
        dice = await dice_rolled(transcript.journal.reader, transcript.server.id)
        return Card(
            text=[bold(str(found))],
            sections=[Section("", seals), *_fallen(dice)],
            tone=_TONES[found.finding],
            author=name,
            footer="To check without trusting this bot, use /export in the format json",
        )

    return draw


def _fallen(dice: Counter[Die]) -> list[Section]:
    sections = []
    for sides in sorted({die.sides for die in dice}):
        counts = {face: dice[Die(sides, face)] for face in range(1, sides + 1)}
        total, most = sum(counts.values()), max(counts.values())
        heading = f"This server's d{sides}: {total:,} rolled, {total / sides:,.1f} expected of each"
        sections.append(
            Section(heading, [f"`{face:>2}` {bar(n, most)} {n:,}" for face, n in counts.items()])
        )
    return sections
