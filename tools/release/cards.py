"""Finding and using the controls of SimCord's messages and forms by the names in their ids."""

from typing import Any, NamedTuple

import simcord

from bot.demo.stage import Stage

Step = tuple[str, list[str] | dict[str, str] | None]
"""How a control's id begins, and the options to pick or the text for the form that it opens."""


class Used(NamedTuple):
    result: Any
    sent: dict[str, Any]
    """What Discord sent."""
    form: dict[str, list[str]]
    """The id of the form that it opened, if any, with its keys."""


async def use(player: simcord.MemberActor, card: Any, step: Step) -> Used:
    start, given = step
    _, id_ = find([card], start)
    if isinstance(given, list):
        picked = _values(card, id_, given)
        result = await player.select(card, picked, custom_id=id_)
        return Used(result, {"menu": id_, "picked": picked}, {})
    result = await player.click(card, custom_id=id_)
    if given is None:
        return Used(result, {"button": id_}, {})
    assert result.modal, f"{id_} opens no form"
    form, filled = result.modal["custom_id"], boxes(result.modal)
    kept = {key: text for key, text in filled.items() if text}
    result = await player.submit_modal(result, kept | given)
    return Used(result, {"button": id_, "form": form, "typed": given}, {form: list(filled)})


def controls(card: Any) -> dict[str, list[str]]:
    """Each id, with a menu's values."""
    return {id_: list(options) for id_, options in _options(card).items()}


def _values(card: Any, id_: str, wanted: list[str]) -> list[str]:
    """Of a menu's options, each given as it is or by how its label begins."""
    options = _options(card)[id_]

    def value(of: str) -> str:
        fitting = [each for each, label in options.items() if label.startswith(of)]
        assert of in options or fitting, f"no {of} among {options}"
        return of if of in options else fitting[0]

    return list(map(value, wanted))


def rows(card: Any) -> list[dict[str, Any]]:
    return [row if isinstance(row, dict) else row.to_dict() for row in card.components]


def _options(card: Any) -> dict[str, dict[str, str]]:
    return {
        control["custom_id"]: {each["value"]: each["label"] for each in control.get("options", ())}
        for row in rows(card)
        for control in row["components"]
        if "custom_id" in control
    }


def boxes(form: dict[str, Any]) -> dict[str, str]:
    """The key of each part of a form, with the text that it comes with."""
    parts = (label["component"] for label in form["components"] if "component" in label)
    return {part["custom_id"]: part.get("value") or "" for part in parts}


def find(cards: list[Any], start: str) -> tuple[Any, str]:
    """The last of them with a control whose id begins so, and that id."""
    for card in reversed(cards):
        for id_ in controls(card):
            if f"{id_}:".startswith(f"{start}:"):
                return card, id_
    raise LookupError(f"no {start} among {[list(controls(card)) for card in cards[-3:]]}")


def guild_of(stage: Stage) -> simcord.GuildHandle:
    assert stage.channel.guild
    return stage.channel.guild


def public(guild: simcord.GuildHandle) -> list[Any]:
    """What everyone can see in any of its channels, the oldest first."""
    messages = (message for channel in guild.channels.values() for message in channel.history())
    return sorted((m for m in messages if not m.flags.ephemeral), key=lambda m: m.id)


async def tap(stage: Stage, who: str, start: str) -> Any:
    """On the latest card that has such a button."""
    card, id_ = find(public(guild_of(stage)), start)
    return (await stage.members[who].click(card, custom_id=id_)).response
