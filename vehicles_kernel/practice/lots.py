"""Drawing lots: the seeded choices that a question is made from."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

from ..craft import load
from ..dice import Dice
from ..vehicles import Vehicle
from ..vessels import Vessel

T = TypeVar("T")

OPTIONS = 4


class Lots(Dice):
    """Choices made with dice, since only those repeat in every version of Python."""

    def one_of(self, things: Iterable[T]) -> T:
        """Any one of them."""
        pool = list(things)
        return pool[self._faces(1, len(pool), "")[0] - 1]

    def some_of(self, things: Iterable[T], count: int) -> list[T]:
        """So many different ones."""
        pool = list(things)
        return [pool.pop(self.one_of(range(len(pool)))) for _ in range(count)]

    def between(self, low: int, high: int, step: int = 1) -> int:
        """A number from `low` to `high`, both included."""
        return self.one_of(range(low, high + 1, step))

    def toss(self) -> bool:
        """A coin."""
        return self.one_of((True, False))

    def near(self, answer: int, *slips: int, step: int = 1, low: int = 0) -> list[int]:
        """Options for a number: itself, what likely `slips` would give, and its neighbors."""
        below = self.between(0, OPTIONS - 1)  # so that its rank gives nothing away
        pool = [*slips, *(answer + way * n * step for n in range(1, OPTIONS) for way in (-1, 1))]
        possible = [each for each in dict.fromkeys(pool) if each >= low]
        under = [each for each in possible if each < answer][:below]
        return [*under, answer, *(each for each in possible if each > answer)][:OPTIONS]

    def vehicle(self, *names: str) -> Vehicle:
        """One of these bundled vehicles."""
        craft = load(self.one_of(names))
        assert isinstance(craft, Vehicle)
        return craft

    def vessel(self, *names: str) -> Vessel:
        """One of these bundled vessels."""
        craft = load(self.one_of(names))
        assert isinstance(craft, Vessel)
        return craft
