"""Characters as every game shows them."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.ui.card import Button, Card, Choice, Menu, Tone
from cogs.ui.markup import escape
from engine.core.house_rules import HouseRules
from engine.core.server import Player, Server
from engine.core.sheet import Character
from engine.refusal import (
    AwaitsApproval,
    NoCharacter,
    NoSkills,
    NotImported,
    Overspent,
    Refusal,
    TurnedDown,
)
from engine.text.words import listed

ASK_A_GM = "ask-approval"
"""The name of the button with which a player asks for their sheet to be approved."""
REVIEW, QUEUE = "review", "approvals"
"""The names of the screens with one sheet that waits for a GM, and with all of them."""
CREATE = "character-create"
"""The name of the button that opens the form for a new character."""
CHANGE = "character-change"
"""The name of the button that opens the form for changes to a sheet."""
IMPORT = "character-import"
"""The name of the button that asks for a file of characters."""
RENOWN = "renown"
"""The name of the screen with what a character has earned and spent."""
SPEND = "renown-spend"
"""The name of the button that shows what a character can buy."""
HOME = "play"
"""The name of the button that opens /play."""


def home_button() -> Button:
    return Button("What next?", HOME)


def create_a_character(detour: int = 0) -> Button:
    return Button("Create a character", f"{CREATE}:{detour}", ButtonStyle.primary)


def change_the_sheet(character: int, detour: int = 0, label: str = "Change the sheet") -> Button:
    return Button(label, f"{CHANGE}:{character}:{detour}")


def add_skills(character: int, detour: int = 0) -> Button:
    return replace(change_the_sheet(character, detour, "Add skills"), style=ButtonStyle.primary)


def spend_button(rules: HouseRules, character: int = 0) -> Button:
    return Button(f"Spend {rules.currency}", f"{SPEND}:{character}")


def ways_to_mend(refusal: Refusal, detour: int = 0) -> list[Button]:
    """Where it is a sheet that stands in the way."""
    match refusal:
        case NoCharacter():
            return [create_a_character(detour)]
        case NoSkills(character=character):
            return [add_skills(character, detour)]
        case TurnedDown(character=character):
            return [change_the_sheet(character, detour)]
        case AwaitsApproval(character=character):
            return [ask_a_gm(character)]
        case Overspent(character=character):
            return [Button("See the purchases", f"{RENOWN}:{character}", ButtonStyle.primary)]
        case NotImported():
            return [Button("Import again", IMPORT, ButtonStyle.primary)]
    return []


def ask_a_gm(character: int) -> Button:
    return Button("Ask a GM to approve it", f"{ASK_A_GM}:{character}", ButtonStyle.primary)


def sheets_wait(player: Player, characters: Sequence[Character]) -> Card:
    """For the GMs."""
    first, *others = characters
    review = Button("Review", QUEUE if others else f"{REVIEW}:{first.number}", ButtonStyle.primary)
    return Card(
        f"{len(characters)} sheets wait for a GM" if others else "A sheet waits for a GM",
        [f"{escape(player.name)} asks a **GM** to look at {'them' if others else 'it'}."],
        tone=Tone.WARNING,
        author=listed((character.name for character in characters), most=3),
        picture=None if others else first.avatar,
        controls=[review],
    )


def name_of(server: Server, character: int) -> str:
    """As markdown."""
    return escape(server.characters[character].name)


def character_menu(id_: str, among: Sequence[Character], picked: int) -> Menu:
    """For a panel. With only one character, there is nothing to show."""
    choices = [Choice(c.name, str(c.number), picked=c.number == picked) for c in among]
    return Menu("Character", id_, choices if len(choices) > 1 else [])
