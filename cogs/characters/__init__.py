"""/character: one sheet for all the games."""

from cogs.characters import files
from cogs.characters.commands import group
from cogs.pipeline.commands import extended
from cogs.pipeline.features import Feature
from cogs.ui.card import Card, lines

GUIDE = Card(
    "Characters",
    [
        "One sheet serves every game. Make yours with\n"
        "`/character create name: Ruby skills: Speed D, Haggling C (Social)`",
        lines(
            "**Ranks** and their bonuses: F 0, E 1, D 2, C 4, B 6, A 9, S 12.",
            "**Combatants:** Martial Arts, Marksmanship, Strength",
            "**Hazard:** Durability, Stamina, Agility",
            "**Obstacle:** Speed, Acrobatics, Flight, Leap",
            "Any other skill names its category, which may also be **Social**, and its flags: "
            "`Petal Burst B (Obstacle, doubled)`, `Fame E (Social, renown)`.",
        ),
        "Add a `description`, and upload a `picture`.",
        "For diceless play, add `scores`, `values` and `themes`. Only you and the GMs see them.",
        "`/character edit` merges changes in. With several characters, `/character use` sets "
        "the one that your commands mean.",
    ],
)

FEATURE = Feature([extended(group, files.import_, files.export)], [GUIDE])
