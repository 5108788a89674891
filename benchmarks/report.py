"""A line of the benchmark's table."""

from typing import NamedTuple

HEADER = "| Measure | Roundkeeper | Compared with | Target |\n|---|---|---|---|"


class Row(NamedTuple):
    measure: str
    ours: str
    compared: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {None: "", True: ": met", False: ": **missed**"}[self.met]
        return f"| {self.measure} | {self.ours} | {self.compared} | {self.target}{verdict} |"
