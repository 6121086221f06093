"""Vehicles under way: one at the helm, and several along the line of a chase."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from ...grid import Square
from ...steps import Step
from ...vehicles import GRAND, Combat, Piloting, Scene, Size, Vehicle, sight
from ...words import listed
from ..board import HULL, Token, board
from ..drawing import draw
from ..markup import Html, join, tag
from ..parts import table, tiles
from ..story import story

_WIDTH, _MARGIN = 340, 26


def hull_mark(vehicle: Vehicle, x: float, y: float, tone: str = "own", label: str = "") -> Html:
    """A hull that points along its heading, for use inside an SVG."""
    return tag(
        f"g.vk-token.vk-{tone}",
        tag("path", d=HULL, transform=f"rotate({vehicle.heading.degrees})"),
        bool(label) and tag("text", label),
        transform=f"translate({x:.1f} {y:.1f})",
    )


def under_way(vehicle: Vehicle) -> Html:
    """Heading, speed and altitude."""
    height = "Depth" if vehicle.altitude < 0 else "Altitude"
    needle = tag(
        "svg.vk-needle", hull_mark(vehicle, 0, 0), viewBox="-20 -20 40 40", aria_hidden="true"
    )
    return tiles(
        {
            f"Heading {vehicle.heading}": needle,
            f"Speed, of {vehicle.top_speed}": f"{vehicle.current_speed} ft",
            height: f"{abs(vehicle.altitude):,} ft",
        }
    )


@draw.register(Piloting)
def _piloting(outcome: Piloting, step: Step | None = None) -> Html:
    return join(story(outcome.steps), under_way(outcome.vehicle))


def wake(track: Sequence[Vehicle]) -> Html:
    """One vehicle on the grid, where it began and where each round left it."""
    first, last = track[0], track[-1]
    xs, ys = zip(*(each.square for each in track), strict=True)
    squares = first.square.squares_to(last.square)
    said = f"{squares} {'square' if squares == 1 else 'squares'} {last.heading}"
    said += f", with {last.headway} ft carried over." if last.headway else "."
    tokens = [
        Token(each.square, str(n), each.heading, "own" if each is last else "plain")
        for n, each in enumerate(track)
    ]
    pad_x, pad_y = (max(1, (7 - max(axis) + min(axis)) // 2) for axis in (xs, ys))
    return board(
        Square(min(xs) - pad_x, min(ys) - pad_y),
        Square(max(xs) + pad_x, max(ys) + pad_y),
        f"{last.name} moves {said}",
        tokens=tokens,
        lines=[(first.square, last.square)],
        caption=f"{last.name} moves {said} Each hull is numbered by its round.",
    )


def line_of_battle(
    fleet: Sequence[Vehicle], scene: Scene = GRAND, *, caption: str = "", feet: int = 0
) -> Html:
    """Vehicles from west to east, with the gap between neighbors. It spans at least `feet`."""
    numbered = sorted(enumerate(fleet), key=lambda pair: pair[1].square.x)
    west, east = numbered[0][1].square.x, numbered[-1][1].square.x
    scale = (_WIDTH - 2 * _MARGIN) / max(east - west, feet / scene.square, 1)
    left = (_WIDTH - (east - west) * scale) / 2
    marks, height = [], 34 * len(fleet) + 26
    for n, each in enumerate(fleet):  # a lane each, so that close neighbors do not overlap
        x, y = left + (each.square.x - west) * scale, 24 + 34 * n
        marks.append(hull_mark(each, x, y, "foe" if n else "own", str(n + 1)))
    gaps, spans = [], []
    for (n, one), (m, other) in pairwise(numbered):
        seen = sight(one, other, scene)
        start, end = (left + (each.square.x - west) * scale for each in (one, other))
        bracket = f"M{start:.1f} {24 + 34 * n}V{height - 10}H{end:.1f}V{24 + 34 * m}"
        spans.append(tag("path.vk-span", d=bracket))
        shows = f"{one.name} ({n + 1}) shows its {seen.bearing}"
        shown = f"{other.name} ({m + 1}) its {seen.shown}"
        gaps.append(tag("p", tag("b", f"{seen.distance:,} ft apart."), f" {shows}, and {shown}."))
    described = f"From west to east: {listed(each for _, each in numbered)}."
    return tag(
        "figure.vk-board.vk-line",
        bool(caption) and tag("p.vk-name", caption),
        tag(
            "svg", spans, marks, viewBox=f"0 0 {_WIDTH} {height}", role="img", aria_label=described
        ),
        tag("figcaption", gaps),
    )


def combat_table() -> Html:
    """The two types of combat side by side."""
    rows = []
    for combat in Combat:
        suited = [size for size in Size if combat.suits(size)]
        least, most = suited[0].title(), suited[-1].title()
        scale = f"× {Scene(combat=combat).scale}"
        rows.append([combat.title(), f"{combat.seconds}\u00a0seconds", f"{least} to {most}", scale])
    return table(["Combat", "A round", "Suits", "Moving, loading"], rows)
