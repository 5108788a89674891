"""What a correction changed, as plain lines of the form `What: old → new`."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any

from cogs.problems import wording
from engine import limits
from engine.core.game import Fact
from engine.core.scene import Scene
from engine.core.skills import Skill
from engine.problems import facts
from engine.problems.rules import outcome
from engine.problems.state import Before, Event, Problem
from engine.text import times
from engine.text.formatting import gist
from engine.text.words import count, quote

_TERMS: dict[str, tuple[str, Callable[[Any], str]]] = {
    "title": ("Title", quote),
    "premise": ("Premise", lambda text: quote(gist(text, limits.NAME)) if text else "none"),
    "round_length": ("Round length", lambda span: times.spelled(span) if span else "manual"),
    "heroism": ("Heroism", lambda on: "on" if on else "off"),
    "scenario": ("Ends with a rank", lambda on: "yes" if on else "no"),
    "thresholds": ("Thresholds", lambda given: " ".join(map(str, given)) if given else "automatic"),
    "solve_bonus": ("Solve bonus", str),
    "characters_per_player": ("Characters a player", lambda most: str(most or "any number")),
    "problems_per_character": ("Problems a character", str),
}


def of(scene: Scene[Event], fact: Fact[Event]) -> list[str]:
    event, before, zone = scene.state, scene.state.before, scene.server.setup.timezone
    if before is None:
        return []
    match fact:
        case facts.TermsChanged() | facts.Extended() | facts.Resumed():
            found = [*_terms(event, before), *_dates(event, before, zone)]
        case facts.ProblemEdited(number) if before.problem:
            found = [*_problem(event, before.problem, event.problems[number])]
        case facts.SheetRefreshed(_, skills):
            found = [*_skills(before.skills, skills)]
        case facts.Voided():
            found = [*_change("Final rank", before.rank, event.rank)]
        case facts.RoundClosed():
            found = []
        case _:
            return []
    return [*found, *_par(event, before)]


def _change(what: str, old: object, new: object) -> Iterator[str]:
    if old != new:
        yield f"{what}: {old or 'none'} → {new or 'none'}"


def _terms(event: Event, before: Before) -> Iterator[str]:
    for name, (what, worded) in _TERMS.items():
        old, new = getattr(before.terms, name), getattr(event.terms, name)
        if old != new:
            yield f"{what}: {worded(old)} → {worded(new)}"


def _dates(event: Event, before: Before, zone: str) -> Iterator[str]:
    def change(what: str, *moments: datetime | None) -> Iterator[str]:
        return _change(what, *(moment and times.written(moment, zone) for moment in moments))

    yield from change("Start", before.terms.starts, event.terms.starts)
    old, new = before.schedule, event.schedule
    ends = old.ends_at, new.ends_at
    if (old.closes_at, new.closes_at) != ends and not event.paused_at:
        yield from change(f"Round {event.round} closes", old.closes_at, new.closes_at)
    if event.paused_at or new.ends_at != event.terms.ends or old.ends_at == new.ends_at:
        yield from change("End date", before.terms.ends, event.terms.ends)
    if not event.paused_at:
        yield from change("The end moves", *ends)


def _problem(event: Event, old: Problem, new: Problem) -> Iterator[str]:
    if old.description != new.description:
        was = quote(old.description) if old.description else "none"
        yield f"Description: {was} → {quote(new.description or '')}"
    yield from _change("Category", old.category, new.category)
    yield from _change("Difficulty", old.difficulty, new.difficulty)
    if old.story != new.story:
        yield "Its story is rewritten." if old.story else "It gets a story."
    if old.difficulty != new.difficulty and new.creator is not None:
        yield f"{event.rules.currency_short} for its creator: {old.difficulty} → {new.difficulty}"
    if (old.category, old.difficulty) != (new.category, new.difficulty) and new.attempts:
        misses = count(len(new.attempts), "miss stands", "misses stand")
        yield f"It stays open, and {misses} as judged."


def _skills(old: Sequence[Skill], new: Sequence[Skill]) -> Iterator[str]:
    was, now = ({skill.name: skill.written for skill in skills} for skills in (old, new))
    for name in was | now:
        yield from _change("Skill", was.get(name), now.get(name))


def _par(event: Event, before: Before) -> Iterator[str]:
    yield from _change("Rounds", before.schedule.last_round, event.last_round)
    if event.terms.scenario and not event.terms.thresholds:
        old, new = map(wording.ranks, (before.thresholds, outcome.thresholds(event)))
        if old != new:
            yield from (f"Thresholds were: {old or 'none'}", f"Thresholds now: {new or 'none'}")
