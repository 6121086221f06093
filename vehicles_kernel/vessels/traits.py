"""Optional lines of a vessel's stat block: its glide, resistances and damage effects."""

from __future__ import annotations

from dataclasses import dataclass

from ..entries import entry
from ..errors import RulesError
from ..guards import settle
from ..notation import DamageType, Expression
from ..words import Word


class Maneuverability(Word):
    """The five grades of flight in d20."""

    PERFECT = "perfect"
    GOOD = "good"
    AVERAGE = "average"
    POOR = "poor"
    CLUMSY = "clumsy"


@dataclass(frozen=True, kw_only=True)
class Glide:
    """How a vessel flies without power. It needs a speed and a maneuverability to do so."""

    speed: int = entry("Its glide speed, in feet a round", 0, high=10_000)
    maneuverability: Maneuverability | None = entry("Its maneuverability while gliding", None)
    turn: int = entry("The most it can turn in one steer action, in degrees", 45, high=180)

    def __post_init__(self) -> None:
        settle(self)


@dataclass(frozen=True, kw_only=True)
class Resistance:
    """Some points ignored from each hit of one kind of energy."""

    damage_type: DamageType = entry("The kind of energy", key="type")
    points: int = entry("How much of each hit is ignored", 5, low=1, high=1000)

    def __post_init__(self) -> None:
        settle(self)


@dataclass(frozen=True, kw_only=True)
class Effect:
    """Something that happens once, when enough of a vessel's hit points are gone."""

    name: str = entry("What happens, such as “The boiler bursts”")
    percent_lost: int = entry("The share of hit points lost that sets it off", 50, low=1, high=100)
    damage: Expression | None = entry("The damage it deals, such as 3d6 fire", None)
    hurts_vessel: bool = entry("Whether the vessel takes that damage", True)
    hurts_crew: bool = entry("Whether everyone aboard takes that damage", True)
    cuts_power: bool = entry("Whether the vessel loses power for good", False)

    fired: bool = False

    def __post_init__(self) -> None:
        settle(self)
        if self.damage and not self.damage.pools and self.damage.modifier < 0:
            raise RulesError(f"The damage of “{self.name}” cannot be negative.")

    def due_at(self, max_hit_points: int) -> int:
        """How many hit points a vessel must lose to set it off."""
        return -(-self.percent_lost * max_hit_points // 100)
