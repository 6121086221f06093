"""A battle under the 5e rules."""

from ...vehicles import Rule
from ..game import Game
from .actions import ACTIONS, initiative, tries
from .fray import VehicleFray
from .hand import BY_HAND
from .tactic import tactic

GAME = Game(VehicleFray, Rule, initiative, ACTIONS, BY_HAND, tries, tactic)
