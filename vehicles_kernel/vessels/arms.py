"""The statistics of weapons: those mounted on a vessel, and those held in the hand."""

from __future__ import annotations

from dataclasses import dataclass

from ..entries import entry
from ..errors import RulesError
from ..guards import settle
from ..notation import Expression, parse
from ..words import Word, pick
from .features import Feature


class Save(Word):
    """The damage left after a successful Reflex save."""

    HALF = "half"
    NONE = "none"


class Grip(Word):
    """Whether a grappling weapon ties down its own vessel too."""

    TWO_WAY = "two-way"
    ONE_WAY = "one-way"


@dataclass(frozen=True, kw_only=True)
class Guidance:
    """What makes a vessel weapon a guided one."""

    save_dc: int = entry("The DC of the target's Reflex save", 15, low=1, high=100)
    on_save: Save = entry("The damage after a successful save", Save.HALF)

    def __post_init__(self) -> None:
        settle(self)


@dataclass(frozen=True, kw_only=True)
class Arms:
    """What every kind of weapon has."""

    name: str = entry("What the weapon is called")
    damage: Expression | None = entry("Its damage dice and type, such as 3d6 piercing", None)
    accuracy: int = entry("Added to every attack roll with it", 0, low=-20, high=50)
    range_increment: int = entry("Its range increment in feet; leave out for a melee weapon", 0)
    reach: int = entry("A melee weapon's reach, in feet", 5, high=1000)
    threat: int = entry("The lowest d20 that threatens a critical hit", 20, low=2, high=20)
    multiplier: int = entry("How many times a critical hit rolls its damage", 2, low=2, high=5)

    @property
    def melee(self) -> bool:
        """A weapon with no range increment is a melee weapon."""
        return not self.range_increment

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, kw_only=True)
class Weapon(Feature, Arms):
    """A weapon that is part of a vessel. On a creature it is a natural weapon."""

    reload: int = entry("Whole rounds that must pass between shots", 0, high=100)
    helm: bool = entry("Whether its controls are built into the pilot's", False)
    powered: bool = entry("Whether it stops working when the vessel loses power", False)
    guided: Guidance | None = entry("The saving throw, if it is a guided weapon", None)
    grapple: Grip | None = entry("How it holds another vessel, if it can grapple", None)

    reloading: int = 0  # ends of rounds still to wait for

    @property
    def ready(self) -> str:
        """When it can next be used, in words."""
        return {0: "now", 1: "next round"}.get(self.reloading, f"in {self.reloading} rounds")

    def __post_init__(self) -> None:
        settle(self)
        if self.damage is None and self.grapple is None:
            raise RulesError(f"{self.name} needs “damage”, or “grapple” if it only holds.")
        if self.guided and self.melee:
            raise RulesError(f"{self.name} is guided, so it needs a “range_increment”.")


@dataclass(frozen=True, kw_only=True)
class PersonalWeapon(Arms):
    """A weapon that a character wields."""

    light: bool = entry("Whether it is light, which eases its use in the off hand", False)
    two_handed: bool = entry("Whether it takes both hands, as a bow does", False)
    thrown: bool = entry("Whether it is thrown, and so carries only five increments", False)
    grenade: bool = entry("Whether it is grenade-like, as a flask of acid is", False)

    def __post_init__(self) -> None:
        settle(self)
        if self.damage is None:
            raise RulesError(f"{self.name} needs “damage”.")
        if self.melee and (self.thrown or self.grenade):
            raise RulesError(f"{self.name} is thrown, so it needs a “range_increment”.")

    @staticmethod
    def named(name: str | PersonalWeapon) -> PersonalWeapon:
        """One of the common weapons, by name."""
        if isinstance(name, PersonalWeapon):
            return name
        return PERSONAL_WEAPONS[pick(name, PERSONAL_WEAPONS, "personal weapon")]


AnyWeapon = Weapon | PersonalWeapon

PERSONAL_WEAPONS = {
    weapon.name: weapon
    for weapon in (
        PersonalWeapon(name="dagger", damage=parse("1d4 piercing"), threat=19, light=True),
        PersonalWeapon(name="longsword", damage=parse("1d8 slashing"), threat=19),
        PersonalWeapon(
            name="greataxe", damage=parse("1d12 slashing"), multiplier=3, two_handed=True
        ),
        PersonalWeapon(
            name="longspear", damage=parse("1d8 piercing"), reach=10, multiplier=3, two_handed=True
        ),
        PersonalWeapon(
            name="javelin", damage=parse("1d6 piercing"), range_increment=30, thrown=True
        ),
        PersonalWeapon(
            name="hand crossbow",
            damage=parse("1d4 piercing"),
            range_increment=30,
            threat=19,
            light=True,
        ),
        PersonalWeapon(
            name="longbow",
            damage=parse("1d8 piercing"),
            range_increment=100,
            multiplier=3,
            two_handed=True,
        ),
        PersonalWeapon(
            name="acid flask", damage=parse("1d6 acid"), range_increment=10, grenade=True
        ),
        PersonalWeapon(
            name="alchemist's fire", damage=parse("1d6 fire"), range_increment=10, grenade=True
        ),
    )
}
