"""The options that the /conflict commands share."""

from collections.abc import Iterable

from discord import app_commands

from cogs.diceless.options import option, suggest_scores, suggest_values
from cogs.pipeline.character_option import suggest_characters
from cogs.pipeline.commands import Options, Suggestion, suggests
from cogs.pipeline.game_option import find_game, games
from engine.characters.access import require_reader
from engine.core.game import Game
from engine.core.sheet import Character
from engine.diceless import reading
from engine.diceless.rules import CONFLICT
from engine.diceless.service import conflicts
from engine.diceless.state.conflict import Conflict
from engine.runtime.session import Session
from engine.text.spelling import loose

group = app_commands.Group(name="conflict", description="Diceless conflicts, in three exchanges")


async def find(session: Session, typed: str | None) -> Game[Conflict]:
    if typed is None and (likeliest := await conflicts.likeliest(session)):
        return likeliest
    return await find_game(session, typed, CONFLICT.kind)


def own_party(session: Session, conflict: Conflict, typed: str | None) -> Character:
    """The party that the caller moves, whose sheet they may therefore look things up on."""
    character = conflicts.mover(session, conflict, typed)
    require_reader(session.person(), character)
    return session.server.characters[character]


async def _mover(session: Session, options: Options) -> Character:
    return own_party(session, (await find(session, options.game)).state, options.character)


async def _parties(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    present = (await find(session, options.game)).state.active()
    return suggest_characters(session, typed, (session.server.characters[c] for c in present))


party = suggests(_parties)


@suggests
async def side(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    return [*await _parties(session, typed, options), (conflicts.NEW_SIDE, conflicts.NEW_SIDE)]


@suggests
async def score(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    return suggest_scores(typed, await _mover(session, options))


@suggests
async def value(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    return suggest_values(typed, await _mover(session, options))


@suggests
async def pair(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    """The best first."""
    scores = reading.scores_of(await _mover(session, options))
    pairs = {
        f"{profession.name} + {capability.name}": profession.rating + capability.rating
        for profession in scores
        for capability in scores
        if capability.is_capability and not profession.is_capability
    }
    wanted = loose(typed).split()
    return [
        (f"{name} · {total}", name)
        for name, total in sorted(pairs.items(), key=lambda item: -item[1])
        if all(word in loose(name) for word in wanted)
    ]


which_conflict = option(
    "game", "Which conflict; yours in this channel by default", games(CONFLICT.kind)
)
which_party = option("character", "Who; your own by default", party)
