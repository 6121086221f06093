"""Rules for two games of vehicle combat: `vehicles` for 5e and `vessels` for d20."""

from .chances import Odds, odds
from .craft import load
from .dice import Dice, DieWantedError, Total
from .errors import IllegalActionError, RulesError
from .grid import Heading, Square
from .notation import DamageType, parse
from .steps import Outcome, Step
from .switches import Switches

__all__ = [
    "DamageType",
    "Dice",
    "DieWantedError",
    "Heading",
    "IllegalActionError",
    "Odds",
    "Outcome",
    "RulesError",
    "Square",
    "Step",
    "Switches",
    "Total",
    "load",
    "odds",
    "parse",
]
