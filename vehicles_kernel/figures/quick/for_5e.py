"""The quick reference for 5e vehicles."""

from __future__ import annotations

from dataclasses import replace

from ... import vehicles
from ...vehicles.component import BARE_AC
from ...vehicles.piloting import MOST_TASKS
from ...words import signed
from ..markup import Html
from ..parts import table
from ..vehicles import bearing_table, turning_table
from ..vehicles.ladder import rungs
from .cards import across, card, numbered, sheet


def quick_5e() -> Html:
    """Everything that a table needs for 5e vehicle combat."""
    rule, cover = vehicles.Rule, vehicles.COVER_BONUS
    plate = vehicles.Component(name="", kind=vehicles.Kind.ARMOR, ac=20)
    _, dented, gone = (
        signed(replace(plate, slot_conditions=(state,)).armor_class - plate.armor_class)
        for state in vehicles.Condition
    )
    engines = (
        (
            f"{each.name.title()} {signed(each.bonus)}",
            each.damage._replace(damage_type=None),
            "melee" if each.melee else f"{each.normal_range}/{each.long_range}",
            f"{each.load}/{each.aim}",
        )
        for each in vehicles.WEAPONS.values()
    )
    cards = [
        card(
            "A round",
            rule.TURN_ORDER,
            "Everyone rolls initiative. A vehicle moves on its pilot's turn, or last if it has "
            f"none. A *standard* round is {vehicles.STANDARD.combat.seconds} seconds. A *grand* "
            f"one is {vehicles.GRAND.combat.seconds}, with ×{vehicles.GRAND.scale} movement and "
            "loading†.",
        ),
        card(
            "Actions",
            rule.PILOT,
            f"*Pilot*, at a working helm: any {MOST_TASKS} of turn, change speed, change altitude, "
            "and attack with a melee or automated weapon. An unproficient pilot makes a maneuver "
            "check first, and on a failure can only attack.",
            "*Others*, one action each: load, aim or fire a weapon; switch a spell emitter; move "
            "Power Points; launch from a berth.",
        ),
        card(
            "Turning",
            rule.TURNING,
            turning_table(),
            "To turn further, make a *maneuver check*: d20 + vehicle Dexterity + proficiency, "
            f"DC {vehicles.MANEUVER_DC}†, with disadvantage above half speed. A failure does not "
            "turn at all.",
        ),
        card("Does it bear?", rule.BEARING, bearing_table()),
        card(
            "Attacking",
            rule.TARGETING,
            "Roll against the AC of the section that faces you: front, rear, or center from "
            "either side. Long range gives disadvantage.",
            "*Called shot:* normal range, disadvantage. Name a component in that section, or any "
            "exposed one.",
            f"*At crew:* a called shot. They get {signed(cover[vehicles.Cover.HALF])} AC in an "
            f"exposed component, {signed(cover[vehicles.Cover.THREE_QUARTERS])} in any other, and "
            "total cover in a core.",
        ),
        card(
            "Siege weapons",
            rule.RATE_OF_FIRE,
            table(["Weapon", "Dice", "Range", "Load/aim"], engines),
            *(
                f"A {each} cannot hit within {each.minimum_range} ft."
                for each in vehicles.WEAPONS.values()
                if each.minimum_range
            ),
        ),
        card(
            "When a shot hits",
            rule.ORDER,
            numbered(
                "Apply immunity, resistance and vulnerability. Below the *threshold*, stop. "
                "Otherwise take it all off the hit points.",
                "Roll a *d6* for the slot, unless called. If it is destroyed, pass on: up to 6, "
                "the cores, then 1.",
                "Intact becomes *damaged*, and damaged *destroyed*. A *heavy* hit, a tenth of "
                "maximum hit points or more, destroys outright.",
                "Check *integrity* for each component destroyed.",
                f"If a *volatile* one got worse, check Constitution, DC {vehicles.VOLATILE_DC}. "
                "A failure hits the slot again.",
                "If heavy, roll a second d6 for an ordinary hit.",
            ),
        ),
        card(
            "Integrity",
            rule.INTEGRITY,
            "d20 + Constitution, by components destroyed, the newest included.",
            across(["Lost", *rungs()], ["DC", *rungs().values()]),
            "One failure *compromises*: disadvantage on maneuver checks and mounted weapons. A "
            "second, or 0 hit points, *destroys* the vehicle.",
        ),
        card(
            "Harmed components",
            rule.OUT_OF_ACTION,
            across(
                ["Kind", "Damaged", "Destroyed"],
                ["Armor", f"{dented} AC", f"{gone} AC"],
                ["Cargo", "half lost", "all lost"],
                ["Berth", "no launch", "craft lost"],
                ["Other", "stops", "stops"],
            ),
            f"A section uses its best armor, and at least AC {BARE_AC}. *Small* components share "
            "their slot's fate. An *oversized* one is damaged when half its slots are harmed, and "
            "destroyed when half are destroyed. Cannons and "
            "hydrogen or methane bags are *volatile*.",
        ),
    ]
    return sheet(cards)
