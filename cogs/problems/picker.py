"""The panel in which a player sets up an attempt before rolling it."""

from collections.abc import Iterable, Iterator
from itertools import islice

from discord import ButtonStyle
from msgspec.structs import replace

from cogs.pipeline.actions import button, menu
from cogs.pipeline.filled import Filled
from cogs.pipeline.panels import Panel
from cogs.problems import odds_cards, wording
from cogs.ui.card import Button, Card, Choice, Menu, Reply, Tone, lines
from cogs.ui.characters import character_menu
from cogs.ui.forms import Box, Form
from cogs.ui.markup import bold, escape
from cogs.ui.render import CHOICES
from cogs.writing.forms import glance, preview_button
from engine import limits
from engine.core.game import Game
from engine.core.manuscript import Manuscript
from engine.core.server import Server
from engine.core.skills import Skill
from engine.posts import drafts
from engine.problems import odds, plans, service
from engine.problems.facts.play import attempt_purpose
from engine.problems.plans import AttemptPlan, Prospect
from engine.problems.rules import attempts, follow_up
from engine.problems.rules.heroes import dice_for
from engine.problems.rules.problems import title
from engine.problems.state import Event, Problem
from engine.runtime.lookup import require_standing
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import shorten

_ALL = "all"


class AttemptPanel(Panel[AttemptPlan, Event]):
    kind = AttemptPlan
    gone = "That attempt has been rolled already. See /round status."
    changed = "Things have changed. Nothing was rolled."

    @classmethod
    async def subject_of(cls, session: Session, draft: AttemptPlan) -> Event:
        return (await service.unfinished(session, draft.game)).state

    def prospect(self) -> Prospect:
        return plans.prospect_in(self.session, self.subject, self.draft)

    def current(self) -> AttemptPlan:
        plan = self.prospect().plan
        return plan if plan.skill else plans.with_best_skill(self.session, self.subject, plan)

    @classmethod
    async def open(cls, session: Session, draft: AttemptPlan) -> Reply:
        """With the story that was begun for this attempt in a panel since dismissed."""
        if not (draft.story or draft.link):
            begun = await drafts.unposted(session, _purpose(draft), draft.character)
            draft = replace(draft, story=begun.text if begun else None)
        return await super().open(session, draft)

    def manuscript(self) -> Manuscript | None:
        if (plan := self.draft).link or not plan.story:
            return None
        return Manuscript(character=plan.character, text=plan.story, purpose=_purpose(plan))

    def draw(self) -> Card:
        server, plan, prospect = self.session.server, self.draft, self.prospect()
        character = server.characters[plan.character]
        return Card(
            f"Attempt problem #{plan.problem}",
            [
                bold(wording.problem_name(server, prospect.problem)),
                _forecast(prospect),
            ],
            tone=Tone.OPEN,
            author=character.name,
            picture=character.avatar,
            prose=glance(plan.story),
            footer="Nothing is rolled or spent until you tap Roll",
            controls=[
                _character_menu(self),
                _other_problems(self, prospect),
                _skill_menu(self, prospect),
                _follow_menu(self, prospect),
                *_buttons(self),
            ],
        )


def _purpose(plan: AttemptPlan) -> str:
    return attempt_purpose(plan.game, plan.problem)


def problem_menu(server: Server, game: Game[Event]) -> Menu:
    """Crises first, and then the newest."""
    unsolved = [] if game.state.over else reversed(game.state.open.values())
    choices = problem_choices(server, sorted(unsolved, key=lambda p: p.afflicts is None))
    return Menu("Attempt a problem…", pick_problem.id(game.number), choices)


def problem_choices(server: Server, among: Iterable[Problem], picked: int = 0) -> list[Choice]:
    return [
        Choice(
            f"#{problem.number} {title(problem, server.characters)}",
            str(problem.number),
            f"{problem.category} difficulty {problem.difficulty}",
            problem.number == picked,
        )
        for problem in islice(among, CHOICES)
    ]


def skill_odds(prospect: Prospect, skill: Skill) -> str:
    heroism = prospect.plan.heroism
    chances = odds.chances(prospect.hero, skill, prospect.problem, heroism, prospect.followed)
    return odds_cards.chances(chances) + " in the last round" * (
        heroism and prospect.event.in_last_round
    )


# Ways in


@button("attempt")
async def begin(session: Session, game: int, problem: int, entry: int = 0) -> Reply:
    await require_standing(session, game, entry)
    return await AttemptPanel.open(session, await plans.blank(session, game, problem))


@menu("attempt-problem")
async def pick_problem(session: Session, picked: list[str], game: int) -> Reply:
    return await AttemptPanel.open(session, await plans.blank(session, game, int(picked[0])))


@button("follow-up")
async def follow(session: Session, game: int, attempt: int, entry: int = 0) -> Reply:
    await require_standing(session, game, entry)
    return await AttemptPanel.open(session, await plans.following(session, game, attempt))


# The panel's own controls


