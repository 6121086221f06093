"""Questions on 5e damage, integrity and harmed components."""

from __future__ import annotations

from dataclasses import replace

from .. import vehicles
from ..dice import Dice
from ..figures.learn import aftermath
from ..figures.vehicles import deck_plan, ladder
from ..notation import DamageType
from ..rolls import ability_modifier
from ..vehicles import Condition, Impact, Integrity, Rule, Section, Vehicle, VehicleOutcome
from ..words import signed
from .lots import Lots
from .question import Question, ask, because

INTACT, DAMAGED, DESTROYED = Condition


def _hit(ship: Vehicle, section: Section | str, *faces: int) -> VehicleOutcome:
    """An ordinary hit with these dice. Any check that follows them is passed."""
    dice = Dice.scripted([*faces, 20, 20, 20])
    return vehicles.take_damage(ship, section, ship.damage_threshold, dice)


def _wrecked(lots: Lots, ship: Vehicle, count: int, spare: str = "") -> Vehicle:
    """The ship with so many of its one-slot components destroyed."""
    alone = [place.components for place in ship.hull.places if len(place.components) == 1]
    singles = [each for (each,) in alone if each.slots == 1 and each.name != spare]
    for component in lots.some_of(singles, count):
        ship = ship.with_condition(component, DESTROYED)
    return ship


def slot_hit(lots: Lots) -> Question:
    ship = lots.vehicle("sea-wren")
    center = ship.section(Section.CENTER)
    gone = lots.some_of(center[:6], lots.between(2, 4))
    for component in gone:
        ship = ship.with_condition(component, DESTROYED)
    face = lots.one_of([*gone, lots.one_of(center[:6])]).slot
    hit = _hit(ship, Section.CENTER, face)
    (name,) = hit.vehicle.names(DAMAGED)
    decoys = lots.some_of([each.name for each in center if each.name != name], 3)
    return ask(
        f"An ordinary hit strikes the center, and the d6 shows {face}. What is harmed?",
        (each.name for each in center if each.name in (name, *decoys)),
        name,
        hit,
        picture=deck_plan(ship),
        after=aftermath(hit),
    )


def kind_of_hit(lots: Lots) -> Question:
    most, threshold = lots.between(200, 400, 50), lots.between(10, 15, 5)
    resists = (DamageType.FIRE,) if lots.one_of((False, False, True)) else ()
    hull = replace(lots.vehicle("sea-wren"), name="Gannet", damage_threshold=threshold)
    ship = replace(hull, max_hit_points=most, resistances=resists)
    heavy = vehicles.heavy_damage(ship)
    damage = (lots.one_of((threshold, heavy)) + lots.between(-2, 1)) * (2 if resists else 1)
    hit = vehicles.take_damage(ship, Section.CENTER, damage, lots, damage_type="fire")
    why = [step for step in hit.steps if step.rule is Rule.DAMAGE]
    if hit.verdict is not Impact.BOUNCE:
        tenth = f"A heavy hit takes {heavy}, a tenth of {most}, so this one is "
        why.append(because(Rule.HEAVY_HIT, tenth + hit.verdict.replace(" hit", ".")))
    return ask(
        f"{ship} has {most} hit points and a damage threshold of {threshold}"
        f"{', and resists fire' if resists else ''}. A shot hits for {damage} fire damage. "
        "What comes of it?",
        list(Impact)[1:],
        hit.verdict,
        *why,
    )


def oversized_state(lots: Lots) -> Question:
    ship = lots.vehicle("sea-wren")
    hold = ship.component("Fore hold")
    slots = range(hold.slot, hold.slot + hold.slots)
    first, second = lots.some_of(slots, 2)
    faces = lots.one_of([[first], [first] * 2, [first, second], [first, second, first, second]])
    why = []
    for face in faces:
        hit = _hit(ship, Section.FRONT, face)
        why += [step for step in hit.steps if step.rule is Rule.COMPONENT_SIZE]
        ship = hit.vehicle
    return ask(
        f"An unharmed hold fills slots {slots[0]} to {slots[-1]}. It takes an ordinary hit on "
        f"slot {', then on '.join(map(str, faces))}. What state is the hold in?",
        Condition,
        ship.component(hold).condition,
        *why,
        because(
            Rule.COMPONENT_SIZE,
            "The whole is damaged once half its slots are harmed, and destroyed once half are "
            "destroyed.",
        ),
    )


