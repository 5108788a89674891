"""The four games up to a moment when each has a move under way, and from there to their ends."""

from typing import TYPE_CHECKING

from bot.demo import diceless, event, fights
from bot.demo.stage import Stage
from tools.release.cards import Step
from tools.release.tour import PAIRS

if TYPE_CHECKING:
    from tools.release.midplay import Log

_ROLL: Step = ("duel-roll", None)
_SEND: Step = ("draft-send", None)


async def begin(stage: Stage) -> None:
    do = stage.do
    await event.opening(stage)

    await diceless.opening(stage)
    await do("Ben", "conflict post", story="Tobin sits.", goal="Ring it", send=True, **PAIRS["Ben"])
    await do("Ana", "conflict escape", story="Wren bolts.")

    await fights.duel(stage)
    await do("Ana", "duel accept")
    await do("Ana", "duel act", intent="A feint.")
    await do("Ben", "duel act", dice=(1, 6))
    await do("Ben", "duel noeffect", clue="Not with that.")
    await do("Ana", "duel act")
    await do("Ben", "duel act", intent="A shove.", dice=(6, 1))

    await fights.skirmish(stage)
    await do("Ana", "skirmish attack", aim=4, dice=(1, 1, 2, 6, 2, 1))
    await do("Cleo", "skirmish attack", aim=13, story="The staff comes round again.")


async def finish(log: "Log") -> None:
    for game in (_duel, _skirmish, _conflict, _scene, _event):
        await game(log)


async def _duel(log: "Log") -> None:
    await log.tap("Ana", ("duel-take", {"description": "Wren reels."}))
    await log.tap("Ana", ("duel-intent", {"intent": "A low sweep."}))
    await log.tap("Ben", _ROLL, dice=(1, 6))
    await log.tap("Ben", _ROLL)
    await log.tap("Ana", _ROLL, dice=(1, 6))
    await log.tap("Ben", ("duel-take", {"description": "Tobin goes down."}))


async def _skirmish(log: "Log") -> None:
    await log.tap("Cleo", ("skirmish-describe", {"text": "Isolde stumbles."}))
    declare: list[Step] = [("skirmish-declare", None), ("order-attack", None)]
    await log.tap("Ana", *declare, dice=(1, 1, 1, 1, 1, 1))
    await log.tap("Cleo", ("skirmish-repeat", None))
    await log.tap("Ana", ("skirmish-repeat", None), dice=(6, 6, 6, 1, 1, 1))


async def _conflict(log: "Log") -> None:
    async def post(who: str, text: str) -> None:
        await log.tap(who, ("conflict-post", None), ("draft-write", {"text": text}), _SEND)

    await post("Ben", "Tobin bars the way.")
    await log.tap("Ben", ("conflict-chase", None), ("chase-spend", ["2"]))
    await log.do("Ana", "conflict escape", reserve=0)
    await log.tap("Cleo", ("conflict-help", ["Offense of Wren"]))
    await post("Ana", "Wren names her price.")
    await post("Ben", "Tobin will not budge.")
    await post("Ana", "Wren makes her last offer.")


async def _scene(log: "Log") -> None:
    await log.tap("Ana", ("task-try", None), ("task-score", ["Nanotech"]), ("task-go", None))
    await log.do("GM", "task close", task="Wake")
    await log.tap("Cleo", ("secret-read", None))
    await log.tap("GM", ("secret-read", None), ("secret-reveal", None))


async def _event(log: "Log") -> None:
    roll: Step = ("plan-roll", None)
    await log.edit("Ana", "Wren says nothing.", " Nor will she.")
    await log.tap("Ana", ("follow-up", None), roll, dice=(9,))
    await log.tap("Cleo", ("attempt:1:3", None), roll, dice=(2,))
    await log.wait(days=4)
    await log.tap("Ana", ("attempt-problem", ["3"]), roll, dice=(8,))
    await log.do("GM", "round close")
    await log.do("Ben", "newproblem", description="A flood", category="Hazard", difficulty=9)
    await log.tap("Ben", ("attempt", None), roll, dice=(8,))
    await log.wait(days=4)
