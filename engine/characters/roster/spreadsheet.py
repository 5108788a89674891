"""Characters as a CSV file, which a spreadsheet opens and `table` reads again."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO
from typing import NamedTuple

from engine.characters.reading import parts, write_skill
from engine.characters.roster.cells import guarded
from engine.characters.roster.steps import Steps
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.server import Player
from engine.core.sheet import Character


class Exported(NamedTuple):
    character: Character
    private: bool
    """Whether the private part of its sheet goes with it."""
    player: Player | None = None
    renown: int = 0


def writing(rows: Sequence[Exported], rules: HouseRules = ORIGINAL) -> Steps[bytes]:
    """Every row says whether it is an NPC, since one with only a name would be passed over."""
    headings = "name player npc renown level pool skills scores values themes avatar description"
    with_players = any(row.player for row in rows)
    columns = [heading for heading in headings.split() if with_players or heading != "player"]
    writer = csv.DictWriter(out := StringIO(), columns, extrasaction="ignore")
    writer.writeheader()
    for row in rows:
        writer.writerow(
            {k: guarded(v) if isinstance(v, str) else v for k, v in _cells(row, rules).items()}
        )
        yield
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses another encoding


def _cells(row: Exported, rules: HouseRules) -> dict[str, str | int | None]:
    character, sheet = row.character, row.character.sheet
    private = {"scores": sheet.scores, "values": sheet.values, "themes": sheet.themes}
    return {
        "name": character.name,
        # A spreadsheet would round a bare id.
        "player": f"{row.player.name} <@{row.player.user}>" if row.player else None,
        "npc": "yes" if character.npc else "no",
        "renown": row.renown or None,
        "level": sheet.level,
        "pool": sheet.pool,
        "skills": _list(write_skill(skill, rules) for skill in sheet.skills),
        "avatar": character.avatar,
        "description": character.description,
        **{kind: _list(map(str, lines)) for kind, lines in private.items() if row.private},
    }


def _list(entries: Iterable[str]) -> str:
    """A line each where a bracket that is left open would take in what follows."""
    each = list(entries)
    return joined if list(parts(joined := ", ".join(each))) == each else "\n".join(each)
