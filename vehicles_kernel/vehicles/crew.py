"""The people aboard, and what they need in order to work a component."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..entries import entry
from ..errors import IllegalActionError, RulesError
from ..guards import guarded, settle
from ..notation import parse
from ..rolls import ability_modifier
from ..steps import Log, Outcome
from ..words import Word, whole
from .component import Component, Kind
from .index import Rule
from .vehicle import Integrity, Vehicle
from .weapon import Weapon


class PersonalWeapon(Word):
    """What a crew member may carry."""

    SLING = "sling"
    SHORTBOW = "shortbow"
    LONGBOW = "longbow"
    LIGHT_CROSSBOW = "light crossbow"
    HEAVY_CROSSBOW = "heavy crossbow"


_DAMAGE_AND_RANGE = {
    PersonalWeapon.SLING: ("1d4 bludgeoning", 30, 120),
    PersonalWeapon.SHORTBOW: ("1d6 piercing", 80, 320),
    PersonalWeapon.LONGBOW: ("1d8 piercing", 150, 600),
    PersonalWeapon.LIGHT_CROSSBOW: ("1d8 piercing", 80, 320),
    PersonalWeapon.HEAVY_CROSSBOW: ("1d10 piercing", 100, 400),
}


@dataclass(frozen=True, kw_only=True)
class Crew:
    """One character aboard a vehicle."""

    name: str = entry("What they are called")
    station: str = entry("The name of the component that they are in")
    dexterity: int = entry("Their Dexterity score", 12, low=1, high=30)
    proficiency: int = entry("Their proficiency bonus", 2, high=10)
    proficient: bool = entry("Whether they are proficient with this vehicle", True)
    ac: int = entry("Their armor class, before cover", 12, low=1, high=50)
    max_hit_points: int = entry("Their hit points when unhurt", 11, low=1, key="hit_points")
    weapon: PersonalWeapon = entry("The personal weapon that they carry", PersonalWeapon.LONGBOW)

    damage: int = 0
    initiative: int = 0

    def __post_init__(self) -> None:
        settle(self)
        if self.damage < 0:
            raise RulesError(f"Damage must be from 0 upward, not {self.damage}.")

    @property
    def hit_points(self) -> int:
        """What they have left. At 0 they are down."""
        return max(0, self.max_hit_points - self.damage)

    @property
    def arms(self) -> Weapon:
        """Their personal weapon, with their own Dexterity and proficiency worked in."""
        modifier = ability_modifier(self.dexterity)
        damage, normal_range, long_range = _DAMAGE_AND_RANGE[self.weapon]
        return Weapon(
            name=self.weapon.value,
            bonus=modifier + self.proficiency,
            damage=parse(damage)._replace(modifier=modifier),
            normal_range=normal_range,
            long_range=long_range,
        )

    def with_hit_points(self, hit_points: int) -> Crew:
        """Set the hit points by hand."""
        left = whole(hit_points, "Hit points", 0, self.max_hit_points)
        return replace(self, damage=self.max_hit_points - left)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return (
            f"{self.name} ({self.station}): {self.hit_points} of {self.max_hit_points} hit points"
        )


@guarded
def muster(vehicle: Vehicle) -> tuple[Crew, ...]:
    """A stock crew: a pilot, and a gunner for each weapon that the pilot cannot run alone."""
    pilots = [Crew(name="Pilot", station=each.name) for each in vehicle.fitted(Kind.CONTROL)[:1]]
    manned = [
        each.name
        for each in vehicle.fitted(Kind.WEAPON)
        if each.weapon and (each.weapon.preparation or not (pilots and each.fires_from_helm))
    ]
    gunners = [Crew(name=f"Gunner {n}", station=name) for n, name in enumerate(manned, 1)]
    return (*pilots, *gunners) or (Crew(name="Hand", station=vehicle.components[0].name),)


@guarded
def change_station(vehicle: Vehicle, crew: Crew, station: Component | str) -> Outcome[Crew]:
    """Walk to another component. It takes the character's movement, and not their action."""
    require_able(vehicle, crew, Rule.TURN_ORDER)
    moved = replace(crew, station=vehicle.component(station).name)
    with Log() as log:
        template = "{crew} goes to {station}."
        log.add(Rule.TURN_ORDER, template, after=moved, crew=crew.name, station=moved.station)
    return Outcome(moved, log.steps, "moved")


def require_able(vehicle: Vehicle, crew: Crew | None, rule: Rule) -> None:
    """Refuse anything done aboard a wreck, or by someone who is down."""
    if vehicle.integrity is Integrity.DESTROYED:
        raise IllegalActionError(rule, f"{vehicle.name} is destroyed.")
    if crew and not crew.hit_points:
        raise IllegalActionError(rule, f"{crew.name} is down, and cannot act.")


def require_working(vehicle: Vehicle, component: Component) -> None:
    """Refuse the use of a component that is harmed or short of power."""
    if not component.works:
        reason = f"{component.name} cannot be used while {component.condition}."
        raise IllegalActionError(Rule.OUT_OF_ACTION, reason)
    if not vehicle.powers(component):
        held = component.power_points if vehicle.has_power else 0
        reason = f"Too few Power Points reach {component.name}: {held} of {component.power_needed}."
        raise IllegalActionError(Rule.POWER, reason)


def require_kind(vehicle: Vehicle, name: Component | str, kind: Kind, rule: Rule) -> Component:
    """A component by name, if it is of the kind that an action calls for."""
    component = vehicle.component(name)
    if component.kind is not kind:
        raise IllegalActionError(rule, f"{component.name} is not of kind {kind}.")
    return component


def require_station(
    vehicle: Vehicle, crew: Crew | None, stations: tuple[Component, ...], rule: Rule
) -> None:
    """Refuse unless the character is at one of these, and it works. None is anyone who is."""
    require_able(vehicle, crew, rule)
    if not stations:
        raise IllegalActionError(rule, f"{vehicle.name} has no station for that.")
    if crew is None:
        station = max(stations, key=lambda each: each.works and vehicle.powers(each))
    elif (station := vehicle.component(crew.station)) not in stations:
        wanted = " or ".join(each.name for each in stations)
        raise IllegalActionError(rule, f"{crew.name} is at {station}, and must be at {wanted}.")
    require_working(vehicle, station)
