"""The public message for an entry of any game."""

from dataclasses import replace
from typing import Any

from cogs.ui.card import Card, lines
from cogs.ui.common_cards import common_card
from cogs.ui.presenter import PRESENTERS
from engine.core.scene import Scene

RESULT = "result"
"""The name of the screen that draws a result's further pages."""


def draw_result(scene: Scene[Any]) -> Card:
    card = common_card(scene) or PRESENTERS[scene.game.rules.kind].result(scene)
    entry, players = scene.entry, scene.server.players
    if entry.stood_in_for is not None:
        gm, absent = players[entry.player], players[entry.stood_in_for]
        card = replace(card, footer=lines(f"Played by GM {gm.name} for {absent.name}", card.footer))
    return replace(card, source=f"{RESULT}:{scene.game.number}:{entry.number}")
