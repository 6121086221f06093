"""The rules of d20 vessel combat that a step or a refusal can cite."""

from ..steps import Citation

_BASICS, _WEAPONS = "vessels/basics", "vessels/weapons"
_DAMAGE, _SPECIAL = "vessels/damage", "vessels/special"


class Rule(Citation):
    """Heading, chapter, function and, where the source is silent, our ruling in brief."""

    ARMOR_CLASS = (
        "Armor class",
        _BASICS,
        "armor_class",
        "10 + armor + shield + natural armor + size + the vessel's Dexterity modifier. Being "
        "flat-footed loses a Dexterity bonus and keeps a penalty.",
    )
    SEQUENCE = (
        "The combat sequence",
        _BASICS,
        "roll_initiative",
        "Each character rolls with their own Dexterity; ties go to the higher Dexterity, then "
        "to a roll. A vessel acts with its pilot, and is flat-footed until the pilot acts.",
    )
    STEERING = (
        "Steering",
        _BASICS,
        "steer",
        "Control is lost at the end of a pilot's turn with no steer action. The vessel holds its "
        "course, and one steer action regains control unless it is spiraling.",
    )
    MOVEMENT = (
        "Movement",
        _BASICS,
        "move",
        "A steer action sets speed and heading, and allows one change of altitude. House "
        "numbers: a turn of 90° (45° gliding), and three altitude bands 60 ft apart.",
    )
    OPPORTUNITY = (
        "Attacks of opportunity",
        _BASICS,
        "threatens",
        "Melee only, one a round for each character, for leaving a threatened square. The grid "
        "is 30 ft unless you say otherwise, and zero reach threatens its own square.",
    )
    FLANKING = (
        "Flanking",
        _BASICS,
        "flanks",
        "+2 to melee attacks from opposite sides at one altitude. Zero reach has no side.",
    )
    HANDS = (
        "Hands",
        _BASICS,
        "hand_penalties",
        "The penalties fall on attacks, skill checks and ability checks, and not on saves. A "
        "vessel built for one hand imposes none.",
    )
    PERSONAL_WEAPONS = (
        "Personal weapons",
        _WEAPONS,
        "attack",
        "Parallel means on the same heading, or both still. The −2 AC lasts until the "
        "attacker's next turn. A creature attacks on its rider's action.",
    )
    VESSEL_WEAPONS = ("Vessel weapons", _WEAPONS, "aim")
    OPERATING = (
        "Operating and reloading",
        _WEAPONS,
        "attack",
        "A pilot fires a weapon built into the helm with no penalty; any other takes both "
        "hands off the controls. Reloading counts whole rounds and takes no action.",
    )
    RANGE = (
        "Size, range and critical hits",
        _WEAPONS,
        "range_penalty",
        "As in d20 3.0: −2 for each increment after the first, to ten (five if thrown). A 1 "
        "misses; a 20 hits and threatens, and a second hit confirms unless the target is immune.",
    )
    GUIDED = (
        "Guided weapons",
        _WEAPONS,
        "attack",
        "The vessel makes the save, with no automatic 1 or 20. Half damage rounds down.",
    )
    HIT_POINTS = ("Hit points", _DAMAGE, "take_damage")
    DISABLED = (
        "Disabled",
        _DAMAGE,
        "take_damage",
        "Gliding needs both a glide speed and a maneuverability. A glider cannot climb, and "
        "weapons that need power stop.",
    )
    FAILING = ("Failing", _DAMAGE, "end_round", "A failing vessel never stabilizes by itself.")
    REPAIR = (
        "Repair",
        _DAMAGE,
        "repair",
        "A standard action, which may be retried. It restores no hit points, and new damage "
        "that gets through restarts the loss.",
    )
    DESTROYED = ("Destroyed", _DAMAGE, "take_damage")
    SPIRAL = (
        "The spiral",
        _DAMAGE,
        "regain_control",
        "Out of control and flat-footed. Piloting DC 20 ends it, given power or a glide. House "
        "number: it drops one altitude band a round, and crashes below the lowest.",
    )
    EFFECTS = (
        "Special damage effects",
        _DAMAGE,
        "take_damage",
        "Each fires once, on first reaching its percentage, smallest first. Its damage is rolled "
        "once for everyone, and the vessel's defenses apply.",
    )
    RESISTANCES = (
        "Resistances",
        _DAMAGE,
        "damage_taken",
        "For each hit: immunity, energy resistance, halving (round down), and then hardness.",
    )
    SUBDUAL = ("Subdual damage", _SPECIAL, "take_damage")
    OBJECTS = (
        "Attack an object",
        _SPECIAL,
        "damage_part",
        "A feature has its own hardness, shares the vessel's other resistances, takes no "
        "critical hits, and stops working at 0 hit points.",
    )
    BULL_RUSH = ("Bull rush", _SPECIAL, "bull_rush")
    RAMMING = (
        "Ramming",
        _SPECIAL,
        "ram",
        "The check is against full AC, and is part of moving. House number: 1d6 for each 10 ft "
        "of closing speed, at most 20d6, rolled once for both. Dive success is an input.",
    )
    DISARM = ("Disarm", _SPECIAL, "disarm")
    GRAPPLING = (
        "Grappling",
        _SPECIAL,
        "grapple",
        "A touch attack, then opposed checks; ties go to the higher modifier, then roll again. "
        "Escape repeats the contest. A hold ends if its weapon stops working or is out of range.",
    )
    GRENADES = (
        "Grenade-like weapons",
        _SPECIAL,
        "attack",
        "A melee touch attack, as written, out to five range increments (switch: ranged touch).",
    )
    OVERRUN = ("Overrun", _SPECIAL, "overrun")
    TRIP = ("Trip", _SPECIAL, "trip")
    TURNING = (
        "Turning and rebuking",
        _SPECIAL,
        "turn_pilot",
        "The pilot steers away from the cleric at top speed for 10 rounds, keeping the controls.",
    )
