"""The rules of 5e vehicle combat that a step or a refusal can cite."""

from ..steps import Citation


class Rule(Citation):
    """Heading, chapter, function and, where the source is silent, our ruling in brief."""

    LAYOUT = (
        "Sections and slots",
        "vehicles/facing",
        "Vehicle.section",
        "Three sections of six slots, and up to two cores. A section without armor has AC 11. "
        "Every vehicle is immune to poison and psychic damage.",
    )
    FACING = (
        "Facing",
        "vehicles/facing",
        "arc_toward",
        "Eight headings and four 90° arcs. On a boundary, front beats side and side beats rear. "
        "Either side strikes the center. There is no advantage from behind.",
    )
    MANEUVER = (
        "Maneuver checks",
        "vehicles/facing",
        "maneuver_check",
        "A proficient pilot adds their proficiency bonus. The house DC is 10.",
    )
    STANDARD_COMBAT = (
        "Standard combat",
        "vehicles/combat",
        "move",
        "A vehicle counts as one square, a house 10 ft across, and moves its whole speed straight "
        "ahead. It pulls up alongside a vehicle in its way, and may pass next round.",
    )
    GRAND_COMBAT = (
        "Grand combat",
        "vehicles/combat",
        "sight",
        "A house procedure: keep a distance and the arc each vehicle shows, with ten times the "
        "movement and the loading actions of a standard round.",
    )
    TURN_ORDER = (
        "Who moves when",
        "vehicles/actions",
        "turn_order",
        "A vehicle with no pilot holds its speed and heading. Ties go to the higher Dexterity. "
        "Changing station takes a character's movement, not their action.",
    )
    PILOT = (
        "Pilot",
        "vehicles/actions",
        "pilot",
        "Up to two different tasks. An unproficient pilot makes one check for the action, and a "
        "failure does not stop the attack. Speed and altitude change by a house 20 ft at most.",
    )
    TURNING = (
        "Turning",
        "vehicles/actions",
        "turning_capability",
        "Use the drive in use, at the speed the action began with. Wheels, screws and soarwood "
        "cannot turn at 16 to 29 ft (switch: 45°). A vehicle that cannot turn gets no check.",
    )
    EMITTER = (
        "Activate spell emitter",
        "vehicles/actions",
        "switch_emitter",
        "The emitter must work, and so must the control station if one is used.",
    )
    POWER = (
        "Power task",
        "vehicles/actions",
        "redirect_power",
        "It takes one action, and points are never made or lost. A component that is short of "
        "the points it needs does not work. A power component holds a house 4 points.",
    )
    LAUNCH = (
        "Launch a vehicle",
        "vehicles/actions",
        "launch",
        "One action, at the berth or a control station. The vehicle starts where its carrier is.",
    )
    BEARING = (
        "Bearing",
        "vehicles/weapons",
        "arcs_of",
        "A fixed weapon's arc is the front or rear of its section, or the side that it declares.",
    )
    RATE_OF_FIRE = (
        "Rate of fire",
        "vehicles/weapons",
        "load_weapon",
        "Loading, aiming and firing are counted in actions, which several crew may pool. Weapons "
        "start a fight ready.",
    )
    TARGETING = (
        "Targeting",
        "vehicles/weapons",
        "attack",
        "Range is the greater of the distance across and the difference in altitude. Long range "
        "gives disadvantage. A melee weapon reaches the next square.",
    )
    EXPOSED = (
        "Exposed components",
        "vehicles/weapons",
        "can_be_called",
        "They may be called from any arc, against the AC of their own section.",
    )
    CALLED_SHOT = (
        "Called shots",
        "vehicles/weapons",
        "take_aim",
        "The roll is against the section's AC. An oversized component is struck at its lowest "
        "open slot. A core may be named (switch: it may not).",
    )
    CREW = (
        "Personal weapons against crew",
        "vehicles/weapons",
        "attack_crew",
        "It is a called shot, against the crew member's AC with cover. The vehicle takes nothing.",
    )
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
    )
    PASSING_ON = (
        "Passing on",
        "vehicles/damage",
        "take_damage",
        "A slot is open if neither it nor its component is destroyed. With no open slot in the "
        "section, only hit points are lost (switch: spill).",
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
