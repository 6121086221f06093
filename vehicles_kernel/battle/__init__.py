"""A whole battle in either game, as a value and a few functions."""

from .duels import Tally, duel
from .engine import Battle, act, by_hand, perform, play_turn
from .game import Order
from .outlook import Option, odds, options, suggest
from .saves import link, open_link, read, write
from .scenarios import SCENARIOS, blank, scenario, start

__all__ = [
    "SCENARIOS",
    "Battle",
    "Option",
    "Order",
    "Tally",
    "act",
    "blank",
    "by_hand",
    "duel",
    "link",
    "odds",
    "open_link",
    "options",
    "perform",
    "play_turn",
    "read",
    "scenario",
    "start",
    "suggest",
    "write",
]