@AttemptPanel.menu("plan-character")
async def pick_character(panel: AttemptPanel, picked: list[str]) -> None:
    panel.draft = await plans.for_character(panel.session, panel.draft, int(picked[0]))


@AttemptPanel.menu("plan-problem")
async def change_problem(panel: AttemptPanel, picked: list[str]) -> None:
    panel.change(problem=int(picked[0]), skill=None, follows=())


@AttemptPanel.menu("plan-skill")
async def pick_skill(panel: AttemptPanel, picked: list[str]) -> None:
    panel.change(skill=picked[0])


@AttemptPanel.menu("plan-follow")
async def pick_follows(panel: AttemptPanel, picked: list[str]) -> None:
    panel.change(follows=())
    follows = (a.number for a in panel.prospect().near_misses) if _ALL in picked else picked
    panel.change(follows=tuple(map(int, follows)))


@AttemptPanel.button("plan-heroism")
async def set_heroism(panel: AttemptPanel, heroism: int) -> None:
    panel.change(heroism=bool(heroism))


@AttemptPanel.opens_form("plan-write")
async def write(panel: AttemptPanel) -> Form:
    story = Box("story", "What does your character do?", limits.STORY, panel.draft.story)
    return Form("Your story", panel.id(save_story), [story])


@AttemptPanel.form("plan-story")
async def save_story(panel: AttemptPanel, typed: Filled) -> None:
    panel.change(story=words.prose(typed["story"]))


@AttemptPanel.confirm("plan-roll")
async def roll(panel: AttemptPanel) -> str:
    await plans.roll(panel.session, panel.draft)
    return "Rolled. The result is in the channel."


def _buttons(panel: AttemptPanel) -> Iterator[Button]:
    plan = panel.draft
    yield Button("Roll", panel.id(roll), ButtonStyle.success, disabled=plan.skill is None)
    if panel.subject.terms.heroism:
        yield Button(
            f"Heroism: {'on' if plan.heroism else 'off'}",
            panel.id(set_heroism, not plan.heroism),
            ButtonStyle.danger if plan.heroism else ButtonStyle.secondary,
        )
    if not plan.link:
        yield Button("Edit story" if plan.story else "Add story", panel.id(write))
        yield from preview_button(plan.story)


def _forecast(prospect: Prospect) -> str:
    plan, problem, skill = prospect.plan, prospect.problem, prospect.skill
    rules = prospect.event.rules
    if skill is None:  # one is picked whenever any fits
        return f"No {problem.category} skill is on the sheet. With Heroism, any skill will do."
    risk = lines(
        f"**Heroism** brings a Crisis if the total is below "
        f"{problem.difficulty + rules.heroism.margin}, or the die shows 1.",
        odds_cards.last_round_warning(prospect.event),
    )
    bonuses = {
        "skill": rules.bonus(skill),
        "heroism": attempts.heroic(rules, plan.heroism),
        "follow up": follow_up.bonus(skill, prospect.followed, rules),
    }
    dice = dice_for(prospect.hero, skill)
    added = wording.addends(bonuses)
    return lines(
        f"Using {escape(str(skill))}: {f'best of {dice} ' * (dice > 1)}d{rules.die}{added}",
        bold(skill_odds(prospect, skill)),
        "For a skill that is not listed, use `/attempt`." * (len(prospect.usable) > CHOICES),
        risk if plan.heroism else None,
    )


def _character_menu(panel: AttemptPanel) -> Menu:
    able = service.able(panel.session, panel.subject, attempts.why_no_action)
    own = panel.session.last_used_first(filter(able, panel.session.own_characters()))
    return character_menu(panel.id(pick_character), own, panel.draft.character)


def _other_problems(panel: AttemptPanel, prospect: Prospect) -> Menu:
    session, shown = panel.session, prospect.problem
    reach = plans.within_reach(prospect.event, prospect.hero, session.player.number)
    others = [problem for problem in reach if problem is not shown]
    choices = problem_choices(session.server, [shown, *others], shown.number) if others else []
    return Menu("Problem", panel.id(change_problem), choices)


def _skill_menu(panel: AttemptPanel, prospect: Prospect) -> Menu:
    choices = [
        Choice(str(skill), skill.name, skill_odds(prospect, skill), skill is prospect.skill)
        for skill in prospect.usable
    ]
    return Menu("Skill", panel.id(pick_skill), choices)


def _follow_menu(panel: AttemptPanel, prospect: Prospect) -> Menu:
    server, near, follows = panel.session.server, prospect.near_misses, prospect.plan.follows
    choices = [
        Choice(
            f"Follow up {shorten(server.characters[attempt.character].name, 60)}",
            str(attempt.number),
            f"Attempt {attempt.number}, {attempt.skill}",
            attempt.number in follows,
        )
        for attempt in sorted(near, key=lambda attempt: attempt.number not in follows)
    ]
    if len(near) > CHOICES:
        choices.insert(
            0, Choice(f"Follow up all {len(near)}", _ALL, picked=len(follows) == len(near))
        )
    return Menu("Follow up a near miss (optional)", panel.id(pick_follows), choices, 0, CHOICES)
