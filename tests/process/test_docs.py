import re

import pytest

from tools.docs import DOCS, current

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_generated_parts_are_current(page):
    text = page.read_text("utf-8")
    assert text == current(text), "run: python -m tools.docs"


async def test_every_command_that_the_docs_name_exists(table):
    real = table.gm.actor.available_commands(table.channel)
    known = {*real, *(command.split()[0] for command in real)}
    named = {
        command if command.split()[0] not in real else command.split()[0]
        for page in PAGES
        for command in re.findall(r"`/([a-z]+(?: [a-z]+(?=[ `]))?)", page.read_text("utf-8"))
    }
    assert named - known == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
