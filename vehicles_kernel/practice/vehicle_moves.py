"""Questions on 5e facing, the types of combat, and actions."""

from __future__ import annotations

from dataclasses import replace
from itertools import product

from .. import vehicles
from ..dice import Dice
from ..errors import IllegalActionError
from ..figures.learn import chart
from ..figures.vehicles import deck_plan, facing
from ..grid import Heading
from ..rolls import ability_modifier
from ..vehicles import Arc, Combat, Crew, Locomotion, Maneuver, Rule, Scene, Section, Size, Strain
from ..words import listed, signed
from .lots import Lots
from .question import Question, ask, because

AROUND = [(x, y) for x, y in product(range(-3, 4), repeat=2) if max(abs(x), abs(y)) > 1]
feet = "{:,} ft".format


def section_struck(lots: Lots) -> Question:
    ship = lots.vehicle("sea-wren").placed((0, 0), lots.one_of(Heading))
    square = lots.one_of(AROUND)
    foe = lots.vehicle("dragonfly").placed(square, lots.one_of(Heading))
    arc = vehicles.arc_toward(ship, square)
    return ask(
        f"{foe} attacks {ship}. Which section does it strike?",
        Section,
        arc.section,
        because(Rule.FACING, f"Seen from {ship}, heading {ship.heading}, it is in the {arc} arc."),
        because(Rule.FACING, f"An attack from the {arc} strikes the {arc.section}."),
        picture=chart(ship, foe),
        diagram=facing(ship, square),
    )


def ac_to_meet(lots: Lots) -> Question:
    ship, arc = lots.vehicle("iron-tortoise", "lamprey", "war-wagon"), lots.one_of(Arc)
    ac = ship.armor_class(arc.section)
    return ask(
        f"An archer in the {arc} arc of {ship} shoots at its hull. What AC must she meet?",
        map(ship.armor_class, Section),
        ac,
        because(Rule.FACING, f"An attack from the {arc} strikes the {arc.section}."),
        because(Rule.LAYOUT, f"Each section has its own AC, and the {arc.section} has {ac}."),
        picture=deck_plan(ship),
    )


def maneuver_roll(lots: Lots) -> Question:
    ship = replace(lots.vehicle("sea-wren"), name="Gannet", dexterity=lots.between(4, 16, 2))
    bonus, proficient, dc = lots.between(2, 4), lots.toss(), lots.one_of((10, 12, 15))
    pilot = Crew(name="Pilot", station="Helm", proficiency=bonus, proficient=proficient)
    checks = {
        face: vehicles.maneuver_check(ship, Dice.scripted([face]), by=pilot, dc=dc)
        for face in range(1, 21)
    }
    least = min(face for face, check in checks.items() if check.verdict is Maneuver.PASSES)
    adds = f"adds {signed(bonus)} for proficiency" if proficient else "adds nothing"
    modifier = signed(ability_modifier(ship.dexterity))
    return ask(
        f"{ship}, with Dexterity {ship.dexterity}, needs a DC {dc} maneuver check. Its pilot has "
        f"a proficiency bonus of {signed(bonus)}, and is {'' if proficient else 'not '}proficient "
        "with it. What is the lowest d20 that passes?",
        lots.near(least, least + bonus, least - bonus, low=1),
        least,
        because(Rule.MANEUVER, f"The vehicle's Dexterity gives {modifier}, and the pilot {adds}."),
        checks[least],
    )


def distance_covered(lots: Lots) -> Question:
    ship = lots.vehicle("sea-wren").placed(heading="east", speed=lots.between(10, 40, 10))
    scene, rounds = Scene(combat=lots.one_of(Combat)), lots.between(2, 3)
    moves = [vehicles.move(ship, scene)]
    while len(moves) < rounds:
        moves.append(vehicles.move(moves[-1].vehicle, scene))
    covered = vehicles.sight(ship, moves[-1].vehicle, scene).distance
    plain = ship.speed * rounds
    return ask(
        f"{ship} holds a speed of {ship.speed} ft for {rounds} rounds of {scene.combat} combat. "
        "How far does she go?",
        lots.near(covered, plain, plain * 10, plain * 6, step=ship.speed * scene.scale, low=1),
        covered,
        because(
            moves[0].steps[0].rule, f"A {scene.combat} round lasts {scene.combat.seconds} seconds."
        ),
        *moves,
        label=feet,
    )


def combat_that_suits(lots: Lots) -> Question:
    size = lots.one_of((Size.LARGE, Size.HUGE, Size.GARGANTUAN, Size.COLOSSAL))
    suited = [each for each in Combat if each.suits(size)]
    words = "larger than Gargantuan" if size is Size.COLOSSAL else size.title()
    return ask(
        f"Every vehicle in a fight is {words}. Which type of combat suits it?",
        [*Combat, "either"],
        "either" if len(suited) > 1 else suited[0],
        because(Rule.STANDARD_COMBAT, "Standard combat suits Gargantuan vehicles and smaller."),
        because(Rule.GRAND_COMBAT, "Grand combat suits Gargantuan vehicles and larger."),
    )


