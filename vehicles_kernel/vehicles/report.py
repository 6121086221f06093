"""Turns the events of a cascade into steps."""

from __future__ import annotations

from ..rolls import Check, Roll
from ..steps import Log
from ..switches import Switches
from ..words import listed
from .cascade import Witness
from .component import DESTROYED, Component, Kind, slot_label
from .hull import Wear
from .index import Rule
from .vehicle import Integrity, Vehicle

_IDLE = {
    Kind.CONTROL: "Nobody can pilot from {name}.",
    Kind.DRIVE: "The vehicle gets no movement from {name}.",
    Kind.EMITTER: "No spell can come from {name}.",
    Kind.GASBAG: "No lift comes from {name}.",
    Kind.POWER: "No power comes from {name}.",
    Kind.WEAPON: "{name} cannot attack.",
}
_INTEGRITY = {
    Integrity.COMPROMISED: "It fails. {vehicle} is compromised: disadvantage on maneuver checks "
    "and with its weapons.",
    Integrity.DESTROYED: "It fails a second time. {vehicle} is destroyed.",
}


class Report(Witness):
    """Writes a cascade into a log. The fact `place` is the slot to light on a deck plan."""

    def __init__(self, vehicle: Vehicle, log: Log, switches: Switches) -> None:
        self.start = self.vehicle = vehicle
        self.hull = vehicle.hull
        self.log = log
        self.counted = "slots" if switches.count_slots else "components"
        self.top = log.depth

    def _about(self, place: int) -> dict[str, object]:
        section, slot, components, *_ = self.hull.places[place]
        return {"place": place, "slot": f"{section} {slot_label(slot)}", "name": listed(components)}

    def located(self, place: int, roll: Roll | None, *, second: bool) -> None:
        if second:
            rule, template = Rule.HEAVY_HIT, "The heavy hit's second blow finds {slot}: {name}."
        elif roll:
            rule, template = Rule.HIT_LOCATION, "The hit finds {slot}: {name}."
        else:
            rule, template = Rule.HIT_LOCATION, "The shot was called on {name}, at {slot}."
        self.log.depth = self.top
        self.log.add(rule, template, self._about(place), roll=roll)
        self.log.depth += 1

    def passed_on(self, start: int, place: int | None) -> None:
        if place is None:
            template = "No slot is left open there, so no component is harmed."
        else:
            template = "Nothing is left to hit there, so it passes on to {slot}: {name}."
        self.log.add(Rule.PASSING_ON, template, self._about(start if place is None else place))

    def struck(self, place: int, before: Wear, after: Wear, *, heavy: bool) -> None:
        old, self.vehicle = self.vehicle, self.start.worn(after)  # its hull is already worked out
        components = self.hull.places[place].components
        was, now = (self.hull.condition(wear.slots, place) for wear in (before, after))
        rule = Rule.HEAVY_HIT if heavy else Rule.HIT_LOCATION
        if components[0].slots > 1:
            rule, verb = Rule.COMPONENT_SIZE, "still" if was is now else "now"
            template = "{name}: slot {number} is {state}, and the whole is " + verb + " {now}."
        elif len(components) > 1:
            rule, template = Rule.COMPONENT_SIZE, "{name} share the slot, and each is {state}."
        elif heavy:
            template = "{name}: {state} outright."
        elif now is DESTROYED:
            template = "{name}: damaged before, and now {state}."
        else:
            template = "{name}: {state}."
        facts = {"state": after.slots[place], "now": now, "number": self.hull.places[place].slot}
        self.log.add(rule, template, self._about(place) | facts, after=self.vehicle)
        if was is not now:
            for each in components:
                self._effect(old, self.vehicle.component(each), place)

    def _effect(self, old: Vehicle, component: Component, place: int) -> None:
        facts = {"place": place, "name": component.name, "section": component.section}
        gone = component.condition is DESTROYED
        if component.kind is Kind.ARMOR:
            was, ac = (each.armor_class(component.section) for each in (old, self.vehicle))
            change = "stays at" if ac == was else "drops to"
            self.log.add(Rule.ARMOR, "The AC of the {section} " + change + " {ac}.", facts, ac=ac)
        elif component.kind is Kind.CARGO:
            template = f"{'All' if gone else 'Half'} the cargo in {{name}} is lost."
            self.log.add(Rule.CARGO, template, facts)
        elif component.kind is Kind.BERTH:
            template = "Any vehicle in {name} is destroyed." if gone else "{name} cannot launch."
            self.log.add(Rule.BERTH, template, facts)
        elif component.kind in _IDLE and old.component(component).works:
            self.log.add(Rule.OUT_OF_ACTION, _IDLE[component.kind], facts)

    def checked_integrity(self, place: int, losses: int, check: Check, after: Wear) -> None:
        if not check.passed:
            self.vehicle = self.start.worn(after)
        upshot = "{vehicle} holds together." if check.passed else _INTEGRITY[self.vehicle.integrity]
        counted = self.counted.removesuffix("s") if losses == 1 else self.counted
        self.log.add(
            Rule.INTEGRITY if check.passed else Rule.COMPROMISED,
            "Integrity check, with {losses} " + counted + " destroyed. " + upshot,
            {"place": place, "losses": losses, "vehicle": self.vehicle.name},
            roll=check,
            after=self.vehicle,
        )

    def checked_volatile(self, place: int, check: Check) -> None:
        upshot = "nothing catches." if check.passed else "it goes up, and the slot is hit again."
        template = "Volatile check for {name}: " + upshot
        self.log.add(Rule.VOLATILE, template, self._about(place), roll=check)
        self.log.depth += 1
