"""The one list of the kinds of game. Their names are stored, and their `Rules` name their facts."""

from engine.core.game import Kinds
from engine.diceless.rules import CONFLICT, RESERVE, SECRET, TASK, TWIST
from engine.duel.rules import DUEL
from engine.posts.rules import STORY
from engine.problems.book import BOOK
from engine.problems.rules import EVENT
from engine.problems.spending.rules import PURCHASE
from engine.skirmish.rules import SKIRMISH

KINDS: Kinds = {
    rules.kind: rules
    for rules in (
        EVENT,
        BOOK,
        PURCHASE,
        DUEL,
        SKIRMISH,
        TASK,
        SECRET,
        CONFLICT,
        RESERVE,
        TWIST,
        STORY,
    )
}
