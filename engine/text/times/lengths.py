"""Reading and writing lengths of time: `36h`, `two days`, `a day and a half`."""

import re
from datetime import timedelta
from fractions import Fraction

from engine.refusal import Refusal
from engine.text.words import count, fold, quote

SHORTEST, LONGEST = timedelta(minutes=1), timedelta(days=365)
MOST_TYPED = 120
"""No date, length or zone has more characters."""

MINUTE, HOUR, DAY = 60, 3600, 86_400
MONTH, YEAR = 30 * DAY, 365 * DAY

_UNITS = {
    spelling: seconds
    for seconds, spellings in {
        YEAR: "year years y ys yr yrs",
        MONTH: "month months mo mos mth mths",
        14 * DAY: "fortnight fortnights",
        7 * DAY: "week weeks w wk wks",
        DAY: "day days d dy dys",
        HOUR: "hour hours h hr hrs",
        MINUTE: "minute minutes m min mins",
        1: "second seconds s sec secs",
    }.items()
    for spelling in spellings.split()
}
_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_NUMERALS = (
    {"a": 1, "an": 1}
    | {word: n for n, word in enumerate(f"{_ONES}|{_TEENS}".split("|"), 1)}
    | {word: 10 * n for n, word in enumerate(_TENS.split("|"), 2)}
)

_UNIT = rf"(?:{'|'.join(_UNITS)})(?![a-z])"
_WHOLE = rf"[1-9]\d{{0,2}}(?:,\d{{3}})+|\d+|(?:{_TENS})(?:[ -](?:{_ONES}))?|{_TEENS}|{_ONES}|an?"
_PART = (
    r"(?:a |one )?(?:half|quarter)|three quarters|\d⁄[1-9]|1/[24]"
    r"|3/4(?!\ ?[a-z]+s\b)"  # "3/4 days" may well be three or four
)
_AMOUNT = (
    rf"(?P<part>{_PART})(?: of)?(?:[ -]an?)?"
    rf"|(?P<whole>{_WHOLE})(?:(?: and |(?<=\d) (?=\d))(?P<and_part>{_PART}))?"
    r"|(?![1-9]\d{0,2}\.\d\d0)(?P<decimal>(?:\d+\.|^\.)\d+|\d+,\d\d?)"  # 1.000 may be a thousand
)
_TERM = re.compile(
    rf"(?:{_AMOUNT})(?:(?<=\d)|[ -])(?P<unit>{_UNIT})\.?"
    rf"(?: and (?P<more>a half|a quarter)(?!(?: of)?(?: an?)?[ -]{_UNIT}))?"
    r"(?:,? (?:and|&|\+) | ?[,/] ?| |)",
    re.ASCII,
)
_PADDING = re.compile(r"^(?:in|for|by|after) |^\+ ?| from now$|'? time$")
_SHORT_FORMS = {
    r"^(?=(?:year|month|fortnight|week|day|hour|minute|second)\b)": "1 ",
    r"(?<![\d.,])(\d+ ?h(?:rs?|ours?)? ?[0-5]\d)$": r"\1 min",
}
# Beside years, or before a larger unit, an m is as likely to stand for months.
_MONTHS_OR_MINUTES = re.compile(r"\d ?y[a-z]*[ ,and]*[\d.,]+ ?m$|\d ?m[ ,and]*[\d.,]+ ?[wd]")
_TIME_OF_DAY = re.compile(r"[a-z],? \d{4} ?h")  # as in "2 days 1800 hrs"


def counts_in(typed: str) -> dict[int, Fraction] | None:
    """How many of each unit, by its seconds. None unless all that was typed is a length."""
    if len(typed) > MOST_TYPED:
        return None
    spaced = re.sub("(?=[¼-¾⅓-⅞])", " ", typed)  # or 1½ would fold to 11/2
    text = _PADDING.sub("", fold(spaced))
    for short, full in _SHORT_FORMS.items():
        text = re.sub(short, full, text)
    if _MONTHS_OR_MINUTES.search(text) or _TIME_OF_DAY.search(text):
        return None
    counts, place = dict[int, Fraction](), 0
    while (term := _TERM.match(text, place)) and (unit := _UNITS[term["unit"]]) not in counts:
        counts[unit], place = _amount(term), term.end()
    return counts if counts and place == len(text) else None


def _amount(term: re.Match[str]) -> Fraction:
    figures = (term["decimal"] or "0").replace(",", ".")
    numerals = re.split("[ -]", (term["whole"] or "0").replace(",", ""))
    whole = sum(_NUMERALS.get(numeral) or int(numeral) for numeral in numerals)
    parts = filter(None, term.group("part", "and_part", "more"))
    return Fraction(figures) + whole + sum(map(_fraction, parts))


def _fraction(part: str) -> Fraction:
    for word, fraction in {"half": "1/2", "quarter": "1/4", "quarters": "3/4"}.items():
        if part.endswith(word):
            return Fraction(fraction)
    return Fraction(part.replace("⁄", "/"))


def seconds_in(typed: str) -> int | None:
    """A month counts as 30 days, and a year as 365."""
    counts = counts_in(typed)
    return None if counts is None else round(sum(unit * n for unit, n in counts.items()))


def span_of(typed: str) -> timedelta | None:
    if (seconds := seconds_in(typed)) is None:
        return None
    return timedelta(seconds=min(seconds, timedelta.max.days * DAY))


def read_span(typed: str) -> timedelta:
    if (span := span_of(typed)) is None:
        raise Refusal(
            f"I can't read {quote(typed)} as a length of time. "
            "Give one length, with a unit for each number, like 4d or 36 hours."
        )
    if not SHORTEST <= span <= LONGEST:
        raise Refusal(f"A length of time must be from 1 minute to 365 days, not {quote(typed)}.")
    return span


def spelled(span: timedelta) -> str:
    seconds, parts = int(span.total_seconds()), []
    for unit, size in {"day": DAY, "hour": HOUR, "minute": MINUTE}.items():
        number, seconds = divmod(seconds, size)
        parts += [count(number, unit)] if number else []
    return " ".join(parts) or "under a minute"
