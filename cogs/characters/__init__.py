"""/character: one sheet for all the games."""

from cogs.characters import files, own
from cogs.characters.commands import group
from cogs.pipeline.commands import extended
from cogs.pipeline.features import Feature
from cogs.ui import skills
from cogs.ui.card import Card, lines
from cogs.ui.markup import clip
from engine.characters.reading import examples
from engine.core.house_rules import HouseRules


def guide(rules: HouseRules) -> Card:
    written = ", ".join(f"`{skill}`" for skill in examples(rules)[-2:])
    return Card(
        "Characters",
        [
            "Use /play and tap **Create a character**. Give a name, and paste your sheet as it "
            "is. I show what I read, and you tap **Save**. One sheet serves every game.",
            lines(
                f"**Ranks:** {skills.ranks(rules)}",
                clip(lines(*skills.categories(rules, most=4)), 1_500),
                f"For any other skill I ask the category. Or write it: {written}.",
            ),
            "For diceless play, add Capabilities, Professions, Core Values and Themes, each under "
            "its heading. Only you and the GMs see them.",
            "**My characters**, under More in /play, changes a sheet, sets your default and "
            "retires.",
            "The `/character` commands do all this too, and `/character edit` takes a `picture`.",
        ],
    )


FEATURE = Feature(
    [extended(group, files.import_, files.export)], [guide], offers=[own.offers, files.offers]
)
