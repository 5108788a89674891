"""What a member might put into any option or form: mostly what fits, and now and then what not."""

from io import BytesIO
from itertools import count
from pathlib import Path

from discord import AppCommandOptionType, ComponentType
from PIL import Image

from tests.support import ashfall
from tests.support.monkey import AWKWARD, PLAUSIBLE, PROSE
from tests.support.thumb import as_it_came, parts_of

SCORES = "Spy 5, Nanotech 6, Metatech 5"
PRICES = b"[prices]\nF = 1\nE = 1\nD = 2\nC = 2\nB = 3"

_ROSTERS = [
    *(f.read_bytes() for f in sorted(Path(__file__).parents[1].glob("characters/rosters/*"))),
    b"name,renown,Speed,Soldier\nWren,900,B,5\nTobin,40,C,\n",
    b"Name: Moss\nSpeed C\nLurking B",
]
_RULES = [PRICES, PRICES, b"die = 20\n" + PRICES, ashfall.FILE, ashfall.RENAMED]
_FITTING = PLAUSIBLE | {
    "name": ["Wren", "Tobin", "Moss", "Fen", "Isolde", "Narrator", "Discord fan", "*" * 80],
    "sheet": [f"Speed D\nScores: {SCORES}", "Speed B\nLurking C", "Swords Adept", "Leap E, Cook"],
    "more": ["Leap D"],
    "skill": ["Speed", "Strength", "Leap", "Swords", "Lurking"],
    "names": ["C = Adept\nD = Novice", "Obstacle = Lore"],
    "values": ["Duty 2"],
    "themes": ["Fate"],
    "remove": ["Strength"],
    "avatar": ["https://example.com/a.png"],
    "character": ["Wren", "Tobin", "#1", "#2", "#3"],
    "difficulty": [5, 11, 12, 12],
    "amount": [1, 3, 40],
    "level": [20],
    "duration": ["3", "9", "in 9 days"],
    "round_length": ["2d", "manual"],
    "timezone": ["Berlin", "CST", "IST", "Berln"],
    "patience": ["1 day"],
    "gate": ["Metatech 5", "Spy 9 or Nanotech 2"],
    "at": ["3 days"],
    "thresholds": ["auto"],
}
_LONG = ("story", "text", "intent", "premise")


class Answers:
    def __init__(self, table, chance, members, channels, role):
        self.table, self.chance = table, chance
        self.members, self.channels, self.role = members, channels, role
        self._serial = count()

    def is_wild(self):
        return self.chance.random() < 0.07

    def text(self, key, room, *, required=True):
        pick = self.chance.choice
        if self.is_wild():
            text = pick(AWKWARD[2:])
        elif key in _FITTING:
            text = str(pick(_FITTING[key]))
        elif key in PROSE or "+" in key:
            paragraphs = pick([0, 0, 0, 1, 3]) if key in _LONG else 0
            text = f"Tale zq{next(self._serial)}x." + f"\n\n*{'word ' * 340}end.*" * paragraphs
            text = pick([text, text, text, pick(AWKWARD[3:])])
        else:
            text = pick("123") if required else ""
        return text[:room]

    def file(self, asker):
        if self.is_wild():
            return "odd.csv", self.chance.choice([b"\0\xff", b"{", b"PK\3\4", b"a = ["])
        if asker == "picture":
            Image.new("RGB", (9, 7)).save(picture := BytesIO(), "PNG")
            return "face.png", picture.getvalue()
        if asker.startswith("sheet"):
            return "sheet.txt", self.chance.choice(_FITTING["sheet"]).encode()
        return "file.txt", self.chance.choice(_RULES if asker.startswith("rules") else _ROSTERS)

    def option(self, command, parameter):
        pick, name, kind = self.chance.choice, parameter.display_name, AppCommandOptionType
        if parameter.choices:
            return pick(parameter.choices).value
        if parameter.type is kind.attachment:
            return self.file(command.qualified_name if name == "file" else name)
        if parameter.type is kind.integer:
            return pick([0, -1, 2**53 - 1] if self.is_wild() else _FITTING.get(name, [1, 2, 3]))
        if parameter.type is kind.string:
            return self.text(name, 6000)
        return pick(
            {
                kind.boolean: [True, False],
                kind.channel: self.channels,
                kind.role: [self.role],
                kind.user: [member.actor for member in self.members],
            }[parameter.type]
        )

    def picks(self, menu):
        options = [option["value"] for option in menu["options"]]
        least, most = max(menu.get("min_values", 1), 1), menu.get("max_values", len(options))
        return self.chance.sample(options, self.chance.choice([least, least, min(most, 3)]))

    def form(self, form):
        """What comes filled in is mostly left so, and half of what is optional is left out."""
        values, name = as_it_came(self.table, form), form.result.modal["custom_id"]
        for key, part in parts_of(form).items():
            if key in values:
                often = 0.7 if key in PROSE else 0.2
            else:
                often = 1 if part.get("required") else 0.15 if "+" in key else 0.5
            if self.chance.random() < often:
                values[key] = self._part(name, key, part)
        return values

    def _part(self, form, key, part):
        match ComponentType(part["type"]):
            case ComponentType.text_input:
                return self.text(key, part["max_length"], required=part["required"])
            case ComponentType.checkbox:
                return self.chance.random() < 0.6
            case ComponentType.radio_group:
                return self.picks(part)[0]
            case ComponentType.file_upload:
                return self.file(form if "import" in form else "sheet")
            case ComponentType.user_select:
                return [self.chance.choice(self.members).actor]
            case ComponentType.role_select:
                return [self.role]
            case ComponentType.channel_select:
                return [self.chance.choice(self.channels)]
        return self.picks(part)
