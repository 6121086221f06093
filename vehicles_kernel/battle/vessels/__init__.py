"""A battle under the d20 rules."""

from ...craft import System
from ...vessels import Rule
from ..game import Game
from ..hand import adding
from .actions import ACTIONS, initiative, tries
from .fray import VesselFray, place
from .hand import BY_HAND
from .tactic import tactic

GAME: Game = Game(
    System.VESSEL,
    VesselFray,
    Rule,
    initiative,
    ACTIONS,
    {**BY_HAND, "add": adding(lambda: GAME)},
    tries,
    tactic,
    place,
)
