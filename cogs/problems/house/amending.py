"""Putting new rules into effect: at once, or after a look at what they do to the sheets."""

from dataclasses import replace

from discord import ButtonStyle
from msgspec import Struct, structs

from cogs.pipeline.actions import button, form
from cogs.pipeline.filled import Filled
from cogs.problems.house import cards
from cogs.ui.card import Button, Card, File, Reply, Tone, in_place, lines, privately, publicly
from cogs.ui.forms import Box, Form, Note
from cogs.ui.markup import clip, escape, verbatim
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.sheet import Character
from engine.problems.house import service
from engine.problems.house.service import Effect
from engine.problems.house.writing import assignment, write_rules
from engine.problems.rules import EVENT
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.words import count, digest, listed

SHOW = "rules"
"""The name of the screen with the rules."""

_ROOM = 1_600
"""For the list of changes, which has one page."""
_NEW_SHEETS = (
    "A player's raise now takes a purchase or a GM. A new character's skills are still free: to "
    "check those too, use **Have GMs approve sheets**, under GM tools."
)


class Amendment(Struct, frozen=True, tag=True, tag_field="draft"):
    rules: HouseRules


async def propose(session: Session, rules: HouseRules) -> Reply:
    effect = await service.effect_of(session, rules)
    if effect.sheets or effect.stranded:
        return privately(_to_confirm(session, effect, session.draft_key))
    if not service.differ(effect.old, effect.new):
        raise Refusal("Those are this server's rules already, so nothing has changed.")
    return await _adopt(session, effect)


def _to_confirm(session: Session, effect: Effect, key: int) -> Card:
    session.save_draft(key, Amendment(effect.new))
    if effect.stranded:
        return _stranding(effect, key)
    go = Button("Change the rules", confirm.id(key, _version(effect)), ButtonStyle.success)
    return Card(
        "Change the rules?",
        _told(session, effect, "would change"),
        tone=Tone.WARNING,
        footer="Nothing has changed yet",
        controls=[go],
    )


def _stranding(effect: Effect, key: int) -> Card:
    rows = lines("[renamed]", *(assignment(old, new) for old, new in effect.mends.items()))
    return Card(
        "These rules cannot be used yet",
        [
            f"They have no place for {listed(effect.mends, 'or', most=len(effect.mends))}, which "
            f"would leave {count(len(effect.stranded), 'sheet')} behind: "
            f"{_names(effect.stranded)}.",
            lines("Each needs a new name, as a rules file gives it. My guess:", verbatim(rows)),
        ],
        tone=Tone.WARNING,
        footer="Nothing has changed",
        controls=[
            Button("Go on with this guess", mend.id(key), ButtonStyle.primary),
            Button("Change the guess", ask_for_mends.id(key)),
        ],
    )


def _told(session: Session, effect: Effect, verb: str) -> list[str | None]:
    sheets = f"**{count(len(effect.sheets), 'sheet')} {verb}:** {_names(effect.sheets)}."
    moves = listed((f"{escape(old)} → {new}" for old, new in effect.moves), most=20)
    headers = session.server.running_of(EVENT.kind)
    repeated = listed(f"{old} → {new}" for old, new in effect.repeated.items())
    gains_prices = effect.new.prices and not effect.old.prices
    keeps = "An event that has begun keeps the rules that it began with."
    return [
        clip(lines(*cards.changes(effect.old, effect.new)), _ROOM),
        lines(sheets, clip(moves, 600)) if effect.sheets else None,
        repeated and f"I passed over these renames, which were done before: {repeated}.",
        _NEW_SHEETS if gains_prices and not session.server.setup.approval else None,
        keeps if any(not header.in_lobby for header in headers) else None,
    ]


def _names(characters: list[Character]) -> str:
    return clip(listed((escape(character.name) for character in characters), most=20), 900)


def _version(effect: Effect) -> int:
    return digest(repr((effect.old, effect.new, [character.number for character in effect.sheets])))


async def _effect(session: Session, key: int) -> Effect:
    if (draft := await session.draft(key, Amendment)) is None:
        raise Refusal("That change has been made already.")
    return await service.effect_of(session, draft.rules)


@button("rules-mend")
async def mend(session: Session, key: int) -> Reply:
    effect = await _effect(session, key)
    return await _mended(session, effect, key, effect.mends)


@button("rules-mends", opens_form=True)
async def ask_for_mends(session: Session, key: int) -> Form:
    effect = await _effect(session, key)
    rows = lines(*(f"{old} = {new}" for old, new in effect.mends.items()))
    ranks, categories = ", ".join(effect.new.ranks), ", ".join(effect.new.categories)
    names = Note(lines(f"**Ranks:** {ranks}", f"**Categories:** {categories}"))
    box = Box("names", "Old name = new name", 2_000, rows or None, required=True)
    return Form("What does each become?", mends_given.id(key), [names, box])


@form("rules-mends-given")
async def mends_given(session: Session, filled: Filled, key: int) -> Reply:
    effect = await _effect(session, key)
    return await _mended(session, effect, key, service.read_mends(effect.new, filled["names"]))


async def _mended(session: Session, effect: Effect, key: int, mends: dict[str, str]) -> Reply:
    mended = structs.replace(effect.new, renamed=effect.new.renamed | mends)
    return in_place(_to_confirm(session, await service.effect_of(session, mended), key))


@button("rules-confirm")
async def confirm(session: Session, key: int, version: int) -> Reply:
    effect = await _effect(session, key)
    if effect.stranded or _version(effect) != version:
        card = _to_confirm(session, effect, key)
        return in_place(replace(card, text=["**The effect has changed meanwhile.**", *card.text]))
    session.save_draft(key, None)
    return await _adopt(session, effect)


async def _adopt(session: Session, effect: Effect) -> Reply:
    """The rules that it replaces go with the card, so that one import brings them back."""
    await service.adopt(session, effect)
    only_teaches = _only_teaches(effect)
    advice = "If you keep a rules file, export it again: an import replaces all." * only_teaches
    is_lost = service.differ(effect.old, ORIGINAL) and not only_teaches
    return publicly(
        Card(
            "The rules have changed",
            [*_told(session, effect, "changed"), advice, f"By {escape(session.player.name)}."],
            tone=Tone.GOOD,
            author=cards.title(effect.new),
            controls=[Button("Read the rules", f"{SHOW}:0")],
            file=File("rules-before.toml", write_rules(effect.old).encode()) if is_lost else None,
        )
    )


def _only_teaches(effect: Effect) -> bool:
    old, new = effect.old, effect.new
    keeps_all = old.known.keys() <= new.known.keys() and [*old.categories] == [*new.categories]
    return keeps_all and not service.differ(old, structs.replace(new, categories=old.categories))
