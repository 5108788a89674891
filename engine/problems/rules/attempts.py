"""Attempts, Heroism and Crises."""

from collections.abc import Iterable

from engine.characters.reading import SKILLS
from engine.core.game import Facts, Person, Turn
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.skills import Skill
from engine.problems.facts import Attempted, CrisisStruck
from engine.problems.rules import follow_up, outcome, renown
from engine.problems.rules.heroes import arrive, dice_for, hero_of
from engine.problems.state import Attempt, Event, Hero, Problem, Roll
from engine.refusal import Refusal
from engine.text.words import Words, listed


def heroic(rules: HouseRules, heroism: bool) -> int:
    return rules.heroism.bonus if heroism else 0


def causes_crisis(roll: Roll, difficulty: int, margin: int = ORIGINAL.heroism.margin) -> bool:
    return bool(roll.heroism) and (roll.total < difficulty + margin or roll.die == 1)


def why_no_action(event: Event, hero: Hero) -> str | None:
    """What keeps a character from making an attempt now, to follow its name."""
    if event.is_coming:
        return "cannot act before the event begins"
    for crisis in hero.crises:
        if crisis.solution is None:
            then = "can act again in the round after someone else solves it"
            if event.in_last_round:
                then = "acts no more in this event, though someone else can still solve it"
            return f"is caught in a Crisis (problem #{crisis.number}), and {then}"
    if hero.is_held(event.round):
        then = "no round is left to act in" if event.in_last_round else "can act again in the next"
        return f"was freed from a Crisis this round, and {then}"
    if hero.acted == event.round:
        return f"has already acted in round {event.round}: a character has one attempt a round"
    return None


def usable_skills(hero: Hero, problem: Problem, heroism: bool) -> list[Skill]:
    """The strongest first."""
    skills = [skill for skill in hero.skills if heroism or skill.category == problem.category]
    return sorted(skills, key=lambda skill: (-hero.rules.bonus(skill), -dice_for(hero, skill)))


def require_open(person: Person, problem: Problem) -> None:
    if problem.solution:
        raise Refusal(
            f"Problem #{problem.number} is solved already, by "
            f"{person.name(problem.solution.character)}. This cost you nothing: "
            "see /problem list for the open ones."
        )


def ready(event: Event, person: Person, character: int, problem: Problem, heroism: bool) -> Hero:
    """Check all that comes before the choice of a skill."""
    require_open(person, problem)
    hero = hero_of(event, person, character)
    if reason := why_no_action(event, hero):
        raise Refusal(f"{person.name(character)} {reason}.")
    if heroism and not event.terms.heroism:
        raise Refusal("Heroism is switched off in this event. Attempt the problem without it.")
    return hero


def skill_advice(event: Event, hero: Hero, problem: Problem) -> str:
    if usable := usable_skills(hero, problem, heroism=False):
        advice = f"Use {listed(map(str, usable), 'or')}."
    else:
        advice = f"The sheet has no {problem.category} skill in this event."
    return advice + (" With Heroism, any skill will do." if event.terms.heroism else "")


def skill_named(event: Event, hero: Hero, problem: Problem, typed: str, heroism: bool) -> Skill:
    usable = usable_skills(hero, problem, heroism)
    fitting = [skill for skill in SKILLS.matches(typed, hero.skills) if skill in usable]
    if len(fitting) == 1:
        return fitting[0]
    advice = skill_advice(event, hero, problem)
    skill = SKILLS.find(typed, fitting or hero.skills, advice)  # refuses none, and several
    raise Refusal(
        f"{skill.name} is for {skill.category} problems, and this one is {problem.category}. "
        + advice
    )


def attempt(
    event: Event,
    turn: Turn,
    character: int,
    problem: Problem,
    skill: str,
    *,
    heroism: bool = False,
    follows: Iterable[int] = (),
    story: Words | None = None,
) -> Facts[Event]:
    turn.act_as(character)
    hero = ready(event, turn, character, problem, heroism)
    used = skill_named(event, hero, problem, skill, heroism)
    followed = follow_up.chosen(event, problem, character, follows)

    yield from arrive(event, hero)
    rules = event.rules
    dice = turn.dice.pool(dice_for(hero, used), rules.die)
    bonuses = rules.bonus(used), heroic(rules, heroism), follow_up.bonus(used, followed, rules)
    roll = Roll(dice, max(dice), *bonuses, rules.die)
    solved = roll.total >= problem.difficulty
    player = turn.characters[character].player
    made = Attempt(
        number=event.last_attempt + 1,
        round=event.round,
        problem=problem.number,
        character=character,
        player=player,
        skill=used,
        roll=roll,
        difficulty=problem.difficulty,
        follows=tuple(other.number for other in followed),
        helped=any(other.player != player for other in followed),
        solved=solved,
        points=outcome.points(event, problem, roll.total, solved),
        story=story,
    )
    yield Attempted(made)
    yield from renown.awards(event, problem, made)
    if causes_crisis(roll, problem.difficulty, rules.heroism.margin):
        yield CrisisStruck(event.last_problem + 1, made.number, used.category, problem.difficulty)
