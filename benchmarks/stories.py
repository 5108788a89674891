"""Long stories whose every sentence says which it is from, and how a channel has shown them."""

import random
import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from benchmarks.payloads import Message

SHORTEST, LONGEST = 300, 900
"""In words. The longest fits the 6,000 characters of a command's option."""

_WORDS = "she he the a and of to in her over rain roof lamp door slow cold runs waits *never* gate,"
_MARK = re.compile(r"(?:tale|move)(\d+)x", re.IGNORECASE)
_numbers = count(1)


def mark() -> str:
    """One that no other story has. A story ends in it."""
    return f"move{next(_numbers)}x"


def long_story(dice: random.Random) -> str:
    last, length, choices = mark(), dice.randint(SHORTEST, LONGEST), _WORDS.split()
    words: list[str] = []
    while len(words) < length:
        sentence = dice.choices(choices, k=dice.randint(8, 24))
        words += [last.replace("move", "Tale"), *sentence, "on."]
    return " ".join([*words[: length - 1], last])


def misprints(
    stories: Mapping[str, str], messages: Iterable[Message], kills: Sequence[int] = ()
) -> tuple[dict[str, set[str]], int]:
    """The stories that went wrong, by their marks, and the number of repeats that are allowed.

    `kills` are ids made at those times. After each, a channel's webhook may repeat its last part.
    """
    faults: defaultdict[str, set[str]] = defaultdict(set)
    shown: defaultdict[str, list[Message]] = defaultdict(list)
    repeats: Counter[tuple[int, int]] = Counter()
    for message in sorted(messages, key=lambda message: message.id):
        if not (found := _MARK.search(_prose(message))):
            continue
        parts, life = shown[story := f"move{found[1]}x"], bisect(kills, message.id)
        if not (same := [part for part in parts if _prose(part) == _prose(message)]):
            parts.append(message)
            continue
        repeats[message.channel, life] += 1
        is_excused = message.webhook and same == parts[-1:] and bisect(kills, same[0].id) < life
        if not is_excused or repeats[message.channel, life] > 1:
            faults["posted twice"].add(story)
    for story, text in stories.items():
        if story not in shown:
            faults["stored but never posted"].add(story)
        elif " ".join(map(_prose, shown[story])).split() != text.split():
            faults["posted with words lost or out of order"].add(story)
    for story in shown.keys() - stories.keys():
        faults["posted but not stored"].add(story)
    return dict(faults), repeats.total()


def _prose(message: Message) -> str:
    """Without the result, which a card may have beneath it."""
    if message.webhook:
        return message.text
    return next((str(each.get("description", "")) for each in message.body.get("embeds", ())), "")
