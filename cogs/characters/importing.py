"""Importing a roster that has been read: its report, and the questions that it leaves."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import starmap
from typing import Literal

from cogs.pipeline.actions import button, menu
from cogs.pipeline.serve import Later
from cogs.ui.card import Button, Card, Choice, Control, File, Menu, Reply, Tone, lines, privately
from cogs.ui.characters import home_button
from cogs.ui.markup import clip, escape, length
from engine.characters.roster import leftovers
from engine.characters.roster.leftovers import Amount, Leftovers
from engine.characters.roster.model import Roster
from engine.characters.roster.service import Imported, importing
from engine.characters.roster.steps import in_slices
from engine.core.house_rules import HouseRules
from engine.core.sheet import as_proposed
from engine.problems import opening
from engine.problems.opening import Opening, Outcome
from engine.runtime.session import Session
from engine.slices import gathered
from engine.text.words import count, listed, quote

_NOTES, _LIST = 900, 1500
"""What is longer goes into a file."""
_ONLY_A_GM = "I passed over the column “{}”: only a GM can set opening balances."
_KEPT = {
    Outcome.HAD_ONE: "has had an opening balance",
    Outcome.EARNED_HERE: "has had {} in this server",
}
_KINDS: dict[Literal["scores", "values"], str] = {"scores": "Professions", "values": "Core Values"}


async def bring_in(
    session: Session, roster: Roster, members: Mapping[str, tuple[int, str]]
) -> Later:
    report = await imported(session, roster, members)

    async def make() -> Reply:
        return privately(await report.card())

    return Later(make)


async def imported(
    session: Session, roster: Roster, members: Mapping[str, tuple[int, str]]
) -> "Report":
    """The characters and their Renown are committed together."""
    if session.is_gm:
        roster.faults += roster.renown_faults
    characters = await in_slices(importing(session, roster, members))
    names = [session.server.players[each.character.player].name for each in characters]
    report = Report(roster, characters, names, session.server.rules)
    balances = [listing.balance for listing in roster.listings.values()]
    amounts = {c.character.number: rp for c, rp in zip(characters, balances, strict=True) if rp}
    if session.is_gm:
        report.openings = await opening.bring_in(session, amounts)
    elif roster.renown_faults or any(balance is not None for balance in balances):
        roster.notes.insert(0, _ONLY_A_GM.format(report.rules.currency))
    in_doubt = tuple(
        (character, amount)
        for character, (amount, outcome, balance) in report.openings.items()
        if outcome is Outcome.EARNED_HERE and amount != balance
    )
    report.left = Leftovers(leftovers.doubtful(roster, characters), (*starmap(Amount, in_doubt),))
    if report.left != Leftovers():
        report.key = session.draft_key
        session.save_draft(report.key, report.left)
    return report


@dataclass
class Report:
    """It needs no lock to be drawn."""

    roster: Roster
    characters: list[Imported]
    players: list[str]
    rules: HouseRules
    openings: dict[int, Opening] = field(default_factory=dict)
    left: Leftovers = field(default_factory=Leftovers)
    key: int = 0
    """Of the draft that holds what is left."""

    async def card(self) -> Card:
        changes = Counter(each.change for each in self.characters)
        waiting = sum(bool(c.proposal or not c.approved) for c, _ in self.characters)
        notes = "\n".join(self.roster.notes)
        read = "\n".join(await gathered(map(self._line, self.characters, self.players)))
        shown = escape(read) if len(read) <= _LIST and length(escape(read)) <= _LIST * 1.2 else ""
        told = escape(notes[: _NOTES + 1])
        fits = shown and length(told) <= _NOTES
        whole = f"{notes}\n\n{read}".lstrip()
        return Card(
            f"Read {count(len(self.characters), 'character')}: "
            + ", ".join(f"{n} {change}" for change, n in changes.items()),
            [
                lines(f"The file is {self.roster.form}.", clip(told, _NOTES)),
                shown,
                None if fits else "The attached file lists them, and all that I passed over.",
                _renown(self.rules, self.openings),
                f"{count(waiting, 'sheet waits', 'sheets wait')} for a GM's approval."
                if waiting
                else None,
                self._questions(),
            ],
            tone=Tone.GOOD,
            controls=[*self._answers(), home_button()],
            file=None if fits else File("imported.txt", whole.encode("utf-8-sig")),
        )

    def _line(self, each: Imported, player: str) -> str:
        character = as_proposed(each.character)
        sheet = character.sheet
        numbers = (("level", sheet.level), ("pool", sheet.pool))
        parts = [
            *(skill.written for skill in sheet.skills),
            *(f"{name} {value}" for name, value in numbers if value),
            *map(str, sheet.private),
            *["picture"] * bool(character.avatar),
            *["description"] * bool(character.description),
        ]
        if opened := self.openings.get(character.number):
            kept = _KEPT.get(opened.outcome, "").format(self.rules.currency)
            parts.append(
                f"stays at {self.rules.points(opened.balance)} ({kept})"
                if kept
                else f"opens with {self.rules.points(opened.amount)}"
            )
        state = each.change + ", retired until /character use" * character.retired
        return f"{character.name} ({player}, {state}): {', '.join(parts) or 'only a name'}"

    def _questions(self) -> str:
        ratings = "Some columns hold ratings from 1 to 10. **If they are scores, pick them below.**"
        renown = (
            f"For {count(len(self.left.renown), 'character')}, the file's {self.rules.currency} "
            "differs from what they have here. **Add it only if it was all earned elsewhere.**"
        )
        return lines(ratings * bool(self.left.columns), renown * bool(self.left.renown))

    def _answers(self) -> list[Control]:
        choices = [Choice(each.heading, str(n)) for n, each in enumerate(self.left.columns)]
        menus = [
            Menu(f"Which are {name}?", place.id(self.key, kind), choices, most=len(choices))
            for kind, name in enumerate(_KINDS.values())
        ]
        return [
            *menus,
            *[Button(f"Add the file's {self.rules.currency}", add.id(self.key))]
            * bool(self.left.renown),
        ]


def _renown(rules: HouseRules, openings: Mapping[int, Opening]) -> str:
    opened = sum(each.outcome is Outcome.SET for each in openings.values())
    kept = len(openings) - opened
    return lines(
        f"Opening {rules.currency} is set for {count(opened, 'character')}. "
        "Its card in this channel has **Undo**." * bool(opened),
        f"{rules.currency} stays as it was for {count(kept, 'character')}, so that none counts "
        "twice." * bool(kept),
    )


@menu("import-columns")
async def place(session: Session, picked: list[str], key: int, as_values: int) -> Reply:
    left, kind = await leftovers.load(session, key), list(_KINDS)[as_values]
    columns = [left.columns[int(number)] for number in picked]
    sheets = await in_slices(leftovers.entering(session, columns, kind))
    names = escape(listed(quote(column.heading) for column in columns))
    return _done(f"Added to the {_KINDS[kind]} on {count(sheets, 'sheet')}: {names}.")


@button("import-renown")
async def add(session: Session, key: int) -> Reply:
    amounts = leftovers.by_character((await leftovers.load(session, key)).renown)
    return _done(
        _renown(session.server.rules, await opening.bring_in(session, amounts, on_top=True))
        or "Nothing to add."
    )


def _done(text: str) -> Reply:
    return privately(Card(text=[text], tone=Tone.GOOD, controls=[home_button()]))
