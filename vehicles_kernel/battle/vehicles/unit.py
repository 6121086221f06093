"""A vehicle with its crew, as one piece on the table."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from ...vehicles import Crew, Integrity, Kind, Scene, Vehicle, sight
from ..fray import Standing


@dataclass(frozen=True)
class Unit:
    """A vehicle, those aboard, and whose side they are on."""

    vehicle: Vehicle
    crew: tuple[Crew, ...]
    side: str

    @cached_property
    def afloat(self) -> bool:
        """Whether it is anything but a wreck."""
        return self.vehicle.integrity is not Integrity.DESTROYED

    @cached_property
    def fighting(self) -> bool:
        """Whether anyone aboard can still act."""
        return self.afloat and any(each.hit_points for each in self.crew)

    @cached_property
    def adrift(self) -> bool:
        """Whether it is under way with nothing left to steer it by."""
        helms = self.vehicle.fitted(Kind.CONTROL)
        return self.vehicle.current_speed > 0 and not any(each.works for each in helms)

    @cached_property
    def reach(self) -> int:
        """The longest range of any weapon aboard that can still be used."""
        mounted = (each.weapon for each in self.vehicle.working(Kind.WEAPON) if each.weapon)
        weapons = (*mounted, *(each.arms for each in self.crew if each.hit_points))
        return max((max(each.normal_range, each.long_range) for each in weapons), default=0)

    def is_leaving(self, foe: Unit, scene: Scene) -> bool:
        """Whether neither can reach the other, and its heading brings it no nearer."""
        now = self.vehicle
        feet = sight(now, foe.vehicle, scene).distance
        if feet <= max(self.reach, foe.reach):
            return False
        onward = replace(now, square=now.square.ahead(now.heading, 1))
        return sight(onward, foe.vehicle, scene).distance >= feet

    @cached_property
    def standing(self) -> Standing:
        """Worked out once, since most units come through an action unchanged."""
        vehicle = self.vehicle
        troubles = [] if vehicle.integrity is Integrity.SOUND else [str(vehicle.integrity)]
        if self.afloat and not self.fighting:
            troubles.append("crew down")
        losses = [f"{each.name} {each.condition}" for each in vehicle.components if not each.works]
        losses += [f"{each.name} down" for each in self.crew if not each.hit_points]
        height = f"{'↑' if vehicle.altitude > 0 else '↓'}{abs(vehicle.altitude)}"
        return Standing(
            vehicle,
            self.side,
            self.crew,
            self.fighting,
            vehicle.current_speed,
            height if vehicle.altitude else "",
            tuple(troubles),
            tuple(losses),
        )

    def member(self, name: str) -> Crew:
        """One of the crew, by their exact name."""
        return next(each for each in self.crew if each.name == name)

    def with_member(self, name: str, new: Crew) -> Unit:
        """The unit with one of its crew replaced."""
        return replace(self, crew=tuple(new if each.name == name else each for each in self.crew))
