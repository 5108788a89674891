"""Strategies that write a known value in the ways that people type it."""

from hypothesis import strategies as st


def one(*choices):
    return st.sampled_from(choices)


def any_case(*spellings):
    return st.builds(
        lambda text, case: case(text), one(*spellings), one(str, str.lower, str.upper, str.title)
    )


@st.composite
def list_of(draw, items):
    bullet, between = draw(
        one(("", ", "), ("", ","), ("", "; "), ("", "\n"), ("", "\r\n"), ("- ", "\n"), ("• ", "\n"))
    )
    return between.join(bullet + item for item in items) + draw(one("", ".", ",", " ", "\n"))


@st.composite
def length_of(draw, units):
    """Seconds and their text. `units` has each unit's seconds, highest count and spellings."""
    chosen = draw(st.lists(one(*units), min_size=1, max_size=3, unique=True))
    seconds, parts = 0, []
    for size, most, spellings in sorted(chosen, reverse=True):
        count, fraction = draw(st.integers(1, most)), ""
        seconds += count * size
        if size >= 60:
            fraction, quarters = draw(one(("", 0), ("", 0), (".5", 2), (",5", 2), (".25", 1)))
            seconds += quarters * size // 4
        parts.append(f"{count}{fraction}{draw(one(' ', ''))}{draw(any_case(*spellings.split()))}")
    return seconds, draw(one(" ", "", ", ", " and ")).join(parts)
