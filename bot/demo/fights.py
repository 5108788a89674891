"""The demo's duel and skirmish, each waiting for Ana."""

from bot.demo.stage import Stage

DUEL = """\
  As Ana     Accept Tobin's challenge, and Roll
  As Ben     Roll too. Whoever is hit can try No effect"""

SKIRMISH = """\
  As Ana     Declare against Isolde, whose choice is sealed already
  As Cleo    Describe the harm, or Declare again"""


async def duel(stage: Stage) -> None:
    await stage.do("Ben", "fight", opponent=stage.members["Ana"], hp=3)


async def skirmish(stage: Stage) -> None:
    await stage.do("Cleo", "skirmish start", opponent=stage.members["Ana"])
    await stage.do("Ana", "skirmish join")
    await stage.do(
        "Cleo", "skirmish attack", aim=7, story="The mist thickens, and a staff swings out of it."
    )
