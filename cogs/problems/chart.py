"""The Outcome Score by round, against the rank lines."""

from collections import Counter
from dataclasses import dataclass
from io import BytesIO
from itertools import accumulate

from PIL import Image, ImageDraw, ImageFont

from cogs.ui.card import Painting
from cogs.ui.chronicle import Level, Plot
from engine.core.skills import Rank
from engine.problems.rules import outcome
from engine.problems.state import Event

# A phone shows it about 300 points wide, so the type is large. It has a ground of its own,
# and so looks the same in both of Discord's themes.
_WIDTH, _HEIGHT, _TYPE = 900, 620, 44
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 700, 80, 540
_GROUND, _GRID, _INK, _LINE = "#1e2027", "#5a606e", "#d5d8e0", "#ffc94d"


@dataclass(frozen=True)
class Chart:
    """Values only, so that it can be painted while the game goes on."""

    scores: tuple[int, ...]
    """From round 0."""
    rounds: int
    ranks: tuple[tuple[Rank, int], ...]

    @property
    def alt(self) -> str:
        scores = ", ".join(map(str, self.scores[1:]))
        needed = ", ".join(f"{rank} {score}" for rank, score in self.ranks)
        return f"Outcome Score after each round: {scores}." + (
            f" Ranks need {needed}." * bool(needed)
        )

    def plot(self) -> Plot:
        highest = max(1, *self.scores, *(score for _, score in self.ranks))

        def x(round_: int) -> float:
            return _LEFT + (_RIGHT - _LEFT) * round_ / self.rounds

        def y(score: int) -> float:
            return _BOTTOM - (_BOTTOM - _TOP) * score / highest

        numbered = range(self.rounds, 0, -(1 + (self.rounds - 1) // 10))
        labels = [f"{rank} {n if n < 100_000 else f'{n // 1000}k'}" for rank, n in self.ranks]
        heights = [y(score) for _, score in self.ranks]
        return Plot(
            self.alt,
            size=(_WIDTH, _HEIGHT),
            axis=(_LEFT, _RIGHT, _BOTTOM),
            ticks=[(round_, x(round_)) for round_ in numbered],
            levels=list(map(Level, labels, heights, _spread(heights))),
            points=[(x(round_), y(score)) for round_, score in enumerate(self.scores)],
            scores=self.scores,
        )

    def paint(self) -> bytes:
        image, plot = Image.new("RGB", (_WIDTH, _HEIGHT), _GROUND), self.plot()
        pen, font = ImageDraw.Draw(image), ImageFont.load_default(_TYPE)
        pen.line([(_LEFT, _BOTTOM), (_RIGHT, _BOTTOM)], _INK, 3)
        for round_, place in plot.ticks:
            pen.text((place, _BOTTOM + 14), str(round_), _INK, font, "mt")
        pen.text((_RIGHT + 44, _BOTTOM + 14), "round", _INK, font, "lt")
        for label, level, place in plot.levels:
            pen.line([(_LEFT, level), (_RIGHT, level), (_RIGHT + 20, place)], _GRID, 3)
            pen.text((_RIGHT + 28, place), label, _INK, font, "lm")

        points = plot.points
        pen.line(points, _LINE, 8, "curve")
        for point in points[1:] if self.rounds <= 20 else points[-1:]:
            pen.circle(point, 11, _LINE)
        (across, up), total = points[-1], str(self.scores[-1])
        anchor = "rs" if across > _RIGHT - 60 else "ms"
        large = ImageFont.load_default(_TYPE + 10)
        pen.text(
            (across, up - 22), total, _LINE, large, anchor, stroke_width=6, stroke_fill=_GROUND
        )
        image.save(png := BytesIO(), "PNG", compress_level=3)
        return png.getvalue()


def _spread(levels: list[float]) -> list[float]:
    """Move labels, the lowest first, until none covers another or leaves the picture."""
    gap = _TYPE + 4
    raised = list(
        accumulate(
            levels, lambda below, level: min(level, below - gap), initial=_BOTTOM + _TYPE / 2
        )
    )[1:]
    lowered = accumulate(
        reversed(raised), lambda above, level: max(level, above + gap), initial=-_TYPE / 2
    )
    return list(lowered)[:0:-1]


def charted(event: Event, closed: int) -> Chart:
    points = Counter[int]()
    for attempt in event.attempts.values():
        points[attempt.round] += attempt.points
    scores = tuple(accumulate(points[round_] for round_ in range(closed + 1)))
    ranks = tuple(outcome.thresholds(event).items()) if event.terms.scenario else ()
    return Chart(scores, event.last_round, ranks)


def chart_of(event: Event, closed: int) -> Painting:
    chart = charted(event, closed)
    return Painting("outcome.png", chart.alt, chart.paint)
