from itertools import repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.ui.markup import length
from engine.refusal import Refusal
from engine.text import words
from engine.text.cutting import boxes, cut, pieces
from engine.text.formatting import gist, spans
from tests.writing.prose import story

A, B = "a" * 30, "b" * 30


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (f"{A}\n\n{B}. {B}", (A, f"{B}. {B}")),
        (f"{A}\n{B}. {B}", (A, f"{B}. {B}")),
        (f"{A}. b {B} {B}", (f"{A}.", f"b {B} {B}")),
        (f"{A} *{B} {B}*", (A, f"*{B} {B}*")),
        (f"{A}\n\n||{B}\n\n{B}||", (A, f"||{B}\n\n{B}||")),
        (f"{A} [{B} b](https://e.io/{B})", (A, f"[{B} b](https://e.io/{B})")),
        (f"||{A}\n\n{B} {B}||", (f"||{A}||", f"||{B} {B}||")),
        (f"||***{A}\n\n{B} {B}***||", (f"||***{A}***||", f"||***{B} {B}***||")),
        (f"```py\n{A}\n{B} {B}```", (f"```py\n{A}```", f"```py\n{B} {B}```")),
        (f">>> {A}\n\n{B} {B}", (f">>> {A}", f">>> {B} {B}")),
        (f"> {A} {B} {B}", (f"> {A} {B}", f"> {B}")),
        (f"2 * {A}\n\n{B} * {B}", (f"2 * {A}", f"{B} * {B}")),
        (f"a_b {A}\n\n{B} a_{B}", (f"a_b {A}", f"{B} a_{B}")),
        (f"\\|| {A}\n\n{B} {B}||", (f"\\|| {A}", f"{B} {B}||")),
        ("🌊" * 50, ("🌊" * 24, "🌊" * 26)),
    ],
)
def test_where_it_is_cut(text, parts):
    assert cut(text, 80) == parts


@given(st.integers(300, 1900), st.sampled_from([2000, 3700]))
def test_whole_paragraphs_come_out_as_written(size, room):
    text = story(f"s{size}", size)
    found = list(pieces(text, repeat(room)))
    assert "\n\n".join(found) == text
    assert max(map(length, found)) <= room


_SCRAPS = ["*", "**", "||", "`", "```", "\n", "\n\n", " ", "> ", ">>> ", "_", "🌊", "word", ". "]
_SOUP = st.lists(st.sampled_from(_SCRAPS), min_size=60, max_size=200).map("".join).map(words.tidy)


@given(_SOUP)
def test_any_text_fits_and_keeps_its_words(text):
    found = list(pieces(text, repeat(100, 500)))
    assert all(0 < length(piece) <= 100 for piece in found)
    kept = [sign for sign in "".join(found) if sign in "word🌊"]
    assert kept == [sign for sign in text if sign in "word🌊"] or "```" in text


@given(st.integers(1, 1500))
def test_a_spoiler_of_any_length_stays_one(size):
    for piece in pieces(f"||{story('s', size).replace('||', '')}||", repeat(2000)):
        assert spans(piece)[0] == (0, len(piece), "||", "||")


@given(_SOUP)
def test_boxes_join_up_to_the_same_text(text):
    size = len(text) // 3 + 2
    filled = boxes(text, size, 3)
    assert "".join(gap + piece for gap, piece in filled if piece) == text
    assert max(len(piece) for _, piece in filled) <= size
    assert len(filled) <= 4


def test_three_full_boxes_are_within_the_limit():
    full = "\n\n".join(["x" * 4000] * 3)
    assert words.prose(full) == full
    assert [len(piece) for _, piece in boxes(full, 4000, 3)] == [4000] * 3
    with pytest.raises(Refusal, match="12,000 characters at most; this has 12,001"):
        words.prose("x" * 12_001)


def test_a_gist_keeps_a_spoiler():
    assert gist("# *She* ran. ||a **twist**\n\nhere|| `x`", 80) == "She ran. (spoiler) x"
