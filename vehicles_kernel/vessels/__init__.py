"""Vessel combat for d20."""

from .armor import Modifiers, armor_class, defense
from .arms import PERSONAL_WEAPONS, Grip, Guidance, PersonalWeapon, Save, Weapon
from .crew import Crew
from .features import MATERIALS, SIZE_MODIFIERS, Feature, Material, Size
from .states import Altitude, Condition, Control, Hands
from .traits import Effect, Glide, Maneuverability, Resistance
from .vessel import Vessel, VesselOutcome

__all__ = [
    "MATERIALS",
    "PERSONAL_WEAPONS",
    "SIZE_MODIFIERS",
    "Altitude",
    "Condition",
    "Control",
    "Crew",
    "Effect",
    "Feature",
    "Glide",
    "Grip",
    "Guidance",
    "Hands",
    "Maneuverability",
    "Material",
    "Modifiers",
    "PersonalWeapon",
    "Resistance",
    "Save",
    "Size",
    "Vessel",
    "VesselOutcome",
    "Weapon",
    "armor_class",
    "defense",
]
