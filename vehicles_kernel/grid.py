"""The square grid that both games are played on. North is up, and y grows northward."""

from __future__ import annotations

from typing import NamedTuple

from .errors import RulesError
from .words import Word


class Heading(Word):
    """The eight ways to face, clockwise."""

    NORTH = "north"
    NORTHEAST = "northeast"
    EAST = "east"
    SOUTHEAST = "southeast"
    SOUTH = "south"
    SOUTHWEST = "southwest"
    WEST = "west"
    NORTHWEST = "northwest"

    @property
    def degrees(self) -> int:
        """Clockwise from north."""
        return 45 * _HEADINGS.index(self)

    @property
    def step(self) -> tuple[int, int]:
        """The change in x and y for one square forward."""
        return _STEPS[_HEADINGS.index(self)]

    def turned(self, degrees: int) -> Heading:
        """The heading after a turn: right if positive, left if negative."""
        if degrees % 45:
            raise RulesError(f"Turns on a square grid come in steps of 45°, so not {degrees}°.")
        return _HEADINGS[int(self.degrees + degrees) // 45 % 8]


_HEADINGS = tuple(Heading)
_STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


class Square(NamedTuple):
    """A square, counted east and north from the origin."""

    x: int = 0
    y: int = 0

    def ahead(self, heading: Heading | str, squares: int = 1) -> Square:
        """The square that many steps along a heading."""
        east, north = Heading(heading).step
        return Square(self.x + east * squares, self.y + north * squares)

    def squares_to(self, other: Square) -> int:
        """Steps to another square, a diagonal counting as one."""
        return max(abs(other.x - self.x), abs(other.y - self.y))
