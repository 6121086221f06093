"""The numbers that the source leaves to the table, or to chapters that we lack."""

from dataclasses import dataclass

from ..entries import entry
from ..guards import settle


@dataclass(frozen=True, kw_only=True)
class House:
    """Change any of them to suit your game."""

    grid: int = entry("Feet across one square", 30, low=5, high=1000)
    band_height: int = entry("Feet between altitude bands", 60, high=10_000)
    regain_dc: int = entry("The Piloting DC to end a spiral", 20, high=100)
    collision_feet: int = entry(
        "Feet of closing speed for each d6 of a collision", 10, low=1, high=1000
    )
    collision_dice: int = entry("The most d6s that a collision deals", 20, low=1, high=100)

    def __post_init__(self) -> None:
        settle(self)


HOUSE = House()
