"""Pictures for 5e vehicles."""

from . import attrition  # noqa: F401 - registers its picture
from .arcs import bearing, bearing_table, facing
from .course import combat_table, line_of_battle, under_way, wake
from .deck import deck_plan
from .fan import turning_fan, turning_table
from .ladder import ladder, outlook
from .shots import gunsight, in_view, shots_compared, weapon_table
from .stations import berths, drill_chart, on_the_circuit, order_of_turns, power_board

__all__ = [
    "bearing",
    "bearing_table",
    "berths",
    "combat_table",
    "deck_plan",
    "drill_chart",
    "facing",
    "gunsight",
    "in_view",
    "ladder",
    "line_of_battle",
    "on_the_circuit",
    "order_of_turns",
    "outlook",
    "power_board",
    "shots_compared",
    "turning_fan",
    "turning_table",
    "under_way",
    "wake",
    "weapon_table",
]
