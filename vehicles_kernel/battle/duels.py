"""Who wins between two craft: many fights on the battle's own rules, by its plain tactic."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import sqrt

from ..chances import percent
from ..craft import Craft
from ..dice import Dice
from ..drawn import Drawn
from ..words import whole
from .asking import Ask
from .engine import follow_tactic
from .fray import Fray, Play
from .game import Game
from .scenarios import LARGEST_SEED, start

MOST_FIGHTS = 100_000
MOST_ROUNDS = 200
_SIDES = ("First", "Second")
_Z = 1.96  # for 19 times in 20


@dataclass(frozen=True, repr=False)
class Tally(Drawn):
    """The fights so far."""

    names: tuple[str, str]
    planned: int
    endings: tuple[tuple[int, int], ...]  # for each round from 1, how many each craft won in it
    draws: int = 0

    @property
    def wins(self) -> tuple[int, int]:
        """How many each craft has won."""
        return sum(each[0] for each in self.endings), sum(each[1] for each in self.endings)

    @property
    def fights(self) -> int:
        """How many have been fought."""
        return sum(self.wins) + self.draws

    @property
    def progress(self) -> float:
        """The share of the planned fights that are done."""
        return self.fights / self.planned

    @property
    def shares(self) -> tuple[float, ...]:
        """The share won by the first craft, won by the second, and drawn."""
        return tuple(each / self.fights for each in (*self.wins, self.draws))

    @property
    def margin(self) -> float:
        """How far a share may be from its true value, by the 95% Wilson interval."""
        n, widened = self.fights, 1 + _Z**2 / self.fights

        def reach(p: float) -> float:
            center = (p + _Z**2 / (2 * n)) / widened
            return abs(center - p) + _Z * sqrt(p * (1 - p) / n + (_Z / (2 * n)) ** 2) / widened

        return max(map(reach, self.shares))

    @property
    def rounds(self) -> float | None:
        """How long a fight that was won took, on average."""
        won = sum(self.wins)
        return sum(n * sum(each) for n, each in enumerate(self.endings, 1)) / won if won else None

    def __repr__(self) -> str:
        first, second, drawn = map(percent, self.shares)
        took = f" A win takes {self.rounds:.1f} rounds on average." if self.rounds else ""
        return (
            f"{self.names[0]} wins {first}, {self.names[1]} wins {second} and {drawn} are drawn, "
            f"give or take {100 * self.margin:.0f} points after {self.fights:,} fights.{took}"
        )


def duel(
    first: Craft | str,
    second: Craft | str,
    *,
    fights: int = 200,
    feet: int = 240,
    rounds: int = 60,
    seed: int = 0,
) -> Iterator[Tally]:
    """A fuller tally after each fight. They start bow to bow, and it is a draw after `rounds`."""
    fights = whole(fights, "The number of fights", 1, MOST_FIGHTS)
    rounds = whole(rounds, "The number of rounds", 1, MOST_ROUNDS)
    dice = Dice(whole(seed, "The seed", 0, LARGEST_SEED))
    opening = start(dict(zip(_SIDES, (first, second), strict=True)), feet=feet)
    one, other = opening.fray.names()

    def tallies(tally: Tally) -> Iterator[Tally]:
        endings = [[0, 0] for _ in range(rounds)]
        for _ in range(fights):
            end = _fight(opening.fray, opening.game, dice, rounds)
            if end.over and (left := end.sides_left()):
                endings[min(end.round, rounds) - 1][_SIDES.index(left.pop())] += 1
                tally = replace(tally, endings=tuple((a, b) for a, b in endings))
            else:
                tally = replace(tally, draws=tally.draws + 1)
            yield tally

    return tallies(Tally((one, other), fights, ()))


def _fight(fray: Fray, game: Game, dice: Dice, rounds: int) -> Fray:
    play = Play(fray, dice)
    game.initiative(fray, Ask({})).run(play)
    play.settle()
    while not (opening := play.fray).over and opening.round <= rounds:
        play = Play(opening, dice)
        while play.fray.round == opening.round and not play.fray.over:
            follow_tactic(play, game)
        # A round with no die in it that changed nothing would repeat for ever.
        idle = not any(step.roll for step in play.steps)
        if idle and replace(play.fray, round=opening.round) == opening:
            break
    return play.fray
