"""A task's cards and history."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.diceless.task import commands, picker, wording
from cogs.diceless.wording import names, span
from cogs.ui.card import NOTHING, Button, Card, Section, Tone, lines
from cogs.ui.characters import name_of
from cogs.ui.common_cards import signature
from cogs.ui.markup import bold, escape
from cogs.ui.presenter import Presenter, told
from engine.core.game import Entry, Fact, Game
from engine.core.scene import Scene
from engine.core.server import Server
from engine.diceless.facts import task as facts
from engine.diceless.rules import TASK, tasks
from engine.diceless.state.task import Result, Task
from engine.records.history import anyone

_TONES = {Result.FAILURE: Tone.BAD, Result.SETBACKS: Tone.WARNING}


class TaskPresenter(Presenter[Task]):
    rules = TASK

    def title(self, server: Server, state: Task) -> str:
        return state.description

    def board(self, server: Server, game: Game[Task]) -> Card:
        task = game.state
        offers = [
            name_of(server, helper) + (f", for {name_of(server, to)}" if to else "")
            for helper, to in task.offers.items()
        ]
        results = [
            f"{name_of(server, character)}: {wording.outcome(task, made)}"
            for character, made in task.tries.items()
        ]
        buttons = [
            Button("Try", picker.begin.id(task.number, 0), ButtonStyle.primary),
            Button("Offer help", commands.tap_help.id(task.number)),
        ]
        difficulty = facts.difficulty_seen_by(anyone(server), task)
        return Card(
            f"Task #{task.number}" + " (closed)" * task.over,
            [lines(bold(task.description), _terms(difficulty, task.seconds))],
            [Section("Helping", offers), Section("Results", results)],
            tone=Tone.PLAIN if task.over else Tone.OPEN,
            controls=[] if task.over else buttons,
        )

    def tellers(self, entry: Entry) -> Sequence[int]:
        return [tried.character for tried in entry.all(facts.Tried)]

    def result(self, scene: Scene[Task]) -> Card:
        match fact := scene.entry.facts[0]:
            case facts.Tried():
                retry = ", and 1 Reserve to try again" * fact.retry
                how = f"Using {wording.means(scene.server, fact)}{retry}."
            case facts.Upgraded():
                how = "Upgraded for 1 Reserve."
            case facts.Hurried():
                how = "Hurried for 1 Reserve."
            case facts.FailureWiped(_, theme):
                how = f"A Twist{f' of {theme}' if theme else ''} wipes the failure away."
            case facts.TaskEdited():
                card = self.board(scene.server, scene.game)
                change = escape(_edit(fact.seen_by(anyone(scene.server), scene.state), scene.state))
                text = [*card.text, lines(change, signature(scene, fact.reason))]
                return replace(card, text=text, board=True, replaces=NOTHING)
            case _:
                return replace(self.board(scene.server, scene.game), board=True)
        return _result(scene, fact.character, how)

    def tell(self, scene: Scene[Task], fact: Fact[Task]) -> str | None:
        server, task = scene.server, scene.state
        match fact:
            case facts.TaskSet():
                return f"{fact.description} ({_terms(fact.difficulty, fact.seconds)})"
            case facts.TaskEdited():
                return told(_edit(fact, task), fact.reason)
            case facts.HelpOffered(helper, to):
                whom = names(server, [to]) if to else "all"
                return f"{names(server, [helper])} offers help to {whom}."
            case facts.TaskClosed():
                return "The task is closed."
            case facts.Tried():
                total = "" if fact.total is None else f", for a total of {fact.total}"
                deed = f"tries{' again' * fact.retry} with {wording.means(server, fact)}{total}"
            case facts.Upgraded():
                deed = "upgrades"
            case facts.Hurried():
                deed = "hurries"
            case facts.FailureWiped():
                deed = "spends a Twist"
            case _:
                return None
        outcome = wording.outcome(task, task.tries[fact.character])
        return f"{names(server, [fact.character])} {deed}: {outcome}."


def _terms(difficulty: int | None, seconds: int | None) -> str:
    terms = "Hidden difficulty" if difficulty is None else f"Difficulty {difficulty}"
    return f"{terms} · expected to take {span(seconds)}" if seconds else terms


def _edit(fact: facts.TaskEdited, task: Task) -> str:
    old, new = (_terms(terms.difficulty, terms.seconds) for terms in (fact.old, fact.new))
    changes = [
        f"It is now: {fact.description}." if fact.description else "",
        f"{old} → {new}." * (old != new),
        "Tries already made stand." * bool(task.tries),
    ]
    return " ".join(["The task is changed.", *filter(None, changes)])


def _result(scene: Scene[Task], number: int, how: str) -> Card:
    task, character = scene.state, scene.server.characters[number]
    made, ids = task.tries[number], (task.number, number)
    time = wording.time(task, made)
    offered = {
        Button("Try again (1 Reserve)", picker.begin.id(*ids)): tasks.may_try(task, number),
        Button("Spend a Twist", commands.tap_twist.id(*ids)): not tasks.why_no_twist(task, made),
        Button("Upgrade (1 Reserve)", commands.tap_upgrade.id(*ids)): (
            not tasks.why_no_upgrade(task, made)
        ),
        Button("Hurry (1 Reserve)", commands.tap_hurry.id(*ids)): not tasks.why_no_hurry(
            task, made
        ),
    }
    return Card(
        wording.RESULTS[made.result],
        [lines(bold(task.description), escape(how), time and f"Time: **{time}**")],
        tone=_TONES.get(made.result, Tone.GOOD),
        author=character.name,
        picture=character.avatar,
        footer=f"Task #{task.number} · The result is yours to narrate",
        controls=[button for button, legal in offered.items() if legal],
    )
