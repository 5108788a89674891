"""Reading and writing a rules file."""

import pytest
from msgspec.structs import replace

from engine.core.house_rules import ORIGINAL, FollowUp, Heroism, HouseRules, Rewards
from engine.problems.house.reading import BadRules, read_rules
from engine.problems.house.writing import write_rules
from tests.support.ashfall import ASHFALL, FILE
from tests.support.refusals import refused

TEXT = FILE.decode().replace('"Wards"', '"Wards", "Épée"')


def faults(text):
    with pytest.raises(BadRules) as found:
        read_rules(text.encode())
    return found.value.faults


def test_the_example():
    assert read_rules(FILE) == HouseRules(
        name="Ashfall",
        die=12,
        currency="Glory",
        currency_short="GP",
        problems_per_character=3,
        difficulty_above_best=12,
        solve_bonus=5,
        ranks={"Novice": 0, "Adept": 3, "Master": 7},
        doubled={"Master": 2},
        categories={"Battle": ("Swords", "Archery"), "Arcane": ("Wards",), "Lore": ()},
        heroism=Heroism(6, 3),
        follow_up=FollowUp(5, 1, 2),
        rewards=Rewards(5, 25, 18),
        prices={"Novice": 10, "Adept": 20, "Master": 300},
        renamed={"Combatants": "Battle"},
    )


def test_what_is_left_out_is_as_in_the_original():
    assert read_rules(b"[heroism]\nbonus = 5") == replace(ORIGINAL, heroism=Heroism(5, 3))
    assert read_rules(b"[ranks]\nC = 1\nA = 2").doubled == {"A": 2}
    assert read_rules(b"[doubled]\nb = 4").doubled == {"B": 4}


@pytest.mark.parametrize(
    "rules",
    [
        ORIGINAL,
        replace(ASHFALL, renamed={}),
        read_rules(
            """name = 'The "Ash" Game \\ #1'
            currency_short = "🪙"
            ranks = {"Grand Élève" = 0, "S+" = 0}
            categories = {"Wits & Wiles" = ["Pack A Punch", "Mind's Eye"]}""".encode()
        ),
    ],
)
def test_an_export_reads_back_and_explains_each_key(rules):
    text = write_rules(rules)
    assert read_rules(text.encode()) == rules
    rows = text.split("\n")
    for key in ("die = ", "margin = ", "team = ", "[ranks]", "[prices]", "[renamed]"):
        [place] = [n for n, row in enumerate(rows) if row.startswith(key)]
        assert rows[place - 1].startswith("# ")


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("É", "E\u0301").encode(),
        TEXT.replace(" = ", "\u00a0=\t").encode(),
        TEXT.replace("\n", "  \n    ").encode(),
        TEXT.replace(' "', " “").replace('["', "[“").replace('"', "”").encode(),
        TEXT.replace(' "', " ‘").replace('["', "[‘").replace('"', "’").encode(),
        TEXT.rstrip().encode() + b"\x1a",
    ],
)
def test_however_an_editor_saved_it(saved):
    assert read_rules(saved) == read_rules(TEXT.encode())
    assert read_rules(saved).categories["Arcane"] == ("Wards", "Épée")


def test_lines_that_are_no_toml_come_at_once_too():
    found = faults("die = d20\ncurrency = Pearls\n[ranks]\nLow = 0\nAble Seaman = 2")
    assert [fault.partition(":")[0] for fault in found] == [
        "Line 1, “die = d20”",
        "Line 2, “currency = Pearls”",
        "Line 5, “Able Seaman = 2”",
    ]


def test_curly_quotes_within_a_text_stay():
    assert read_rules('name = "The “Ash” Game"'.encode()).name == "The “Ash” Game"


def test_all_faults_come_at_once_each_with_its_key():
    text = """
        dice = 12
        die = 3
        solve_bonus = "5"
        problems_per_character = true
        currency = "@everyone"
        margin = 2
        [ranks]
        Novice = 2
        Adept = 1
        adept = 5
        Lore = 1.5
        [categories]
        Battle = ["Swords"]
        Lore = ["swords"]
        Arcane = "Wards"
        doubled = []
        [heroism]
        bonsu = 6
        [prices]
        Adpet = 20
        die = 6
        [renamed]
        Hazard = "Arcana"
    """
    assert faults(text) == [
        "dice: There is no such key. The nearest is die.",
        "die: It takes a whole number from 4 to 100.",
        "solve_bonus: It takes a whole number from 0 to 100, without quotes.",
        "problems_per_character: It takes a whole number from 0 to 60.",
        "currency: “@everyone” cannot have “@” there. Use letters and digits.",
        "margin: It belongs under [heroism].",
        "heroism.bonsu: There is no such key. The nearest is bonus.",
        "ranks.adept: It is in the table twice.",
        "ranks.Lore: It takes a whole number from 0 to 100.",
        "ranks.Adept: Its bonus is below that of Novice. List the lowest rank first.",
        'categories.Arcane: It takes a list of skills, like ["Swords", "Archery"], or [] for none.',
        "categories.doubled: On a sheet, “doubled” means something else. Choose another name.",
        "categories.Lore: swords is under Battle already.",
        "ranks.Lore: A category has that name too.",
        "prices.Adpet: “Adpet” is no rank of these rules. The nearest is Adept.",
        "prices.die: It belongs at the top of the file, above the first [table].",
        "renamed.Hazard: “Arcana” is no rank or category of these rules. The nearest is Arcane.",
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[ranks]\nOnly = 1", "ranks: The number of ranks must be from 2 to 20, not 1."),
        ("[ranks]\n" + "".join(f"R{n} = {n}\n" for n in range(21)), "from 2 to 20, not 21."),
        ("[categories]", "categories: The number of categories must be from 1 to 12, not 0."),
        ("[categories]\n" + "".join(f"C{n} = []\n" for n in range(13)), "1 to 12, not 13."),
        ("[ranks]\nNone = 0\nSome = 1", "ranks.None: On a sheet, “None” means something else"),
        ("ranks = 3", "ranks: It is a table"),
        ("[ranks]\nLow = 0\nHigh = 3\ndie = 12", "ranks.die: It belongs at the top"),
        ('[ranks]\nC = 0\n"C-" = 3', "ranks.C-: “C-” cannot have “-” there"),
        ('[categories]\nAll = ["Hack, Slash"]', "categories.All: On a sheet I would misread"),
    ],
)
def test_one_fault(text, fault):
    [found] = faults(text)
    assert fault in found


@pytest.mark.parametrize(
    ("content", "because"),
    [
        (b"# nothing\n", "sets nothing"),
        (b"die = 6\n[ranks]\nGrand Master = 9", "Line 3, “Grand Master = 9”: Write key = value"),
        (b"die = 6\ndie = 8\n", "Line 2, “die = 8”: It is in the file twice"),
        (b"{\\rtf1\\ansi die = 12}", "Save it as plain text"),
        (b"a" + b".a" * 30_000 + b" = 1", "can't read that file as TOML"),
        (b"a = " + b"[" * 30_000, "can't read that file as TOML"),
        (b"die = " + b"9" * 5_000, "can't read that file as TOML"),
        (b"#" * 70_000, "64 KB at most"),
    ],
    ids=range(8),
)
def test_what_is_no_rules_file(content, because):
    with refused(because):
        read_rules(content)
