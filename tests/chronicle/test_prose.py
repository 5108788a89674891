"""Discord's markdown, in a book."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.chronicle.mentions import spelled_out
from cogs.chronicle.page import html
from cogs.chronicle.prose import MOST_LINES, commonmark
from engine.text.formatting import gist
from tests.chronicle.reading import PROSE_TAGS, Page, viewed

LISTING = '<span class="listing"><code>{}</code></span>'


def drawn(text):
    shown = re.sub(r"<label[^>]*><input[^>]*><span>(.*?)</span></label>", r"«\1»", html(text))
    return re.sub("[\n\u2060]", "", shown)


@pytest.mark.parametrize(
    "text",
    [
        "*He runs.* Rock & roll",
        "**Bold**, __underlined__, ~~struck~~, ||hidden|| and `code`!",
        "2 * 3 in snake_case < 7 [OOC: back soon] hello~",
        "One.\n\n> Two.\n>\n> Three.\n\n- four\n- five",
        "*[sighs]* [a link](https://e.io/a_b)",
    ],
)
def test_markdown_stays_as_it_was_written(text):
    assert commonmark(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a\nb\n\n\n\nc", "<p>a<br>b</p><p>c</p>"),
        ("*a\n\nb*", "<p><em>a</em></p><p><em>b</em></p>"),
        ("**Stop. **she said", "<p><strong>Stop.</strong> she said</p>"),
        ("**“Stop.”**she said", "<p><strong>“Stop.”</strong>she said</p>"),
        ("他说*“好”*了", "<p>他说<em>“好”</em>了</p>"),
        ("***a*** __b__ __*c*__", "<p><em><strong>a</strong></em> <u>b</u> <u><em>c</em></u></p>"),
        ("***a** b*", "<p><em><strong>a</strong> b</em></p>"),
        ("***a* b**", "<p><strong><em>a</em> b</strong></p>"),
        ("https://e.io/(a).", '<p><a href="https://e.io/%28a%29">https://e.io/(a)</a>.</p>'),
        ("([a](https://e.io/(b)))", '<p>(<a href="https://e.io/%28b%29">a</a>)</p>'),
        ("> a\nb", "<blockquote><p>a</p></blockquote><p>b</p>"),
        (">>> a\n\nb", "<blockquote><p>a</p><p>b</p></blockquote>"),
        (">_< oh", "<p>&gt;_&lt; oh</p>"),
        ("x\n    indented", "<p>x<br>indented</p>"),
        ("a\n---\nb\n===", "<p>a</p><hr><p>b<br>===</p>"),
        ("# a\n#b\n#### c", "<h4>a</h4><p>#b<br>#### c</p>"),
        ("-# a *b*", "<p><small>a <em>b</em></small></p>"),
        ("- a\n  - b\nc", "<ul><li>a<ul><li>b</li></ul></li></ul><p>c</p>"),
        ("-sighs-\n+1", "<p>-sighs-<br>+1</p>"),
        ("+ a\n1) b", "<p>+ a<br>1) b</p>"),
        ("\\*a\\* ¯\\\\\\_(ツ)\\_/¯ C:\\a\\", "<p>*a* ¯\\_(ツ)_/¯ C:\\a\\</p>"),
        ("Name: ____ *a", "<p>Name: ____ *a</p>"),
        ("```py\n# a\n\n*b*```", f"<p>{LISTING.format('# a')}</p><p>{LISTING.format('*b*')}</p>"),
        ("||a\n\n> b||c", "<p>«a»</p><blockquote><p>«b»c</p></blockquote>"),
        ("<||a||> `||b||`", "<p>&lt;«a»&gt; <code>||b||</code></p>"),
        ("(https://e.io/a_b_).", '<p>(<a href="https://e.io/a_b_">https://e.io/a_b_</a>).</p>'),
        ("[||a||](<https://e.io>)", '<p><a href="https://e.io">«a»</a></p>'),
        ("[a]: https://e.io", '<p>[a]: <a href="https://e.io">https://e.io</a></p>'),
        ("[a](javascript:b) &lt; <b>", "<p>[a](javascript:b) &amp;lt; &lt;b&gt;</p>"),
        ("{\x01}a", "<p>{}a</p>"),
    ],
)
def test_it_looks_as_it_does_in_discord(text, expected):
    assert drawn(text) == expected


def test_lines_beyond_all_reason_run_on():
    text = drawn("||" + "a\n" * 5_000 + "z||")
    assert (text.count("<br>") + 1, text.count("a"), text[-6:]) == (MOST_LINES, 5_000, "z»</p>")


def test_what_only_discord_can_show_becomes_words():
    text = "<@1> <@&2> <#3> <:big_grin:4> </event start:5> <t:1772366400:R> \\<@6>"
    assert drawn(spelled_out(text, "Europe/Berlin")) == (
        "<p>@someone @role #channel :big_grin: /event start "
        "Sunday 1 March 2026 13:00 CET &lt;@6&gt;</p>"
    )


PIECES = [
    *("||", "||", "||", "*", "**", "***", "_", "__", "~~", "~", "`", "``", "```", "\\", "|"),
    *(
        " ",
        " ",
        "\n",
        "\n\n",
        "\n> ",
        "\n>>> ",
        "\n- ",
        "\n# ",
        "\n-# ",
        "\n    ",
        "\n1. ",
        "\n---",
    ),
    *("[", "]", "(", ")", "!", ":", "<", ">", "&", "“", "&#60;", "](javascript:x)", "]: data:x"),
    *("<script>", "<img src=x>", "<!--", "<a@b.c>", "![x](https://e.io)", " https://e.io/ "),
]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES + [None] * 14), min_size=8, max_size=40), st.booleans())
def test_no_word_is_lost_no_spoiler_shows_and_nothing_is_active(pieces, is_hidden):
    text = "".join(piece or f"w{place}·w" for place, piece in enumerate(pieces)).strip()
    text = f"a ||{text}|| z" if is_hidden else text
    book, plain = Page(html(text)), Page(viewed(commonmark(text)))

    def words(within):
        return re.findall(r"w\d+·w", within)

    assert words(book.text) == words(plain.text) == words(text)
    assert set(words(book.shown)) <= set(words(gist(text, 9999)))
    for each in (book, plain):
        assert each.tags <= PROSE_TAGS
        assert all(address.startswith("https://e.io") for address in each.values("href"))
