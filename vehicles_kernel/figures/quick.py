"""A one-page reference for each game. Its numbers are read from the rules."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise, product

from .. import vehicles, vessels
from ..steps import Citation
from ..vehicles.component import BARE_AC
from ..vehicles.piloting import MOST_TASKS
from ..vessels import armor, ramming, reach, special
from ..vessels.states import DESTROYED_AT
from ..words import signed
from .links import book_link
from .markup import Html, join, tag
from .parts import table
from .vehicles import bearing_table, turning_table
from .vessels.track import minus


def _card(title: str, rule: Citation, *parts: object) -> Html:
    heading = tag("p.vk-name", book_link(title, rule.chapter, rule.title))
    body = (part if isinstance(part, Html) else tag("p", _bold(str(part))) for part in parts)
    return tag("div.vk-card", heading, body)


def _bold(text: str) -> Html:
    return join(tag("b", part) if n % 2 else part for n, part in enumerate(text.split("*")))


def _numbered(*lines: str) -> Html:
    return tag("ol", (tag("li", _bold(line)) for line in lines))


def _across(head: Iterable[object], *rows: Iterable[object]) -> Html:
    return table(list(head), [list(each) for each in rows])


def quick_5e() -> Html:
    """Everything that a table needs for 5e vehicle combat."""
    rule, cover = vehicles.Rule, vehicles.COVER_BONUS
    rungs = pairwise([*vehicles.INTEGRITY_DCS, 0])
    losses = (f"{least}–{beyond - 1}" if beyond else f"{least}+" for least, beyond in rungs)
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
        _card(
            "A round",
            rule.TURN_ORDER,
            "Everyone rolls initiative. A vehicle moves on its pilot's turn, or last if it has "
            f"none. A *standard* round is {vehicles.STANDARD.combat.seconds} seconds. A *grand* "
            f"one is {vehicles.GRAND.combat.seconds}, with ×{vehicles.GRAND.scale} movement and "
            "loading†.",
        ),
        _card(
            "Actions",
            rule.PILOT,
            f"*Pilot*, at a working helm: any {MOST_TASKS} of turn, change speed, change altitude, "
            "and attack with a melee or automated weapon. An unproficient pilot needs a maneuver "
            "check for all but the attack.",
            "*Others*, one action each: load, aim or fire a weapon; switch a spell emitter; move "
            "Power Points; launch from a berth.",
        ),
        _card(
            "Turning",
            rule.TURNING,
            turning_table(),
            "To turn further, make a *maneuver check*: d20 + vehicle Dexterity + proficiency, "
            f"DC {vehicles.MANEUVER_DC}†, with disadvantage above half speed. A failure does not "
            "turn at all.",
        ),
        _card("Does it bear?", rule.BEARING, bearing_table()),
        _card(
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
        _card(
            "Siege weapons",
            rule.RATE_OF_FIRE,
            table(["Weapon", "Dice", "Range", "Load/aim"], engines),
            *(
                f"A {each} cannot hit within {each.minimum_range} ft."
                for each in vehicles.WEAPONS.values()
                if each.minimum_range
            ),
        ),
        _card(
            "When a shot hits",
            rule.ORDER,
            _numbered(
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
        _card(
            "Integrity",
            rule.INTEGRITY,
            "d20 + Constitution, by components destroyed, the newest included.",
            _across(["Lost", *losses], ["DC", *vehicles.INTEGRITY_DCS.values()]),
            "One failure *compromises*: disadvantage on maneuver checks and mounted weapons. A "
            "second, or 0 hit points, *destroys* the vehicle.",
        ),
        _card(
            "Harmed components",
            rule.OUT_OF_ACTION,
            _across(
                ["Kind", "Damaged", "Destroyed"],
                ["Armor", f"{dented} AC", f"{gone} AC"],
                ["Cargo", "half lost", "all lost"],
                ["Berth", "no launch", "craft lost"],
                ["Other", "stops", "stops"],
            ),
            f"A section uses its best armor, and at least AC {BARE_AC}. *Small* components share "
            "their slot's fate. An *oversized* one is as badly off as half its slots. Cannons and "
            "hydrogen or methane bags are *volatile*.",
        ),
    ]
    return _sheet(cards)


def quick_d20() -> Html:
    """Everything that a table needs for d20 vessel combat."""
    rule, house = vessels.Rule, vessels.House()
    feats = {"None": (False, False), "Ambidexterity": (True, False)}
    feats |= {"Two-Weapon": (False, True), "Both": (True, True)}
    hands = {
        (name, light): vessels.hand_penalties(ambidexterity=a, two_weapon_fighting=b, light=light)
        for (name, (a, b)), light in product(feats.items(), (False, True))
    }
    grips = (
        [name, *("/".join(map(signed, hands[name, light])) for light in (False, True))]
        for name in feats
    )
    sizes = ", ".join(
        f"{size.title()}\u00a0{signed(n)}" for size, n in vessels.SIZE_MODIFIERS.items()
    )
    materials = ", ".join(f"{name}\u00a0{a}/{b}" for name, (a, b) in vessels.MATERIALS.items())
    cards = [
        _card(
            "A round",
            rule.SEQUENCE,
            "Each character rolls initiative, and is *flat-footed* until they act. A vessel acts "
            "with its pilot, and cannot run or move twice.",
            "The pilot must *steer* once a round, a move-equivalent action, except in a surprise "
            "round. If not, the vessel is *out of control* until steered.",
        ),
        _card(
            "Armor class",
            rule.ARMOR_CLASS,
            "10 + armor + shield + natural armor + size + vessel Dexterity. *Touch* drops all "
            "armor and shield. *Flat-footed* drops a Dexterity bonus.",
            f"*Size:* {sizes}.",
        ),
        _card(
            "Hands on the helm",
            rule.HANDS,
            "None: out of control at once. One: these primary/off hand penalties on attacks and "
            "checks, but not saves.",
            table(["Feats", "Usual", "Light off hand"], grips),
        ),
        _card(
            "Threat and flanking",
            rule.OPPORTUNITY,
            f"Squares are {house.grid} ft†. Shorter reach threatens only its own square. Leaving "
            "a threatened square at the same altitude provokes one melee attack a round. Foes on "
            f"opposite sides get {signed(reach.FLANKING)} in melee.",
        ),
        _card(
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
        _card(
            "Damage",
            rule.HIT_POINTS,
            "Apply immunity, energy resistance, halving, and then *hardness*. Ignore subdual "
            "damage. Watch for special effects as hit points fall.",
            _across(
                ["Hit points", "The vessel is"],
                ["0", _bold("*disabled:* no power; glides if it can, or spirals")],
                [f"−1 to {minus(DESTROYED_AT + 1)}", _bold("*failing:* also loses 1 a round")],
                [minus(DESTROYED_AT), _bold("*destroyed*, and spirals")],
            ),
            f"*Repair*, DC {vessels.REPAIR_DC}, is a standard action. It stops the failing until "
            "new damage, and restores nothing.",
        ),
        _card(
            "The spiral",
            rule.SPIRAL,
            "Out of control and flat-footed. Drop one altitude band a round†, and crash below the "
            f"lowest. With power or a glide, Piloting DC {house.regain_dc}† ends it.",
        ),
        _card(
            "Ramming",
            rule.RAMMING,
            "On entering the target's square at its altitude, roll Piloting against its AC. *Both* "
            f"take 1d6 for each {house.collision_feet} ft of closing speed, at most "
            f"{house.collision_dice}d6†, and ×{ramming.DIVE} after a Dive Attack.",
        ),
        _card(
            "Grappling",
            rule.GRAPPLING,
            "A touch attack with a grappling or natural weapon. Then its attack roll against "
            "Piloting + vessel Strength; escape repeats this. Neither vessel moves, unless a "
            "one-way weapon leaves the holder free.",
        ),
        _card(
            "Attacking a feature",
            rule.OBJECTS,
            "Use the vessel's AC with the feature's size modifier in place of its own. The damage "
            "stays on the feature.",
            f"*Hardness/hit points an inch:* {materials}.",
        ),
        _card(
            "Other attacks",
            rule.GRENADES,
            "*Flask:* a melee touch attack, with no splash. *Turned undead pilot:* flees for "
            f"{special.TURNED_ROUNDS} rounds, still steering. *No* bull rush, disarm, overrun "
            "or trip.",
        ),
    ]
    return _sheet(cards)


def _sheet(cards: list[Html]) -> Html:
    note = tag("p.vk-aside", "† A house number. This sheet follows the book's rulings.")
    return tag("div.vk-cards", cards, note)
