"""Long typed texts: quick answers, the same normal forms, and caches that stay small."""

import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import trials, typed
from benchmarks.rosters import MARKS
from engine.refusal import Refusal
from engine.text import words
from engine.text.caches import remembered
from engine.text.marks import normalized


@pytest.mark.parametrize(
    ("reader", "text", "because"),
    [
        ("skills", f"a{'-' * 5_996}a-a", "It can have 240 characters at most; this has 6,000."),
        ("gate", f"Nano{' ' * 5_995}5", "A gate can have 1,600 characters at most; this has 6,000"),
        ("boosts", "Offense 1," * 600, "boosts can have 480 characters at most; this has 6,000."),
        ("remove", ",".join(map(str, range(999))), "holds 105 lines; this would remove 999."),
        ("total", "a/" * 120, "A total is one Profession and one Capability"),
        ("character", "Hero 1" + "!" * 5_000, "No character matches"),
        ("themes", "ﷺ" * 80, "with its ligatures spelled out, this has 1,440."),
    ],
    ids=lambda value: value[:10].encode("ascii", "replace").decode(),
)
def test_a_long_text_is_refused_with_its_cause(reader, text, because):
    with pytest.raises(Refusal) as refusal:
        typed.READERS[reader](text)
    assert because in str(refusal.value)


async def test_a_long_topic(table):
    await table.ana.refused("help", topic="a" * 6_000, because="A topic can have 80 characters")


def test_every_reader_answers_every_long_text_within_the_caps():
    assert trials.capped(trials.slowest_text, (typed.LONGEST,))[1] in typed.READERS


def test_a_long_run_of_marks_is_ordered_within_the_caps():
    folded = trials.capped(words.fold, "x" + MARKS * 200_000)
    assert folded == "x" + MARKS[1] * 200_000 + MARKS[0] * 200_000


signs = st.text("\u0315\u0316\u0301\u0344\u05b0\u0f73\u3099\uff9e¨✨\u200b", min_size=30)


@given(st.sampled_from(["NFC", "NFD", "NFKC"]), st.text("aǖか\u1100\u1161", max_size=2), signs)
def test_the_normal_forms_are_unicodes(form, letters, run):
    text = (letters + run) * 2
    assert normalized(form, text) == unicodedata.normalize(form, text)


def test_a_cache_holds_no_more_than_its_size():
    upper = remembered(megabytes=1)(lambda text: text.upper())
    held = []
    for number in range(300):
        text = f"{number:03}" + "x" * 6_000
        assert upper(text) is upper(text)
        held.append(upper.cache_info().currsize * 2 * sys.getsizeof(text))
    assert 2**19 < max(held) <= 2**20