def gap_after_a_chase(lots: Lots) -> Question:
    scene, gap = Scene(combat=lots.one_of(Combat)), lots.between(600, 900, 100)
    quarry = lots.vehicle("sea-wren").placed(
        (gap // scene.square, 0), "east", speed=lots.between(10, 40, 10)
    )
    hunter = lots.vehicle("dragonfly").placed((0, 0), "east", speed=lots.between(50, 60, 10))
    fled, chased = vehicles.move(quarry, scene), vehicles.move(hunter, scene)
    left = vehicles.sight(chased.vehicle, fled.vehicle, scene).distance
    faster = hunter.speed - quarry.speed
    return ask(
        f"{hunter}, at a speed of {hunter.speed} ft, is {gap} ft behind {quarry}, which flees "
        f"straight ahead at {quarry.speed} ft. What is the gap after one {scene.combat} round?",
        lots.near(left, gap - faster, gap - 10 * faster, step=10 * scene.scale, low=1),
        left,
        fled,
        chased,
        because(fled.steps[0].rule, f"The gap closes by {gap - left} ft, to {left} ft."),
        label=feet,
    )


def free_turn(lots: Lots) -> Question:
    form, speed = lots.one_of(Locomotion), lots.one_of((0, 10, 15, 30, 40))
    size = lots.one_of((Size.HUGE, Size.GARGANTUAN, Size.COLOSSAL))
    usual, degrees = (vehicles.turning_capability(form, speed, each) for each in (Size.HUGE, size))
    why = [because(Rule.TURNING, f"At {speed} ft, the table gives {usual}° for {form}.")]
    if size is Size.COLOSSAL and usual:
        above = f"Above Gargantuan it is 45° less, but at least 45°: {degrees}°."
        why.append(because(Rule.TURNING, above))
    words = "larger than Gargantuan" if size is Size.COLOSSAL else f"of {size.title()} size"
    return ask(
        f"A vehicle {words} is driven by {form}, at a speed of {speed} ft. How far can it turn "
        "without a check?",
        (0, *vehicles.TURNS[:-1]),
        degrees,
        *why,
        label="{}°".format,
    )


def turn_strain(lots: Lots) -> Question:
    ship = lots.vehicle("sea-wren", "dragonfly", "iron-tortoise")
    ship = ship.placed(speed=lots.between(10, ship.top_speed, 5))
    degrees, free = lots.one_of(vehicles.TURNS), vehicles.free_turn(ship)
    strain, form = vehicles.turn_strain(ship, degrees), ship.drive and ship.drive.locomotion
    half = "above" if strain is Strain.HARD else "not above"
    upshot = f"{degrees}° is more, and {ship.speed} ft is {half} half of {ship.top_speed} ft"
    upshot = f"{degrees}° is within that" if strain is Strain.FREE else upshot
    return ask(
        f"{ship} ({ship.size.title()}, {form}, top speed {ship.top_speed} ft) is moving at "
        f"{ship.speed} ft. Its proficient pilot turns it {degrees}°. What does that take?",
        (Strain.FREE, Strain.CHECK, Strain.HARD),
        strain,
        because(Rule.TURNING, f"With {form} it turns {free}° freely."),
        because(Rule.TURNING, f"{upshot}: {strain}."),
    )


def first_to_move(lots: Lots) -> Question:
    helms = {"sea-wren": "Helm", "dragonfly": "Saddle", "war-wagon": "Driver's bench"}
    counts, unpiloted = lots.some_of(range(3, 22), 2 * len(helms)), lots.one_of(helms)
    fleet, told = [], []
    for key, helm in helms.items():
        ship = lots.vehicle(key)
        crew = [Crew(name="gunner", station=ship.fitted("weapon")[0].name, initiative=counts.pop())]
        if key != unpiloted:
            crew.insert(0, Crew(name="pilot", station=helm, initiative=counts.pop()))
        fleet.append((ship, crew))
        aboard = listed(f"{each} {each.initiative}" for each in crew)
        told.append(f"{ship}: {aboard}{', with no pilot' if key == unpiloted else ''}.")
    moving = [turn for turn in vehicles.turn_order(fleet) if turn.moves]
    whens = [
        f"on its pilot's {turn.crew.initiative}" if turn.crew else "last, having no pilot"
        for turn in moving
    ]
    return ask(
        f"Initiative has been rolled. {' '.join(told)} Which vehicle moves first?",
        (ship.name for ship, _ in fleet),
        moving[0].vehicle.name,
        *(
            because(Rule.TURN_ORDER, f"{turn.vehicle} moves {when}.")
            for turn, when in zip(moving, whens, strict=True)
        ),
    )


def pilot_tasks(lots: Lots) -> Question:
    ship = lots.vehicle("sea-wren").placed(speed=20, altitude=100)
    orders = {"turn": "turn 45°", "speed": "speed up by 10 ft", "altitude": "climb 10 ft"}
    chosen = lots.some_of(orders, lots.between(2, 3))
    prompt = (
        f"The pilot of {ship} wants to {listed(orders[each] for each in chosen)}. The ship is able "
        "to do each. Is one Pilot action enough?"
    )
    try:
        done = vehicles.pilot(
            ship,
            Crew(name="The pilot", station="Helm"),
            lots,
            turn=45 if "turn" in chosen else 0,
            speed=30 if "speed" in chosen else None,
            altitude=110 if "altitude" in chosen else None,
        )
    except IllegalActionError as refusal:
        return ask(prompt, (True, False), False, refusal)
    return ask(prompt, (True, False), True, because(Rule.PILOT, "One action covers two."), done)


FACING = (section_struck, maneuver_roll, ac_to_meet)
COMBAT = (distance_covered, combat_that_suits, gap_after_a_chase)
ACTIONS = (turn_strain, first_to_move, free_turn, pilot_tasks)
