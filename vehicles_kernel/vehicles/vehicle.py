"""A 5e vehicle: its statistics, its components and the harm done so far."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from ..drawn import Drawn
from ..entries import entry
from ..errors import RulesError
from ..grid import Heading, Square
from ..guards import as_square, settle
from ..notation import DamageType
from ..steps import Outcome
from ..words import Word, listed, pick, whole
from .component import BARE_AC, DAMAGED, DESTROYED, Component, Condition, Kind, Section
from .hull import Hull, Wear

FAILURES_TO_DESTROY = 2
HIGHEST = 100_000


class Size(Word):
    """5e's sizes, and one word for anything greater."""

    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"
    COLOSSAL = "colossal"


class Integrity(Word):
    """How well the whole vehicle hangs together."""

    SOUND = "sound"
    COMPROMISED = "compromised"
    DESTROYED = "destroyed"

    @staticmethod
    def after(failed_checks: int) -> Integrity:
        """One failed integrity check compromises a vehicle, and two destroy it."""
        return list(Integrity)[min(failed_checks, FAILURES_TO_DESTROY)]


@dataclass(frozen=True, kw_only=True, repr=False)
class Vehicle(Drawn):
    """A vehicle at one moment. Rules return a new one and leave this as it is."""

    name: str = entry("What the vehicle is called")
    description: str = entry("A line or two about it", "")
    size: Size = entry("Its size; colossal is anything above Gargantuan")
    max_hit_points: int = entry("Its hit points when whole", low=1, key="hit_points")
    damage_threshold: int = entry("Damage below this does nothing", 0)
    dexterity: int = entry("Its Dexterity score, for maneuver checks", 10, high=50)
    constitution: int = entry("Its Constitution score, for integrity checks", 10, high=50)
    immunities: tuple[DamageType, ...] = entry("Damage it ignores, besides poison and psychic", ())
    resistances: tuple[DamageType, ...] = entry("Damage it halves", ())
    vulnerabilities: tuple[DamageType, ...] = entry("Damage it doubles", ())
    acceleration: int = entry("Feet of speed one pilot task can add or shed", 20, low=1)
    climb: int = entry("Feet it can rise or sink in one pilot task, if it flies or dives", 20)
    max_depth: int = entry("How many feet below the surface it can dive", 0)

    components: tuple[Component, ...] = ()
    damage: int = 0
    failed_checks: int = 0
    square: Square = Square()
    heading: Heading = Heading.NORTH
    altitude: int = 0  # in feet; a depth is negative
    speed: int = 0  # as the pilot last set it
    headway: int = 0  # feet traveled toward the next square
    chosen_drive: str = ""

    def __post_init__(self) -> None:
        settle(self)
        counts = {"Damage": self.damage, "Failed checks": self.failed_checks, "Speed": self.speed}
        for what, count in counts.items():
            if count < 0:
                raise RulesError(f"{what} must be from 0 upward, not {count}.")

    @property
    def hit_points(self) -> int:
        """What it has left."""
        return max(0, self.max_hit_points - self.damage)

    @cached_property
    def integrity(self) -> Integrity:
        """Sound, compromised or destroyed."""
        return Integrity.after(self.failed_checks) if self.hit_points else Integrity.DESTROYED

    def component(self, name: str | Component) -> Component:
        """A component as it is now, by name."""
        by_name = {component.name: component for component in self.components}
        return by_name[pick(str(name), by_name, f"component of {self.name}")]

    def section(self, section: Section | str) -> tuple[Component, ...]:
        """The components of one section, in slot order."""
        section = Section(section)
        return tuple(each for each in self.components if each.section is section)

    def fitted(self, kind: Kind | str) -> tuple[Component, ...]:
        """The components of one kind, whatever their state."""
        kind = Kind(kind)
        return tuple(each for each in self.components if each.kind is kind)

    def working(self, kind: Kind | str) -> tuple[Component, ...]:
        """The components of one kind that are intact and have the power they need."""
        return tuple(each for each in self.fitted(kind) if each.works and self.powers(each))

    @property
    def has_power(self) -> bool:
        """Power Points are dead once every power component is out of action."""
        sources = self.fitted(Kind.POWER)
        return not sources or any(each.works for each in sources)

    def powers(self, component: Component) -> bool:
        """Whether a component has the Power Points that it needs, if it needs any."""
        needed = component.power_needed
        return not needed or (component.power_points >= needed and self.has_power)

    @property
    def emitting(self) -> tuple[Component, ...]:
        """The spell emitters whose spells are in effect."""
        return tuple(each for each in self.working(Kind.EMITTER) if each.switched_on)

    @cached_property
    def drive(self) -> Component | None:
        """The drive in use: the pilot's choice while it works, or else the fastest that does."""
        return max(
            self.working(Kind.DRIVE),
            key=lambda each: (each.name == self.chosen_drive, each.speed),
            default=None,
        )

    @property
    def top_speed(self) -> int:
        """The most that the drive in use can give, in feet a round."""
        return (drive.speed or 0) if (drive := self.drive) else 0

    @property
    def current_speed(self) -> int:
        """The speed that was set, as far as the drive in use can keep it up."""
        return 0 if self.integrity is Integrity.DESTROYED else min(self.speed, self.top_speed)

    def armor_class(self, section: Section | str) -> int:
        """A section uses its best armor."""
        return max((each.armor_class for each in self.section(section)), default=BARE_AC)

    def names(self, condition: Condition | str) -> list[str]:
        """The components that are in this condition."""
        condition = Condition(condition)
        return [each.name for each in self.components if each.condition is condition]

    def with_component(self, changed: Component) -> Vehicle:
        """The vehicle with its component of that name replaced."""
        old = self.component(changed)
        components = (changed if each is old else each for each in self.components)
        return replace(self, components=tuple(components))

    def with_condition(self, name: str | Component, condition: Condition | str) -> Vehicle:
        """Set a component's slots by hand, with no checks rolled."""
        slots = list(self.wear.slots)
        for place in self.hull.places_of(self.component(name)):
            slots[place] = Condition(condition)
        return self.worn(Wear(tuple(slots), self.failed_checks))

    def with_hit_points(self, hit_points: int) -> Vehicle:
        """Set the hit points by hand."""
        left = whole(hit_points, "Hit points", 0, self.max_hit_points)
        return replace(self, damage=self.max_hit_points - left)

    def placed(
        self,
        square: tuple[int, int] | None = None,
        heading: Heading | str | None = None,
        *,
        altitude: int | None = None,
        speed: int | None = None,
    ) -> Vehicle:
        """Set where it is and how it is moving by hand. What is left out stays as it was."""
        x, y = self.square if square is None else as_square(square)
        altitude = self.altitude if altitude is None else altitude
        speed = self.current_speed if speed is None else speed
        return replace(
            self,
            square=Square(*(whole(each, "A coordinate", -(10**9), 10**9) for each in (x, y))),
            heading=Heading(heading or self.heading),
            altitude=whole(altitude, "Altitude", -HIGHEST, HIGHEST),
            speed=whole(speed, f"The speed of {self.name}", 0, self.top_speed),
        )

    @cached_property
    def hull(self) -> Hull:
        """The layout of its slots."""
        return Hull(self.components)

    @cached_property
    def wear(self) -> Wear:
        """The small value that a cascade works on."""
        return Wear(self.hull.conditions, self.failed_checks)

    def worn(self, wear: Wear) -> Vehicle:
        """The vehicle with a cascade's result written back."""
        components = []
        for each in self.components:
            places = self.hull.places_of(each)
            now = wear.slots[places.start : places.stop]
            components.append(
                each if now == each.slot_conditions else replace(each, slot_conditions=now)
            )
        return replace(self, components=tuple(components), failed_checks=wear.failed_checks)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        harm = [
            f"{state}: {listed(self.names(state))}"
            for state in (DAMAGED, DESTROYED)
            if self.names(state)
        ]
        health = f"{self.hit_points} of {self.max_hit_points} hit points, {self.integrity}"
        return f"{self.name}: {'; '.join([health, *harm])}"


class VehicleOutcome(Outcome[Vehicle]):
    """A vehicle after a rule, and how it came to be so."""

    @property
    def vehicle(self) -> Vehicle:
        """The vehicle afterward."""
        return self.after
