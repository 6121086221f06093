"""The other actions aboard: spell emitters, Power Points and launching from a berth."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..errors import IllegalActionError
from ..guards import guarded
from ..steps import Log
from ..words import pick, whole
from .component import Component, Kind
from .crew import Crew, require_kind, require_station, require_working
from .index import Rule
from .vehicle import Vehicle, VehicleOutcome


@guarded
def switch_emitter(
    vehicle: Vehicle, emitter: Component | str, *, by: Crew | None = None
) -> VehicleOutcome:
    """Switch a spell emitter on if it is off, and off if it is on."""
    emitter = require_kind(vehicle, emitter, Kind.EMITTER, Rule.EMITTER)
    require_station(vehicle, by, (emitter, *vehicle.fitted(Kind.CONTROL)), Rule.EMITTER)
    if not (emitter.switched_on and emitter.works):  # one that is only short of power can go off
        require_working(vehicle, emitter)
    vehicle = vehicle.with_component(replace(emitter, switched_on=not emitter.switched_on))
    state = "off" if emitter.switched_on else "on"
    with Log() as log:
        template = "{who} switches {emitter} {state}"
        if emitter.spell:
            template += ", and {spell} " + ("ends" if emitter.switched_on else "takes effect")
        facts = {"who": _who(by), "emitter": emitter.name, "spell": emitter.spell}
        log.add(Rule.EMITTER, template + ".", facts, after=vehicle, state=state)
    return VehicleOutcome(vehicle, log.steps, state)


@guarded
def available_power(vehicle: Vehicle, component: Component | str) -> int:
    """The Power Points that can be drawn from a component. A harmed power component gives none."""
    component = vehicle.component(component)
    dead = not vehicle.has_power or (component.kind is Kind.POWER and not component.works)
    return 0 if dead else component.power_points


@guarded
def redirect_power(
    vehicle: Vehicle,
    source: Component | str,
    destination: Component | str,
    points: int,
    *,
    by: Crew | None = None,
) -> VehicleOutcome:
    """Move Power Points from one component to another."""
    source, destination = vehicle.component(source), vehicle.component(destination)
    points = whole(points, "The Power Points to move", 1)
    stations = (*vehicle.fitted(Kind.CONTROL), *vehicle.fitted(Kind.POWER))
    require_station(vehicle, by, stations, Rule.POWER)
    if source == destination:
        raise IllegalActionError(Rule.POWER, "Power moves from one component to a different one.")
    if not vehicle.has_power:
        raise IllegalActionError(Rule.OUT_OF_ACTION, f"{vehicle.name} has no working power source.")
    if points > (available := available_power(vehicle, source)):
        reason = f"The Power Points available in {source.name} come to {available}, not {points}."
        raise IllegalActionError(Rule.POWER, reason)
    if not destination.works:
        require_working(vehicle, destination)

    before = vehicle
    for each, gain in ((source, -points), (destination, points)):
        vehicle = vehicle.with_component(replace(each, power_gained=each.power_gained + gain))
    with Log() as log:
        template = "{who} moves {points} Power Point" + ("" if points == 1 else "s")
        facts = {"who": _who(by), "source": source.name, "to": destination.name, "points": points}
        log.add(Rule.POWER, template + " from {source} to {to}.", facts, after=vehicle)
        with log.consequences():
            for each in (source, destination):
                powered = vehicle.powers(vehicle.component(each))
                if each.works and powered != before.powers(each):
                    enough = "now enough" if powered else "no longer enough"
                    log.add(Rule.POWER, f"There is {enough} to run " + "{name}.", name=each.name)
    return VehicleOutcome(vehicle, log.steps, "redirected")


@dataclass(frozen=True, repr=False)
class Launch(VehicleOutcome):
    """The carrier afterward and, if its statistics were given, the vehicle that left it."""

    launched: Vehicle | None = None


@guarded
def launch(
    carrier: Vehicle, berth: Component | str, craft: Vehicle | str, *, by: Crew | None = None
) -> Launch:
    """Let a vehicle out of a berth. Give the vehicle itself, and it comes back placed."""
    berth = require_kind(carrier, berth, Kind.BERTH, Rule.LAUNCH)
    if not berth.can_launch:
        raise IllegalActionError(Rule.BERTH, f"{berth} cannot launch while {berth.condition}.")
    require_working(carrier, berth)
    require_station(carrier, by, (berth, *carrier.fitted(Kind.CONTROL)), Rule.LAUNCH)
    if not berth.berthed:
        raise IllegalActionError(Rule.LAUNCH, f"There is nothing in {berth.name} to launch.")
    name = pick(str(craft), berth.berthed, f"vehicle in {berth.name}")
    carrier = carrier.with_component(replace(berth, launched=(*berth.launched, name)))
    launched = None
    if isinstance(craft, Vehicle):
        speed = min(carrier.current_speed, craft.top_speed)
        launched = craft.placed(
            carrier.square, carrier.heading, altitude=carrier.altitude, speed=speed
        )
    with Log() as log:
        template = "{who} launches {name} from {berth}."
        log.add(Rule.LAUNCH, template, after=carrier, who=_who(by), name=name, berth=berth.name)
    return Launch(carrier, log.steps, "launched", launched)


def _who(crew: Crew | None) -> str:
    return crew.name if crew else "The crew"
