"""The two tables behind long odds, each indexed by the count of ordinary and of heavy hits."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from ..chances import branches, odds
from ..damage_roll import roll_damage
from ..dice import Dice
from ..errors import RulesError
from ..notation import Expression, parse
from ..steps import Log
from .damage import Impact, after_defenses, impact, require_standing
from .index import Rule
from .vehicle import Vehicle

S = TypeVar("S", bound=Hashable)

# The totals of damage to keep track of, times the totals that one hit can deal.
MOST_SUMS = 250_000


class HitPointTable:
    """The chance of one given run of ordinary and heavy hits, with hit points still left."""

    def __init__(self, vehicle: Vehicle, damage: str | int | Expression, hits: int) -> None:
        require_standing(vehicle)
        rolled = parse(damage)
        taken = odds(
            lambda dice: after_defenses(
                vehicle, *roll_damage(rolled, None, dice, Log(), Rule.DAMAGE)
            )
        )
        if min(vehicle.hit_points, hits * (max(taken) - min(taken))) * len(taken) > MOST_SUMS:
            raise RulesError("That is too many dice against too many hit points for exact odds.")
        self._hit_points = vehicle.hit_points
        self._kinds: dict[Impact, dict[int, float]] = {kind: {} for kind in Impact}
        for amount, chance in taken.items():
            self._kinds[impact(vehicle, amount)][amount] = float(chance)
        self.lands = float(
            taken.chance(lambda amount: impact(vehicle, amount) is not Impact.BOUNCE)
        )
        self.bounce = 1 - self.lands
        self._totals = {(0, 0): {0: 1.0}}

    def afloat(self, ordinary: int, heavy: int) -> float:
        """The chance of these hits, in one given order, with the vehicle still standing."""
        return sum(self._taken(ordinary, heavy).values())

    def sunk_by_next(self, ordinary: int, heavy: int) -> float:
        """The chance of the same, and that the next hit takes the last hit point."""
        still = self.afloat(ordinary + 1, heavy) + self.afloat(ordinary, heavy + 1)
        return self.afloat(ordinary, heavy) * self.lands - still

    def _taken(self, ordinary: int, heavy: int) -> dict[int, float]:
        if (ordinary, heavy) not in self._totals:
            before = self._taken(ordinary - 1, heavy) if ordinary else self._taken(0, heavy - 1)
            totals: defaultdict[int, float] = defaultdict(float)
            for amount, chance in self._kinds[
                Impact.ORDINARY if ordinary else Impact.HEAVY
            ].items():
                room = self._hit_points - amount
                for total, weight in before.items():
                    if total < room:
                        totals[total + amount] += chance * weight
            self._totals[ordinary, heavy] = totals
        return self._totals[ordinary, heavy]


class WearTable(Generic[S]):
    """The states that hits lead to, summed over every order in which they could come.

    `blow(state, heavy)` gives the next states that are still of interest, with their chances.
    It is asked once about each state, and states go by number, which is quicker to look up.
    """

    def __init__(
        self,
        start: S,
        blow: Callable[[S, bool], Iterable[tuple[S, float]]],
        goes_on: Callable[[S], bool] | None = None,
    ) -> None:
        self._blow, self._goes_on = blow, goes_on
        self._states, self._numbers = [start], {start: 0}
        self._moves: dict[bool, dict[int, list[tuple[int, float]]]] = {False: {}, True: {}}
        self._cells = {(0, 0): {0: 1.0}}

    def after(self, ordinary: int, heavy: int) -> list[tuple[S, float]]:
        """Each state with its weight."""
        return [(self._states[n], weight) for n, weight in self._cell(ordinary, heavy).items()]

    def _cell(self, ordinary: int, heavy: int) -> dict[int, float]:
        if (ordinary, heavy) not in self._cells:
            # Either kind of hit ends in an ordinary blow, so one pass serves both.
            weights = self._struck(self._before(ordinary, heavy - 1), heavy=True)
            for number, weight in self._before(ordinary - 1, heavy).items():
                weights[number] += weight
            self._cells[ordinary, heavy] = self._struck(weights, heavy=False)
        return self._cells[ordinary, heavy]

    def _before(self, ordinary: int, heavy: int) -> dict[int, float]:
        cell = self._cell(ordinary, heavy) if min(ordinary, heavy) >= 0 else {}
        if goes_on := self._goes_on:
            return {n: weight for n, weight in cell.items() if goes_on(self._states[n])}
        return cell

    def _struck(self, weights: dict[int, float], *, heavy: bool) -> defaultdict[int, float]:
        moves, after = self._moves[heavy], defaultdict[int, float](float)
        for number, weight in weights.items():
            if number not in moves:
                ways = self._blow(self._states[number], heavy)
                moves[number] = [(self._number(state), chance) for state, chance in ways]
            for next_number, chance in moves[number]:
                after[next_number] += weight * chance
        return after

    def _number(self, state: S) -> int:
        number = self._numbers.setdefault(state, len(self._states))
        if number == len(self._states):
            self._states.append(state)
        return number


def spread(rule: Callable[[Dice], S]) -> dict[S, float]:
    """`odds` in floating point, which is several times quicker than fractions."""
    chances: defaultdict[S, float] = defaultdict(float)
    for result, weight, out_of in branches(rule):
        chances[result] += weight / out_of
    return chances
