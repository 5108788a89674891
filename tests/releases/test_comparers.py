"""The comparers let through what a later release may do, and nothing else."""

import inspect
import json
import sys
from enum import StrEnum
from importlib import invalidate_caches
from typing import Literal, NamedTuple

import pytest
from msgspec import Struct, defstruct, field

from engine.text.words import Words
from tools.release import api, controls, schema, signatures


def record(*fields, **options):
    return defstruct("Record", fields, frozen=True, **options)


def enum(*values):
    return StrEnum("Choice", {value.upper(): value for value in values})


def positions(*names):
    return NamedTuple("Positions", [(name, int) for name in names])


class Longer(NamedTuple):
    a: int
    b: int = 0


def nested(kind):
    return record(("items", tuple[record(("inner", kind | None)), ...]))


def with_default(kind, **given):
    return record(("inner", kind, kind(**given)))


A, B = ("a", int), ("b", int)
A0, B0 = ("a", int, 0), ("b", int, 0)


def schema_breaks(old, new):
    recorded = json.loads(json.dumps(schema.describe("x", old)))
    return schema.breaks(recorded, schema.describe("x", new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (record(A), record(A, B0)),
        (record(A), record(A0)),
        (record(A, B), record(B, A)),
        (record(A), record(A, ("more", record(B) | None, None))),
        (record(A), defstruct("Renamed", [A], module="elsewhere")),
        (record(A), record(("b", int, field(name="a")))),
        (record(A, tag=True), defstruct("Renamed", [A], tag="Record")),
        (record(A, tag="one"), record(A, tag="one") | record(B, tag="two")),
        (enum("a"), enum("b", "a")),
        (enum("a", "b"), Literal["a", "b"]),
        (tuple[int, ...], list[int]),
        (positions("a"), Longer),
        (with_default(record(A0)), with_default(record(A0, B0))),
    ],
)
def test_a_schema_may_grow_and_its_classes_move(old, new):
    assert schema_breaks(old, new) == []


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (record(A, B0), record(A), "x.b: is gone"),
        (nested(record(A0)), nested(record(B0)), "x.items[].inner.a: is gone"),
        (nested(record(A)), nested(record(A, B)), "x.items[].inner.b: is new, and has no default"),
        (record(A), record(("a", str)), "x.a: was int, and is str"),
        (int | None, int, "x: was int | none, and is int"),
        (Words, str, "x: was words, and is str"),
        (record(A0), record(A), "x.a: has lost its default"),
        (record(A0), record(("a", int, 1)), "x.a: had the default 0, and has 1"),
        (
            with_default(record(A0)),
            with_default(record(A0), a=1),
            "x.inner: had the default {}, and has {'a': 1}",
        ),
        (enum("a", "b"), enum("a", "c"), "x: no longer takes ['b']"),
        (Literal["a", "b"], Literal["a"], "x: no longer takes ['b']"),
        (dict[enum("a"), int], dict[enum("b"), int], "x{key}: no longer takes ['a']"),
        (dict[str, record(A0)], dict[str, record(B0)], "x{}.a: is gone"),
        (positions("a", "b"), positions("b", "a"), "x[0 a]: is gone"),
        (positions("a"), positions("a", "b"), "x[1 b]: is new, and has no default"),
        (tuple[int, int], tuple[int, int, int], "x[2]: is new, and has no default"),
        (record(A), record(A, array_like=True), "x: was record, and is array"),
        (record(tag="one"), record(tag="two"), "x<type=one>: is gone"),
        (record(tag="one"), record(tag="one", tag_field="is"), "x<type=one>: is gone"),
        (record(tag="one"), record(A, tag="one"), "x<type=one>.a: is new, and has no default"),
    ],
)
def test_a_schema_may_not_change(old, new, why):
    assert why in schema_breaks(old, new)


def test_a_type_of_unknown_stored_form_is_not_passed_over():
    class Holder(Struct):
        value: complex

    with pytest.raises(TypeError, match="complex"):
        schema.describe("x", Holder)


def button(handler):
    return {"go": controls.describe("button", inspect.signature(handler).parameters.values())}


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        (lambda a: 0, lambda a, b=0: 0, True),
        (lambda a: 0, lambda a=0: 0, True),
        (lambda a, *rest: 0, lambda a, b, c: 0, True),
        (lambda a: 0, lambda a, b: 0, False),
        (lambda a, b: 0, lambda a: 0, False),
        (lambda a, b: 0, lambda b, a: 0, False),
        (lambda a=0: 0, lambda a: 0, False),
        (lambda a=0: 0, lambda a=1: 0, False),
        (lambda a, *rest: 0, lambda a: 0, False),
        (lambda a, *rest: 0, lambda b, a, *rest: 0, False),
    ],
)
def test_a_control_may_only_gain_optional_arguments(old, new, kept):
    assert (controls.breaks(button(old), button(new)) == []) == kept


