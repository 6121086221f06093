"""Armor class, of a vessel and of whatever is aboard it."""

from __future__ import annotations

from ..drawn import Drawn
from ..guards import guarded
from ..rolls import ability_modifier
from ..words import signed
from .crew import Crew
from .features import SIZE_MODIFIERS, Feature
from .vessel import Vessel

CHARGE = 2


class Modifiers(dict[str, int], Drawn):
    """A sum that shows its working: each number under the name of its cause."""

    @property
    def total(self) -> int:
        """All of them together."""
        return sum(self.values())

    def __str__(self) -> str:
        return ", ".join(f"{cause} {signed(n)}" for cause, n in self.items() if n) or "no modifiers"


@guarded
def defense(
    vessel: Vessel,
    *,
    at: Feature | Crew | str | None = None,
    touch: bool = False,
    crossing: bool = False,
) -> Modifiers:
    """The parts of an AC. `at` names something aboard; `crossing` is the foe's course."""
    part = None if at is None else vessel.part(at)
    body = part if isinstance(part, Crew) else vessel
    worn = {"armor": body.armor_bonus}
    parts = Modifiers(base=10)
    if body is vessel:
        worn |= {"shield": vessel.shield_bonus, "natural armor": vessel.natural_armor}
        parts["size"] = (
            SIZE_MODIFIERS[part.size] if isinstance(part, Feature) else vessel.size_modifier
        )
    if not touch:
        parts |= worn
    dexterity = ability_modifier(body.dexterity)
    parts["Dexterity"] = min(0, dexterity) if body.flat_footed else dexterity
    if crossing and body.charging:
        parts["charging"] = -CHARGE
    return parts


@guarded
def armor_class(
    vessel: Vessel, *, at: Feature | Crew | str | None = None, touch: bool = False
) -> int:
    """The AC of a vessel, or of the feature or character named by `at`."""
    return defense(vessel, at=at, touch=touch).total
