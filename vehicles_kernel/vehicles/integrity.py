"""Vehicle integrity: the Constitution check that follows each destroyed component."""

from __future__ import annotations

from functools import lru_cache, partial

from ..chances import Odds, odds
from ..dice import Dice
from ..guards import guarded
from ..rolls import Check, ability_modifier
from ..switches import DEFAULT, Switches
from ..words import whole
from .vehicle import FAILURES_TO_DESTROY, Integrity, Vehicle

# The fewest destroyed components that bring each DC.
INTEGRITY_DCS = {0: 5, 3: 10, 6: 15, 9: 20, 12: 25}


def integrity_dc(destroyed: int) -> int:
    """The DC once this many components are destroyed, the newest included."""
    return _dc(whole(destroyed, "The number of destroyed components", 0))


@lru_cache
def _dc(destroyed: int) -> int:
    return max(dc for least, dc in INTEGRITY_DCS.items() if destroyed >= least)


@guarded
def integrity_check(destroyed: int, constitution: int, dice: Dice) -> Check:
    """Roll one check for a vehicle with this Constitution score."""
    destroyed = whole(destroyed, "The number of destroyed components", 0)
    return roll_integrity(destroyed, whole(constitution, "Constitution", 0, 50), dice)


def roll_integrity(destroyed: int, constitution: int, dice: Dice) -> Check:
    """`integrity_check` without reading its numbers, which keeps a cascade's odds quick."""
    return dice.check(ability_modifier(constitution), _dc(destroyed), "integrity")


@guarded
def losses(vehicle: Vehicle, switches: Switches = DEFAULT) -> int:
    """How many losses count toward this vehicle's DC."""
    return vehicle.hull.losses(vehicle.wear.slots, count_slots=switches.count_slots)


def integrity_outlook(
    destroyed: int, constitution: int, *, more: int = 8, failed_checks: int = 0
) -> dict[int, Odds[Integrity]]:
    """The chance of each state as more components fall one by one, by the number destroyed."""
    destroyed = whole(destroyed, "The number of destroyed components", 0, 200)
    failed = odds(lambda _: whole(failed_checks, "Failed checks", 0, FAILURES_TO_DESTROY))
    outlook = {}
    for count in range(destroyed + 1, destroyed + 1 + whole(more, "Further losses", 1, 200)):
        failed = failed.then(partial(_one_more, count, constitution))
        outlook[count] = failed.then(lambda failures, _: Integrity.after(failures))
    return outlook


def _one_more(destroyed: int, constitution: int, failed_checks: int, dice: Dice) -> int:
    return failed_checks + (not integrity_check(destroyed, constitution, dice).passed)
