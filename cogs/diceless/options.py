"""The options that name a character, or something on the private part of a sheet."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from discord import app_commands

from cogs.pipeline.commands import Options, Suggestion, suggest, suggests
from engine.characters.score_reading import SCORES, THEMES, VALUES
from engine.core.sheet import Character
from engine.diceless import reading
from engine.diceless.service.sheets import known
from engine.runtime.session import Session

T = TypeVar("T")


def option(name: str, description: str, suggestions: Any = None) -> Callable[[T], T]:
    """An option that several commands have.

    A decorator of discord.py's own cannot be shared: the next one changes what it holds.
    """

    def decorate(command: T) -> T:
        command = app_commands.describe(**{name: description})(command)
        return app_commands.autocomplete(**{name: suggestions})(command) if suggestions else command

    return decorate


def suggest_scores(typed: str, character: Character) -> Iterable[Suggestion]:
    return suggest(SCORES, typed, reading.scores_of(character), lambda score: str(score.rating))


def suggest_values(typed: str, character: Character) -> Iterable[Suggestion]:
    return suggest(VALUES, typed, character.sheet.values, lambda value: f"+{value.rating}")


@suggests
async def score(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    return suggest_scores(typed, known(session, options.character))


@suggests
async def value(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    return suggest_values(typed, known(session, options.character))


@suggests
async def theme(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    return suggest(THEMES, typed, known(session, options.character).sheet.themes)
