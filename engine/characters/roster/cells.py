"""What one cell of a table says, and how to write one that says just its text."""

import re
from contextlib import suppress

from engine import limits
from engine.characters.reader.lexicon import Lexicon
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.refusal import Refusal, within
from engine.text.words import fold, limited, quote

SHORT = 3 * limits.NAME
"""No heading, name, rank or number is longer, so no more of a cell is looked at to tell."""

_NOTHING = {"", "-", "--", "n/a", "#n/a", "na", "null", "none", "nan"}
_LONGEST_NOTHING = max(map(len, _NOTHING))
_TOTALS = {"total", "totals", "grand total", "sum", "average"}
_YES, _NO = {"yes", "y", "true", "1", "x", "✓"}, {"no", "n", "false", "0"}
_NUMBER = re.compile(r"[+-]?\d[\d ,.'/]*+(?:rp)?")
_THOUSANDS = re.compile(r"\d{1,3}([,. '])\d{3}(?:\1\d{3})*+(?P<zeros>[.,]00?)?")
_PLAYER = re.compile(r"(<@!?\d{1,20}>)$|^([^#]+)#(?:0|\d{4})$")

# A spreadsheet may start a new cell at any of these, depending on where it was set up.
_START = re.compile(r"((?:^|[;\t\n])[\s\"]*+)('*+)([=+\-@＝＋－＠])?")
_FIGURE = re.compile(r"\d[\d ,./:%eE-]*+")


def says_something(cell: str) -> bool:
    return len(cell) > _LONGEST_NOTHING or fold(cell) not in _NOTHING


def is_aside(name: str) -> bool:
    """Whether its row is a remark."""
    return name.startswith("# ")


def is_total(name: str) -> bool:
    return fold(name[:SHORT]).rstrip(":") in _TOTALS


def is_rank(cell: str, lexicon: Lexicon) -> bool:
    return lexicon.rank(cell[:SHORT].partition("(")[0]) is not None


def is_number(cell: str) -> bool:
    return len(cell) <= SHORT and _NUMBER.fullmatch(fold(cell)) is not None


def is_yes_or_no(cell: str) -> bool:
    return fold(cell[:SHORT]) in _YES | _NO


def yes(cell: str) -> bool:
    if not is_yes_or_no(limited(cell, "It", SHORT)):
        raise Refusal(f"{quote(cell)} is neither yes nor no.")
    return fold(cell) in _YES


def whole_number(cell: str) -> int:
    digits = fold(limited(cell, "It", SHORT))
    if grouped := _THOUSANDS.fullmatch(digits):
        if grouped[1] == "." and not grouped["zeros"] and digits.count(".") == 1:
            raise Refusal(f"The point in {quote(cell)} can mean two things. Write only digits.")
        digits = digits.removesuffix(grouped["zeros"] or "").replace(grouped[1], "")
    with suppress(ValueError):
        if (number := float(digits.replace(",", "."))).is_integer():
            return int(number)
    raise Refusal(f"{quote(cell)} is not a whole number.")


def rating(cell: str) -> int:
    """0 stands for a score that the character does not have."""
    return within(whole_number(cell.removesuffix("/10")), 0, limits.SCORE, "A rating")


def points(cell: str, rules: HouseRules = ORIGINAL) -> int:
    return within(whole_number(without_unit(cell, rules)), 0, limits.POINTS, rules.currency)


def without_unit(cell: str, rules: HouseRules) -> str:
    """A file may be older than the server's own name for its points."""
    for unit in (rules.currency_short, ORIGINAL.currency_short):
        if fold(cell[-len(unit) :]) == fold(unit) and is_number(number := cell[: -len(unit)]):
            return number.rstrip()
    return cell


def player(cell: str) -> str:
    """Of `Ana <@12>` the mention counts, and of an old `ana#1234` the name."""
    found = _PLAYER.search(cell) if len(cell) <= SHORT else None
    return (found[1] or found[2]) if found else cell


def defused(text: str) -> str:
    """With a `'` before whatever a spreadsheet would run."""
    return _START.sub(lambda at: f"{at[1]}'{at[2]}{at[3]}" if at[3] else at[0], text)


def guarded(text: str) -> str:
    """The same, and before what it would convert, or the reader pass over."""
    text = defused(text)
    return f"'{text}" if _is_mistakable(text) else text


def unguarded(cell: str) -> str:
    """The reverse of `guarded`."""
    if "'" not in cell:
        return cell
    text = cell.removeprefix("'") if _is_mistakable(cell) else cell
    return _START.sub(lambda at: f"{at[1]}{at[2][1:]}{at[3]}" if at[3] else at[0], text)


def _is_mistakable(text: str) -> bool:
    if not (bare := text.lstrip("'")):
        return False
    is_figure = _FIGURE.fullmatch(bare) is not None
    return is_figure or is_aside(bare) or is_total(bare) or not says_something(bare)
