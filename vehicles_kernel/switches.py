"""The five rulings that a table may want the other way."""

from dataclasses import dataclass

from .entries import entry
from .guards import settle


@dataclass(frozen=True, kw_only=True)
class Switches:
    """All off is the book's default."""

    turn_at_middling_speed: bool = entry(
        "Wheels, screws and soarwood turn 45° at 16 to 29 ft", False
    )
    sheltered_cores: bool = entry("A called shot cannot name a core", False)
    spill: bool = entry("A hit on a gutted section spills into the next", False)
    count_slots: bool = entry("The integrity DC counts destroyed slots, not components", False)
    ranged_grenades: bool = entry("A thrown flask is a ranged touch attack", False)

    def __post_init__(self) -> None:
        settle(self)


DEFAULT = Switches()
