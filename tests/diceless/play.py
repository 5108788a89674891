"""Diceless play through the real bot."""

SHEETS = {
    "ana": ("Wren", "Soldier 7, Stringtech 7, Spy 5, Metatech 5, Nanotech 7"),
    "ben": ("Tobin", "Soldier 6, Stringtech 6, Spy 5, Metatech 4"),
    "cleo": ("Isolde", "Soldier 4, Nanotech 5, Locality (Tao) 5"),
    "dev": ("Moss", "Biotech 2"),
}
PAIRS = {"offense": "Soldier + Stringtech", "defense": "Spy + Meta"}


async def cast(table):
    """Wren is 14/10, and Tobin 12/9."""
    for who, (name, scores) in SHEETS.items():
        await getattr(table, who)(
            "character create", name=name, scores=scores, values="Loyalty 3", themes="Wonder"
        )


async def begin(table):
    await table.ana("conflict start", opponent="Tobin")
    await table.ben("conflict join")


async def first_exchange(table, **anas):
    await begin(table)
    await table.ana("conflict post", **{"goal": "Take the key", "send": True} | PAIRS | anas)
    await table.ben("conflict post", goal="Keep the key", send=True, **PAIRS)


async def stay(table):
    await table.ana("conflict post", send=True)
    return await table.ben("conflict post", send=True)
