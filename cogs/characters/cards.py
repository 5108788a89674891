"""Sheets and lists of characters."""

from cogs.ui.actions import view
from cogs.ui.card import Card, Section, Tone
from cogs.ui.markup import bold, escape
from engine.characters import service
from engine.characters.sheet import Character
from engine.characters.skills import Category, Skill
from engine.session import Session
from engine.words import count

EVERYONE = 0


@view("sheet")
async def sheet(session: Session, number: int) -> Card:
    character = service.find(session, f"#{number}")
    sheet = character.sheet
    numbers = {"Level": sheet.level, "Skirmish pool": sheet.pool}
    return Card(
        text=[
            " · ".join(f"{name} {value}" for name, value in numbers.items() if value),
            None if sheet.skills else "No skills yet. Problem events need some: `/character edit`.",
        ],
        sections=[
            Section(category, [_skill(s) for s in sheet.skills if s.category is category])
            for category in Category
        ],
        tone=Tone.PLAIN if character.retired else Tone.OPEN,
        author=character.name,
        picture=character.avatar,
        footer=f"Character #{character.number} · {_standing(session, character)}",
    )


@view("characters")
async def roster(session: Session, player: int) -> Card:
    me = session.player.number
    shown = [c for c in session.server.characters.values() if player in (EVERYONE, c.player)]

    def line(character: Character) -> str:
        chosen = session.server.players[character.player].character == character.number
        standing = escape(_standing(session, character)) + (", in use" if chosen else "")
        return f"`#{character.number}` {bold(character.name)} · {standing}"

    return Card(
        count(len(shown), "character"),
        [None if shown else "None yet. Make one with `/character create`."],
        [
            Section(
                "", [line(c) for c in sorted(shown, key=lambda c: c.player != me) if not c.retired]
            ),
            Section("Retired", [line(c) for c in shown if c.retired]),
        ],
    )


def _skill(skill: Skill) -> str:
    flags = {", doubled": skill.doubled, ", renown": skill.renown}
    return f"{escape(str(skill))} (+{skill.bonus}{''.join(f for f, on in flags.items() if on)})"


def _standing(session: Session, character: Character) -> str:
    player = session.server.players[character.player].name
    played = f"NPC made by {player}" if character.npc else f"played by {player}"
    return f"retired, {played}" if character.retired else played
