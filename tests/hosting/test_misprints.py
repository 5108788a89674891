"""The check by which the crash test and the benchmark judge long posts."""

import random

import pytest

from benchmarks.payloads import Message
from benchmarks.stories import LONGEST, SHORTEST, long_story, misprints

PARTS = {"a": "Tale1x rain on.", "b": "Tale1x roof on.", "c": "Tale1x door move1x", "z": "move2x"}
STORY = {"move1x": " ".join(PARTS[key] for key in "abc")}
LOST = "posted with words lost or out of order"


def judged(channel):
    """A letter is a part by webhook, a capital one on a card, and a bar a kill."""
    messages = [
        Message(n, 1, {"embeds": [{"description": PARTS[key.lower()]}]})
        if key.isupper()
        else Message(n, 1, {"content": PARTS[key]}, webhook=1)
        for n, key in enumerate(channel)
        if key != "|"
    ]
    faults, _ = misprints(STORY, messages, [n for n, key in enumerate(channel) if key == "|"])
    return list(faults)


@pytest.mark.parametrize("channel", ["abc", "A|BC", "ab|bc", "a|a|abc|c"])
def test_a_kill_may_repeat_the_last_part(channel):
    assert judged(channel) == []


@pytest.mark.parametrize(
    ("channel", "fault"),
    [
        ("|abbc", "posted twice"),
        ("ab|abc", "posted twice"),
        ("ab|bbc", "posted twice"),
        ("AB|BC", "posted twice"),
        ("a|c", LOST),
        ("acb", LOST),
        ("|", "stored but never posted"),
        ("abcz", "posted but not stored"),
    ],
)
def test_anything_else_is_a_fault(channel, fault):
    assert judged(channel) == [fault]


def test_a_long_story_fits_an_option():
    stories = [long_story(random.Random(seed)) for seed in range(200)]
    assert all(SHORTEST <= len(story.split()) <= LONGEST for story in stories)
    assert max(map(len, stories)) <= 6000
