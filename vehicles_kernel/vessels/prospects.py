"""Exact odds over several hits or rounds."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from ..chances import odds
from ..damage_roll import roll_damage
from ..dice import Dice
from ..errors import RulesError
from ..guards import guarded
from ..notation import Expression, parse
from ..steps import Log
from ..words import whole
from .damage import Damage, repair, waiting_effects
from .index import Rule
from .resistances import damage_taken
from .sequence import end_round
from .states import DESTROYED_AT, Condition
from .vessel import Vessel

MOST_HITS = 100
MOST_PATHS = 1_000_000
NEGLIGIBLE = 1e-20  # even on every path at once, too small to show in twelve decimal places

Spread = dict[int, float]  # the chance of each number of hit points lost


class Fate(NamedTuple):
    """The chances after some number of hits."""

    disabled: float  # at 0 hit points or fewer, so failing and destroyed count too
    destroyed: float


@guarded
def fates(vessel: Vessel, damage: Damage, hits: int = 20) -> list[Fate]:
    """The fate after each of 1 to `hits` hits: none critical, and no round ending between them."""
    hits, blow = whole(hits, "The number of hits", 1, MOST_HITS), _loss(vessel, parse(damage))
    most, paths = vessel.max_hit_points, 0
    wreck = most - DESTROYED_AT
    blasts = [
        (effect.due_at(most), _loss(vessel, effect.damage))
        for _, effect in waiting_effects(vessel)
        if effect.damage and effect.hurts_vessel
    ]

    def add(before: Spread, loss: Spread, after: Spread) -> Spread:
        nonlocal paths
        if (paths := paths + len(before) * len(loss)) > MOST_PATHS:
            raise RulesError("There are too many ways for that to go. Try fewer hits or dice.")
        for lost, chance in before.items():
            for more, share in loss.items() if chance > NEGLIGIBLE else ():
                total = min(wreck, lost + more)
                after[total] = after.get(total, 0) + chance * share
        return after

    # Effects go off in a fixed order, so keep one spread for each number that have done so.
    stages: list[Spread] = [{vessel.damage: 1.0}, *({} for _ in blasts)]
    found = []
    for _ in range(hits):
        stages = [add(stage, blow, {}) for stage in stages]
        for (due, blast), stage, later in zip(blasts, stages, stages[1:], strict=False):
            add({lost: stage.pop(lost) for lost in list(stage) if lost >= due}, blast, later)
        found.append(Fate(_at_least(most, stages), _at_least(wreck, stages)))
    return found


def _loss(vessel: Vessel, dice: Expression) -> Spread:
    """What one roll of these dice costs the vessel, after its defenses."""
    loss: Spread = defaultdict(float)
    rolled = odds(lambda each: roll_damage(dice, None, each, Log(), Rule.HIT_POINTS)[0])
    for amount, chance in rolled.items():
        loss[damage_taken(vessel, amount, dice.damage_type)] += float(chance)
    return loss


def _at_least(points: int, stages: list[Spread]) -> float:
    chances = (chance for stage in stages for lost, chance in stage.items() if lost >= points)
    return round(sum(chances, 0.0), 12)


@guarded
def chance_to_save(vessel: Vessel, bonus: int, *, tries: int = 1) -> Fraction:
    """The chance that a vessel escapes destruction, with so many Repair checks a round."""
    bonus, tries = whole(bonus, "The Repair bonus"), whole(tries, "Tries a round", 0, 20)
    doomed = Fraction(1)
    while vessel.condition is Condition.FAILING:
        still_failing = odds(partial(_repaired, vessel, bonus))[Condition.FAILING]
        doomed *= still_failing**tries
        vessel = end_round(vessel, Dice.scripted([])).vessel
    return 1 - doomed if vessel.condition is Condition.DESTROYED else Fraction(1)


def _repaired(vessel: Vessel, bonus: int, dice: Dice) -> Condition:
    return repair(vessel, bonus, dice).vessel.condition
