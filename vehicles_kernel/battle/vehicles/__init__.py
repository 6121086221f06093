"""A battle under the 5e rules."""

from ...craft import System
from ...vehicles import Rule
from ..game import Game
from ..hand import adding
from .actions import ACTIONS, initiative, tries
from .fray import VehicleFray, place
from .hand import BY_HAND
from .tactic import tactic

GAME: Game = Game(
    System.VEHICLE,
    VehicleFray,
    Rule,
    initiative,
    ACTIONS,
    {**BY_HAND, "add": adding(lambda: GAME)},
    tries,
    tactic,
    place,
)
