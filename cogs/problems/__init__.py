"""Problem events: /event, /round, /newproblem, /attempt, /problem and /renown."""

from cogs.pipeline.commands import Cog
from cogs.problems import correction_commands, presenter
from cogs.problems.event_commands import event_group, round_group
from cogs.problems.play_commands import attempt, newproblem, problem_group, renown_group
from cogs.problems.suggestions import BANDS, SAMPLES
from cogs.ui.card import Card, Section, lines

__all__ = ["COG", "correction_commands", "presenter"]

GUIDE = Card(
    "Problem events",
    [
        "Together you invent the obstacles to your own goal, and solve each other's.",
        lines(
            "1. `/character create` with a few skills, like `Speed D, Strength E`.",
            "2. `/newproblem` adds an obstacle: one a round, two an event.",
            "3. `/attempt`, once a round, rolls d10 + skill against a difficulty.",
        ),
        lines(
            "**Follow Up** someone's miss by 1 to 5 for +1, or +2 if their rank was higher.",
            "**Heroism** gives +8 with any skill, but risks a Crisis that only others can solve.",
            "Every attempt adds OP to the shared **Outcome Score**, which sets the ending. "
            "Helping with others' problems earns **Renown** (RP).",
        ),
        "GMs begin with `/event start`.",
    ],
)

DIFFICULTIES = Card(
    "Choosing a difficulty",
    ["Anything from 1 to your best skill bonus + 10. You earn it as RP when it is solved."],
    [
        Section(
            f"{span}: {meaning}",
            [f"{category}: {samples[band]}" for category, samples in SAMPLES.items()],
        )
        for band, (span, meaning) in enumerate(
            zip(("1-7", "8-12", "13-17", "18+"), BANDS.values(), strict=True)
        )
    ],
)

COG = Cog(
    [event_group, round_group, newproblem, attempt, problem_group, renown_group],
    [GUIDE, DIFFICULTIES],
    "**Problem events** are played together, over weeks. `/character create` with a few skills, "
    "then `/attempt` a problem or invent one with `/newproblem`.",
)
