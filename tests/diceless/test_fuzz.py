"""Whatever is typed, the readers of diceless play give a sound value or a refusal."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from engine.characters.score_reading import read_scores
from engine.diceless import reading
from engine.refusal import Refusal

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
