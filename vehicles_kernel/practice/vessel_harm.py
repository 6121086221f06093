"""Questions on d20 damage and destruction, and on special attacks."""

from __future__ import annotations

from dataclasses import replace

from .. import vessels
from ..dice import Dice, Total
from ..figures.vessels.track import track
from ..notation import DamageType
from ..rolls import ability_modifier
from ..vessels import Condition, Control, Glide, Grapple, Maneuverability, Resistance, Rule, Sky
from ..words import minus, signed
from .lots import Lots
from .question import Question, ask, because


def condition_after(lots: Lots) -> Question:
    ship = vessels.set_hit_points(lots.vessel("kestrel"), lots.between(3, 15)).vessel
    damage = ship.hit_points + ship.hardness + lots.one_of((-2, -1, 0, 0, 1, 5, 9, 10, 12))
    hit = vessels.take_damage(ship, damage, lots)
    return ask(
        f"{ship} has hardness {ship.hardness}, and is down to {ship.hit_points} hit points. A bolt "
        f"hits for {damage} damage. What state is she in?",
        Condition,
        hit.vessel.condition,
        hit,
        picture=track(ship),
        after=track(hit.vessel),
    )


def damage_taken(lots: Lots) -> Question:
    points, hardness = lots.between(5, 10, 5), lots.between(2, 6)
    ship = replace(
        lots.vessel("kestrel"),
        hardness=hardness,
        energy_resistance=(Resistance(damage_type=DamageType.FIRE, points=points),),
        half_damage=(DamageType.ACID,),
    )
    kind, damage = lots.one_of(("fire", "acid", "piercing")), lots.between(16, 30)
    hit = vessels.take_damage(ship, damage, lots, damage_type=kind)
    taken = hit.vessel.damage
    return ask(
        f"{ship} has hardness {hardness} and fire resistance {points}, and takes half damage from "
        f"acid. She is hit for {damage} {kind} damage. How many hit points does she lose?",
        lots.near(taken, taken + hardness, damage - hardness, (damage - hardness) // 2),
        taken,
        hit,
    )


def rounds_left(lots: Lots) -> Question:
    ship = vessels.set_hit_points(lots.vessel("kestrel"), lots.between(-9, -4)).vessel
    rounds = [vessels.end_round(ship, lots)]
    while not rounds[-1].vessel.lost:
        rounds.append(vessels.end_round(rounds[-1].vessel, lots))
    return ask(
        f"{ship} is gliding at {minus(ship.hit_points)} hit points, and nobody repairs her. "
        "Counting this one, how many rounds must end for her to be destroyed?",
        lots.near(len(rounds), low=1),
        len(rounds),
        *rounds,
        picture=track(ship),
    )


def glide_or_spiral(lots: Lots) -> Question:
    poor = Maneuverability.POOR
    glides = {
        "a glide speed of 60 ft and poor maneuverability": Glide(speed=60, maneuverability=poor),
        "a glide speed of 60 ft but no maneuverability": Glide(speed=60),
        "no glide speed": None,
    }
    words, left = lots.one_of([*glides, next(iter(glides))]), lots.one_of((1, 0, 0, -3, -9, -10))
    after = vessels.set_hit_points(replace(lots.vessel("kestrel"), glide=glides[words]), left)
    ship = after.vessel
    flight = "flies on under power" if ship.has_power else "glides"
    return ask(
        f"{ship}, with {words}, drops to {minus(left)} hp. What does she do?",
        ("flies on under power", "glides", "spirals"),
        "spirals" if ship.control is Control.SPIRALING else flight,
        because(Rule.DISABLED, "Power lasts down to 1 hit point."),
        *after.steps[1:],
    )


def ram_damage(lots: Lots) -> Question:
    ship, foe = lots.vessel("kestrel"), lots.vessel("grave-tide")
    ship = replace(vessels.place(ship, speed=60), may_ram=True, hardness=lots.between(3, 8))
    rolled, dive = lots.between(10, 14), lots.toss()
    sky = Sky((ship, replace(foe, effects=())))
    rammed = vessels.ram(sky, ship, foe, Dice.scripted([18, Total(rolled)]), dive=dive)
    taken = rammed.sky[ship].damage
    return ask(
        f"{ship} (hardness {ship.hardness}) rams {foe} (hardness {foe.hardness})"
        f"{' after a successful Dive Attack' if dive else ', with no dive'}. The collision dice "
        f"come to {rolled}. How many hit points does {ship} herself lose?",
        lots.near(taken, 0, rolled, 3 * (rolled - ship.hardness), rolled - ship.hardness),
        taken,
        *rammed.steps[2:],
    )


def feature_ac(lots: Lots) -> Question:
    ship = lots.vessel("kestrel", "grave-tide", "storm-drake")
    feature = lots.one_of((*ship.features, *ship.weapons))
    whole, ac = vessels.armor_class(ship), vessels.armor_class(ship, at=feature)
    own, hull = vessels.SIZE_MODIFIERS[feature.size], ship.size_modifier
    return ask(
        f"{ship} is {ship.size.title()} ({signed(hull)}), with AC {whole}. You aim at its "
        f"{feature.name.lower()}, which is {feature.size.title()} ({signed(own)}). What is the AC?",
        lots.near(ac, whole, whole + own),
        ac,
        because(
            Rule.OBJECTS, f"Without the vessel's {signed(hull)} for size, it is {whole - hull}."
        ),
        because(Rule.OBJECTS, f"With the feature's {signed(own)} instead, it is {ac}."),
    )


def grapple_contest(lots: Lots) -> Question:
    hulk = lots.vessel("grave-tide")
    ship = vessels.place(replace(lots.vessel("kestrel"), strength=lots.between(16, 24, 2)), (0, 2))
    sky, strength = Sky((hulk, ship)), ability_modifier(ship.strength)
    pull = vessels.aim(sky, hulk, ship, "Tractor beam", touch=True).bonus.total
    theirs = lots.between(13, 17)
    ours = theirs + pull - ship.pilot.piloting - strength + lots.one_of((-2, -1, 1, 2))
    tried = vessels.grapple(sky, hulk, ship, "Tractor beam", Dice.scripted([15, theirs, ours]))
    return ask(
        f"A tractor beam touches {ship}, and its grapple check comes to {theirs + pull}. Her pilot "
        f"has Piloting {signed(ship.pilot.piloting)}, she has Strength {ship.strength}, and the "
        f"d20 shows {ours}. Is she held?",
        (True, False),
        tried.verdict is Grapple.HELD,
        *tried.steps[1:],
    )


DAMAGE = (condition_after, damage_taken, glide_or_spiral, rounds_left)
SPECIAL = (ram_damage, feature_ac, grapple_contest)
