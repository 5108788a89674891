"""What of a conflict is veiled, and from whom."""

from msgspec.structs import replace

from engine.core.game import Person
from engine.diceless.sight import Gate, Named, Requirement, Veil, may_see
from engine.diceless.state.conflict import Conflict, Party, Post, Stance, Totals

HIDDEN_GOAL: Gate = (Requirement(Named.called("Metatech"), 5),)


def post_seen_by(reader: Person, conflict: Conflict, post: Post) -> Post | None:
    """A copy with no more than the reader may know. A bluff that holds leaves no trace in it."""
    # Or a party could look with a character that they keep for the purpose.
    eyes = [c for c in conflict.contestants() if reader.plays(c)] or None

    def sees(gate: Gate = (), *, lifted: bool = False) -> bool:
        return may_see(
            reader,
            Veil(
                character=post.character,
                author=post.author,
                gate=gate,
                game=conflict.number,
                eyes=eyes,
                lifted=lifted,
            ),
        )

    if sees():
        return post
    if not sees(lifted=post.batch < conflict.batch):
        return None
    goal, stance = post.goal, post.stance
    if goal and not sees(HIDDEN_GOAL, lifted=not goal.hidden):
        goal = replace(goal, text=None)
    if stance:
        true = stance.true if sees(stance.gate, lifted=conflict.over) else stance.shown
        stance = replace(stance, true=true, gate=())
    return replace(post, goal=goal, stance=stance, boosts=(), ante=None)


def posts_seen_by(reader: Person, conflict: Conflict, party: Party) -> list[Post]:
    """A party's revealed posts."""
    return [seen for post in party.posts if (seen := post_seen_by(reader, conflict, post))]


def stance_seen_by(reader: Person, conflict: Conflict, party: Party) -> Stance | None:
    stances = [post.stance for post in posts_seen_by(reader, conflict, party) if post.stance]
    return stances[-1] if stances else None


def totals_seen_by(reader: Person, conflict: Conflict, party: Party) -> Totals:
    """What the reader takes a party's totals to be."""
    stance = stance_seen_by(reader, conflict, party)
    return party.with_extras(stance.true) if stance else {}
