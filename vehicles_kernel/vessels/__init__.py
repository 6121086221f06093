"""Vessel combat for d20.

A rule for one vessel takes a `Vessel` and returns a `VesselOutcome`. A rule for several takes a
`Sky` and names, and returns a `SkyOutcome`; `within` carries the first kind into a sky.

A fight is `roll_initiative`, and then rounds. For each of `turns`, call `begin_turn`, any
`ACTIONS` that `spend` has room for, and `end_turn`; then `close_round`.
"""

from .aiming import Aim, aim, usual_attack
from .armor import Modifiers, armor_class, defense
from .arms import PERSONAL_WEAPONS, Grip, Guidance, PersonalWeapon, Save, Weapon
from .crew import Crew
from .damage import REPAIR_DC, damage_part, repair, set_hit_points, take_damage
from .features import MATERIALS, SIZE_MODIFIERS, Feature, Material, Size
from .grappling import Grapple, escape, grapple, grip, release, roll_grapple
from .hands import hand_penalties, hand_penalty, piloting, set_hands
from .house import House
from .index import Rule
from .initiative import roll_initiative, turns
from .movement import change_altitude, move, opportunities, squares_left
from .prospects import Fate, chance_to_save, fates
from .ramming import closing_speed, collision_damage, ram, roll_ram
from .reach import flanks, longest_range, parallel, range_penalty, threatened_squares, threatens
from .resistances import damage_taken, resist_spell
from .scene import Scene, within
from .sequence import (
    ACTIONS,
    Action,
    begin_turn,
    close_round,
    end_round,
    end_turn,
    quiet_round,
    spend,
)
from .sky import Initiative, Sky, SkyOutcome, face_off, place
from .special import bull_rush, disarm, overrun, trip, turn_pilot
from .states import Altitude, Condition, Control, Hands
from .steering import headings, regain_control, spiral, steer, take_helm
from .traits import Effect, Glide, Maneuverability, Resistance
from .vessel import Vessel, VesselOutcome
from .weapons import Attack, Result, attack, resolve, roll_attack

__all__ = [
    "ACTIONS",
    "MATERIALS",
    "PERSONAL_WEAPONS",
    "REPAIR_DC",
    "SIZE_MODIFIERS",
    "Action",
    "Aim",
    "Altitude",
    "Attack",
    "Condition",
    "Control",
    "Crew",
    "Effect",
    "Fate",
    "Feature",
    "Glide",
    "Grapple",
    "Grip",
    "Guidance",
    "Hands",
    "House",
    "Initiative",
    "Maneuverability",
    "Material",
    "Modifiers",
    "PersonalWeapon",
    "Resistance",
    "Result",
    "Rule",
    "Save",
    "Scene",
    "Size",
    "Sky",
    "SkyOutcome",
    "Vessel",
    "VesselOutcome",
    "Weapon",
    "aim",
    "armor_class",
    "attack",
    "begin_turn",
    "bull_rush",
    "chance_to_save",
    "change_altitude",
    "close_round",
    "closing_speed",
    "collision_damage",
    "damage_part",
    "damage_taken",
    "defense",
    "disarm",
    "end_round",
    "end_turn",
    "escape",
    "face_off",
    "fates",
    "flanks",
    "grapple",
    "grip",
    "hand_penalties",
    "hand_penalty",
    "headings",
    "longest_range",
    "move",
    "opportunities",
    "overrun",
    "parallel",
    "piloting",
    "place",
    "quiet_round",
    "ram",
    "range_penalty",
    "regain_control",
    "release",
    "repair",
    "resist_spell",
    "resolve",
    "roll_attack",
    "roll_grapple",
    "roll_initiative",
    "roll_ram",
    "set_hands",
    "set_hit_points",
    "spend",
    "spiral",
    "squares_left",
    "steer",
    "take_damage",
    "take_helm",
    "threatened_squares",
    "threatens",
    "trip",
    "turn_pilot",
    "turns",
    "usual_attack",
    "within",
]
