"""Sheets and lists of characters."""

from dataclasses import replace

from cogs.pipeline.actions import screen
from cogs.ui.card import Card, Section, Tone
from cogs.ui.characters import change_the_sheet, create_a_character
from cogs.ui.markup import bold, escape
from engine.characters import access, approval, service
from engine.core.house_rules import HouseRules
from engine.core.sheet import Character
from engine.core.skills import Skill
from engine.runtime.session import Session
from engine.slices import gathered
from engine.text.words import count

EVERYONE = 0

KEEPS_SKILLS = "A running event keeps the skills that a character joined it with."

_COUNTS_LATER = "Counts in games already under way once a GM approves"


@screen("sheet")
async def sheet(session: Session, number: int) -> Card:
    return _sheet(session, service.numbered(session, number))


@screen("whole-sheet")
async def whole_sheet(session: Session, number: int) -> Card:
    """For a private message: with all that the caller may read."""
    character = service.numbered(session, number)
    card = _sheet(session, character)
    if not access.has_charge_of(session.person(), character.number):
        return card
    scores = character.sheet.scores
    private = {
        "Capabilities": [str(score) for score in scores if score.is_capability],
        "Professions": [str(score) for score in scores if not score.is_capability],
        "Core Values": list(map(str, character.sheet.values)),
        "Themes": list(map(str, character.sheet.themes)),
    }
    sections = [Section(heading, [escape(", ".join(of))]) for heading, of in private.items() if of]
    if character.approved and approval.needs_review(character, session.server, session.kinds):
        heading = "Waiting for a GM" if character.proposal else _COUNTS_LATER
        sections.append(Section(heading, list(map(escape, approval.changes(character)))))
    controls = [change_the_sheet(number)]
    return replace(card, sections=[*card.sections, *sections], controls=controls)


def _sheet(session: Session, character: Character) -> Card:
    sheet, rules = character.sheet, session.server.rules
    blank = not sheet.skills and not sheet.private
    may_change = blank and access.has_charge_of(session.person(), character.number)
    private = " · Scores are private" if sheet.private else ""
    numbers = {"Level": sheet.level, "Skirmish pool": sheet.pool}
    return Card(
        text=[
            escape(character.description or ""),
            " · ".join(f"{name} {value}" for name, value in numbers.items() if value),
            "No skills yet. Problem events need some." if blank else None,
            _approval_note(character),
            _price_note(rules, character),
        ],
        sections=[
            Section(category, [_skill(rules, s) for s in sheet.skills if s.category == category])
            for category in rules.categories
        ],
        tone=Tone.PLAIN if character.retired else Tone.OPEN,
        author=character.name,
        picture=character.avatar,
        footer=f"Character #{character.number} · {_standing(session, character)}{private}",
        controls=[change_the_sheet(character.number)] if may_change else [],
    )


@screen("characters")
async def roster(session: Session, player: int) -> Card:
    me = session.player.number
    shown = [c for c in session.server.characters.values() if player in (EVERYONE, c.player)]
    own_first = sorted(shown, key=lambda c: c.player != me)

    def line(character: Character) -> str:
        chosen = session.server.players[character.player].character == character.number
        standing = escape(_standing(session, character)) + (", in use" if chosen else "")
        return f"`#{character.number}` {bold(character.name)} · {standing}"

    return Card(
        count(len(shown), "character"),
        [None if shown else "None yet."],
        [
            Section("", await gathered(line(c) for c in own_first if not c.retired)),
            Section("Retired", await gathered(line(c) for c in shown if c.retired)),
        ],
        controls=[] if shown else [create_a_character()],
    )


def _approval_note(character: Character) -> str | None:
    if character.rejected:
        return "A GM has rejected this sheet. Changing it asks again."
    if not character.approved:
        return "This sheet can play once a GM has approved it."
    if character.proposal:
        return "Edits wait for a GM to approve them."
    return None


def _price_note(rules: HouseRules, character: Character) -> str | None:
    proposal = character.proposal
    if not (proposal and approval.outbuys(rules, character.sheet, proposal.sheet)):
        return None
    return f"Skills have prices here. To buy a rank, use **Spend {rules.currency}** in `/play`."


def _skill(rules: HouseRules, skill: Skill) -> str:
    flags = {", doubled": skill.doubled, ", renown": skill.renown}
    marks = "".join(flag for flag, on in flags.items() if on)
    return f"{escape(str(skill))} (+{rules.bonus(skill)}{marks})"


def _standing(session: Session, character: Character) -> str:
    player = session.server.players[character.player].name
    played = f"NPC made by {player}" if character.npc else f"played by {player}"
    return f"retired, {played}" if character.retired else played
