"""Questions on the basics of d20 vessel combat, and on its weapons."""

from __future__ import annotations

from dataclasses import replace

from .. import vessels
from ..dice import Dice, Total
from ..figures.learn import chart
from ..grid import Heading, Square
from ..rolls import ability_modifier
from ..vessels import Altitude, Control, Guidance, Hands, Rule, Save, Size, Sky, place
from ..words import listed, signed
from .lots import Lots
from .question import Question, ask, because

SIZES = (Size.LARGE, Size.HUGE, Size.GARGANTUAN)


def armor_class(lots: Lots) -> Question:
    ship = replace(
        lots.vessel("kestrel"),
        size=lots.one_of(SIZES),
        armor_bonus=lots.between(3, 9),
        dexterity=lots.between(12, 18, 2),
    )
    ready, caught = vessels.armor_class(ship), lots.toss()
    ship = ship.with_part(ship.pilot, flat_footed=caught)
    parts, dexterity = vessels.defense(ship), ability_modifier(ship.dexterity)
    footing = "is flat-footed, and loses" if caught else "is not flat-footed, and keeps"
    return ask(
        f"A {ship.size.title()} vessel ({signed(ship.size_modifier)}) has armor "
        f"{signed(ship.armor_bonus)} and Dexterity {ship.dexterity}. The fight has begun, and its "
        f"pilot has {'not yet' if caught else 'already'} acted. What is its AC?",
        lots.near(parts.total, ready, ready - dexterity, parts.total - ship.size_modifier),
        parts.total,
        because(Rule.SEQUENCE, f"The vessel {footing} its Dexterity bonus."),
        because(Rule.ARMOR_CLASS, f"AC {parts.total}: {parts}."),
    )


def flanking(lots: Lots) -> Question:
    side, middle = lots.one_of(Heading), Square()
    across = side.turned(lots.one_of((180, 180, 180, 180, 135, -135, 90)))
    height = lots.one_of((Altitude.HIGH, Altitude.HIGH, Altitude.HIGH, Altitude.MIDDLE))
    foe = place(lots.vessel("hornet"), middle, lots.one_of(Heading), side="foe")
    ship = place(lots.vessel("kestrel"), middle.ahead(side), side.turned(180), side="own")
    ally = lots.vessel("storm-drake")
    ally = place(ally, middle.ahead(across), across.turned(180), altitude=height, side="own")
    sky = Sky((foe, ship, ally))
    level = "threatens it" if vessels.threatens(sky, ally, foe) else "is too low to threaten it"
    flying = "All three are at one altitude"
    if height is not ship.altitude:
        flying = f"{ally} is one altitude band below the other two"
    return ask(
        f"{ship} and {ally} both have a reach of one square. {flying}. Is {foe} flanked?",
        (True, False),
        vessels.flanks(sky, ship, foe),
        because(Rule.FLANKING, "Flanking takes two foes on opposite sides, at its altitude."),
        because(Rule.FLANKING, f"{ship} is to its {side}. {ally} is to its {across}, and {level}."),
        picture=chart(foe, ship, ally),
    )


def one_hand(lots: Lots) -> Question:
    ship, hand = lots.vessel("kestrel"), lots.one_of((Hands.PRIMARY, Hands.OFF))
    feats = {"Ambidexterity": lots.toss(), "Two-Weapon Fighting": lots.toss()}
    ambidexterity, two_weapons = feats.values()
    ship = ship.with_part(ship.pilot, ambidexterity=ambidexterity, two_weapon_fighting=two_weapons)
    gripped = vessels.set_hands(ship, hand)
    has = listed(name for name, taken in feats.items() if taken) or "no feats"
    both = vessels.hand_penalties(ambidexterity=ambidexterity, two_weapon_fighting=two_weapons)
    penalties = f"{signed(both.primary)} for the primary hand and {signed(both.off)} for the off"
    return ask(
        f"{ship.pilot}, who has {has}, flies a two-handed helm with her {hand} hand and holds a "
        "longsword in the other. What is her penalty on Piloting checks?",
        (-10, -8, -6, -4),
        vessels.hand_penalty(gripped.vessel, on_controls=True),
        because(Rule.HANDS, f"With {has}, the penalties are {penalties}."),
        gripped,
    )


def still_in_control(lots: Lots) -> Question:
    ship, surprise, steers = lots.vessel("hornet"), lots.toss(), lots.one_of((True, False, False))
    why = [vessels.steer(ship)] if steers else []
    ended = vessels.end_turn(Sky((why[0].vessel if why else ship,)), ship, lots, surprise=surprise)
    return ask(
        f"It is {'the surprise round' if surprise else 'round 2'}. {ship.pilot} keeps both hands "
        f"on the controls and takes {'a' if steers else 'no'} steer action. Is {ship} in control "
        "when the turn ends?",
        (True, False),
        ended.sky[ship].control is Control.IN_CONTROL,
        *why,
        ended,
    )


