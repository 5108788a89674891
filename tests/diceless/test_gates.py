"""Gates and scores are read as they were meant, or refused."""

import pytest

from engine.characters.reading import read_skills
from engine.characters.score_reading import read_scores
from engine.diceless.reading import read_gate
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Nano or Bio 5", "Nanotech 5, Biotech 5"),
        ("Nano/Bio 5", "Nanotech 5, Biotech 5"),
        ("either Nano, Bio or Spy 5+", "Nanotech 5, Biotech 5, Spy 5"),
        ("Nano >= 5", "Nanotech 5"),
        ("Nano≥5", "Nanotech 5"),
        ("Nano at least 5", "Nanotech 5"),
        ("at least Nano 5", "Nanotech 5"),
        ("Nano 5 or higher or Spy 3 or more", "Nanotech 5, Spy 3"),
        ("Locality (Sector 7) or Nano 5", "Locality (Sector 7) 5, Nanotech 5"),
        ("Locality [Tao or Rao] 5", "Locality (Tao or Rao) 5"),
        ("Search and Rescue 5", "Search and Rescue 5"),
        ("“Cook/Chef” 5", "Cook/Chef 5"),
    ],
)
def test_gates(typed, meant):
    assert ", ".join(map(str, read_gate(typed))) == meant


@pytest.mark.parametrize(
    ("typed", "because"),
    [
        ("Nano > 5", "plain number"),
        ("Spy below 5", "plain number"),
        ("Nano 5 or less", "can't read “less”"),
        ("Nano 5 or Bio", "can't read “Bio”"),
        ("Nano and Bio 5", "Nanotech stands alone"),
        ("Nano Bio 5", "Nanotech stands alone"),
        ("Cook/Chef 5", "one Profession or several"),
        ("Locality (Sector 7)", "Put the rating after them"),
        ("Nano" + " " * 6000 + "5", "1,600 characters at most"),
    ],
)
def test_gates_that_are_refused(typed, because):
    with refused(because):
        read_gate(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Locality (Sector 7) (5)", "Locality (Sector 7) 5"),
        ("Nano 5/10", "Nanotech 5"),
        ("Soldier +5", "Soldier 5"),
        ("C++ 5", "C++ 5"),
        ("Master of String 5", "Master of String 5"),
    ],
)
def test_scores(typed, meant):
    assert [*map(str, read_scores(typed))] == [meant]


@pytest.mark.parametrize(
    ("typed", "because"),
    [
        ("Locality (Sector 7)", "Put the rating after them"),
        ("Nano/Bio 5", "Nanotech stands alone"),
        ("Nano level 5", "Nanotech stands alone"),
        ("Nano 6 (12 Reserve)", "Nanotech stands alone"),
        ("Soldier 3/5", "whole number"),
    ],
)
def test_scores_that_are_refused(typed, because):
    with refused(because):
        read_scores(typed)


def test_a_long_skill_is_refused_by_its_length():
    with refused("240 characters at most"):
        read_skills("a" + "-" * 16_000 + "a-a")
