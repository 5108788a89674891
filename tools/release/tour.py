"""Play in which every fact comes to pass, and every kind of account is credited."""

from datetime import timedelta
from typing import Any

from bot.demo import diceless, event
from bot.demo.stage import Stage

PAIRS: dict[str, dict[str, Any]] = {
    "Ana": {"offense": "Smuggler + Nanotech", "defense": "Spy + Metatech"},
    "Ben": {"offense": "Soldier + Stringtech", "defense": "Sailor + Biotech"},
    "Cleo": {"offense": "Scholar + Nanotech", "defense": "Scholar + Metatech"},
}


async def play(stage: Stage) -> None:
    for scene in (_events, _duels, _skirmish, _tasks, _conflicts, _upkeep):
        await scene(stage)


async def wait(stage: Stage, **span: int) -> None:
    await stage.env.advance_time(timedelta(**span).total_seconds())


async def _events(stage: Stage) -> None:
    do = stage.do
    await event.opening(stage)
    await event.ending(stage)
    await do("GM", "event void", attempt="1", reason="A slip", confirm=True)
    await do("GM", "renown adjust", character="Wren", amount=5, reason="From before the bot")

    await do("GM", "event start", title="The Ebb", round_length="1d", ends="2d")
    await do("GM", "event edit", thresholds="10 20 30 40 50 60", reason="A small cast")
    await do("GM", "event gm", member=stage.members["Cleo"], reason="For the weekend")
    for command in ("event join", "event leave", "event join"):
        await do("Ana", command)
    await do("GM", "problem add", description="Mud", category="Hazard", difficulty=9)
    await do("GM", "problem edit", problem="1", difficulty=10, story="It deepens.", reason="Rain")
    await do("Ana", "character edit", character="Wren", skills="Stamina E")
    await do("GM", "event refresh", character="Wren", reason="She has trained")
    await do("Ana", "attempt", problem="1", skill="Stamina", heroism=True, dice=(1,))
    await do("Ben", "event join")
    await do("GM", "round extend", by="2h", reason="A holiday")
    await do("GM", "event pause", reason="A storm")
    await do("GM", "event resume", reason="It has passed")
    await wait(stage, days=2, hours=1)
    await do("GM", "event consequence", text="A cough that stays.", character="Wren")
    await do("GM", "undo", reason="She may yet be saved")
    await do("GM", "undo", reason="It ended too soon")
    await do("GM", "event cancel", reason="Nobody came")


async def _duels(stage: Stage) -> None:
    do, ana = stage.do, stage.members["Ana"]

    async def hit_ana() -> None:
        await do("Ana", "duel act", intent="A feint.")
        await do("Ben", "duel act", dice=(6, 1))

    await do("Ben", "fight", opponent=ana, hp=3, levels="hp", level=12)
    await do("Ana", "duel accept", level=2, pets=1)
    await hit_ana()
    await do("Ana", "duel take", description="The gull takes it.", pet=True)
    await hit_ana()
    await do("Ana", "duel noeffect", clue="Not with that.")
    await wait(stage, hours=25)
    await do("Ana", "duel yield")
    await do("Ana", "undo", reason="Too hasty")
    await do("Ben", "undo")
    await do("Ana", "duel yield")

    await do("Ben", "fight", opponent=ana, hp=3, open=True)
    await do("Cleo", "duel join")
    await do("Cleo", "duel decline")
    await do("Ana", "duel accept")
    await do("Ben", "duel begin")
    await do("Ana", "duel draw")
    await do("Ben", "duel draw")


async def _skirmish(stage: Stage) -> None:
    do = stage.do
    await do("Cleo", "skirmish start", mode="choose", side="The Mist")
    await do("Ana", "skirmish join")
    await do("Cleo", "skirmish begin", dice=(6, 6, 6, 1, 2, 3))
    await do("Cleo", "skirmish attack", aim=13, story="A staff swings out of the mist.")
    await do("Ana", "skirmish attack", aim=4, effect="disarmed")
    await do("Ana", "skirmish describe", description="Wren reels.")
    await do("GM", "skirmish end", reason="The watch arrives")


async def _tasks(stage: Stage) -> None:
    do = stage.do
    await diceless.opening(stage)
    await do("Cleo", "secret read", secret="8")  # a secret is known only by its number
    await do("GM", "secret reveal", secret="8")
    await do("Ana", "task try", task="Wake", score="Nanotech", reserve=2)
    await do("Ana", "task upgrade", task="Wake")
    await do("Ana", "task hurry", task="Wake")
    await do("Ben", "task try", task="Wake", score="Metatech", value="Loyalty")
    await do("Ben", "task twist", task="Wake", theme="Action")
    await do("GM", "task close", task="Wake")


async def _conflicts(stage: Stage) -> None:
    do = stage.do

    async def post(who: str, **options: Any) -> None:
        await do(who, "conflict post", story="The rope creaks.", send=True, **options)

    # The demo's, in which Ana has posted, goes all the way to a verdict.
    await post("Ben", goal="Ring it", boost="Offense 1", **PAIRS["Ben"])
    await do("Cleo", "conflict help", helping="Wren", total="Offense")
    await do("GM", "conflict rule", character="Tobin", modifier=2, reason="High ground")
    await do("GM", "conflict rule", character="Tobin", clash=True, reason="There is one bell")
    await do("Ana", "conflict escape", story="Wren bolts.")
    await post("Ben")
    await do("Ben", "conflict deny", reserve=2)
    await do("Ana", "conflict escape", reserve=0)
    await post("Ana", value="Freedom")
    await post("Ana")
    await post("Ben")
    await do("GM", "reserve refresh", reason="A night's rest")

    await do("Ana", "conflict start", title="Who pays the ferryman")
    await do("Cleo", "conflict join")
    await do("Cleo", "conflict decline")
    await do("Ben", "conflict join")
    await do("Cleo", "conflict join")
    await do("Ana", "conflict begin")
    for who, pairs in PAIRS.items():
        await post(who, goal="Cross for free", **pairs)
    await post("Ana", goal="Keep the boat")
    await do("Ben", "conflict fold")
    await do("Cleo", "conflict escape")
    await do("Ana", "conflict allow")
    await do("Ana", "conflict refuse")
    await do("GM", "conflict skip")

    await do("Ana", "conflict start", opponent="Tobin", title="Who rows")
    await do("Ben", "conflict join")
    for who in ("Ana", "Ben"):
        await post(who, goal="Sit in the stern", **PAIRS[who])
    await post("Ana")
    await do("Ben", "conflict drill")
    await do("Ana", "conflict end")
    await do("Ben", "conflict end")
    await do("GM", "conflict resume")
    await do("GM", "conflict end", winner="Wren", reason="Tobin has the arms for it")


async def _upkeep(stage: Stage) -> None:
    do = stage.do
    await do("GM", "reserve set", character="Wren", score="Spy", amount=3, reason="A bad night")
    await do("GM", "twist grant", character="Isolde", amount=3, reason="A fine scene")
    await do("Cleo", "twist spend", theme="Wonder", story="The bell hums.", target="Tobin")
    await do("Ben", "twist decline")
    await do("GM", "undo", reason="A slip of the thumb")
    await do("Ben", "twist accept")
    await do("GM", "twist trim", at="1h")
    await wait(stage, hours=2)
    await do("GM", "undo", reason="Too soon")