def integrity_dc(lots: Lots) -> Question:
    destroyed = lots.between(1, 13)
    dc = vehicles.integrity_dc(destroyed + 1)
    return ask(
        f"A vehicle has lost {destroyed} of its components, and now one more is destroyed. "
        "What is the DC of its integrity check?",
        vehicles.INTEGRITY_DCS.values(),
        dc,
        because(Rule.INTEGRITY, f"The newest counts too. {destroyed + 1} destroyed is DC {dc}."),
        diagram=ladder(destroyed + 1),
        label="DC {}".format,
    )


def integrity_after(lots: Lots) -> Question:
    before = lots.between(1, 7)
    ship = _wrecked(lots, lots.vehicle("sea-wren"), before, spare="Cabins")
    ship = replace(ship.with_condition("Cabins", DAMAGED), failed_checks=lots.between(0, 1))
    modifier = ability_modifier(ship.constitution)
    face = max(1, vehicles.integrity_dc(before + 1) - modifier + lots.between(-3, 2))
    hit = _hit(ship, Section.REAR, ship.component("Cabins").slot, face)
    return ask(
        f"{ship} (Constitution {signed(modifier)}) is {ship.integrity}, and has lost {before} of "
        f"her components. Now the cabins are destroyed too, and the integrity d20 shows {face}. "
        "What state is she in?",
        Integrity,
        hit.vehicle.integrity,
        *(step for step in hit.steps if step.rule in (Rule.INTEGRITY, Rule.COMPROMISED)),
        diagram=ladder(before + 1),
    )


def checks_called_for(lots: Lots) -> Question:
    ship, face = lots.vehicle("sea-wren"), lots.one_of((1, 2, 4, 6, 6))
    if lots.one_of((True, True, False)):
        ship = _hit(ship, Section.FRONT, face).vehicle
    hit = _hit(ship, Section.FRONT, face)
    return ask(
        f"An ordinary hit strikes front slot {face}. How many integrity checks does it call for?",
        range(4),
        sum(step.rule is Rule.INTEGRITY for step in hit.steps),
        *hit.steps[1:],
        because(Rule.INTEGRITY, "There is one check for each whole component destroyed."),
        picture=deck_plan(ship),
        after=aftermath(hit),
    )


def armor_left(lots: Lots) -> Question:
    ship, told, why = lots.vehicle("sea-wren"), [], []
    for name in ("Stern planking", "Iron sheathing"):
        ship = ship.with_component(replace(ship.component(name), ac=lots.between(12, 18)))
        ship = ship.with_condition(name, lots.one_of((INTACT, DAMAGED, DAMAGED, DESTROYED)))
        armor = ship.component(name)
        told.append(f"{name.lower()} (AC {armor.ac}, {armor.condition})")
        why.append(because(Rule.ARMOR, f"{name}, {armor.condition}, gives {armor.armor_class}."))
    ac = ship.armor_class(Section.REAR)
    return ask(
        f"A section has {' and '.join(told)}. What is its AC now?",
        lots.near(ac),
        ac,
        *why,
        because(Rule.ARMOR, f"The section uses the better: AC {ac}."),
    )


def volatile_state(lots: Lots) -> Question:
    ship = replace(lots.vehicle("sea-wren"), constitution=lots.between(10, 18, 2))
    modifier, guns = ability_modifier(ship.constitution), ship.component("Port guns")
    face = vehicles.VOLATILE_DC - modifier + lots.between(-3, 2)
    hit = _hit(ship, guns.section, guns.slot, face)
    return ask(
        f"An ordinary hit strikes an intact cannon. The vehicle (Constitution {signed(modifier)}) "
        f"rolls {face} on the d20 for its volatile check. What state is the cannon left in?",
        Condition,
        hit.vehicle.component(guns).condition,
        *hit.steps[2:],
    )


def cargo_left(lots: Lots) -> Question:
    ship, loads = lots.vehicle("sea-wren"), lots.between(5, 24)
    ship = ship.with_component(replace(ship.component("Main hold"), cargo=loads))
    state = lots.one_of((DAMAGED, DAMAGED, DAMAGED, DESTROYED))
    left = ship.with_condition("Main hold", state).component("Main hold").cargo_left
    return ask(
        f"A hold with {loads} loads of cargo is {state}. How many loads are left?",
        lots.near(left, 0, loads // 2, loads),
        left,
        because(Rule.CARGO, "A damaged hold loses half, rounded down, and a destroyed one all."),
        because(Rule.CARGO, f"This one loses {loads - left} of {loads}, which leaves {left}."),
    )


DAMAGE = (slot_hit, kind_of_hit, oversized_state)
INTEGRITY = (integrity_dc, integrity_after, checks_called_for)
COMPONENTS = (armor_left, volatile_state, cargo_left)
