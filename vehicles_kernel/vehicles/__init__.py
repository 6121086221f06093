"""Vehicle combat for 5e."""

from .cascade import VOLATILE_DC
from .component import Component, Condition, Kind, Locomotion, Section
from .damage import Impact, Shot, heavy_damage, roll_attack, shoot, take_damage
from .index import Rule
from .integrity import INTEGRITY_DCS, integrity_check, integrity_dc, integrity_outlook, losses
from .vehicle import Integrity, Size, Vehicle, VehicleOutcome
from .weapon import WEAPONS, Weapon

__all__ = [
    "INTEGRITY_DCS",
    "VOLATILE_DC",
    "WEAPONS",
    "Component",
    "Condition",
    "Impact",
    "Integrity",
    "Kind",
    "Locomotion",
    "Rule",
    "Section",
    "Shot",
    "Size",
    "Vehicle",
    "VehicleOutcome",
    "Weapon",
    "heavy_damage",
    "integrity_check",
    "integrity_dc",
    "integrity_outlook",
    "losses",
    "roll_attack",
    "shoot",
    "take_damage",
]
