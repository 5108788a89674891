"""The demo's diceless scene: a task, a secret and a conflict, each ready for a move."""

from bot.demo.stage import CAST, Stage

WHAT_TO_TRY = """\
  As Ana     tap Try on the task, pick Nanotech, and spend some Reserve
  As Cleo    tap Read on the secret, which refuses Ben
  As Ben     tap Post on the conflict: Wren's post is sealed, and she is bluffing
  As Morgan  /conflict read, for the sealed post and its true totals"""

SHEETS = {
    "Ana": ("Nanotech 7, Metatech 5, Cognitech 6, Smuggler 7, Spy 4", "Freedom 3", "Intrigue"),
    "Ben": ("Stringtech 7, Metatech 2, Biotech 5, Soldier 6, Sailor 5", "Loyalty 4", "Action"),
    "Cleo": ("Metatech 4, Nanotech 5, Scholar 6, Locality (Tao) 5", "Truth 2", "Wonder"),
}
"""Each player's scores, Core Value and Theme."""


async def opening(stage: Stage) -> None:
    """The cast has to be there already."""
    for player, (scores, values, themes) in SHEETS.items():
        name = CAST[player][0]
        await stage.do(
            player, "character edit", character=name, scores=scores, values=values, themes=themes
        )
    await stage.do(
        "GM", "task set", description="Wake the bell's old machines", difficulty=8, time="1 day"
    )
    await stage.do("Cleo", "task help", task="Wake")
    await stage.do(
        "GM",
        "secret post",
        intro="The envoy from Tao bows, and admires the bell at length.",
        text="That was the bow one gives to the dead. He knows who sank the chapel.",
        gate="Metatech 5 or Locality (Tao) 5",
    )
    await stage.do("Ana", "conflict start", opponent="Tobin", title="Who keeps the bell")
    await stage.do("Ben", "conflict join")
    await stage.do(
        "Ana",
        "conflict post",
        story="Wren leans on the cart as if she had never thought of taking it.",
        goal="Sell the bell to the envoy",
        hide_goal=True,
        offense="Smuggler + Nanotech",
        defense="Spy + Metatech",
        show_offense=9,
        send=True,
    )
