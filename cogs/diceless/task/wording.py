"""A task's results in words, as plain text."""

from cogs.diceless.wording import names, span
from engine.core.server import Server
from engine.diceless.facts.task import Tried
from engine.diceless.rules.chart import time_taken
from engine.diceless.state.task import Result, Task, Try
from engine.text.words import listed

RESULTS = {
    Result.FAILURE: "Failure",
    Result.SETBACKS: "Success with setbacks",
    Result.SUCCESS: "Success",
    Result.EASY: "Easy success",
    Result.EFFORTLESS: "Effortless success",
}
_PACES = {
    Result.SETBACKS: "twice the expected time",
    Result.SUCCESS: "the expected time",
    Result.EASY: "half the expected time",
    Result.EFFORTLESS: "one step down the time chart",
}


def time(task: Task, made: Try) -> str | None:
    if made.result is Result.FAILURE:
        return None
    if task.seconds:
        return span(time_taken(task.seconds, made.result, hurried=made.hurried))
    return "two steps down the time chart" if made.hurried else _PACES[made.result]


def outcome(task: Task, made: Try) -> str:
    return ", ".join(filter(None, (RESULTS[made.result], time(task, made))))


def means(server: Server, tried: Tried) -> str:
    """What went into a try, without any rating."""
    used = [
        tried.score.name,
        tried.boost and f"{tried.boost} Reserve",
        tried.value and f"the Core Value {tried.value.name}",
        tried.helpers and f"help from {names(server, tried.helpers)} (+{len(tried.helpers)})",
    ]
    return listed(part for part in used if isinstance(part, str))
