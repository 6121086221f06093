"""The rules of 5e vehicle combat that a step or a refusal can cite."""

# ruff: noqa: ISC004

from ..steps import Citation


class Rule(Citation):
    """Heading, chapter, function and, where the source is silent, our ruling in brief."""

    ATTACK_ROLL = (
        "The attack roll",
        "vehicles/damage",
        "roll_attack",
        "As in 5e: advantage and disadvantage cancel, a 1 misses, and a 20 hits and doubles "
        "the dice. Checks have no automatic 1 or 20.",
    )
    DAMAGE = (
        "Threshold and resistances",
        "vehicles/damage",
        "take_damage",
        "Immunity, resistance and vulnerability come first, then the threshold. Damage equal to "
        "it gets through whole. At 0 hit points the vehicle is destroyed and rolling stops.",
    )
    HIT_LOCATION = (
        "Hit location",
        "vehicles/damage",
        "take_damage",
        "A slot is open if neither it nor its component is destroyed.",
    )
    PASSING_ON = (
        "Passing on",
        "vehicles/damage",
        "take_damage",
        "With no open slot in the section, only hit points are lost (switch: spill).",
    )
    HEAVY_HIT = (
        "Heavy hits",
        "vehicles/damage",
        "take_damage",
        "Destruction replaces the ordinary step. The second d6 is never rerolled, and is "
        "rolled after a called shot too.",
    )
    ORDER = (
        "The order of a cascade",
        "vehicles/damage",
        "take_damage",
        "Hit points, the slot, its integrity checks, its volatile check and all that follows, "
        "then a heavy hit's second d6.",
    )
    COMPONENT_SIZE = (
        "Smaller and larger components",
        "vehicles/damage",
        "Component.condition",
        "An oversized component's destroyed slots also count toward its being damaged.",
    )
    INTEGRITY = (
        "The integrity check",
        "vehicles/integrity",
        "integrity_dc",
        "One check for each component destroyed. The DC counts the whole vehicle's losses, the "
        "newest included (switch: count slots), and stays at 25 beyond 15.",
    )
    COMPROMISED = (
        "Compromised, then destroyed",
        "vehicles/integrity",
        "Vehicle.integrity",
        "Failures add up over the fight, and the second ends the cascade at once. The "
        "disadvantage applies to mounted weapons, not to the crew's own.",
    )
    OUT_OF_ACTION = ("Out of action", "vehicles/components", "Component.works")
    ARMOR = (
        "Armor",
        "vehicles/components",
        "Vehicle.armor_class",
        "A section's AC is never below 11, and Dexterity is not added.",
    )
    CARGO = (
        "Cargo",
        "vehicles/components",
        "Component.cargo_left",
        "The half that is lost rounds down.",
    )
    BERTH = (
        "Berth",
        "vehicles/components",
        "Component.berthed",
        "A destroyed berth cannot launch either.",
    )
    VOLATILE = (
        "Volatile components",
        "vehicles/components",
        "Component.volatile",
        "One check each time the component's state changes. A failure is an ordinary hit on "
        "the same slot; it costs no hit points and is not a failed integrity check.",
    )
