import re

import pytest

from tools import facts
from tools.docs import DOCS, current
from tools.markdown import anchor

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


def anchors_of(page):
    return set(map(anchor, re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    def leads_somewhere(link):
        path, _, heading = link.partition("#")
        target = page.parent / (path or page.name)
        return target.exists() and (not heading or heading in anchors_of(target))

    links = set(re.findall(r"\]\((?!https?:)([^)]+)", page.read_text("utf-8")))
    assert [link for link in links if not leads_somewhere(link)] == []


@pytest.fixture(scope="module")
def reference():
    """The lines under each heading, by its section."""
    return {
        (section.partition("\n")[0], heading): lines
        for section in facts.reference().split("\n## ")
        for heading, *lines in map(str.splitlines, section.split("\n### ")[1:])
    }


@pytest.mark.parametrize(
    ("section", "heading", "line"),
    [
        ("Every kind", "PatienceSet", "- `length`: length"),
        ("Every kind", "Undone", "- `entry`: integer"),
        ("Every kind", "Reworded", "- `deleted`: boolean; by default `false`"),
        ("Every kind", "WaitRestarted", "No fields."),
        ("Event", "DeadlineSet", "- `deadline`: time or null"),
        ("Event", "Joined", "- `skills`: list of [Skill](#skill)"),
        ("Event", "GmChanged", '- `role`: `"co-GM"`, `"lead"` or `"none"`'),
        (
            "Event",
            "Started",
            "- `rules`: [HouseRules](#houserules); by default the record's own defaults",
        ),
        ("Duel", "TermsSet", "- `terms`: [Terms](#terms-duel)"),
        ("Skirmish", "TermsSet", "- `terms`: [Terms](#terms-skirmish)"),
        (
            "Reserve and twist",
            "ReserveChanged",
            r"- `changes`: map from integer to (list of \[integer, integer\]). "
            "By character, what is added to each Reserve. An amount may be negative.",
        ),
        (
            "Records",
            "Terms (event)",
            '- `round_length`: length or null; by default `"P4D"`. '
            "`null` leaves closing to the GM.",
        ),
        (
            "Records",
            "Terms (event)",
            "- `thresholds`: (list of integer) or null; by default `null`. "
            "The scores for E to S. Without them they follow par.",
        ),
        (
            "Records",
            "HouseRules",
            '- `doubled`: map from [Rank](#rank) to integer; by default `{"A":2,"S":3}`',
        ),
        ("Records", "Skill", "- `name`: text"),
        ("Enums", "Move", 'Text: `"stay"`, `"escape"`, `"fold"`, `"drill"`.'),
        (
            "Enums",
            "Category",
            'Text: `"Combatants"`, `"Hazard"`, `"Obstacle"`, `"Social"`, '
            "or another that the house rules name.",
        ),
        (
            "Enums",
            "Severity",
            "Integer: `0` (nothing), `1` (inconvenienced), `2` (harmed), `3` (taken out).",
        ),
    ],
)
def test_the_facts_have_their_types(reference, section, heading, line):
    assert line in reference[section, heading]
