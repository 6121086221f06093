"""Brings a craft into a fight, at its side's end of the field."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..craft import Craft, load
from ..craft.codec import decode, encode
from ..craft.schema import unique
from ..errors import RulesError
from ..grid import Heading, Square
from .fray import MOST_AT_THE_START, MOST_CRAFT, Play

# Where each side lines up, as a heading from the middle of the map.
_CORNERS = tuple(map(Heading.WEST.turned, (0, 180, 90, 270, 45, 225, 135, 315)))


def line_up(play: Play[Any], craft: Craft, team: str, feet: int = 240) -> None:
    """Add a craft to its side's line, facing the middle and that far from the line opposite."""
    fray, standings = play.fray, play.fray.standings()
    most = MOST_CRAFT if fray.round else MOST_AT_THE_START
    if len(standings) >= most:
        raise RulesError(
            f"A battle starts with at most {MOST_AT_THE_START} craft, and grows to {MOST_CRAFT}."
        )
    sides = [each.side for each in standings]
    corner = _CORNERS[list(dict.fromkeys([*sides, team])).index(team) % len(_CORNERS)]
    rank, apart = sides.count(team), feet // fray.square_feet
    abreast = (rank + 1) // 2 * (-1) ** rank * max(1, 30 // fray.square_feet)
    there = Square().ahead(corner, (apart + len(sides) % 2) // 2).ahead(corner.turned(90), abreast)
    craft = replace(craft, name=unique(craft.name, fray.names()))
    fray.enlist(play, fray.place(craft, there, corner.turned(180)), team)


def saveable(craft: Craft | str) -> Craft:
    """One made in Python may break a limit of the format, and is better refused now than later."""
    return decode(encode(craft), type(craft)) if isinstance(craft, Craft) else load(craft)
