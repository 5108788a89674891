"""/verify: roll a finished game's dice again."""

from collections import Counter

from discord import app_commands

from cogs.general.export import archive_of
from cogs.pipeline.actions import screen
from cogs.pipeline.commands import served
from cogs.pipeline.game_option import games, own_game
from cogs.ui.card import Card, Reply, Section, Tone, lines, publicly
from cogs.ui.markup import bar, bold
from cogs.ui.presenter import PRESENTERS
from engine.core.dice import Die
from engine.records.verify import Finding, verify
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.text.words import grouped

_TONES = {Finding.VERIFIED: Tone.GOOD, Finding.FAILED: Tone.BAD, Finding.NOT_VERIFIABLE: Tone.PLAIN}


@app_commands.command(name="verify")
@app_commands.autocomplete(game=games())
@served
async def verify_(session: Session, game: str | None = None) -> Reply:
    """Check every die of a finished game, and see how this server's dice have fallen.

    Args:
        game: Which game; by default your own here, or else the one last played
    """
    rolling = (kind for kind, rules in session.kinds.items() if rules.rolls_dice and game is None)
    return publicly(await verdict(session, (await own_game(session, game, *rolling)).number))


@screen("verify")
async def verdict(session: Session, number: int) -> Card:
    game = await load_game(session, number)
    archive = await archive_of(session, game)
    found = verify(archive, game.rules)
    seals = [
        lines(
            f"From move {seal.since}, seal {grouped(seal.hash)}",
            seal.secret and f"Secret {grouped(seal.secret)}",
        )
        for seal in archive.seals
    ]
    return Card(
        text=[bold(str(found))],
        sections=[Section("", seals), *_fallen(await session.dice_rolled())],
        tone=_TONES[found.finding],
        author=PRESENTERS[game.rules.kind].name(session.server, game),
        footer="To check without trusting this bot, use /export in the format json",
    )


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
