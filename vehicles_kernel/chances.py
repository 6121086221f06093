"""Exact odds: run a rule once for every way its dice can fall."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from fractions import Fraction
from functools import lru_cache, partial
from itertools import accumulate, product
from math import lcm
from typing import Any, TypeVar

from .dice import Dice
from .drawn import Drawn
from .errors import RulesError
from .notation import Expression, parse
from .rolls import Check, Roll, judge, kept

T = TypeVar("T")
G = TypeVar("G", bound=Hashable)
H = TypeVar("H", bound=Hashable)

MOST_BRANCHES = 250_000
MOST_ROLLS = 200

# The ways one roll can go, each with its weight, and the sum of the weights.
Fork = tuple[Sequence[tuple[T, int]], int]


def percent(chance: Fraction | float) -> str:
    """A chance to one decimal place, never rounded to a false 0% or 100%."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1:
        return ">99.9%"
    return f"{100 * float(chance):.1f}".removesuffix(".0") + "%"


class Odds(dict[H, Fraction], Drawn):
    """Each possible result with its exact chance. An impossible one has chance 0."""

    def __missing__(self, result: H) -> Fraction:
        return Fraction(0)

    def chance(self, test: Callable[[H], object]) -> Fraction:
        """The chance of a result that passes the test."""
        return sum((chance for result, chance in self.items() if test(result)), Fraction(0))

    def then(self, rule: Callable[[H, Dice], G]) -> Odds[G]:
        """The odds after one more rule. Paths that reached the same result go on as one."""
        return _tally(
            (after, weight * chance.numerator, out_of * chance.denominator)
            for before, chance in self.items()
            for after, weight, out_of in branches(partial(rule, before))
        )

    @property
    def mean(self: Odds[int]) -> Fraction:
        """The average of numeric results."""
        return sum((result * chance for result, chance in self.items()), Fraction(0))

    def __str__(self) -> str:
        return "\n".join(f"{result}: {percent(chance)}" for result, chance in self.items())


def odds(rule: Callable[[Dice], H]) -> Odds[H]:
    """The exact chance of each thing that `rule(dice)` can return."""
    if not callable(rule):
        raise RulesError('Give a function of the dice, such as lambda dice: dice.roll("d6").total.')
    return _tally(branches(rule))


def expected(rule: Callable[[Dice], Fraction]) -> Fraction:
    """The exact average of what `rule(dice)` returns. Quicker than `Odds.mean`, with no tally."""
    return sum((value * weight / out_of for value, weight, out_of in branches(rule)), Fraction(0))


def _tally(ways: Iterable[tuple[H, int, int]]) -> Odds[H]:
    weights: defaultdict[H, Counter[int]] = defaultdict(Counter)
    for result, weight, out_of in ways:
        try:
            weights[result][out_of] += weight
        except TypeError:
            raise RulesError(
                "Odds count plain results. Return a number, a word, a tuple or a “.verdict”."
            ) from None
    results = list(weights)
    with suppress(TypeError):  # results with no order stay as they were found
        results = sorted(results, key=_rank)
    return Odds(
        (result, sum((Fraction(n, d) for d, n in weights[result].items()), Fraction(0)))
        for result in results
    )


def _rank(result: object) -> Any:
    return list(type(result)).index(result) if isinstance(result, Enum) else result


def branches(rule: Callable[[Dice], T]) -> Iterator[tuple[T, int, int]]:
    """Each way the rule can go: its result, and its chance as numerator and denominator."""
    dice = _EveryWay()
    for _ in range(MOST_BRANCHES):
        yield rule(dice), dice.weight, dice.out_of
        if not dice.next_way():
            return
    raise RulesError(f"Exact odds stop at {MOST_BRANCHES:,} ways for the dice to fall.")


class _EveryWay(Dice):
    """Dice that walk the tree of results, one path for each run of the rule."""

    def __init__(self) -> None:
        self._path: list[list[int]] = []  # for each roll: the way taken, and the last there is
        self._depth = 0
        self.weight = self.out_of = 1

    def next_way(self) -> bool:
        path = self._path
        while path and path[-1][0] == path[-1][1]:
            path.pop()
        if path:
            path[-1][0] += 1
        self._depth = 0
        self.weight = self.out_of = 1
        return bool(path)

    def _take(self, fork: Fork[T]) -> T:
        ways, out_of = fork
        if self._depth == len(self._path):
            if self._depth == MOST_ROLLS:
                raise RulesError(f"Exact odds stop at {MOST_ROLLS} rolls in a row.")
            self._path.append([0, len(ways) - 1])
        result, weight = ways[self._path[self._depth][0]]
        self._depth += 1
        self.weight *= weight
        self.out_of *= out_of
        return result

    def roll(self, dice: str | int | Expression, purpose: str = "") -> Roll:
        return self._take(_totals(parse(dice)))

    def _d20(self, modifier: int, target: int, purpose: str, edge: int, threat: int) -> Check:
        return self._take(_verdicts(modifier, target, edge, threat))

    def until_settled(self, attempt: Callable[[Dice], T | None]) -> T:
        ways = [way for way in branches(attempt) if way[0] is not None]
        if not ways:
            raise RulesError("That roll is a tie however the dice fall.")
        scale = lcm(*(out_of for _, _, out_of in ways))
        weights: Counter[Any] = Counter()
        for result, weight, out_of in ways:
            weights[result] += weight * scale // out_of
        settled: T = self._take((list(weights.items()), weights.total()))
        return settled


@lru_cache(maxsize=64)
def _totals(expression: Expression) -> Fork[Roll]:
    lowest, weights = expression.modifier, [1]
    for count, sides, sign in expression.pools:
        lowest += count if sign > 0 else -count * sides
        for _ in range(count):
            # Adding a die sums a sliding window of the old weights.
            running = list(accumulate(weights + [0] * (sides - 1)))
            weights = [a - b for a, b in zip(running, [0] * sides + running, strict=False)]
    lone_die = [(pool.dice, pool.sign) for pool in expression.pools] == [(1, 1)]
    ways = [
        (Roll(expression, lowest + above, (above + 1,) if lone_die else None), weight)
        for above, weight in enumerate(weights)
    ]
    return ways, sum(weights)


@lru_cache(maxsize=3)
def _kept_faces(edge: int) -> Counter[int]:
    return Counter(kept(faces, edge) for faces in product(range(1, 21), repeat=2 if edge else 1))


@lru_cache(maxsize=1024)
def _verdicts(modifier: int, target: int, edge: int, threat: int) -> Fork[Check]:
    weights: Counter[Check] = Counter()
    for face, weight in _kept_faces(edge).items():
        weights[replace(judge((face,), modifier, target, edge, threat), shown=None)] += weight
    return list(weights.items()), weights.total()
