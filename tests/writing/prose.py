"""Prose as people write it, and finding it again in a channel."""

import random

from tests.support.table import boxes_of

_SENTENCE = "the tide rope lantern she he under cold bell stair and through salt waits turns"
_WORDS = _SENTENCE.split()
_STYLES = ["{}", "*{}*", "**{}**", "||{}||", "“{}” 🌊", "~~{}~~", "[{}](https://example.com/a_b)"]


def story(name, words):
    """Formatted paragraphs, each of which begins with a word that is in no other."""
    chance, paragraphs = random.Random(name), []
    while words > 0:
        lengths = [chance.randint(6, 14) for _ in range(chance.randint(2, 8))]
        sentences = (" ".join(chance.choices(_WORDS, k=length)) + "." for length in lengths)
        body = " ".join(chance.choice(_STYLES).format(sentence) for sentence in sentences)
        paragraphs.append(f"{chance.choice(['', '', '> '])}{name}p{len(paragraphs)}x {body}")
        words -= sum(lengths)
    return "\n\n".join(paragraphs)


def prose_of(message):
    """What a writer wrote in it: a webhook's content, and embeds that have no colour."""
    own = [message.content] if message.webhook_id and not message.interaction_metadata else []
    own += [embed.description for embed in message.embeds if embed.colour is None]
    return "\n\n".join(filter(None, own))


def told(table, channel=None):
    """All the prose in a channel, in order."""
    return "\n\n".join(filter(None, map(prose_of, table.posts(channel))))


def speaker(message):
    return message.embeds[0].author.name if message.embeds else message.author.name


def spread(form, text):
    """Over a form's boxes for prose, as a writer would: between paragraphs."""
    first = next(key for key in boxes_of(form) if "+" in key).partition("+")[0]
    keys, filled = [key for key in boxes_of(form) if key.partition("+")[0] == first], [""]
    for paragraph in text.split("\n\n"):
        if len(filled[-1]) + len(paragraph) + 2 > 4000:
            filled.append("")
        filled[-1] = f"{filled[-1]}\n\n{paragraph}".strip()
    assert len(filled) <= len(keys)
    return dict.fromkeys(keys, "") | dict(zip(keys, filled, strict=False))


async def write(member, form, text, **others):
    return await member.fill(form, **spread(form, text), **others)
