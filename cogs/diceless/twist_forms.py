"""Spending a Twist by taps, and a GM's telling of one."""

from cogs.diceless import cast
from cogs.diceless.shortfalls import lacking
from cogs.pipeline.actions import button, form
from cogs.pipeline.detours import Detour
from cogs.pipeline.filled import Filled
from cogs.ui.card import Choice, Reply, lines
from cogs.ui.characters import name_of
from cogs.ui.forms import Box, Checkbox, Form, Note, Ticks
from cogs.ui.markup import bold, escape
from cogs.writing.forms import PREVIEW_FIRST, prose_form
from engine import limits
from engine.core.sheet import Character, as_proposed
from engine.diceless import accounts
from engine.diceless.rules import TWIST
from engine.diceless.rules import twists as rules
from engine.diceless.service import sheets, twists
from engine.diceless.state.upkeep import Upkeep
from engine.refusal import AwaitsApproval
from engine.runtime.session import Session
from engine.text.formatting import gist

_BY_THE_GM = Checkbox("gm", "The GM narrates it")


@button("twist-spend", opens_form=True)
async def spend(session: Session) -> Form | Reply:
    session.caller.require_voice_in(session.caller.here)
    turn = session.turn(Upkeep())
    who = sheets.picked(
        session, lambda c: bool(c.sheet.themes) and accounts.twists(turn, c.number) > 0
    )
    who.require_in_play()
    if not (themes := who.sheet.themes):
        return _without_themes(session, who)
    accounts.require_twist(turn, who.number)

    def can_be_touched(other: Character) -> bool:
        return other.number != who.number and bool(session.server.player_of(other.number).user)

    choices = [Choice(theme, theme, picked=len(themes) == 1) for theme in themes]
    hint = "Another player's character is touched only if they consent"
    parts = [
        Ticks("theme", "Theme", choices, required=True),
        *cast.question(session, "Whom does it touch? (optional)", hint, can_be_touched),
        _BY_THE_GM,
        Box("story", "What happens? (optional)", limits.STORY),
    ]
    return Form(f"A Twist of {who.name}", spent.id(who.number), parts)


def _without_themes(session: Session, who: Character) -> Reply:
    if as_proposed(who).sheet.themes:
        raise AwaitsApproval(f"The Themes of {who.name} wait for a GM's approval.", who.number)
    back = Detour("Spend a Twist", spend.id())
    return lacking(session, who, "no Theme to invoke", "Themes: Intrigue, Wonder", back)


@form("twist-spent")
async def spent(session: Session, filled: Filled, character: int) -> None:
    twists.invoke(
        session,
        session.server.characters[character],
        filled.answers.get("theme"),
        filled["story"],
        cast.answer(session, filled),
        gm_narrates=filled.checked(_BY_THE_GM.key),
    )


@button("twist-narrate", opens_form=True)
async def narrate(session: Session, number: int) -> Form:
    upkeep = (await session.load(TWIST, number)).state
    rules.require_untold(upkeep, session.person(upkeep))
    made, server = upkeep.invocation, session.server
    assert made is not None
    on = f" on {name_of(server, made.target)}" if made.target else ""
    deed = f"{name_of(server, made.character)} invokes {bold(made.theme)}{on}."
    note = Note(lines(deed, made.story and escape(gist(made.story, limits.DESCRIPTION))))
    box = Box("story", "What happens?", limits.STORY, required=True)
    return Form(f"Narrate Twist #{number}", narrated.id(number), [note, box, PREVIEW_FIRST])


@prose_form("twist-narrated", "story")
async def narrated(session: Session, filled: Filled, number: int) -> None:
    twists.narrate(session, await session.load(TWIST, number), filled["story"])


@button("twist-told")
async def told_already(session: Session, number: int) -> None:
    """For a GM who has narrated it in a post of their own."""
    session.play(await session.load(TWIST, number), rules.told)
