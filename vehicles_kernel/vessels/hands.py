"""Flying with two hands, one or none."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ..errors import IllegalActionError
from ..guards import guarded
from ..steps import Log
from ..words import signed
from .armor import Modifiers
from .crew import Crew
from .index import Rule
from .states import Control, Hands
from .vessel import Vessel, VesselOutcome


class Penalties(NamedTuple):
    """What each hand suffers while the two do different things."""

    primary: int
    off: int

    def __str__(self) -> str:
        return f"{signed(self.primary)} / {signed(self.off)}"


@guarded
def hand_penalties(
    *, ambidexterity: bool = False, two_weapon_fighting: bool = False, light: bool = False
) -> Penalties:
    """The penalties for fighting with two weapons. `light` is a light weapon in the off hand."""
    primary = -6 + 2 * two_weapon_fighting + 2 * light
    return Penalties(primary, primary if ambidexterity else primary - 4)


@guarded
def hand_penalty(vessel: Vessel, *, on_controls: bool) -> int:
    """The pilot's penalty with the hand that is on the controls, or else with the other."""
    if vessel.one_handed or vessel.hands in (Hands.BOTH, Hands.NONE):
        return 0
    penalties = hand_penalties(
        ambidexterity=vessel.pilot.ambidexterity,
        two_weapon_fighting=vessel.pilot.two_weapon_fighting,
        light=vessel.light_off_hand,
    )
    return penalties.primary if (vessel.hands is Hands.PRIMARY) == on_controls else penalties.off


@guarded
def piloting(vessel: Vessel) -> Modifiers:
    """What the pilot adds to a Piloting check. With no hand on the controls, skill is no help."""
    if vessel.hands is Hands.NONE:
        return Modifiers()
    penalty = hand_penalty(vessel, on_controls=True)
    return Modifiers({"Piloting": vessel.pilot.piloting, "one hand": penalty})


def able(vessel: Vessel, member: Crew, *, fleeing: bool = False) -> None:
    """Refuse an action by someone who cannot act. A turned pilot takes only `fleeing` ones."""
    in_fight(vessel)
    if member.down:
        raise IllegalActionError(Rule.SEQUENCE, f"{member.name} is down, and cannot act.")
    if member.turned and not fleeing:
        raise IllegalActionError(Rule.TURNING, f"{member.name} is turned, and can only flee.")


def in_fight(vessel: Vessel) -> None:
    """Refuse anything done by or to a wreck."""
    if vessel.control is Control.CRASHED:
        raise IllegalActionError(Rule.SPIRAL, f"{vessel.name} has crashed.")
    if vessel.lost:
        raise IllegalActionError(Rule.DESTROYED, f"{vessel.name} is destroyed.")


@guarded
def set_hands(vessel: Vessel, hands: Hands | str, *, light: bool = False) -> VesselOutcome:
    """Choose which hands stay on the controls. `light` puts a light weapon in a free off hand."""
    able(vessel, vessel.pilot)
    log = Log()
    return VesselOutcome(move_hands(vessel, Hands(hands), log, light=light), log.steps)


def move_hands(vessel: Vessel, hands: Hands, log: Log, *, light: bool = False) -> Vessel:
    """Change the pilot's grip, willingly or not, and lose control if it is now empty."""
    light = light and hands is Hands.PRIMARY
    if (hands, light) == (vessel.hands, vessel.light_off_hand):
        return vessel
    vessel = replace(vessel, hands=hands, light_off_hand=light)
    template = "{pilot} has both hands on the controls."
    if hands is Hands.NONE:
        template = "{pilot} has no hand on the controls."
        if vessel.control is Control.IN_CONTROL:
            vessel = replace(vessel, control=Control.OUT_OF_CONTROL)
            template += " {vessel} is out of control."
    elif vessel.one_handed and hands is not Hands.BOTH:
        template = "{pilot} frees a hand, which costs nothing on {vessel}."
    elif hands is not Hands.BOTH:
        template = (
            "{pilot} flies with the {hands} hand: {flying} to Piloting, {other} with the other."
        )
    log.add(
        Rule.HANDS,
        template,
        after=vessel,
        pilot=vessel.pilot.name,
        vessel=vessel.name,
        hands=hands,
        flying=signed(hand_penalty(vessel, on_controls=True)),
        other=signed(hand_penalty(vessel, on_controls=False)),
    )
    return vessel


def free_a_hand(vessel: Vessel, log: Log, *, light: bool = False) -> Vessel:
    """A pilot with a job to do gives it the primary hand, unless one is free already."""
    hands = Hands.OFF if vessel.hands is Hands.BOTH else vessel.hands
    return move_hands(vessel, hands, log, light=light)
