"""A battle under the d20 rules."""

from ...vessels import Rule
from ..game import Game
from .actions import ACTIONS, initiative, tries
from .fray import VesselFray
from .hand import BY_HAND
from .tactic import tactic

GAME = Game(VesselFray, Rule, initiative, ACTIONS, BY_HAND, tries, tactic)