def vessel_weapon_bonus(lots: Lots) -> Question:
    ship = replace(lots.vessel("kestrel"), size=lots.one_of(SIZES))
    ship = ship.with_part("Ballista", accuracy=lots.between(1, 4))
    ship = ship.with_part("Bram", base_attack=lots.between(3, 9), dexterity=lots.between(12, 18, 2))
    foe = place(lots.vessel("hornet"), (0, 2))
    aim = vessels.aim(Sky((ship, foe)), ship, foe, "Ballista", by="Bram")
    bram, total = aim.member, aim.bonus.total
    return ask(
        f"Bram (base attack {signed(bram.base_attack)}, Dexterity {bram.dexterity}) fires the "
        f"ballista (accuracy {signed(aim.weapon.accuracy)}) of a {ship.size.title()} vessel "
        f"({signed(ship.size_modifier)}), within one range increment. What is his attack bonus?",
        lots.near(
            total, total + ability_modifier(bram.dexterity), total - ship.size_modifier, low=-5
        ),
        total,
        because(Rule.VESSEL_WEAPONS, "A vessel weapon takes no Strength or Dexterity."),
        because(Rule.VESSEL_WEAPONS, f"{signed(total)} in all: {aim.bonus}."),
        label=signed,
    )


def range_penalty(lots: Lots) -> Question:
    increment = lots.between(60, 150, 30)
    weapon = replace(lots.vessel("kestrel").weapon("Ballista"), range_increment=increment)
    feet = lots.between(increment, 5 * increment, 30)
    penalty, increments = vessels.range_penalty(weapon, feet), -(-feet // increment)
    return ask(
        f"A vessel weapon with a range increment of {increment} ft fires at a target {feet} ft "
        "away. What is the range penalty?",
        (-each for each in lots.near(-penalty, step=2)),
        penalty,
        because(Rule.RANGE, f"{feet} ft falls in increment number {increments}."),
        because(Rule.RANGE, f"Each after the first costs 2, which comes to {-penalty}."),
    )


def guided_damage(lots: Lots) -> Question:
    guided = Guidance(save_dc=lots.between(13, 17), on_save=lots.one_of(Save))
    foe, rolled = lots.vessel("hornet"), lots.between(12, 27)
    foe = foe.with_part("Seeker rocket", guided=guided)
    ship = place(replace(lots.vessel("kestrel"), hardness=0), (0, 3))
    face = guided.save_dc - ship.reflex + lots.between(-2, 2)
    dice = Dice.scripted([15, face, Total(rolled)])
    shot = vessels.attack(Sky((foe, ship)), foe, ship, "Seeker rocket", dice)
    return ask(
        f"A guided rocket (Reflex DC {guided.save_dc} for {guided.on_save}) makes its touch attack "
        f"and rolls {rolled} damage. The target has Reflex {signed(ship.reflex)} and no hardness, "
        f"and its d20 shows {face}. How much damage does it take?",
        (0, rolled // 2, rolled),
        shot.sky[ship].damage,
        *shot.steps[1:],
    )


def crossing_blow(lots: Lots) -> Question:
    heading = lots.one_of(Heading)
    theirs = heading.turned(lots.one_of((0, 0, 90, 180)))
    ship = place(lots.vessel("kestrel"), heading=heading, speed=60)
    ship = ship.with_part("Bram", base_attack=lots.between(3, 9), strength=lots.between(12, 18, 2))
    foe = place(lots.vessel("hornet"), heading=theirs, speed=60)
    aim = vessels.aim(Sky((ship, foe)), ship, foe, "greataxe", by="Bram")
    bram, total = aim.member, aim.bonus.total
    course = "parallel" if vessels.parallel(ship, foe) else "crossing, which counts as a charge"
    return ask(
        f"Bram (base attack {signed(bram.base_attack)}, Strength {bram.strength}) is a passenger "
        f"flying {heading}. He swings his axe at a vessel flying {theirs} through the same square. "
        "What is his attack bonus?",
        lots.near(total, total - 2, total + 2),
        total,
        because(Rule.PERSONAL_WEAPONS, f"The two courses are {course}."),
        because(Rule.PERSONAL_WEAPONS, f"{signed(total)} in all: {aim.bonus}."),
        label=signed,
    )


BASICS = (flanking, armor_class, one_hand, still_in_control)
WEAPONS = (vessel_weapon_bonus, range_penalty, guided_damage, crossing_blow)
