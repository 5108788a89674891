"""Drafts that are left open, and how each goes on to its move by the controls of its card."""

from dataclasses import dataclass, field
from typing import Any

import simcord

from bot.demo.stage import Stage
from tools.release.cards import Step, controls, tap, use
from tools.release.tour import PAIRS


@dataclass
class OpenDraft:
    flow: str
    player: simcord.MemberActor
    card: Any
    rest: list[Step]
    """Each of these shows in the move, and so does some of what the draft holds already."""
    controls: dict[str, list[str]] = field(default_factory=dict)
    """Every id that its cards and forms have had, with a menu's values or a form's keys."""

    async def take(self, *steps: Step) -> list[dict[str, Any]]:
        """Use the controls, and tell what Discord sent for each."""
        return [await self._take(step) for step in steps]

    async def _take(self, step: Step) -> dict[str, Any]:
        self.controls |= controls(self.card)
        used = await use(self.player, self.card, step)
        self.controls |= used.form
        self.card = used.result.response
        return used.sent


async def leave_open(stage: Stage) -> list[OpenDraft]:
    """Those of the games' own panels."""
    flows = (_attempt, _void, _declaration, _try, _first_post, _later_post)
    return [await flow(stage) for flow in flows]


async def _attempt(stage: Stage) -> OpenDraft:
    skills = "Speed E, Acrobatics D"
    await stage.do("Ana", "character create", name="Pip", skills=skills, scores="Metatech 4")
    await stage.do("Ana", "character use", character="Wren")
    await stage.do("GM", "event start", title="The Second Tide")
    await stage.do("GM", "problem add", description="A wall", category="Obstacle", difficulty=8)
    await stage.do("Ben", "attempt", problem="1", dice=(5,))
    card = await command(stage, "Ana", "attempt", problem="1", story="Half written.")
    rest: list[Step] = [
        ("plan-character", ["Pip"]),
        ("plan-skill", ["Acrobatics"]),
        ("plan-follow", ["1"]),
        ("plan-heroism", None),
        ("plan-write", {"story": "Pip goes over the top."}),
        ("plan-roll", None),
    ]
    return OpenDraft("attempt", stage.members["Ana"], card, rest)


async def _void(stage: Stage) -> OpenDraft:
    card = await command(stage, "GM", "event void", attempt="3", reason="A mix-up", game="1")
    return OpenDraft("void", stage.members["GM"], card, [("void", None)])


async def _declaration(stage: Stage) -> OpenDraft:
    for name in ("Wrecker", "Lookout"):
        await stage.do("GM", "character create", name=name, npc=True)
    await stage.do("GM", "skirmish start", character="Wrecker", side="Wreckers", called=True)
    await stage.do("GM", "skirmish join", character="Lookout", side="Wreckers")
    for who in ("Ana", "Ben"):
        await stage.do(who, "skirmish join", side="Saltmarsh")
    await stage.do("GM", "skirmish begin")
    rest: list[Step] = [
        ("order-fighters", ["Lookout"]),
        ("order-target", ["Tobin"]),
        ("order-called", None),
        ("order-attack", None),
        ("order-write", {"story": "The wrecker binds a cut.", "effect": ""}),
        ("order-recover", None),
    ]
    card = await tap(stage, "GM", "skirmish-declare")
    draft = OpenDraft("declaration", stage.members["GM"], card, rest)
    await draft.take(("order-write", {"story": "A stone flies.", "effect": ""}))
    return draft


async def _try(stage: Stage) -> OpenDraft:
    await stage.do("Ana", "character edit", character="Pip", values="Thrift 3")
    await stage.do("GM", "task set", description="Calm the crowd", difficulty=6, hidden=True)
    rest: list[Step] = [
        ("task-character", ["Pip"]),
        ("task-score", ["Metatech"]),
        ("task-reserve", ["2"]),
        ("task-value", ["Thrift"]),
        ("task-go", None),
    ]
    card = await tap(stage, "Ana", "task-try")
    draft = OpenDraft("try", stage.members["Ana"], card, rest)
    await draft.take(("task-score", ["Spy"]))
    return draft


async def _first_post(stage: Stage) -> OpenDraft:
    await stage.do("Cleo", "conflict start", opponent="Tobin", title="Who rings it")
    await stage.do("Ben", "conflict join")
    card = await command(stage, "Cleo", "conflict post", boost="Offense 2", **PAIRS["Cleo"])
    rest: list[Step] = [
        ("draft-pair:1", ["Locality (Tao)", "Metatech"]),
        ("draft-boost", ["Defense 1 Metatech"]),
        ("draft-write", {"text": "Isolde takes the rope.", "goal": "Ring it first"}),
        ("draft-hide", None),
        ("draft-bluff", {"Offense": "9", "Defense": "8"}),
        ("draft-send", None),
    ]
    return OpenDraft("post", stage.members["Cleo"], card, rest)


async def _later_post(stage: Stage) -> OpenDraft:
    """After the first exchange, the card has other menus."""
    await stage.do("Ana", "conflict start", opponent="Isolde", title="Who tells the tale")
    await stage.do("Cleo", "conflict join")
    for who in ("Ana", "Cleo"):
        await stage.do(who, "conflict post", goal="Be believed", send=True, **PAIRS[who])
    card = await command(stage, "Ana", "conflict post", story="Wren clears her throat.")
    rest: list[Step] = [
        ("draft-move", ["stay"]),
        ("draft-value", ["Freedom"]),
        ("draft-ante", ["Spy"]),
        ("draft-send", None),
    ]
    draft = OpenDraft("post", stage.members["Ana"], card, rest)
    await draft.take(("draft-move", ["fold"]))
    return draft


async def command(stage: Stage, who: str, name: str, /, **options: Any) -> Any:
    return (await stage.members[who].slash(stage.channel, name, **options)).response
