"""Exact long odds: what a run of hits on one section does, through the full cascade.

Components see only whether a hit is ordinary or heavy, and hit points do not care in what order
hits come. So the two are tabulated apart, by the count of each kind of hit, and then multiplied.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import count
from math import comb
from typing import NamedTuple

from ..dice import Dice
from ..drawn import Drawn
from ..guards import guarded
from ..notation import Expression
from ..switches import DEFAULT, Switches
from ..words import whole
from .cascade import Cascade, Witness
from .component import DESTROYED, Section
from .hull import Hull, Slots, Wear
from .tables import HitPointTable, WearTable, spread
from .vehicle import FAILURES_TO_DESTROY, Vehicle

MOST_HITS = 50


class Fate(NamedTuple):
    """Where a vehicle stands after some hits. The four chances sum to 1."""

    sound: float
    compromised: float
    broken_up: float  # lost to integrity checks
    shot_down: float  # lost to hit points

    @property
    def lasting(self) -> float:
        """The chance that it is still in the fight."""
        return self.sound + self.compromised


@dataclass(frozen=True)
class Attrition(Drawn):
    """A vehicle's fate after the first hit, the second and so on, as far as is worked out."""

    fates: tuple[Fate, ...]
    hits: int

    @property
    def progress(self) -> float:
        """The share of the work that is done."""
        return len(self.fates) / self.hits


@guarded
def survival(
    vehicle: Vehicle,
    section: Section | str,
    damage: str | int | Expression,
    hits: int = 20,
    *,
    switches: Switches = DEFAULT,
) -> list[float]:
    """The chance of lasting 1, 2, … `hits` hits on a section, none of them critical."""
    *_, last = attrition(vehicle, section, damage, hits, switches=switches)
    return [fate.lasting for fate in last.fates]


@guarded
def attrition(
    vehicle: Vehicle,
    section: Section | str,
    damage: str | int | Expression,
    hits: int = 20,
    *,
    switches: Switches = DEFAULT,
) -> Iterator[Attrition]:
    """Work out `survival` in full, yielding what is known after each further hit."""
    hits = whole(hits, "The number of hits", 1, MOST_HITS)
    points = HitPointTable(vehicle, damage, hits)
    wear = _wear_table(vehicle, Section(section), switches)
    fates: list[Fate] = []
    telling: list[tuple[float, float, float]] = []  # by the number of hits that did not bounce
    shot_down = 0.0
    for landed in range(hits + 1):
        sound = compromised = sunk_by_next = 0.0
        for heavy in range(landed + 1):
            if afloat := points.afloat(landed - heavy, heavy):
                by_failures = [0.0] * FAILURES_TO_DESTROY
                for state, weight in wear.after(landed - heavy, heavy):
                    by_failures[state.failed_checks] += weight
                sound += afloat * by_failures[0]
                compromised += afloat * by_failures[1]
                sunk_by_next += points.sunk_by_next(landed - heavy, heavy) * sum(by_failures)
        telling.append((sound, compromised, sunk_by_next))
        weights = [comb(landed, k) * points.bounce ** (landed - k) for k in range(landed + 1)]
        sound, compromised, sunk_by_next = (
            sum(map(float.__mul__, column, weights)) for column in zip(*telling, strict=True)
        )
        if landed:
            broken_up = 1 - sound - compromised - shot_down
            fates.append(Fate(*map(_tidy, (sound, compromised, broken_up, shot_down))))
            yield Attrition(tuple(fates), hits)
        shot_down += sunk_by_next


def _tidy(chance: float) -> float:
    """Drop floating-point dust, so that what is certain reads as certain."""
    return max(0.0, round(chance, 13))


@lru_cache(maxsize=8)
def _wear_table(vehicle: Vehicle, section: Section, switches: Switches) -> WearTable[Wear]:
    """Remembered, because a change of weapon leaves it as it is."""
    cascade = Cascade(vehicle, switches)

    @cache
    def on_sound_hull(slots: Slots, heavy: bool) -> dict[Wear, float]:
        return spread(partial(cascade.blow, Wear(slots, 0), section, heavy=heavy))

    def blow(wear: Wear, heavy: bool) -> Iterator[tuple[Wear, float]]:
        # An earlier failure changes no roll, only how many more the vehicle can bear.
        for (slots, failures), chance in on_sound_hull(wear.slots, heavy).items():
            if (failures := failures + wear.failed_checks) < FAILURES_TO_DESTROY:
                yield Wear(slots, failures), chance

    return WearTable(vehicle.wear, blow)


class _FirstLoss(Exception):
    """Ends a cascade at the first component that it destroys."""

    def __init__(self, place: int) -> None:
        self.place = place


class _Lookout(Witness):
    def __init__(self, hull: Hull) -> None:
        self.hull = hull

    def struck(self, place: int, before: Wear, after: Wear, *, heavy: bool) -> None:
        if self.hull.condition(after.slots, place) is DESTROYED:
            raise _FirstLoss(place)


@guarded
def first_to_go(
    vehicle: Vehicle,
    section: Section | str,
    damage: str | int | Expression,
    *,
    switches: Switches = DEFAULT,
) -> dict[str, float]:
    """Each component's chance of being the next destroyed, if the section is hit until one is.

    Small components go together. What is missing from 1 is the chance that none ever is.
    """
    hull, section = vehicle.hull, Section(section)
    points = HitPointTable(vehicle, damage, 2 * len(hull.places))
    cascade = Cascade(vehicle, switches, _Lookout(hull))

    def until_a_loss(wear: Wear, heavy: bool, dice: Dice) -> Wear | int:
        try:
            return cascade.blow(wear, section, dice, heavy=heavy)
        except _FirstLoss as loss:
            return loss.place

    def blow(state: Wear | int, heavy: bool) -> list[tuple[Wear | int, float]]:
        if isinstance(state, int):
            return [(state, 1.0)]
        ways = spread(partial(until_a_loss, state, heavy))
        return [(after, chance) for after, chance in ways.items() if after != state]

    table = WearTable[Wear | int](vehicle.wear, blow, goes_on=lambda state: type(state) is Wear)
    chances: defaultdict[str, float] = defaultdict(float)
    for landed in count(1):
        undecided = False
        for heavy in range(landed + 1):
            if afloat := points.afloat(landed - heavy, heavy):
                for state, weight in table.after(landed - heavy, heavy):
                    undecided |= isinstance(state, Wear)
                    for each in hull.places[state].components if isinstance(state, int) else ():
                        chances[each.name] += weight * afloat / points.lands**landed
        if not undecided:
            break
    return {name: _tidy(chances[name]) for name in sorted(chances, key=lambda name: -chances[name])}
