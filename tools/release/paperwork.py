"""More open drafts: those that belong to no game's panel, such as a sheet or an import."""

import json
from typing import Any

from bot.demo import month
from bot.demo.stage import Stage
from tools.release.cards import Step, tap, use
from tools.release.drafts import OpenDraft, command

TUPPERS = [{"name": name, "description": "A gull."} for name in ("Kit", "Skua", "Tern")]
ROSTER = b"Name,Renown,Cook\nMarsh,,4\nReed,30,2\n"
CATEGORIES = month.RULES + b'[categories]\nCombatants = []\nHazard = []\nObstacle = ["Speed"]\n'
RENAMING = CATEGORIES + b'Courtly = []\n[renamed]\nSocial = "Courtly"\n'
STRANDING = CATEGORIES + b"Wordy = []\n"


async def leave_open(stage: Stage) -> list[OpenDraft]:
    """The rules come last, since the others were drawn under the present ones."""
    await _rename_a_category(stage)
    flows = (_manuscript, _retry, _event, _detour, _cast, _leftovers, _rules)
    return [await flow(stage) for flow in flows]


async def _rename_a_category(stage: Stage) -> None:
    """While an event runs, so that sheets keep their former skills for it."""
    card = await command(stage, "GM", "rules import", file=("rules.toml", RENAMING))
    await use(stage.members["GM"], card, ("rules-confirm", None))


async def _manuscript(stage: Stage) -> OpenDraft:
    ben = stage.members["Ben"]
    form = await ben.slash(stage.channel, "post")
    desk = await ben.submit_modal(form, {"text": "Tobin watches the weather."})
    return OpenDraft("text", ben, desk.response, [("desk-post", None)])


async def _retry(stage: Stage) -> OpenDraft:
    typed = {"title": "The Second Flood", "round_length": "a while", "reason": "It has risen"}
    refusal = await _fill(stage, "GM", await _gm_tools(stage), "event-change", typed)
    rest: list[Step] = [("form-again", {"round_length": "2 days"})]
    return OpenDraft("retry", stage.members["GM"], refusal, rest)


async def _event(stage: Stage) -> OpenDraft:
    typed = {
        "title": "The Thaw",
        "round_length": "2 days",
        "duration": "3 rounds",
        "premise": "The ice goes out.",
    }
    card = await _fill(stage, "GM", await _gm_tools(stage), "event-new", typed)
    draft = OpenDraft("event", stage.members["GM"], card, [("event-plan-start", None)])
    await draft.take(("event-plan-schedule", {"starts": "1 March 2026 18:00"}))
    return draft


async def _detour(stage: Stage) -> OpenDraft:
    """A newcomer taps Join, and is led into a sheet."""
    card = await tap(stage, "Dev", "join-event")
    draft = OpenDraft("sheet", stage.members["Dev"], card, [("sheet-save", None)])
    typed = {"name": "Fen", "sheet": "Speed E\nNanotech 3", "description": "An eel catcher."}
    await draft.take(("character-create", typed))
    return draft


async def _cast(stage: Stage) -> OpenDraft:
    file = ("tuppers.json", json.dumps({"tuppers": TUPPERS}).encode())
    card = await command(stage, "Ben", "character import", file=file)
    draft = OpenDraft("cast", stage.members["Ben"], card, [("cast-import", None)])
    await draft.take(("cast-pick", ["0", "2"]))
    return draft


async def _leftovers(stage: Stage) -> OpenDraft:
    await stage.do("GM", "character create", name="Reed", npc=True)
    await stage.do("GM", "renown adjust", character="Reed", amount=5, reason="A favour")
    card = await command(stage, "GM", "character import", file=("roster.csv", ROSTER))
    return OpenDraft("leftovers", stage.members["GM"], card, [("import-columns", ["Cook"])])


async def _rules(stage: Stage) -> OpenDraft:
    card = await command(stage, "GM", "rules import", file=("rules.toml", STRANDING))
    rest: list[Step] = [("rules-mend", None), ("rules-confirm", None)]
    return OpenDraft("rules", stage.members["GM"], card, rest)


async def _gm_tools(stage: Stage) -> Any:
    home = await command(stage, "GM", "play")
    return (await stage.members["GM"].click(home, label="GM tools")).response


async def _fill(stage: Stage, who: str, card: Any, start: str, typed: dict[str, str]) -> Any:
    return (await use(stage.members[who], card, (start, typed))).result.response
