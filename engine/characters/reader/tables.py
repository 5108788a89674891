"""Tables, and lists parted by bars or tabs, as lines: `Haggling | C | Social` is one skill."""

import re
from collections.abc import Callable, Iterator, Sequence

from engine.characters.reader import labels
from engine.characters.reader.lexicon import RANK, Lexicon, Ranked

_EDGE = re.compile(r"[|\t│┃]")
_FIGURE = Ranked(rf"(?:rank:? )?(?:{RANK}|[a-z])[+-]?(?:[ -]rank)?|\d{{1,3}}(?:/10)?", re.I)
_COLUMNS = re.compile(
    r"skills?|name|ranks?|category|type|bonus|notes?|description|scores?|rating|stats?", re.I
)


def flattened(
    lines: Sequence[str], unmarked: Callable[[str], str], lexicon: Lexicon
) -> Iterator[str]:
    names: list[str] = []
    """A row that may turn out to head a row of ranks."""
    is_figure = _FIGURE.of(lexicon).fullmatch
    for line in lines:
        barred = _EDGE.search(line)
        cells = [*filter(None, map(unmarked, _EDGE.split(line)))] if barred else []
        if cells and not any(map(str.isalnum, "".join(cells))):
            continue  # the rule under a header
        if names and len(cells) == len(names) and all(map(is_figure, cells)):
            yield from map("{}: {}".format, names, cells)
            names = []
            continue
        yield from _joined(names, lexicon)
        names = [] if any(map(is_figure, cells)) else cells
        if not names:
            yield from _joined(cells, lexicon) if barred else [line]
    yield from _joined(names, lexicon)


def _joined(cells: Sequence[str], lexicon: Lexicon) -> list[str]:
    is_figure = _FIGURE.of(lexicon).fullmatch
    if len(cells) > 1 and all(map(_COLUMNS.fullmatch, cells)):
        return []
    if len(cells) > 2 and cells[0].isdecimal() and not is_figure(cells[1]):
        cells = cells[1:] if any(map(is_figure, cells[2:])) else cells  # a row's number
    if len(cells) > 1 and is_figure(cells[0]):
        return [" - ".join(f"({cell})" if lexicon.is_note(cell) else cell for cell in cells)]
    items: list[str] = []
    for cell in cells:
        last = items[-1].rstrip(": ") if items else ""
        if last and lexicon.is_note(cell):
            items[-1] += f" ({cell})"
        elif last and (is_figure(cell) or labels.meaning(last, lexicon)):
            items[-1] = f"{last}: {cell}"
        else:
            items.append(cell)
    return items
