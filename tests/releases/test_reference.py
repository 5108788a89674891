"""Real exports have the types that docs/facts.md gives, read as a stranger would read them."""

import json
import re

from tests.releases.recorded import upgrade
from tests.support.club import query
from tools.docs import DOCS
from tools.markdown import anchor

PLAIN = {"integer": int, "boolean": bool, "text": str, "null": type(None)}
WRITTEN = {"time": r"\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)", "length": r"P(\d+D)?(T\d+S)?"}

SECTIONS = {
    title.lower(): dict(part.split("\n", 1) for part in parts)
    for section in (DOCS / "facts.md").read_text("utf-8").split("\n## ")[1:]
    for head, *parts in [section.split("\n### ")]
    for title in [head.strip()]
}
LINKED = {anchor(name): text for name, text in (SECTIONS["records"] | SECTIONS["enums"]).items()}


def split(kind, *separators):
    """Only outside of brackets."""
    parts, depth = [""], 0
    for piece in re.split(r"([()\[\]]|, | or | to )", kind):
        depth += (piece in ("(", "[")) - (piece in (")", "]"))
        if depth == 0 and piece in separators:
            parts.append("")
        else:
            parts[-1] += piece
    return parts


def is_a(value, kind):
    if len(options := split(kind, " or ", ", ")) > 1:
        return any(is_a(value, option) for option in options)
    if kind.startswith("("):
        return is_a(value, kind[1:-1])
    if kind.startswith("`"):
        return value == json.loads(kind.strip("`"))
    if kind in WRITTEN:
        return isinstance(value, str) and bool(re.fullmatch(WRITTEN[kind], value))
    if found := re.fullmatch("list of (.+)", kind):
        return isinstance(value, list) and all(is_a(item, found[1]) for item in value)
    if found := re.fullmatch(r"\\\[(.+)\\\]", kind):
        kinds = split(found[1], ", ")
        return isinstance(value, list) and len(value) == len(kinds) and all(map(is_a, value, kinds))
    if found := re.fullmatch("map from (.+)", kind):
        keys, values = split(found[1], " to ")
        return isinstance(value, dict) and all(
            is_a(int(key) if keys == "integer" else key, keys) and is_a(item, values)
            for key, item in value.items()
        )
    if found := re.fullmatch(r"\[\w+\]\(#(.+)\)", kind):
        return is_described(value, LINKED[found[1]])
    return type(value) is PLAIN[kind]


def is_described(value, text):
    if members := re.search("^(?:Text|Integer): .+", text, re.MULTILINE):
        return f"`{json.dumps(value)}`" in members[0]
    fields = dict(re.findall(r"^- `(\w+)`: ([^;.\n]+)", text, re.MULTILINE))
    return (
        isinstance(value, dict)
        and value.keys() == fields.keys()
        and all(is_a(value[name], kind) for name, kind in fields.items())
    )


def description(kind, name):
    titles = [t for t in SECTIONS if t == "every kind" or kind in t.split(" and ")]
    [text] = [SECTIONS[title][name] for title in titles if name in SECTIONS[title]]
    return text


async def test_every_reader_gets_the_types_of_the_reference(release, table, tmp_path):
    await upgrade(table, release, tmp_path / "upgraded.db")
    checked = set()
    for (number,) in query(table.path, "SELECT number FROM games"):
        # A GM, a player, and a stranger, from whom the most is hidden.
        for reader in (table.gm, table.ana, table.dev):
            export = await reader("export", game=str(number), format="json")
            if reader is not table.gm and "is played in another channel" in export:
                continue
            game = json.loads(await export.download())
            for fact in (fact for entry in game["entries"] for fact in entry["facts"]):
                name = fact.pop("fact")
                assert is_described(fact, description(game["kind"], name)), (name, fact)
                checked.add(name)
    assert {"Posted", "Attempted", "ReserveChanged", "Rolled", "Revealed"} <= checked
