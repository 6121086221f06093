"""A d20 vessel: its statistics, what it carries, and its state of play."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

from ..drawn import Drawn
from ..entries import entry
from ..errors import RulesError
from ..grid import Heading, Square
from ..guards import settle
from ..notation import DamageType
from ..steps import Outcome
from ..words import pick, quoted, repeated, signed
from .arms import Weapon
from .crew import STOCK_PILOT, Crew
from .features import SIZE_MODIFIERS, Feature, Size
from .states import Altitude, Condition, Control, Hands, Hold
from .traits import Effect, Glide, Resistance

Named = TypeVar("Named", bound=Feature | Crew)


@dataclass(frozen=True, kw_only=True, repr=False)
class Vessel(Drawn):
    """A vessel at one moment. Rules return a new one and leave this as it is."""

    name: str = entry("What the vessel is called")
    description: str = entry("A line or two about it", "")
    size: Size = entry("Its size")
    max_hit_points: int = entry("Its hit points when whole", low=1, key="hit_points")
    hardness: int = entry("Taken off each hit", 0, high=1000)
    armor_bonus: int = entry("Its armor bonus to AC", 0, high=50)
    shield_bonus: int = entry("Its shield bonus to AC", 0, high=50)
    natural_armor: int = entry("Its natural armor bonus to AC", 0, high=50)
    own_size_modifier: int | None = entry(
        "Its size modifier; leave out to go by size", None, low=-50, high=50, key="size_modifier"
    )
    strength: int = entry("Its Strength score", 10, high=100)
    dexterity: int = entry("Its Dexterity score", 10, high=100)
    reflex: int = entry("Its Reflex save bonus", 0, low=-20, high=50)
    speed: int = entry("Its top speed, in feet a round", 0, high=10_000)
    turn: int = entry("Degrees it can turn in one steer action", 90, high=180)
    glide: Glide | None = entry("How it flies without power", None)
    one_handed: bool = entry("Whether it is built to be flown with one hand", False)
    creature: bool = entry("Whether it is a creature, whose weapons are natural ones", False)
    base_attack: int = entry("A creature's own base attack bonus", 0, high=50)
    immunities: tuple[DamageType, ...] = entry("Damage it ignores, besides subdual", ())
    energy_resistance: tuple[Resistance, ...] = entry("Points it ignores of some damage", ())
    half_damage: tuple[DamageType, ...] = entry("Damage it halves", ())
    immune_to_criticals: bool = entry("Whether it ignores critical hits and sneak attacks", False)
    spell_resistance: int = entry("Its spell resistance, if it has any", 0, high=100)
    weapons: tuple[Weapon, ...] = entry("Its vessel weapons, or a creature's natural ones", ())
    features: tuple[Feature, ...] = entry("Other parts that can be attacked by themselves", ())
    effects: tuple[Effect, ...] = entry("What happens as it loses hit points", ())
    crew: tuple[Crew, ...] = entry(
        "Those aboard, pilot first; leave out for a stock pilot", (STOCK_PILOT,)
    )

    damage: int = 0
    patched: bool = False  # a repair has stopped it failing
    side: str = ""  # vessels on no side oppose everyone
    square: Square = Square()
    heading: Heading = Heading.NORTH
    altitude: Altitude = Altitude.HIGH
    current_speed: int = 0
    control: Control = Control.IN_CONTROL
    at_helm: int = 0  # which of the crew is the pilot
    hands: Hands = Hands.BOTH
    light_off_hand: bool = False  # the pilot's off hand holds a light weapon
    holds: tuple[Hold, ...] = ()  # every grapple that it is part of, on either end
    charging: bool = False  # a creature struck at a crossing target since its turn began
    steered: bool = False  # this round, as are the next two
    moved: int = 0  # squares
    changed_altitude: bool = False
    may_ram: bool = False  # it has just entered its square, and has not yet rammed there

    def __post_init__(self) -> None:
        settle(self)
        if self.damage < 0:
            raise RulesError(f"Damage must be from 0 upward, not {signed(self.damage)}.")
        if not self.crew:
            raise RulesError(f"{self.name} needs a pilot. Leave “crew” out for a stock one.")
        if not 0 <= self.at_helm < len(self.crew):
            raise RulesError(f"The pilot of {self.name} is not one of its crew.")
        if self.turn % 45:
            raise RulesError(f"“turn” must be 0, 45, 90, 135 or 180, not {self.turn}.")
        _check_names(tuple(each.name for each in self.parts))
        for member in self.crew:
            for station in member.stations:
                self.weapon(station)

    @property
    def hit_points(self) -> int:
        """What it has left, which may be less than nothing."""
        return self.max_hit_points - self.damage

    @property
    def condition(self) -> Condition:
        """Functional, disabled, failing or destroyed."""
        return Condition.at(self.hit_points, patched=self.patched)

    @property
    def size_modifier(self) -> int:
        """Added to its AC and to attacks with its weapons."""
        own = self.own_size_modifier
        return SIZE_MODIFIERS[self.size] if own is None else own

    @property
    def has_power(self) -> bool:
        """Power stops at 0 hit points, or when an effect cuts it."""
        return self.hit_points > 0 and not any(e.fired and e.cuts_power for e in self.effects)

    @property
    def can_glide(self) -> bool:
        """Gliding takes both a glide speed and a maneuverability."""
        return bool(self.glide and self.glide.speed and self.glide.maneuverability)

    @property
    def top_speed(self) -> int:
        """The fastest it can go as things stand."""
        if self.grappled or self.lost or self.control is Control.SPIRALING:
            return 0
        if self.has_power:
            return self.speed
        return self.glide.speed if self.glide and self.can_glide else 0

    @property
    def lost(self) -> bool:
        """Destroyed or crashed, and so out of the fight."""
        return self.condition is Condition.DESTROYED or self.control is Control.CRASHED

    @property
    def grappled(self) -> bool:
        """Held by another vessel, or tied to one by its own two-way weapon."""
        return any(hold.held == self.name or not hold.one_way for hold in self.holds)

    @property
    def parts(self) -> tuple[Feature | Crew, ...]:
        """Everything aboard that can be attacked by itself."""
        return (*self.weapons, *self.features, *self.crew)

    @property
    def pilot(self) -> Crew:
        """Whoever has the helm."""
        return self.crew[self.at_helm]

    @property
    def flat_footed(self) -> bool:
        """A vessel is flat-footed until its pilot acts, and while it spirals."""
        return self.pilot.flat_footed or self.control is Control.SPIRALING

    def holding(self, weapon: Weapon) -> str | None:
        """The name of the vessel that one of its weapons has hold of."""
        own = (hold for hold in self.holds if hold.holder == self.name)
        return next((hold.held for hold in own if hold.weapon == weapon.name), None)

    def member(self, name: str | Crew | None = None) -> Crew:
        """A character aboard as they are now, by name; with no name, the pilot."""
        return self.pilot if name is None else self._find(name, self.crew, "character")

    def weapon(self, name: str | Weapon) -> Weapon:
        """One of its weapons as it is now, by name."""
        return self._find(name, self.weapons, "weapon")

    def part(self, name: str | Feature | Crew) -> Feature | Crew:
        """A weapon, feature or character as it is now, by name."""
        return self._find(name, self.parts, "feature or character")

    def _find(self, name: object, among: Iterable[Named], what: str) -> Named:
        by_name = {each.name: each for each in among}
        return by_name[pick(str(name), by_name, f"{what} aboard {self.name}")]

    def with_part(self, part: Feature | Crew | str, **changes: Any) -> Vessel:
        """The vessel with changes made to one of its weapons, features or characters."""
        part = self.part(part)
        group = {Crew: "crew", Weapon: "weapons", Feature: "features"}[type(part)]
        parts: Any = tuple(
            replace(each, **changes) if each is part else each for each in getattr(self, group)
        )
        return replace(self, **{group: parts})

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        health = f"{self.hit_points} of {self.max_hit_points} hit points, {self.condition}"
        control = "" if self.control is Control.IN_CONTROL else f", {self.control}"
        return f"{self.name}: {health}{control}"


@lru_cache(maxsize=256)  # every change of state makes a new vessel with the same names
def _check_names(names: tuple[str, ...]) -> None:
    """An attack names its weapon and its mark, so each name must mean one thing."""
    if name := repeated(names):
        raise RulesError(f"Two things aboard are called {quoted(name)}. Rename one.")


class VesselOutcome(Outcome[Vessel]):
    """A vessel after a rule, and how it came to be so."""

    @property
    def vessel(self) -> Vessel:
        """The vessel afterward."""
        return self.after