def test_a_control_keeps_its_name_and_kind():
    old = {"one": ["button"], "two": ["menu"]}
    new = {"first": ["button"], "two": ["form"]}
    assert controls.breaks(old, new) == ["one: is gone", "two: has changed from menu to form"]


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        (lambda a, /, b=0, *c, d, **e: 0, lambda z, /, b=1, *y, d=0, **x: 0, True),
        (lambda a: 0, lambda a, b=0, *, c=0: 0, True),
        (lambda a, /: 0, lambda b: 0, True),
        (lambda *, a, b: 0, lambda b, a: 0, True),
        (lambda a: 0, lambda b: 0, False),
        (lambda a, b=0: 0, lambda a: 0, False),
        (lambda a, b: 0, lambda b, a: 0, False),
        (lambda a=0: 0, lambda a: 0, False),
        (lambda a=0: 0, lambda b=0, a=0: 0, False),
        (lambda a: 0, lambda a, b: 0, False),
        (lambda a: 0, lambda a, *, b: 0, False),
        (lambda a: 0, lambda *, a: 0, False),
        (lambda a: 0, lambda a, /: 0, False),
        (lambda a: 0, lambda *args, **kwargs: 0, False),
        (lambda *, a=0: 0, lambda *, b=0: 0, False),
        (lambda *rest: 0, lambda a=0, *rest: 0, False),
        (lambda **rest: 0, lambda: 0, False),
    ],
)
def test_a_function_takes_every_call_that_it_took(old, new, kept):
    assert (not any(signatures.breaks(signatures.describe(old), signatures.describe(new)))) == kept


GAME = """
from dataclasses import dataclass
from os import getcwd

LOW, HIGH = [n for n in (1, 6)]
_hidden = 0

async def roll(sides, *, times=1): ...

@dataclass
class Die:
    sides: int
    @property
    def fair(self): ...

class Cup:
    def __init__(self):
        self.dice = []
    def shake(self, hard): ...
"""


@pytest.fixture
def install(tmp_path_factory, monkeypatch):
    """Makes a package called `toy` of the modules given, in place of the last one."""

    def forget():
        for name in [name for name in sys.modules if name.partition(".")[0] == "toy"]:
            del sys.modules[name]

    def install(**modules):
        (package := tmp_path_factory.mktemp("site") / "toy").mkdir()
        for name, source in ({"__init__": ""} | modules).items():
            (package / f"{name}.py").write_text(source)
        forget()
        monkeypatch.syspath_prepend(package.parent)
        invalidate_caches()

    yield install
    forget()


def test_only_what_a_module_defines_or_offers_is_recorded(install):
    install(__init__="from toy.game import LOW, HIGH\n__all__ = ['LOW']", game=GAME, _own="A = 1")
    assert api.describe("toy") == {
        "toy": {"LOW": "value"},
        "toy.game": {
            "LOW": "value",
            "HIGH": "value",
            "roll": "async def(sides, *, times=_)",
            "Die": "class(sides)",
            "Die.sides": "value",
            "Die.fair": "value",
            "Cup": "class()",
            "Cup.dice": "value",
            "Cup.shake": "def(self, hard)",
        },
    }


def test_a_name_may_move_if_its_old_path_leads_to_it(install):
    install(game=GAME)
    recorded = api.describe("toy")
    alias = "import sys, toy.dice\ntoy.dice.Cup = toy.dice.Mug\nsys.modules['toy.game'] = toy.dice"
    install(__init__=alias, dice=GAME.replace("Cup", "Mug"))
    assert api.breaks(recorded) == []

    install(dice=GAME)
    assert len(api.breaks(recorded)) == 1 + len(recorded["toy.game"])


@pytest.mark.parametrize(
    ("old", "new", "broken"),
    [
        ("HIGH", "TOP", ["HIGH"]),
        ("async def", "def", ["roll"]),
        ("times", "count", ["roll"]),
        ("sides: int", "faces: int", ["Die", "Die.sides"]),
        ("@property", "", ["Die.fair"]),
        ("self.dice", "self.held", ["Cup.dice"]),
        ("hard", "hard, long", ["Cup.shake"]),
        ("def shake(self, hard): ...", "shake = 1", ["Cup.shake"]),
        ("class Cup", "class Mug", ["Cup", "Cup.dice", "Cup.shake"]),
        ("@property\n    def fair(self): ...", "fair: bool = True", []),
    ],
)
def test_every_broken_name_has_its_line(install, old, new, broken):
    install(game=GAME)
    recorded = api.describe("toy")
    install(game=GAME.replace(old, new))
    names = [line.partition(":")[0] for line in api.breaks(recorded)]
    assert names == [f"toy.game.{name}" for name in broken]
