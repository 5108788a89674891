"""The book in Chromium."""

import asyncio
import re

import pytest

from bot.demo.stage import portraits
from tests.chronicle.reading import book
from tests.support.browser import CHROMIUM, tab
from tools.sample import samples

PICTURE, (_, PNG) = next(iter(portraits().items()))


async def test_the_sample_in_the_docs_is_current():
    for file, content in (await samples()).items():
        assert file.read_bytes() == content, "run: python -m tools.sample"


def look_at(file):
    with tab(320, 700) as page:
        asked = []
        page.route(
            re.compile("^http"), lambda r: (asked.append(r.request.url), r.fulfill(body=PNG))
        )
        page.goto(file.as_uri())
        assert set(asked) == {PICTURE}
        assert page.locator("img").first.bounding_box()["width"] == 40
        assert page.evaluate("document.documentElement.scrollWidth") == 320

        def shown():
            return [page.get_by_text(words).is_visible() for words in ("a door", "a trap")]

        assert shown() == [False, False]
        page.locator(".spoiler").first.click()
        assert shown() == [True, False]
        page.get_by_text("Show all spoilers").click()
        assert shown() == [True, True]

        def paper(**media):
            page.emulate_media(**media)
            return page.evaluate("getComputedStyle(document.body).backgroundColor")

        assert paper(color_scheme="light") == "rgb(251, 248, 242)"
        assert paper(color_scheme="dark") == "rgb(27, 26, 30)"
        assert paper(media="print") == "rgb(255, 255, 255)"


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
async def test_it_fits_a_phone_fetches_only_pictures_and_hides_spoilers(heist, tmp_path):
    t = heist
    await t.ben("character edit", character="Tobin", name="W" * 80, avatar=PICTURE)
    story = f"It is ||a door||, and ||**a trap**||. ![i](https://e.io/i.png) ```{'x' * 300}```"
    await t.ben("attempt", problem="1", story=story, dice=[7])
    await t.gm("event end")
    (file := tmp_path / "book.html").write_text(await book(t.dev, "html"))
    await asyncio.to_thread(look_at, file)
