"""Writes the parts of docs/ that come from the code: `python -m tools.docs`.

Each stands between `<!-- name -->` and `<!-- /name -->`. A test checks that they are current.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import product
from pathlib import Path
from typing import Any

from discord import app_commands

from benchmarks import ranks
from cogs.general import FEATURES
from cogs.ui.markup import percent
from engine import limits
from engine.skirmish import odds
from engine.skirmish.rules import roll, statuses
from engine.skirmish.state import TAKEN_OUT, Terms
from tools import facts

DOCS = Path(__file__).parents[1] / "docs"


def table(*rows: list[str]) -> str:
    head, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))


def commands() -> str:
    return "\n\n".join(
        f"## /{top.name}\n\n" + "\n\n".join(map(_command, _leaves(top)))
        for feature in FEATURES
        for top in feature.commands
    )


def _leaves(top: Any) -> Iterator[app_commands.Command[Any, ..., Any]]:
    yield from getattr(top, "commands", [top])


def _command(command: app_commands.Command[Any, ..., Any]) -> str:
    def option(parameter: app_commands.Parameter) -> str:
        choices = ", ".join(f"`{choice.value}`" for choice in parameter.choices)
        name = parameter.display_name + ("" if parameter.required else "?")
        return f"- `{name}` {parameter.description}" + (f" ({choices})" if choices else "")

    heading = f"**`/{command.qualified_name}`** {command.description}"
    return "\n\n".join(filter(None, [heading, "\n".join(map(option, command.parameters))]))


def one_more_die() -> str:
    aims = list(roll.ladder(Terms()))
    rows = [["Dice", *(f"Reaches {aim}" for aim in aims), "Unused at 7", "Against one die fewer"]]
    for pool in range(1, limits.POOL + 1):
        result = " / ".join(map(percent, _skirmish(pool, pool - 1))) if pool > 2 else ""
        chances = [percent(odds.to_hit(pool, aim)) for aim in aims]
        rows.append([str(pool), *chances, f"{float(odds.mean_unused(pool, 7)):.2f}", result])
    return table(*rows)


def _skirmish(pool: int, other: int) -> tuple[Fraction, Fraction, Fraction]:
    """The chances to win, draw and lose, when each always aims at the highest likely target."""
    ladder = roll.ladder(Terms())

    def throws(dice: int) -> list[tuple[int, int, Fraction]]:
        aim = max(aim for aim in ladder if odds.to_hit(dice, aim) >= Fraction(1, 2))
        chances = odds.unused_dice(dice, aim).items()
        return [(0 if left is None else ladder[aim], left or 0, p) for left, p in chances]

    def after(points: int, hit: int, unused: int) -> int:
        position, _ = statuses.spend("additive", (points, (hit,)), unused)
        return min(statuses.land("additive", *position), TAKEN_OUT)

    pairs = list(product(throws(pool), throws(other)))
    chances: dict[tuple[int, int], Any] = {(0, 0): Fraction(1)}
    for _ in range(Terms().max_rounds):
        before, chances = chances, Counter()
        for (mine, theirs), chance in before.items():
            if TAKEN_OUT in (mine, theirs):
                chances[mine, theirs] += chance
                continue
            for (hit, left, p), (their_hit, their_left, q) in pairs:
                points = after(mine, their_hit, left), after(theirs, hit, their_left)
                chances[points] += chance * p * q
    won = sum(
        (p for (mine, theirs), p in chances.items() if mine < theirs == TAKEN_OUT), Fraction()
    )
    lost = sum(
        (p for (mine, theirs), p in chances.items() if theirs < mine == TAKEN_OUT), Fraction()
    )
    return won, 1 - won - lost, lost


PARTS: dict[str, Callable[[], str]] = {
    "commands": commands,
    "facts": facts.reference,
    "one-more-die": one_more_die,
    "ranks": lambda: ranks.table(ranks.simulate([12], ["middling"], [8], runs=20)),
}


def current(text: str) -> str:
    return re.sub(
        r"<!-- ([\w-]+) -->\n.*?<!-- /\1 -->",
        lambda part: f"<!-- {part[1]} -->\n{PARTS[part[1]]()}\n<!-- /{part[1]} -->",
        text,
        flags=re.DOTALL,
    )


if __name__ == "__main__":
    for page in DOCS.glob("*.md"):
        page.write_text(current(page.read_text("utf-8")), "utf-8")
