"""Several vessels on one grid. Rules that involve more than one take and return a sky."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import atan2, degrees
from typing import Any, NamedTuple

from ..drawn import Drawn
from ..errors import RulesError
from ..grid import Heading, Square
from ..guards import as_square, guarded, settle
from ..steps import Outcome
from ..switches import DEFAULT, Switches
from ..words import as_list, pick, plain, whole
from .house import HOUSE, House
from .states import Altitude, Hold
from .vessel import Vessel


class Initiative(NamedTuple):
    """One character's place in the order."""

    vessel: str
    member: str
    total: int
    surprise_turn: bool  # whether they act in a surprise round


@dataclass(frozen=True, repr=False)
class Sky(Drawn):
    """Vessels, each with its own name, and the numbers that the table plays by."""

    vessels: tuple[Vessel, ...]
    house: House = HOUSE
    switches: Switches = DEFAULT
    order: tuple[Initiative, ...] = ()

    def __post_init__(self) -> None:
        settle(self)

    def __getitem__(self, name: str | Vessel) -> Vessel:
        """A vessel as it is now, by name."""
        by_name = {each.name: each for each in self.vessels}
        if len(by_name) < len(self.vessels):
            raise RulesError("Two vessels have the same name. Rename one.")
        return by_name[pick(str(name), by_name, "vessel")]

    def __contains__(self, name: object) -> bool:
        return any(plain(each.name) == plain(name) for each in self.vessels)

    def names(self, which: Vessel | str | Iterable[Vessel | str]) -> set[str]:
        """The exact names of one vessel or of several."""
        return {self[each].name for each in as_list(which)}

    def with_vessel(self, changed: Vessel) -> Sky:
        """The sky with its vessel of that name replaced."""
        name = self[changed].name
        return replace(self, vessels=tuple(changed if v.name == name else v for v in self.vessels))

    def without(self, *ended: Hold) -> Sky:
        """The sky with some grapples let go at both ends."""
        free = (replace(v, holds=tuple(h for h in v.holds if h not in ended)) for v in self.vessels)
        return replace(self, vessels=tuple(free))

    def feet(self, one: Vessel, other: Vessel) -> int:
        """The range between two vessels. As on the grid, a slant counts as its longer side."""
        across = one.square.squares_to(other.square) * self.house.grid
        return max(across, abs(one.altitude.band - other.altitude.band) * self.house.band_height)

    def opponents(self, vessel: Vessel) -> list[Vessel]:
        """Those still in the fight that are not on this vessel's side."""
        others = (each for each in self.vessels if each.name != vessel.name and not each.lost)
        return [each for each in others if not each.side or each.side != vessel.side]

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.vessels))


class SkyOutcome(Outcome[Sky]):
    """The sky after a rule, and how it came to be so."""

    @property
    def sky(self) -> Sky:
        """The sky afterward."""
        return self.after


@guarded
def place(
    vessel: Vessel,
    square: Iterable[int] = (0, 0),
    heading: Heading | str = Heading.NORTH,
    *,
    speed: int = 0,
    altitude: Altitude | str = Altitude.HIGH,
    side: str | None = None,
) -> Vessel:
    """Set a vessel on the grid, as at the start of a fight."""
    return replace(
        vessel,
        square=as_square(square),
        heading=Heading(heading),
        current_speed=whole(speed, f"The speed of {vessel.name}", 0, vessel.top_speed),
        altitude=Altitude(altitude),
        side=vessel.side if side is None else side,
    )


@guarded
def face_off(first: Vessel, second: Vessel, squares: int = 1, **placing: Any) -> Sky:
    """Two vessels, the second that many squares east of the first and placed as you say."""
    if plain(second.name) == plain(first.name):
        second = replace(second, name=f"Other {second.name}")
    square = first.square.ahead(Heading.EAST, whole(squares, "The number of squares"))
    return Sky((first, place(second, square, **placing)))


def bearing(start: Square, end: Square) -> Heading | None:
    """The nearest of the eight headings from one square to another, if they differ."""
    if start == end:
        return None
    angle = degrees(atan2(end.x - start.x, end.y - start.y))
    return Heading.NORTH.turned(45 * round(angle / 45))
