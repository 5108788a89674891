"""Takes the pictures in docs/images from the demo: `python -m tests.support.screenshots`."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.support.browser import running_demo, screen, tab
from tools.sample import SAMPLES

IMAGES = Path(__file__).parents[2] / "docs" / "images"
GAP = 16
SHEET = """[b]Age:[/b] 31
[b]History:[/b] Bram cooked on the ferry until the night the bell went under.
[b]Skills[/b]
• Martial Arts: C • Stamina: D
• Cooking: B"""


def play(page):
    page.view_as("Dev")
    page.type("play")
    yield page.picture()
    page.tap("Create a character")
    page.write(SHEET, "Bram")
    yield page.picture()
    page.pick("Cooking", "Social")
    page.tap("Save")
    page.tap("Attempt")
    yield page.picture()


def event(page):
    yield page.picture()
    page.tap("Follow Up")
    page.tap("Add story")
    page.write("Wren sights along the split that Tobin made. *One hinge*, she thinks.")
    yield page.picture()
    page.tap("Roll")
    page.view_as("Morgan")
    page.type("event edit", bookkeeping="#the-drowned-bell")
    page.type("round close")
    yield page.picture()


def duel(page):
    page.tap("Accept")
    page.view_as("Ana")
    page.tap("Roll with an intent")
    page.write("Wren feints high, and sweeps *low*.")
    page.view_as("Ben")
    page.tap("Roll")
    yield page.picture()


def skirmish(page):
    page.tap("Declare")
    page.tap("7 Harmed · 90.7%")
    yield page.picture()


def diceless(page):
    page.view_as("Ben")
    yield page.picture()


def played(*scenes):
    for scene in scenes:
        game = scene.__name__.replace("play", "event")
        with running_demo(game) as demo, screen(demo.url, 390, 960, scale=1.5) as page:
            yield from scene(page)


def book():
    with tab(390, 760, scale=1.5) as page:
        page.goto(SAMPLES["html"].as_uri())
        for scheme, place in (("light", "main"), ("light", "#chapter-2"), ("dark", "#chapter-5")):
            page.emulate_media(color_scheme=scheme)
            page.locator(place).evaluate("part => part.scrollIntoView()")
            yield page.screenshot()


def save(name, screens):
    pictures = [Image.open(BytesIO(png)) for png in screens]
    width, height = pictures[0].size
    strip = Image.new("RGB", ((width + GAP) * len(pictures) - GAP, height), "#111214")
    for place, picture in enumerate(pictures):
        strip.paste(picture, ((width + GAP) * place, 0))
    strip.save(IMAGES / name, optimize=True)


if __name__ == "__main__":
    save("play.png", played(play))
    save("event.png", played(event))
    save("other-games.png", played(duel, skirmish, diceless))
    save("book.png", book())
