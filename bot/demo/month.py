"""The demo between two events: house rules, Renown to spend, and the next event announced."""

from bot.demo import event
from bot.demo.stage import Stage

WHAT_TO_TRY = """\
  As Ana     /play: Spend Salt, raise a skill, and then Join
  As Morgan  Approve Tobin's request, or tap Epilogue under the final report
  As Dev     /rules show, and /event list"""

RULES = b"""
name = "Saltmarsh"
currency = "Salt"
currency_short = "salt"

[prices]
F = 10
E = 15
D = 25
C = 40
B = 80
"""


async def between(stage: Stage) -> None:
    """It goes on from the event's opening, with all in the one channel that the page shows."""
    await stage.do("GM", "setup", bookkeeping=stage.channel)
    await stage.do("GM", "event edit", bookkeeping=stage.channel)
    await event.ending(stage)
    await stage.do("GM", "rules import", file=("saltmarsh.toml", RULES))
    await stage.do(
        "GM",
        "event start",
        title="The Salt Road",
        premise="With the bell home, someone has to get the year's salt to market.",
        like="The Drowned Bell",
        starts="in 3 days",
    )
    await stage.do("Ben", "renown spend", amount=15, reason="A boat of his own")
