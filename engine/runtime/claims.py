"""What running games of one kind cannot share: an event's channel, a fight's characters."""

from collections.abc import Iterable
from typing import Any

from engine.core.game import Game, Rules
from engine.refusal import Refusal
from engine.runtime.session import Session


async def require_free(session: Session, game: Game[Any]) -> None:
    """Check that a game can run, as it stands, beside the others."""
    if game.state.over:
        return
    if game.rules.claims == "characters":
        await require_unclaimed(session, game, game.state.active())
    elif game.rules.claims == "channel":
        channel = session.server.games[game.number].channel
        for other in session.server.running.values():
            if other.number != game.number and (other.kind, other.channel) == (
                game.rules.kind,
                channel,
            ):
                raise Refusal(f"Another {other.kind} is running there now.", game=other.number)


async def require_unclaimed(session: Session, game: Game[Any], characters: Iterable[int]) -> None:
    """A player's character is in one fight of a kind at most. NPCs can be in any number."""
    claimed = await claimed_characters(session, game.rules, but=game.number)
    for character in characters:
        if other := claimed.get(character):
            raise Refusal(
                f"{session.server.characters[character].name} is still in {game.rules.kind} "
                f"#{other}, which has to end first.",
                game=other,
            )


async def claimed_characters(session: Session, rules: Rules[Any], but: int = 0) -> dict[int, int]:
    """The game that each busy character is in."""
    return {
        character: game.number
        for game in await session.running(rules)
        if game.number != but
        for character in game.state.active()
        if not session.server.characters[character].npc
    }
