"""What a rule hands back: the new value, and the steps that led there."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from typing import Generic, NamedTuple, Self, TypeVar

from .dice import DieWantedError
from .drawn import Drawn
from .rolls import Check, Roll

T_co = TypeVar("T_co", covariant=True)


class Citation(Enum):
    """A game's rule index. Each member names its heading, chapter, function and ruling."""

    def __init__(self, title: str, chapter: str, function: str, ruling: str = "") -> None:
        self.title = title
        self.chapter = chapter
        self.function = function
        self.ruling = ruling


class Step(NamedTuple):
    """One thing that happened. The facts stay data until someone wants the sentence."""

    rule: Citation
    template: str
    facts: Mapping[str, object]
    roll: Roll | Check | None = None
    after: object = None  # the state after this step, or None if it changed nothing
    depth: int = 0  # how many steps deep its cause lies

    @property
    def sentence(self) -> str:
        """What happened, in words."""
        return self.template.format_map(self.facts)

    def __repr__(self) -> str:
        return f"{self.sentence} [{self.roll}]" if self.roll else self.sentence


class Log:
    """Collects a rule's steps. Use it in `with`, so a request for a die carries them too."""

    def __init__(self) -> None:
        self.steps: tuple[Step, ...] = ()
        self.depth = 0

    def add(
        self,
        rule: Citation,
        template: str,
        known: Mapping[str, object] | None = None,
        /,
        *,
        roll: Roll | Check | None = None,
        after: object = None,
        **facts: object,
    ) -> None:
        """Record a step. Names and numbers go in the facts, never in the template."""
        self.steps += (Step(rule, template, {**(known or {}), **facts}, roll, after, self.depth),)

    def extend(self, steps: Iterable[Step]) -> None:
        """Take in the steps of another rule that this one called."""
        self.steps += tuple(step._replace(depth=step.depth + self.depth) for step in steps)

    @contextmanager
    def consequences(self) -> Iterator[None]:
        """Steps recorded inside were caused by the one before."""
        self.depth += 1
        try:
            yield
        finally:
            self.depth -= 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, DieWantedError):
            error.steps = self.steps + error.steps


@dataclass(frozen=True, repr=False)
class Outcome(Drawn, Generic[T_co]):
    """The value after a rule, the steps that led there, and the upshot in a word or two."""

    after: T_co
    steps: tuple[Step, ...]
    verdict: str = ""

    def __repr__(self) -> str:
        lines = [f"{n:>2}. {'  ' * step.depth}{step}" for n, step in enumerate(self.steps, 1)]
        return "\n".join(lines) or self.verdict or "Nothing happens."
