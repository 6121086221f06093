"""Exact odds over several hits or rounds, found by running the rules themselves."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from ..chances import Odds, branches, odds
from ..damage_roll import roll_damage
from ..dice import Dice
from ..errors import RulesError
from ..notation import parse
from ..steps import Log
from ..words import whole
from .crew import STOCK_PILOT
from .damage import Damage, repair, take_damage
from .index import Rule
from .resistances import damage_taken
from .sequence import end_round
from .states import Condition
from .vessel import Vessel

MOST_HITS = 100
MOST_PATHS = 1_000_000

# All that the next hit depends on: the damage so far, and which effects have fired.
Wear = tuple[int, tuple[bool, ...]]


class Fate(NamedTuple):
    """The chances after some number of hits."""

    disabled: float  # at 0 hit points or fewer, so failing and destroyed count too
    destroyed: float


def fates(vessel: Vessel, damage: Damage, hits: int = 20) -> list[Fate]:
    """The fate after each of 1 to `hits` hits: none critical, and no round ending between them."""
    hits, dice = whole(hits, "The number of hits", 1, MOST_HITS), parse(damage)
    kind, vessel = dice.damage_type, _bare(vessel)
    rolled = odds(lambda each: roll_damage(dice, None, each, Log(), Rule.HIT_POINTS)[0])
    blows = [(n, damage_taken(vessel, n, kind), float(chance)) for n, chance in rolled.items()]
    examples: dict[Wear, Vessel] = {}
    known: dict[Wear, list[tuple[Wear, float]]] = {}

    def wear(vessel: Vessel) -> Wear:
        key = (vessel.damage, tuple(effect.fired for effect in vessel.effects))
        examples.setdefault(key, vessel)
        return key

    now, paths, found = {wear(vessel): 1.0}, 0, []
    for _ in range(hits):
        if (paths := paths + len(now) * len(blows)) > MOST_PATHS:
            raise RulesError("There are too many ways for that to go. Try fewer hits or dice.")
        after: defaultdict[Wear, float] = defaultdict(float)
        for state, chance in now.items():
            if examples[state].condition is Condition.DESTROYED:
                after[state] += chance
                continue
            for amount, taken, weight in blows:
                # Hits that reach the same total go on alike, so each total is played out once.
                if (reached := (state[0] + taken, state[1])) not in known:
                    hit = partial(take_damage, examples[state], amount, damage_type=kind)
                    known[reached] = [(wear(end.vessel), n / d) for end, n, d in branches(hit)]
                for end, share in known[reached]:
                    after[end] += chance * weight * share
        now = after
        disabled = sum(chance for state, chance in now.items() if examples[state].hit_points <= 0)
        destroyed = sum(
            chance
            for state, chance in now.items()
            if examples[state].condition is Condition.DESTROYED
        )
        found.append(Fate(round(float(disabled), 12), round(float(destroyed), 12)))
    return found


def _bare(vessel: Vessel) -> Vessel:
    """The vessel without what has no bearing on its hit points, and so quicker to copy."""
    effects = tuple(replace(each, hurts_crew=False) for each in vessel.effects)
    return replace(vessel, weapons=(), features=(), crew=(STOCK_PILOT,), at_helm=0, effects=effects)


def chance_to_save(vessel: Vessel, bonus: int, *, tries: int = 1) -> Fraction:
    """The chance that a vessel escapes destruction, with so many Repair checks a round."""
    bonus, tries = whole(bonus, "The Repair bonus"), whole(tries, "Tries a round", 0, 20)

    def one_round(vessel: Vessel, dice: Dice) -> Vessel:
        for _ in range(tries):
            if vessel.condition is Condition.FAILING:
                vessel = repair(vessel, bonus, dice).vessel
        return end_round(vessel, dice).vessel

    saved, failing = Fraction(0), Odds({vessel: Fraction(1)})
    while failing:
        ends = failing.then(one_round)
        saved += ends.chance(
            lambda end: end.condition in (Condition.FUNCTIONAL, Condition.DISABLED)
        )
        failing = Odds((end, p) for end, p in ends.items() if end.condition is Condition.FAILING)
    return saved
