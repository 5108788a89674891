"""The pages of /help on problem events, in a server's own numbers and names."""

from cogs.problems import advice
from cogs.ui.card import Card, Section, lines
from cogs.ui.markup import escape
from engine.characters.reading import examples
from engine.core.house_rules import HouseRules


def playing(rules: HouseRules) -> Card:
    follow_up, allowance = rules.follow_up, rules.problems_per_character
    return Card(
        "Problem events",
        [
            "Together you invent the obstacles to your own goal, and solve each other's.",
            lines(
                "In `/play`:",
                f"1. **Create a character**, with a few skills like {escape(examples(rules)[0])}.",
                f"2. **New problem** adds an obstacle: one a round, usually {allowance} an event.",
                f"3. **Attempt**, once a round, rolls d{rules.die} + skill against a difficulty.",
            ),
            lines(
                f"**Follow Up** someone's miss by 1 to {follow_up.within} for +{follow_up.bonus}, "
                f"or +{follow_up.from_higher} if their rank was higher.",
                f"**Heroism** gives +{rules.heroism.bonus} with any skill, but risks a Crisis that "
                "only others can solve.",
                "Every attempt adds OP to the shared **Outcome Score**, which sets the ending. "
                f"Helping with others' problems earns **{rules.currency}** "
                f"({rules.currency_short}), to spend once the event is over.",
            ),
            "`/rules show` has the ranks, skills and prices. GMs begin with **Start an event**. "
            "To type instead: `/event start`, `/newproblem`, `/attempt` and `/renown spend`.",
        ],
    )


def difficulties(rules: HouseRules) -> Card:
    worded = [category for category in rules.categories if category in advice.SAMPLES]
    others = [category for category in rules.categories if category not in worded]

    def samples(band: int) -> list[str]:
        general = (
            f"{'Others' if worded else 'Like'}: {advice.sample(c, band)}" for c in others[:1]
        )
        return [*(f"{category}: {advice.sample(category, band)}" for category in worded), *general]

    bands = zip(advice.spans(rules), advice.BANDS.values(), strict=True)
    return Card(
        "Choosing a difficulty",
        [
            f"Anything from 1 to your best skill bonus + {rules.difficulty_above_best}. "
            f"You earn it as {rules.currency_short} when it is solved."
        ],
        [Section(f"{span}: {meaning}", samples(n)) for n, (span, meaning) in enumerate(bands)],
    )
