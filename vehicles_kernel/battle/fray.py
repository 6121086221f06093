"""What the two games share: the state of a fight, and how a turn passes to the next."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ..craft import Craft, System
from ..dice import Dice
from ..errors import RulesError
from ..grid import Heading, Square
from ..steps import Citation, Log, Outcome
from ..words import Word, pick, quoted, repeated, whole

MOST_AT_THE_START = 8
MOST_CRAFT = 16  # with launches and reinforcements
MOST_CREW = 40

T = TypeVar("T")


class Rule(Citation):
    """The sections of the battle's own page that a line of the log can cite."""

    TURNS = ("Taking turns", "table/battle", "act")
    BY_HAND = ("By hand", "table/battle", "by_hand")


class Actor(NamedTuple):
    """A character, and the craft that they are aboard."""

    craft: str
    member: str

    def __str__(self) -> str:
        return f"{self.member} of {self.craft}"


class Stage(Word):
    """How far the turn at the head of the queue has gone."""

    WAITING = "waiting"
    ACTING = "acting"
    DONE = "done"


class Standing(NamedTuple):
    """A craft of either game, as the map and the roster need it."""

    craft: Craft
    side: str
    crew: Sequence[Any]
    fighting: bool
    speed: int
    height: str  # short enough for the corner of a token
    troubles: tuple[str, ...]  # of the whole craft, such as “compromised”
    losses: tuple[str, ...]  # of its parts, such as “Port guns destroyed”


@dataclass(frozen=True, kw_only=True)
class Fray(ABC):
    """A fight at one moment. Its fields, and those of each game's own kind, are what is saved."""

    system: ClassVar[System]

    round: int = 0  # 0 until initiative is rolled
    queue: tuple[Actor, ...] = ()  # the turns left in this round, the present one first
    stage: Stage = Stage.WAITING
    given: int = 0  # how many turns at the head of the queue were given by hand, and move nothing

    @abstractmethod
    def standings(self) -> list[Standing]:
        """Every craft, in the order that they joined."""

    @abstractmethod
    def sides_left(self) -> set[str]:
        """The sides that still have a craft in the fight."""

    @abstractmethod
    def feet(self, one: Any, other: Any) -> int:
        """The distance between two craft."""

    @property
    @abstractmethod
    def square_feet(self) -> int:
        """The width of a square."""

    @abstractmethod
    def post(self, actor: Actor) -> str:
        """Where a character is, in words that follow their name."""

    @abstractmethod
    def can_act(self, actor: Actor) -> bool:
        """Whether their turn is theirs to play."""

    @abstractmethod
    def place(self, craft: Any, square: Square, heading: Heading) -> Craft:
        """A craft on the map, and under way."""

    @abstractmethod
    def enlist(self, play: Play[Any], craft: Any, side: str, crew: Sequence[Any] = ()) -> None:
        """Add a craft where it stands. Once the fight has begun, its crew roll initiative."""

    @abstractmethod
    def dismiss(self, play: Play[Any], name: str) -> None:
        """Take a craft out of the fight."""

    @abstractmethod
    def begin_turn(self, play: Play[Any]) -> None:
        """What happens as the turn at the head of the queue comes up."""

    @abstractmethod
    def end_turn(self, play: Play[Any]) -> None:
        """What happens as it ends."""

    @abstractmethod
    def next_round(self, play: Play[Any]) -> None:
        """End this round, and fill the queue for the next."""

    def unsettled(self) -> bool:
        """Whether the winners must play on, because they may yet lose a craft."""
        return False

    @cached_property
    def over(self) -> bool:
        """Whether the fight has been decided."""
        return self.round > 0 and len(self.sides_left()) < 2 and not self.unsettled()

    @property
    def when(self) -> str:
        """The round, in words."""
        return f"Round {self.round}" if self.round else "Setting up"

    def names(self) -> list[str]:
        """Of every craft."""
        return [each.craft.name for each in self.standings()]

    def standing(self, name: object) -> Standing:
        """One craft, by name."""
        by_name = {each.craft.name: each for each in self.standings()}
        return by_name[pick(str(name), by_name, "craft in this battle")]

    def check(self) -> None:
        """Refuse a saved fight that names what is not in it."""
        standings = self.standings()
        if len(standings) > MOST_CRAFT or self.round < 0:
            raise RulesError(f"A battle has at most {MOST_CRAFT} craft, and starts at round 0.")
        distinct(each.craft.name for each in standings)
        aboard = {(each.craft.name, member.name) for each in standings for member in each.crew}
        for actor in self.queue:
            if actor not in aboard:
                raise RulesError(f"{actor} has a turn, but is not in the battle.")
        whole(self.given, "The number of given turns", 0, len(self.queue))


F = TypeVar("F", bound=Fray)


class Play(Log, Generic[F]):
    """An action under way: a log that also holds the dice, and the fight as it stands."""

    def __init__(self, fray: F, dice: Dice) -> None:
        super().__init__()
        self.fray = fray
        self.dice = dice
        self.verdict = ""

    def take(self, outcome: Outcome[T]) -> T:
        """Take in a rule's steps. The first verdict that dice decided is the action's."""
        self.extend(outcome.steps)
        if not self.verdict and any(step.roll for step in outcome.steps):
            self.verdict = outcome.verdict
        return outcome.after

    def set(self, **changes: Any) -> None:
        """Change some fields of the fight."""
        self.fray = replace(self.fray, **changes)

    def recast(self, old: Actor, new: Actor | None) -> None:
        """Give a character's turns to their new name, or drop them."""
        queue, given = self.fray.queue, self.fray.given
        if new is None:
            stage = Stage.WAITING if queue[:1] == (old,) else self.fray.stage
            self.set(stage=stage, given=given - queue[:given].count(old))
        self.set(queue=tuple(filter(None, (new if each == old else each for each in queue))))

    def settle(self) -> None:
        """Go on until someone has a choice to make, or the fight is over."""
        while (fray := self.fray).round and not fray.over:
            if not fray.queue:
                fray.next_round(self)
            elif fray.stage is Stage.WAITING:
                fray.begin_turn(self)
            elif fray.stage is Stage.DONE or not fray.can_act(fray.queue[0]):
                if not fray.given:
                    fray.end_turn(self)
                self.set(queue=fray.queue[1:], stage=Stage.WAITING, given=max(0, fray.given - 1))
            else:
                return


def distinct(names: Iterable[str]) -> None:
    """Refuse two of one name, since orders go by name."""
    if name := repeated(names):
        raise RulesError(f"Two are called {quoted(name)}. Rename one.")
