"""The characters aboard a vessel, with only the numbers that vessel combat uses."""

from __future__ import annotations

from dataclasses import dataclass

from ..entries import entry
from ..guards import settle
from .arms import PERSONAL_WEAPONS, PersonalWeapon


@dataclass(frozen=True, kw_only=True)
class Crew:
    """One character aboard. The defaults are our own stock hand."""

    name: str = entry("What the character is called")
    max_hit_points: int = entry("Hit points when unhurt", 20, low=1, key="hit_points")
    strength: int = entry("Strength score", 10, high=100)
    dexterity: int = entry("Dexterity score", 10, high=100)
    armor_bonus: int = entry("Armor and shield bonuses to AC", 0, high=50)
    base_attack: int = entry("Base attack bonus", 3, high=50)
    piloting: int = entry("Whole bonus on Piloting checks", 6, low=-20, high=100)
    repair: int = entry("Whole bonus on Repair checks", 4, low=-20, high=100)
    ambidexterity: bool = entry("Whether they have the Ambidexterity feat", False)
    two_weapon_fighting: bool = entry("Whether they have the Two-Weapon Fighting feat", False)
    undead: bool = entry("Whether they are undead, and so can be turned", False)
    weapons: tuple[PersonalWeapon, ...] = entry("Personal weapons, by name or in full", ())
    stations: tuple[str, ...] = entry(
        "The vessel weapons whose controls they can reach; leave out for all", ()
    )

    damage: int = 0
    flat_footed: bool = False
    took_opportunity: bool = False  # this round
    charging: bool = False  # struck at a crossing target since their turn began
    turned: int = 0  # turns of flight still to come
    turned_by: str = ""  # the vessel that carries the cleric

    def __post_init__(self) -> None:
        settle(self)

    @property
    def hit_points(self) -> int:
        """What they have left."""
        return self.max_hit_points - self.damage

    @property
    def down(self) -> bool:
        """At 0 hit points or fewer, a character takes no further part."""
        return self.hit_points <= 0

    def __str__(self) -> str:
        return self.name


STOCK_PILOT = Crew(name="Pilot", weapons=(PERSONAL_WEAPONS["longsword"],))
