"""A weapon's statistics, and the customary siege engines."""

from __future__ import annotations

from dataclasses import dataclass

from ..entries import entry
from ..guards import settle
from ..notation import Expression, parse
from ..words import pick


@dataclass(frozen=True, kw_only=True)
class Weapon:
    """What a weapon does, wherever it is mounted."""

    name: str = entry("What the weapon is called")
    bonus: int = entry("Its bonus to hit", low=-20, high=50)
    damage: Expression = entry("Its damage dice and type, such as 3d10 piercing")
    normal_range: int = entry("Normal range in feet, or a melee weapon's reach", 5)
    long_range: int = entry("Long range in feet; leave out if it has none", 0)
    minimum_range: int = entry("It cannot hit anything this near, in feet", 0)
    melee: bool = entry("Whether it is a melee weapon", False)
    load: int = entry("Actions to load it", 0, high=20)
    aim: int = entry("Actions to aim it", 0, high=20)
    volatile: bool = entry("Whether it holds powder, as a cannon does", False)

    def __post_init__(self) -> None:
        settle(self)

    @property
    def preparation(self) -> int:
        """The actions of loading and aiming between one attack and the next."""
        return self.load + self.aim

    @staticmethod
    def named(name: str | Weapon) -> Weapon:
        """One of the customary weapons, by name."""
        return name if isinstance(name, Weapon) else WEAPONS[pick(name, WEAPONS, "weapon")]

    def __str__(self) -> str:
        return self.name


WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon(
            name="ballista",
            bonus=6,
            damage=parse("3d10 piercing"),
            normal_range=120,
            long_range=480,
            load=1,
            aim=1,
        ),
        Weapon(
            name="cannon",
            bonus=6,
            damage=parse("8d10 bludgeoning"),
            normal_range=600,
            long_range=2400,
            load=1,
            aim=1,
            volatile=True,
        ),
        Weapon(
            name="mangonel",
            bonus=5,
            damage=parse("5d10 bludgeoning"),
            normal_range=200,
            long_range=800,
            minimum_range=60,
            load=2,
            aim=2,
        ),
        Weapon(name="ram", bonus=8, damage=parse("3d10 bludgeoning"), melee=True),
    )
}
