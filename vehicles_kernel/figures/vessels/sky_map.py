"""Vessels in the sky, seen from above and from the side."""

from __future__ import annotations

from collections.abc import Iterable

from ...grid import Square
from ...guards import as_square
from ...steps import Step
from ...vessels import Altitude, Control, Sky, Vessel, threatened_squares
from ..board import Shade, Token, board
from ..drawing import draw
from ..markup import Html, join, tag
from .stat_block import summary

WIDEST_MAP = 60  # squares; beyond this the vessels would be specks


def initials(sky: Sky) -> dict[str, str]:
    """What stands for each vessel on the map: its first letter, numbered if that is shared."""
    letters = [each.name[:1].upper() for each in sky.vessels]
    return {
        vessel.name: letter
        + (str(letters[: n + 1].count(letter)) if letters.count(letter) > 1 else "")
        for n, (vessel, letter) in enumerate(zip(sky.vessels, letters, strict=True))
    }


@draw.register(Sky)
def _sky(sky: Sky, step: Step | None = None) -> Html:
    return join(sky_map(sky), roster(sky))


def roster(sky: Sky, step: Step | None = None) -> Html:
    """The state of each vessel."""
    return tag("div.vk-roster", (summary(each, brief=True) for each in sky.vessels))


def sky_map(
    sky: Sky, *, threats: Iterable[Vessel | str] = (), showing: Iterable[Iterable[int]] = ()
) -> Html:
    """The grid from above. `threats` shades what those vessels threaten; `showing` widens it."""
    points = [each.square for each in sky.vessels] or [Square()]
    corners = [as_square(each) for each in showing]
    corners = corners or [Square(x + 2 * n, y + n) for x, y in points for n in (-1, 1)]
    xs, ys = zip(*points, *corners, strict=True)
    (west, east), (south, north) = (min(xs), max(xs)), (min(ys), max(ys))
    described = " ".join(
        f"{each.name} is at {each.square.x}, {each.square.y}, {each.altitude} altitude, "
        f"facing {each.heading}."
        for each in sky.vessels
    )
    if max(east - west, north - south) > WIDEST_MAP:
        return tag("p.vk-text", described)
    shades = {
        square: Shade("warn", "×")
        for vessel in sorted(sky.names(threats))
        for square in threatened_squares(sky, vessel)
        if west <= square.x <= east and south <= square.y <= north
    }
    labels = initials(sky)
    level = len({each.altitude for each in sky.vessels}) == 1
    tokens = (
        Token(
            each.square,
            labels[each.name],
            each.heading,
            _tone(sky, each),
            "" if level else each.altitude,
        )
        for each in sky.vessels
    )
    holds = {hold: None for each in sky.vessels for hold in each.holds}
    key = [f"{labels[each.name]}: {each.name}" for each in sky.vessels]
    key += ["× threatened"] if shades else []
    key += ["dashes: a grapple"] if holds else []
    return board(
        Square(west, south),
        Square(east, north),
        described,
        tokens=tokens,
        shades=shades,
        lines=[(sky[hold.holder].square, sky[hold.held].square) for hold in holds],
        caption=" · ".join([*key, f"{sky.house.grid}\u00a0ft\u00a0squares"]),
    )


def _tone(sky: Sky, vessel: Vessel) -> str:
    """The first vessel's side is the reader's own."""
    if vessel.lost:
        return "plain"
    return "foe" if vessel in sky.opponents(sky.vessels[0]) else "own"


def altitudes(vessel: Vessel, step: Step | None = None) -> Html:
    """The altitude bands from the side, with the vessel's state beneath."""
    crashed = vessel.control is Control.CRASHED
    sign, doing = ("→", "flying") if vessel.has_power else ("⇢", "gliding")
    if vessel.control in (Control.SPIRALING, Control.CRASHED):
        sign, doing = "×" if crashed else "↻", vessel.control
    marker = tag("b", tag("span", sign, aria_hidden="true"), f" {vessel.name}, {doing}")
    here = "ground" if crashed else vessel.altitude
    bands = (
        tag("li", tag("small", band), " ", band == here and marker)
        for band in [*reversed(Altitude), "ground"]
    )
    return join(tag("ol.vk-bands", bands), summary(vessel))
