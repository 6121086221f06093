"""What the package raises when someone asks for a thing the game does not allow."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .steps import Citation


class RulesError(ValueError):
    """A mistake in what was asked, told in a sentence a player understands."""


class IllegalActionError(RulesError):
    """An action that a rule forbids. Nothing has changed."""

    def __init__(self, rule: Citation, reason: str) -> None:
        super().__init__(f"{reason} (Rule: {rule.title}.)")
        self.rule = rule
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.rule, self.reason)  # so that it can leave a worker process
