"""The example house rules of docs/, and ways to give a server any rules."""

from pathlib import Path

from engine.problems.house import service
from engine.problems.house.reading import read_rules
from tests.support.table import labels_of

FILE = (Path(__file__).parents[2] / "docs" / "ashfall.toml").read_bytes()
ASHFALL = read_rules(FILE)
RENAMED = (
    FILE
    + b"""Hazard = "Arcane"
Obstacle = "Lore"
Social = "Lore"
F = "Novice"
E = "Novice"
D = "Novice"
C = "Adept"
B = "Adept"
A = "Master"
S = "Master"
"""
)
"""For a server that has sheets of the original game."""


async def import_rules(gm, content=FILE, **where):
    """With the GM's confirmation, if that is asked for."""
    content = content.encode() if isinstance(content, str) else content
    said = await gm("rules import", file=("rules.toml", content), **where)
    if "Change the rules" in labels_of(said.message):
        said = await gm.tap(said, "Change the rules")
    assert "The rules have changed" in said
    return said


async def adopt(session, rules):
    await service.adopt(session, await service.effect_of(session, rules))
