"""The steer action, and losing and regaining control."""

from __future__ import annotations

from dataclasses import replace

from ..dice import Dice
from ..errors import IllegalActionError
from ..grid import Heading
from ..guards import guarded
from ..steps import Log
from ..words import whole
from .crew import Crew
from .hands import able, in_fight, move_hands, piloting
from .house import HOUSE, House
from .index import Rule
from .states import Control, Hands
from .vessel import Vessel, VesselOutcome


def turning_limit(vessel: Vessel) -> int:
    """The most that one steer action can turn it, in degrees."""
    if vessel.grappled:
        return 0
    return vessel.glide.turn if vessel.glide and not vessel.has_power else vessel.turn


def angle(start: Heading, end: Heading) -> int:
    """The shorter turn between two headings."""
    clockwise = (end.degrees - start.degrees) % 360
    return min(clockwise, 360 - clockwise)


@guarded
def headings(vessel: Vessel) -> list[Heading]:
    """Every heading that one steer action can reach."""
    return [each for each in Heading if angle(vessel.heading, each) <= turning_limit(vessel)]


@guarded
def steer(
    vessel: Vessel, heading: Heading | str | None = None, speed: int | None = None
) -> VesselOutcome:
    """A steer action: keep or regain control, and set a new heading and speed if given."""
    able(vessel, vessel.pilot)
    if vessel.control is Control.SPIRALING:
        reason = f"{vessel.name} is spiraling, and steering is not enough to stop it."
        raise IllegalActionError(Rule.SPIRAL, reason)
    heading = vessel.heading if heading is None else Heading(heading)
    speed = vessel.current_speed if speed is None else whole(speed, "The speed", 0)
    if speed or heading is not vessel.heading:
        not_grappled(vessel)
    if heading not in headings(vessel):
        reason = f"{vessel.name} turns at most {turning_limit(vessel)}° in one steer action."
        raise IllegalActionError(Rule.MOVEMENT, reason)
    if speed > vessel.top_speed:
        if vessel.has_power:
            reason = f"{vessel.name} has a top speed of {vessel.top_speed} ft, and cannot run."
            raise IllegalActionError(Rule.MOVEMENT, reason)
        reason = f"{vessel.name} has no power, and glides at {vessel.top_speed} ft at most."
        raise IllegalActionError(Rule.DISABLED, reason)
    log = Log()
    return VesselOutcome(set_course(vessel, heading, speed, log), log.steps)


def set_course(vessel: Vessel, heading: Heading, speed: int, log: Log) -> Vessel:
    """Carry out a steer action that is known to be legal."""
    vessel = _grip(vessel, log)
    template = "{pilot} steers {vessel} {heading} at {speed} ft."
    template = template if speed else "{pilot} holds {vessel} still, facing {heading}."
    if vessel.control is Control.OUT_OF_CONTROL:
        template += " It is back in control."
    vessel = replace(
        vessel, heading=heading, current_speed=speed, control=Control.IN_CONTROL, steered=True
    )
    facts = {"pilot": vessel.pilot.name, "vessel": vessel.name, "heading": heading, "speed": speed}
    log.add(Rule.STEERING, template, facts, after=vessel)
    return vessel


def _grip(vessel: Vessel, log: Log) -> Vessel:
    return move_hands(vessel, Hands.BOTH, log) if vessel.hands is Hands.NONE else vessel


def not_grappled(vessel: Vessel) -> None:
    """Refuse any movement by a grappled vessel."""
    if vessel.grappled:
        raise IllegalActionError(Rule.GRAPPLING, f"{vessel.name} is grappled, and cannot move.")


def in_control(vessel: Vessel) -> None:
    """Refuse a maneuver by a vessel that is not answering its helm."""
    able(vessel, vessel.pilot)
    not_grappled(vessel)
    if vessel.control is Control.SPIRALING:
        raise IllegalActionError(Rule.SPIRAL, f"{vessel.name} is spiraling.")
    if vessel.control is Control.OUT_OF_CONTROL:
        reason = f"{vessel.name} is out of control, and needs a steer action first."
        raise IllegalActionError(Rule.STEERING, reason)


@guarded
def take_helm(vessel: Vessel, member: Crew | str) -> VesselOutcome:
    """Another character becomes the pilot, which counts as a steer action on the same course."""
    member = vessel.member(member)
    able(vessel, member)
    if member is vessel.pilot:
        raise IllegalActionError(Rule.STEERING, f"{member.name} already has the helm.")
    if vessel.pilot.turned and not vessel.pilot.down:
        reason = f"{vessel.pilot.name} is turned, and will not give up the controls."
        raise IllegalActionError(Rule.TURNING, reason)
    log = Log()
    vessel = replace(
        vessel, at_helm=vessel.crew.index(member), hands=Hands.BOTH, light_off_hand=False
    )
    log.add(Rule.STEERING, "{pilot} takes the helm.", after=vessel, pilot=member.name)
    if vessel.control is not Control.SPIRALING:
        vessel = set_course(vessel, vessel.heading, vessel.current_speed, log)
    return VesselOutcome(vessel, log.steps)


def spiraling(vessel: Vessel) -> Vessel:
    """The vessel falling where it is."""
    if vessel.control is Control.CRASHED:
        return vessel
    return replace(vessel, control=Control.SPIRALING, current_speed=0, may_ram=False)


@guarded
def spiral(vessel: Vessel) -> VesselOutcome:
    """Start a spiral for a cause outside these rules, such as a failed stunt."""
    in_fight(vessel)
    log, vessel = Log(), spiraling(vessel)
    log.add(Rule.SPIRAL, "{vessel} begins to spiral.", after=vessel, vessel=vessel.name)
    return VesselOutcome(vessel, log.steps, vessel.control)


@guarded
def regain_control(vessel: Vessel, dice: Dice, *, house: House = HOUSE) -> VesselOutcome:
    """A Piloting check to end a spiral, made as a steer action."""
    able(vessel, vessel.pilot, fleeing=True)
    if vessel.control is not Control.SPIRALING:
        raise IllegalActionError(Rule.SPIRAL, f"{vessel.name} is not spiraling.")
    if not (vessel.has_power or vessel.can_glide):
        reason = f"{vessel.name} has no power and cannot glide, so nothing can stop the spiral."
        raise IllegalActionError(Rule.SPIRAL, reason)
    with Log() as log:
        vessel = _grip(vessel, log)
        check = dice.check(piloting(vessel).total, house.regain_dc, "Piloting")
        template = "{pilot} cannot pull {vessel} out of the spiral."
        if check.passed:
            vessel = replace(vessel, control=Control.IN_CONTROL, steered=True)
            template = "{pilot} pulls {vessel} out of the spiral."
        facts = {"pilot": vessel.pilot.name, "vessel": vessel.name}
        log.add(Rule.SPIRAL, template, facts, roll=check, after=vessel)
    return VesselOutcome(vessel, log.steps, vessel.control)
