"""The special attacks that vessels cannot make, and turning an undead pilot."""

from __future__ import annotations

from typing import NoReturn

from ..errors import IllegalActionError
from ..guards import guarded
from ..steps import Log
from .hands import able
from .index import Rule
from .scene import Scene
from .sky import Sky, SkyOutcome, bearing
from .states import Control
from .steering import angle, headings, set_course
from .vessel import Vessel, VesselOutcome

TURNED_ROUNDS = 10


@guarded
def bull_rush(target: Vessel) -> NoReturn:
    """Always refused."""
    reason = f"No vessel can bull rush {target.name}. Enter its square and ram it instead."
    raise IllegalActionError(Rule.BULL_RUSH, reason)


@guarded
def disarm(target: Vessel) -> NoReturn:
    """Always refused."""
    reason = f"{target.name} cannot be disarmed. Attack the weapon as an object instead."
    raise IllegalActionError(Rule.DISARM, reason)


@guarded
def overrun(target: Vessel) -> NoReturn:
    """Always refused."""
    reason = f"No vessel can overrun {target.name}. Fly through its square, or ram it, instead."
    raise IllegalActionError(Rule.OVERRUN, reason)


@guarded
def trip(target: Vessel) -> NoReturn:
    """Always refused."""
    reason = f"{target.name} cannot be tripped. To stop it moving, grapple it instead."
    raise IllegalActionError(Rule.TRIP, reason)


@guarded
def turn_pilot(sky: Sky, vessel: Vessel | str, cleric_aboard: Vessel | str) -> SkyOutcome:
    """Apply a cleric's successful turning attempt to a vessel's pilot."""
    vessel, source, scene = sky[vessel], sky[cleric_aboard], Scene(sky)
    pilot = vessel.pilot
    able(vessel, pilot, fleeing=True)
    if not pilot.undead:
        raise IllegalActionError(Rule.TURNING, f"{pilot.name} is not undead.")
    after = scene.put(vessel.with_part(pilot, turned=TURNED_ROUNDS, turned_by=source.name))
    template = "{pilot} is turned, and will fly away from {source} for {rounds} rounds."
    facts = {"pilot": pilot.name, "source": source.name, "rounds": TURNED_ROUNDS}
    scene.add(Rule.TURNING, template, facts, after=after)
    return scene.outcome()


def flee(sky: Sky, vessel: Vessel) -> VesselOutcome:
    """A turned pilot's steer action: as straight and as fast from the cleric as the vessel can."""
    log, pilot = Log(), vessel.pilot
    log.add(Rule.TURNING, "{pilot} keeps the controls, and tries to flee.", pilot=pilot.name)
    if vessel.control is not Control.SPIRALING:
        away = bearing(sky[pilot.turned_by].square, vessel.square) or vessel.heading
        heading = min(headings(vessel), key=lambda each: angle(each, away))
        with log.consequences():
            vessel = set_course(vessel, heading, vessel.top_speed, log)
    return VesselOutcome(vessel, log.steps)
