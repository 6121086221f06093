"""Vehicle combat for 5e."""

from .attacks import (
    COVER_BONUS,
    Cover,
    Exchange,
    Wound,
    attack,
    attack_crew,
    chance_to_disable,
    cover_in,
)
from .cascade import VOLATILE_DC
from .combat import GRAND, STANDARD, Combat, Scene, Sighting, move, sight
from .component import Component, Condition, Kind, Locomotion, Mount, Section, Side
from .crew import Crew, PersonalWeapon, change_station, muster
from .damage import Impact, Shot, heavy_damage, roll_attack, shoot, take_damage
from .facing import MANEUVER_DC, Arc, Maneuver, arc_toward, maneuver_check
from .gunnery import (
    Drill,
    arcs_of,
    firing_drill,
    is_ready,
    load_weapon,
    next_drill,
    weapons_bearing,
)
from .index import Rule
from .integrity import INTEGRITY_DCS, integrity_check, integrity_dc, integrity_outlook, losses
from .order import Turn, pilot_of, roll_initiative, turn_order
from .piloting import Handling, Piloting, altitude_limits, has_lift, pilot, speed_limits
from .survival import attrition, first_to_go, survival
from .targeting import Aim, can_be_called, take_aim
from .tasks import Launch, available_power, launch, redirect_power, switch_emitter
from .turning import TURNS, Strain, free_turn, turn_strain, turn_vehicle, turning_capability
from .vehicle import Integrity, Size, Vehicle, VehicleOutcome
from .weapon import WEAPONS, Weapon

__all__ = [
    "COVER_BONUS",
    "GRAND",
    "INTEGRITY_DCS",
    "MANEUVER_DC",
    "STANDARD",
    "TURNS",
    "VOLATILE_DC",
    "WEAPONS",
    "Aim",
    "Arc",
    "Combat",
    "Component",
    "Condition",
    "Cover",
    "Crew",
    "Drill",
    "Exchange",
    "Handling",
    "Impact",
    "Integrity",
    "Kind",
    "Launch",
    "Locomotion",
    "Maneuver",
    "Mount",
    "PersonalWeapon",
    "Piloting",
    "Rule",
    "Scene",
    "Section",
    "Shot",
    "Side",
    "Sighting",
    "Size",
    "Strain",
    "Turn",
    "Vehicle",
    "VehicleOutcome",
    "Weapon",
    "Wound",
    "altitude_limits",
    "arc_toward",
    "arcs_of",
    "attack",
    "attack_crew",
    "attrition",
    "available_power",
    "can_be_called",
    "chance_to_disable",
    "change_station",
    "cover_in",
    "firing_drill",
    "first_to_go",
    "free_turn",
    "has_lift",
    "heavy_damage",
    "integrity_check",
    "integrity_dc",
    "integrity_outlook",
    "is_ready",
    "launch",
    "load_weapon",
    "losses",
    "maneuver_check",
    "move",
    "muster",
    "next_drill",
    "pilot",
    "pilot_of",
    "redirect_power",
    "roll_attack",
    "roll_initiative",
    "shoot",
    "sight",
    "speed_limits",
    "survival",
    "switch_emitter",
    "take_aim",
    "take_damage",
    "turn_order",
    "turn_strain",
    "turn_vehicle",
    "turning_capability",
    "weapons_bearing",
]
