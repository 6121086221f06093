"""A one-page reference for each game. Its numbers are read from the rules."""

from .for_5e import quick_5e
from .for_d20 import quick_d20

__all__ = ["quick_5e", "quick_d20"]
