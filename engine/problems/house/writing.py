"""House rules as a TOML file that explains itself."""

import json
import re
from collections.abc import Iterator, Mapping

from engine.core.house_rules import HouseRules
from engine.problems.house.keys import GROUPS, LISTS, SCALARS, Key

_HEAD = """\
# House rules for Roundkeeper's problem events. Change them here, and use /rules import.
# Whatever you leave out is as in the original game.
# A name with a space or an accent needs quotes: "Grand Master" = 9"""


def write_rules(rules: HouseRules) -> str:
    return "\n".join([_HEAD, *_lines(rules), ""])


def assignment(key: str, value: object) -> str:
    is_bare = re.fullmatch(r"[A-Za-z0-9_-]+", key)
    return f"{key if is_bare else _literal(key)} = {_literal(value)}"


def _lines(rules: HouseRules) -> Iterator[str]:
    for line in _explained(rules, SCALARS):
        yield from ("", line) if line.startswith("#") else (line,)
    for table, keys in GROUPS.items():
        yield f"\n[{table}]"
        yield from _explained(getattr(rules, table), keys)
    for table, about in LISTS.items():
        yield f"\n# {about}\n[{table}]"
        if table == "renamed":  # those of earlier imports have done their work
            yield "# " + assignment("Old name", next(iter(rules.categories)))
        elif not (rows := getattr(rules, table)):
            yield "# " + assignment(rules.lowest, 10 if table == "prices" else 2)
        else:
            yield from (assignment(name, value) for name, value in rows.items())


def _explained(values: object, keys: Mapping[str, Key]) -> Iterator[str]:
    for name, (_, about, takes) in keys.items():
        yield f"# {about}" + (f": {takes[0]} to {takes[-1]:,}." if takes else ".")
        yield assignment(name, getattr(values, name))


def _literal(value: object) -> str:
    """JSON's numbers, strings and arrays are TOML's too."""
    return json.dumps(value, ensure_ascii=False)
