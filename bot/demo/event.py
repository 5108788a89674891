"""The demo's event, The Drowned Bell."""

from bot.demo.stage import Stage

WHAT_TO_TRY = """\
  As Ana     tap Follow Up under Tobin's near miss, Add story, and Roll
  As Dev     /play: Create a character, paste a sheet, Save, Attempt, and Roll
  As Morgan  /play: Close round, or Corrections. The board and summaries go to #bookkeeping, which
             this page cannot show: /event edit bookkeeping:#the-drowned-bell brings them here"""

_THE_HINGE = """\
Wren sights along the split that Tobin made. *One hinge*, she thinks, and it is rusted through.

The shot is very loud in the stairwell. The door leans, considers, and falls flat on the wreckers' \
supper. By the time the dust has settled, five men have remembered business elsewhere."""
_THE_FERRYMAN = """\
Isolde sits down on the wet thwart as if she had been invited.

“You rang it last,” she says. “Didn't you? The night it went under.” He looks at the water for a \
long time, and she lets him. ||His daughter was in the low town.||

“Tide turns at four,” he says."""
_THE_DIVE = """\
She counts heads on the stair, and counts them again. *Two.*

Wren leaves her boots on the font and goes back down. The nave is green and very quiet. She finds \
him by the sluice, still holding it, because nobody has told him that he can stop."""
_THE_WALL = """\
They have one rope, a borrowed ox, and an hour.

Isolde goes up the wall as mist does, and is solid again at the top with the line round her waist. \
Doors open along the harbour. Nobody has been asked, but by the third heave there are thirty hands \
on the rope, and the ferryman is calling the time."""


async def opening(stage: Stage) -> None:
    """Up to the middle of round 2, with a near miss to follow up."""
    await stage.do(
        "GM",
        "event start",
        title="The Drowned Bell",
        premise="The bell that warns Saltmarsh of floods lies in a sunken chapel, "
        "and the spring tide is a month away. Bring it home.",
        rounds=4,
    )
    await stage.do(
        "GM", "event outcome", rank="B", text="The bell rings in time. The low town floods, empty."
    )
    await stage.do(
        "Ben",
        "newproblem",
        description="Finding a way over the broken causeway",
        category="Obstacle",
        difficulty=8,
    )
    await stage.do("Ben", "attempt", problem="1", dice=(5,))
    await stage.do(
        "Ana",
        "attempt",
        problem="1",
        skill="Speed",
        story="Wren counts the waves. *Five. Six.*\n\nOn the seventh she **runs**.",
        dice=(7, 3),
    )
    await stage.do(
        "Cleo",
        "newproblem",
        description="Wreckers are camped in the bell tower",
        category="Combatants",
        difficulty=12,
        story="Isolde smells their fire before she sees it.",
    )
    await stage.do(
        "GM",
        "problem add",
        description="The ferryman wants no part of this",
        category="Social",
        difficulty=9,
        story="The ferryman ships his oars. *“Not for the bell. Not for silver.”*",
    )
    await stage.do("Ana", "post", text="Wren says nothing. ||She has met him befor.||")
    await stage.edit("Ana", "befor.", "before.")
    await stage.do("GM", "round close")
    await stage.do(
        "Ben",
        "attempt",
        problem="2",
        skill="Strength",
        story="Tobin puts his shoulder to the tower door. It groans, splits, and *holds*.\n\n"
        "> “Who hangs a door on **one** hinge?”",
        dice=(6,),
    )


async def ending(stage: Stage) -> None:
    """From the opening to the final report, by way of a Crisis."""
    await stage.do("Ana", "attempt", problem="2", follow_up="all", dice=(9,), story=_THE_HINGE)
    await stage.do("Cleo", "attempt", problem="3", dice=(8,), story=_THE_FERRYMAN)
    await stage.do("GM", "round close")
    await stage.do(
        "Ana",
        "newproblem",
        description="The nave floods as the bell comes free",
        category="Hazard",
        difficulty=14,
        story="The last chain parts, and the bell swings free with a note too low to hear. "
        "Then the sea, which has leaned on that wall for forty years, **comes in**.",
    )
    await stage.do(
        "Ben",
        "attempt",
        problem="4",
        skill="Strength",
        heroism=True,
        story="Tobin holds the sluice shut with his back until the others are clear.",
        dice=(3,),
    )
    await stage.do("GM", "round close")
    await stage.do(
        "Ana", "attempt", problem="5", skill="Speed", heroism=True, dice=(4, 9), story=_THE_DIVE
    )
    await stage.do(
        "Cleo",
        "newproblem",
        description="Hauling the bell up the sea wall",
        category="Obstacle",
        difficulty=15,
    )
    await stage.do(
        "GM", "event outcome", rank="C", text="The bell is home, a day late. The town will dry out."
    )
    await stage.do("Cleo", "attempt", problem="6", dice=(9,), story=_THE_WALL)
    await stage.do("GM", "round close")


async def epilogue(stage: Stage) -> None:
    await stage.do(
        "GM",
        "event epilogue",
        text="It hangs a little crooked, and it has never sounded quite the same. "
        "On still nights, the ferryman rows out beneath it, and ships his oars, and *listens*.",
    )
