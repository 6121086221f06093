"""Practice questions, made from a seed and marked by the rules themselves."""

from __future__ import annotations

from collections.abc import Callable

from ..words import pick, whole
from . import vehicle_harm, vehicle_moves, vehicle_shots, vessel_fights, vessel_harm
from .lots import Lots
from .question import Question, ask, because

__all__ = ["KINDS", "Lots", "Question", "ask", "because", "question"]

KINDS: dict[str, tuple[Callable[[Lots], Question], ...]] = {
    "vehicles/facing": vehicle_moves.FACING,
    "vehicles/combat": vehicle_moves.COMBAT,
    "vehicles/actions": vehicle_moves.ACTIONS,
    "vehicles/weapons": vehicle_shots.WEAPONS,
    "vehicles/damage": vehicle_harm.DAMAGE,
    "vehicles/integrity": vehicle_harm.INTEGRITY,
    "vehicles/components": vehicle_harm.COMPONENTS,
    "vessels/basics": vessel_fights.BASICS,
    "vessels/weapons": vessel_fights.WEAPONS,
    "vessels/damage": vessel_harm.DAMAGE,
    "vessels/special": vessel_harm.SPECIAL,
}


def question(chapter: str, number: int = 1, seed: int | str = 1) -> Question:
    """A question on a chapter such as `vehicles/damage`. Its kinds come round in turn."""
    kinds = KINDS[pick(chapter, KINDS, "chapter")]
    number = whole(number, "The question's number", 1, 10**9)
    return kinds[(number - 1) % len(kinds)](Lots(f"{seed}/{number}"))
