"""The quick reference for d20 vessels."""

from __future__ import annotations

from itertools import product

from ... import vessels
from ...vessels import armor, ramming, reach, special
from ...vessels.states import DESTROYED_AT
from ...words import minus, signed
from ..markup import Html
from ..parts import table
from .cards import across, bold, card, folded, sheet


def quick_d20() -> Html:
    """Everything that a table needs for d20 vessel combat."""
    rule, house = vessels.Rule, vessels.House()
    feats = {"Neither": (False, False), "Ambidexterity": (True, False)}
    feats |= {"Two-Weapon": (False, True), "Both": (True, True)}
    hands = {
        (name, light): vessels.hand_penalties(ambidexterity=a, two_weapon_fighting=b, light=light)
        for (name, (a, b)), light in product(feats.items(), (False, True))
    }
    grips = (
        [name, *("/".join(map(signed, hands[name, light])) for light in (False, True))]
        for name in feats
    )
    sizes = [[size.title(), signed(n)] for size, n in vessels.SIZE_MODIFIERS.items()]
    materials = [[name.title(), f"{a}/{b}"] for name, (a, b) in vessels.MATERIALS.items()]
    cards = [
        card(
            "A round",
            rule.SEQUENCE,
            "Each character rolls initiative, and is *flat-footed* until they act. A vessel acts "
            "with its pilot, and cannot run or move twice.",
            "The pilot must *steer* once a round, a move-equivalent action, except in a surprise "
            "round. If not, the vessel is *out of control* until steered.",
        ),
        card(
            "Armor class",
            rule.ARMOR_CLASS,
            "10 + armor + shield + natural armor + size + vessel Dexterity. *Touch* drops all "
            "armor and shield. *Flat-footed* drops a Dexterity bonus.",
            folded(["Size", "Mod."], sizes),
        ),
        card(
            "Hands on the helm",
            rule.HANDS,
            "*No hand:* out of control at once. *One hand:* attacks and checks take these "
            "penalties, primary/off.",
            table(["Feats", "Usual", "Light off hand"], grips),
        ),
        card(
            "Threat and flanking",
            rule.OPPORTUNITY,
            f"Squares are {house.grid} ft. Shorter reach threatens only its own square. Leaving "
            "a threatened square at the same altitude provokes one melee attack a round. Foes on "
            f"opposite sides get {signed(reach.FLANKING)} in melee.",
        ),
        card(
            "Attacking",
            rule.VESSEL_WEAPONS,
            "*Vessel weapon:* base attack + vessel size + accuracy + range. It takes a standard "
            "action and both hands, so a pilot loses control unless it is built into the helm.",
            f"*Personal weapon:* as usual. Melee across courses is {signed(armor.CHARGE)}"
            f" to hit and {signed(-armor.CHARGE)} AC.",
            "*Guided:* a ranged touch attack, then the vessel's Reflex save for half or none.",
            f"*Range:* {signed(reach.PER_INCREMENT)} for each increment after the first, to "
            f"{reach.INCREMENTS} ({reach.THROWN_INCREMENTS} thrown). A threat needs a second hit "
            "to be critical.",
        ),
        card(
            "Damage",
            rule.HIT_POINTS,
            "Apply immunity, energy resistance, halving, and then *hardness*. Ignore subdual "
            "damage. Watch for special effects as hit points fall.",
            across(
                ["Hit\u00a0points", "The vessel is"],
                ["0", bold("*disabled:* no power; glides if it can, or spirals")],
                [f"−1 to {minus(DESTROYED_AT + 1)}", bold("*failing:* also loses 1 a round")],
                [minus(DESTROYED_AT), bold("*destroyed*, and spirals")],
            ),
            f"*Repair*, DC {vessels.REPAIR_DC}, is a standard action. It stops the failing until "
            "new damage, and restores nothing.",
        ),
        card(
            "The spiral",
            rule.SPIRAL,
            "Out of control and flat-footed. Drop one altitude band a round†, and crash below the "
            f"lowest. With power or a glide, Piloting DC {house.regain_dc}† ends it.",
        ),
        card(
            "Ramming",
            rule.RAMMING,
            "On entering the target's square at its altitude, roll Piloting against its AC. *Both* "
            f"take 1d6 for each {house.collision_feet} ft of closing speed, at most "
            f"{house.collision_dice}d6†, and ×{ramming.DIVE} after a Dive Attack.",
        ),
        card(
            "Grappling",
            rule.GRAPPLING,
            "A touch attack with a grappling or natural weapon. Then its attack roll against "
            "Piloting + vessel Strength; escape repeats this. Neither vessel moves, unless a "
            "one-way weapon leaves the holder free.",
        ),
        card(
            "Attacking a feature",
            rule.OBJECTS,
            "Use the vessel's AC with the feature's size modifier in place of its own. The damage "
            "stays on the feature. The table gives hardness/hit points.",
            folded(["Material", "Per inch"], materials),
        ),
        card(
            "Other attacks",
            rule.GRENADES,
            "*Flask:* a melee touch attack, with no splash. *Turned undead pilot:* flees for "
            f"{special.TURNED_ROUNDS} rounds, still steering. *No* bull rush, disarm, overrun "
            "or trip.",
        ),
    ]
    return sheet(cards)
