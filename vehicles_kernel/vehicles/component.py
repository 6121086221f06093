"""A component: what fills a vehicle's slots, and what harm does to it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..entries import entry
from ..errors import RulesError
from ..guards import settle
from ..words import Word
from .weapon import Weapon

SLOTS = 6
BARE_AC = 11
HOUSE_POWER = 4


class Section(Word):
    """The three parts of a hull, from the bow."""

    FRONT = "front"
    CENTER = "center"
    REAR = "rear"


class Condition(Word):
    """The state of a slot or a component. It only ever gets worse."""

    INTACT = "intact"
    DAMAGED = "damaged"
    DESTROYED = "destroyed"


class Kind(Word):
    """What a component is for."""

    ARMOR = "armor"
    BERTH = "berth"
    CARGO = "cargo"
    CONTROL = "control"
    DRIVE = "drive"
    EMITTER = "emitter"
    GASBAG = "gasbag"
    POWER = "power"
    QUARTERS = "quarters"
    WEAPON = "weapon"


class Mount(Word):
    """How a weapon is fitted."""

    FIXED = "fixed"
    TURRET = "turret"


class Side(Word):
    """Where a fixed weapon in the center points."""

    LEFT = "left"
    RIGHT = "right"


class Locomotion(Word):
    """The ten ways to drive a vehicle."""

    LEGS = "legs"
    ROTARY_WING = "rotary wing"
    PROPELLER = "propeller"
    ORNITHOPTER_WINGS = "ornithopter wings"
    CONTINUOUS_TRACK = "continuous track"
    WHEEL_DRIVETRAIN = "wheel drivetrain"
    SCREW_PROPELLER = "screw propeller"
    SOARWOOD = "soarwood"
    OARS = "oars"
    RIGGING = "rigging"


class Gas(Word):
    """What fills a gasbag."""

    HOT_AIR = "hot air"
    HELIUM = "helium"
    HYDROGEN = "hydrogen"
    METHANE = "methane"


INTACT, DAMAGED, DESTROYED = Condition

# What each kind cannot do without, and the fields that only it may have.
_NEEDS = {
    Kind.ARMOR: ("ac",),
    Kind.WEAPON: ("weapon",),
    Kind.DRIVE: ("locomotion", "speed"),
    Kind.GASBAG: ("gas",),
}
FIELDS_OF = {
    **_NEEDS,
    Kind.WEAPON: ("weapon", "mount", "facing", "automated"),
    Kind.CARGO: ("cargo",),
    Kind.BERTH: ("holds",),
    Kind.EMITTER: ("spell",),
}


def condition_of(slots: Sequence[Condition]) -> Condition:
    """A component is as badly off as at least half of its slots."""
    if 2 * slots.count(DESTROYED) >= len(slots):
        return DESTROYED
    return DAMAGED if 2 * slots.count(INTACT) <= len(slots) else INTACT


@dataclass(frozen=True, kw_only=True)
class Component:
    """One fitting of a vehicle, with the state of each slot it fills."""

    name: str = entry("What it is called; no two on a vehicle alike")
    kind: Kind = entry("What it is for")
    slots: int = entry("How many slots it fills", 1, low=1, high=SLOTS)
    core: bool = entry("Whether it is a core, listed after the six slots", False)
    exposed: bool = entry("Whether it stands outside the hull, as rigging does", False)
    ac: int | None = entry("Armor: its armor class", None, low=1, high=50)
    weapon: Weapon | None = entry("Weapon: a customary one by name, or its statistics", None)
    mount: Mount = entry("Weapon: how it is fitted", Mount.FIXED)
    facing: Side | None = entry("Weapon: where it points, if fixed in the center", None)
    automated: bool = entry("Weapon: whether the pilot can fire it", False)
    locomotion: Locomotion | None = entry("Drive: its form", None)
    speed: int | None = entry("Drive: its top speed, in feet a round", None, high=10_000)
    gas: Gas | None = entry("Gasbag: what fills it", None)
    cargo: int = entry("Cargo: how many loads it carries", 0)
    holds: tuple[str, ...] = entry("Berth: the names of the vehicles in it", ())
    spell: str = entry("Emitter: the spell that it casts", "")
    power: int | None = entry(
        f"Power Points it starts with; if left out, {HOUSE_POWER} for a power component, else 0",
        None,
        high=1_000,
    )
    power_needed: int = entry("Power Points it must hold in order to work", 0, high=1_000)

    section: Section = Section.FRONT
    slot: int = 1  # its first; 7 and 8 are the section's cores
    slot_conditions: tuple[Condition, ...] = (INTACT,)
    actions_due: int = 0  # of loading and aiming, before a weapon can attack again
    switched_on: bool = False
    power_gained: int = 0  # by power tasks; negative if it gave points up
    launched: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        settle(self)
        for needed in _NEEDS.get(self.kind, ()):
            if getattr(self, needed) is None:
                raise RulesError(f"{self.name} is of kind {self.kind}, so it needs “{needed}”.")
        if self.core and self.slots > 1:
            raise RulesError(f"{self.name} is a core, and a core fills one slot.")

    @cached_property
    def condition(self) -> Condition:
        """Intact, damaged or destroyed."""
        return condition_of(self.slot_conditions)

    @property
    def works(self) -> bool:
        """Only an intact component does its job."""
        return self.condition is INTACT

    @property
    def volatile(self) -> bool:
        """Cannons, and gasbags that can burn."""
        return self.gas in (Gas.HYDROGEN, Gas.METHANE) or bool(self.weapon and self.weapon.volatile)

    @property
    def fires_from_helm(self) -> bool:
        """A pilot can attack with a melee weapon or an automated one."""
        return bool(self.weapon and (self.weapon.melee or self.automated))

    @property
    def armor_class(self) -> int:
        """The AC it gives its section now."""
        lost = {INTACT: 0, DAMAGED: 1, DESTROYED: 2}[self.condition]
        return max(BARE_AC, (self.ac or 0) - lost)

    @property
    def cargo_left(self) -> int:
        """The loads that survive."""
        lost = {INTACT: 0, DAMAGED: self.cargo // 2, DESTROYED: self.cargo}[self.condition]
        return self.cargo - lost

    @property
    def berthed(self) -> tuple[str, ...]:
        """The vehicles inside that survive."""
        aboard = Counter(self.holds) - Counter(self.launched)
        return () if self.condition is DESTROYED else tuple(aboard.elements())

    @property
    def power_points(self) -> int:
        """The Power Points it holds now."""
        unstated = HOUSE_POWER if self.kind is Kind.POWER else 0
        return (unstated if self.power is None else self.power) + self.power_gained

    @property
    def can_launch(self) -> bool:
        """Whether this is a berth that can let a vehicle out."""
        return self.kind is Kind.BERTH and self.works

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return (
            f"{self.name} ({self.kind}, {self.section} {slot_label(self.slot)}): {self.condition}"
        )


def slot_label(slot: int) -> str:
    """`slot 4`, or `core` and `second core` for those beyond the d6."""
    return {SLOTS + 1: "core", SLOTS + 2: "second core"}.get(slot, f"slot {slot}")
