"""Users' text stays text, and everything fits."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cogs.ui.card import Card, Section
from cogs.ui.markup import ZERO_WIDTH, bar, clip, escape, length
from cogs.ui.pages import LIMIT, paginate
from engine.text import words


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("@everyone <@&1> <t:1:R> </x:1>", r"\@everyone \<@&1> \<t:1:R> \</x:1>"),
        ("[a](https://x.io/_b_) *c*", r"\[a\](https\://x.io/\_b\_) \*c\*"),
        ("  # big\n-# small\n1. one\n>>> all", "  \\# big\n\\-# small\n1\\. one\n\\>>> all"),
        ("||x|| ~~y~~ `z` \\", r"\|\|x\|\| \~\~y\~\~ \`z\` \\"),
        ("Hi @here", r"Hi \@here"),
        ("See https://x.io", r"See https\://x.io"),
        ("First\n# second", "First\n\\# second"),
        ("Plain, with a well-worn (aside): 3.5! <:big_grin:123>",) * 2,
    ],
)
def test_escaping(typed, sent):
    assert escape(typed) == sent


@given(
    st.text(st.sampled_from("ab1 .*_~`|[]()<>#+-\\:/@!"), min_size=1)
    .map(words.one_line)
    .filter(bool)
)
def test_a_markdown_parser_reads_escaped_text_as_it_was_typed(typed):
    tokens = MarkdownIt().enable("strikethrough").parse(escape(typed))
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert [(child.type, child.content) for child in tokens[1].children] == [("text", typed)]


def test_tidying_drops_only_what_cannot_be_shown():
    assert words.tidy(" a\0b\u202e\ud800\r\ne\u0301 👩\u200d🚀 ") == "ab\né 👩\u200d🚀"


def test_clipping_counts_as_discord_might():
    assert clip("😀" * 100, 100) == "😀" * 49 + "…"
    assert clip("x" * 100, 100) == "x" * 100


def test_a_bar_is_empty_or_full_only_when_it_really_is():
    assert [bar(value, 100).count("█") for value in (0, 1, 50, 99, 100)] == [0, 1, 5, 9, 10]


long_text = st.builds(
    lambda s, n: (s * n)[:9000], st.text("a \n😀*", max_size=9), st.integers(1, 2000)
)


@given(st.lists(long_text, max_size=3), st.lists(long_text, max_size=8))
def test_pages_fit_and_drop_nothing(paragraphs, listed):
    escaped = [[escape(text) for text in group] for group in (paragraphs, listed)]
    pages = paginate(Card(text=escaped[0], sections=[Section("", escaped[1])]))
    assert max(map(length, pages)) <= LIMIT
    assert not any(page.endswith("\\") for page in pages)
    assert "".join("".join(pages).replace(ZERO_WIDTH, "").split()) == "".join(
        "".join(escaped[0] + escaped[1]).split()
    )


async def test_mentions_ping_nobody_and_show_as_typed(table):
    name = "@everyone **[x](https://e.io)**"
    await table.ana("character create", name=name, skills="Speed E")
    await table.gm("event start", title="T")
    said = await table.ana(
        "newproblem", description=f"<@{table.ben.id}>", category="Social", difficulty=1
    )
    assert name in said
    assert escape(name) in said.message.embeds[0].description
    assert not any(post.mentions or post.mention_everyone for post in table.posts())


async def test_suggestions_are_trimmed_best_first(table):
    for number in range(26):
        await table.ana("character create", name=f"{'😀' * 70} tab {number}")
    await table.ben("character create", name="Tabitha")
    labels = await table.cleo.suggestions("character show", "character", "tab")
    assert (len(labels), labels[0]) == (25, "#27 Tabitha · Ben")
    assert max(map(length, labels)) <= 100
