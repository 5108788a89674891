"""The question before a tap that ends something."""

from discord import ButtonStyle

from cogs.ui.card import Button, Card, Reply, Tone, privately


def are_you_sure(question: str, consequence: str, label: str, id_: str) -> Reply:
    """`consequence` is markdown."""
    return privately(
        Card(
            question,
            [consequence],
            tone=Tone.WARNING,
            footer="Nothing has changed yet. Dismiss this to play on",
            controls=[Button(label, id_, ButtonStyle.danger)],
        )
    )
