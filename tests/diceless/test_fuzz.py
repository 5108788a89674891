"""Whatever is typed, the readers of diceless play give a sound value or a refusal.

What is typed rightly gives just the value that was meant.
"""

import re
from contextlib import suppress

from hypothesis import assume, given
from hypothesis import strategies as st

from engine.characters.score_reading import read_scores, read_values
from engine.diceless import reading
from engine.refusal import Refusal
from tests.support.typed import any_case, length_of, list_of, one

PIECES = ["Nano", "Locality", " (Tao)", " 5", "10", "0", " or ", " day", "an ", *"()[],:+-. \n\0²"]
texts = st.lists(st.sampled_from(PIECES) | st.characters()).map("".join)


@given(texts)
def test_scores(text):
    with suppress(Refusal):
        scores = read_scores(text)
        assert all(0 < len(score.name) <= 80 and 1 <= score.rating <= 10 for score in scores)
        assert len({score.key for score in scores}) == len(scores)


@given(texts)
def test_gates(text):
    with suppress(Refusal):
        gate = reading.read_gate(text)
        assert gate
        assert all(1 <= way.rating <= 10 for way in gate)


@given(texts)
def test_times(text):
    with suppress(Refusal):
        assert reading.read_time(text) >= 1


CAPABILITIES = ["Biotech", "Cognitech", "Metatech", "Nanotech", "Stringtech"]
PROFESSIONS = ["Soldier", "Medtech", "Deep-Sea Diver", "Locality (Tao)", "Locality (Sector 7)"]
VALUES = ["Loyalty", "Life or Death", "Self-Reliance", "Liberté", "Nano", "Family (Mine)"]


@st.composite
def rated(draw, names, *, signs=("",)):
    """Some of the names with a rating each, and the text of each."""
    meant, texts = [], []
    for name in draw(st.lists(one(*names), min_size=1, max_size=5, unique=True)):
        rating, typed = draw(st.integers(1, 10)), name
        if name in CAPABILITIES:
            short = "Cog" if name == "Cognitech" else name.removesuffix("tech")
            typed = draw(any_case(name, short, name.replace("tech", "-tech")))
        number = f"{rating}{draw(one(*signs))}"
        forms = [f"{typed}{between}{number}" for between in (" ", ": ", ":", " = ", " - ")]
        forms.append(f"{typed} ({rating})")
        if "(" in name:
            forms += [
                name.replace("(", f"{number} ("),
                f"{name.replace(' (', ' [')[:-1]}] {number}",
            ]
        else:
            forms.append(f"{typed}{number}")
        meant.append((name, rating))
        texts.append(draw(one(*forms)))
    return meant, texts


@given(rated(CAPABILITIES + PROFESSIONS), st.data())
def test_scores_are_read_exactly(scores, data):
    meant, typed = scores
    assert [(s.name, s.rating) for s in read_scores(data.draw(list_of(typed)))] == meant


@given(rated(VALUES), st.data())
def test_core_values_are_read_exactly(values, data):
    meant, typed = values
    assert [(v.name, v.rating) for v in read_values(data.draw(list_of(typed)))] == meant


@given(
    rated(CAPABILITIES + PROFESSIONS, signs=("", "+")),
    one(" or ", " OR ", ", or ", ", ", "/", " / ", " | "),
)
def test_gates_are_read_exactly(ways, between):
    meant, typed = ways
    assert [(way.score.name, way.rating) for way in reading.read_gate(between.join(typed))] == meant


UNITS = [
    (365 * 86_400, 900, "y yr yrs year years"),
    (30 * 86_400, 24, "mo mos month months"),
    (7 * 86_400, 52, "w wk wks week weeks"),
    (86_400, 400, "d day days"),
    (3600, 99, "h hr hrs hour hours"),
    (60, 600, "m min mins minute minutes"),
    (1, 600, "s sec secs second seconds"),
]
NUMERALS = "one two three four five six seven eight nine ten eleven twelve"


@given(length_of(UNITS))
def test_times_in_figures_are_read_exactly(length):
    seconds, typed = length
    # Right after years, an m may be a month, and is refused.
    assume(not re.search(r"y[a-z]*[ ,and]*[\d.,]+ ?m$", re.sub("(?i)days?", "d", typed), re.I))
    assert reading.read_time(typed) == seconds


@given(one(*UNITS[:-1]), one(str, str.capitalize, str.title, str.upper))
def test_times_in_words_are_read_exactly(unit, case):
    size, _, spellings = unit
    *_, singular, plural = spellings.split()
    article = "an" if singular == "hour" else "a"
    forms = {f"{article} {singular}": size, f"half {article} {singular}": size // 2}
    for count, word in enumerate(NUMERALS.split(), 1):
        forms[f"{word} {plural if count > 1 else singular}"] = count * size
    for typed, seconds in forms.items():
        assert reading.read_time(case(typed)) == seconds
