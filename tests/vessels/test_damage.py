from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

import vehicles_kernel as vk
from vehicles_kernel import vessels
from vehicles_kernel.vessels import Sky, place

script = vk.Dice.scripted
NO_DICE = script([])


def at(vessel, hit_points):
    return vessels.set_hit_points(vessel, hit_points).vessel


@pytest.mark.parametrize("craft", ["kestrel", Path(__file__).with_name("plain-kestrel.yaml")])
def test_a_failing_kestrel(craft):
    flyer = vessels.take_damage(vk.load(craft), 48, vk.Dice()).vessel
    assert (flyer.hit_points, flyer.condition) == (-3, "failing")
    assert vessels.end_round(flyer, vk.Dice()).vessel.hit_points == -4
    assert vessels.repair(flyer, 4, script([11])).vessel.condition == "disabled"


@pytest.mark.parametrize(
    ("damage", "left", "condition"),
    [
        (5, 40, "functional"),
        (44, 1, "functional"),
        (45, 0, "disabled"),
        (46, -1, "failing"),
        (54, -9, "failing"),
        (55, -10, "destroyed"),
        (70, -25, "destroyed"),
    ],
)
def test_conditions(kestrel, damage, left, condition):
    ship = vessels.take_damage(kestrel, damage, NO_DICE).vessel
    assert (ship.hit_points, ship.condition, ship.has_power) == (left, condition, left > 0)


def test_a_glider_slows_and_cannot_climb(kestrel, refused):
    ship = at(place(kestrel, speed=120, altitude="low"), 0)
    assert (ship.control, ship.current_speed) == ("in control", 60)
    refused("DISABLED", vessels.steer, ship, speed=61)
    refused("MOVEMENT", vessels.steer, ship, "east")
    sky = Sky([vessels.steer(ship).vessel])
    refused("DISABLED", vessels.change_altitude, sky, ship, "middle", NO_DICE)
    assert vessels.end_round(ship, NO_DICE).vessel.hit_points == 0


@pytest.mark.parametrize(
    "glide", [None, vessels.Glide(speed=60), vessels.Glide(maneuverability="good")]
)
def test_gliding_needs_both_ratings(kestrel, glide, refused):
    ship = at(replace(kestrel, glide=glide), 0)
    assert (ship.control, vessels.armor_class(ship)) == ("spiraling", 14)
    refused("SPIRAL", vessels.steer, ship)
    refused("SPIRAL", vessels.regain_control, ship, NO_DICE)


def test_only_unpowered_weapons_work_when_disabled(hulk, drake, refused):
    sky = Sky([at(hulk, 0), at(drake, 0)])
    assert vessels.aim(sky, hulk, drake, "Bombard").bonus.total == 3
    refused("DISABLED", vessels.aim, sky, hulk, drake, "Breaker saw")
    refused("DISABLED", vessels.aim, sky, drake, hulk, "Bite")


def test_failing_ends_in_destruction(kestrel, refused):
    ship = at(kestrel, -1)
    for left in range(-2, -11, -1):
        assert ship.condition == "failing"
        ship = vessels.end_round(ship, NO_DICE).vessel
        assert ship.hit_points == left
    assert (ship.condition, ship.control) == ("destroyed", "spiraling")
    assert vessels.end_round(ship, NO_DICE).vessel.hit_points == -10
    refused("DESTROYED", vessels.regain_control, ship, NO_DICE)
    refused("DESTROYED", vessels.take_damage, ship, 1, NO_DICE)


def test_repair(kestrel, refused):
    ship = vessels.repair(at(kestrel, -3), 4, script([10])).vessel
    assert ship.condition == "failing"
    ship = vessels.end_round(vessels.repair(ship, "+4", script([11])).vessel, NO_DICE).vessel
    assert (ship.hit_points, ship.condition, ship.has_power) == (-3, "disabled", False)
    assert vessels.take_damage(ship, 5, NO_DICE).vessel.condition == "disabled"
    assert vessels.take_damage(ship, 6, NO_DICE).vessel.condition == "failing"
    for other in (ship, kestrel, at(kestrel, 0), at(kestrel, -10)):
        refused("REPAIR", vessels.repair, other, 4, NO_DICE)


@pytest.mark.parametrize(("member", "needs"), [("Bram", 11), ("Ilsa", 19)])
def test_a_pilot_repairs_with_one_hand(kestrel, member, needs):
    odds = vk.odds(lambda dice: vessels.repair(at(kestrel, -3), member, dice).verdict)
    assert odds["disabled"] == Fraction(21 - needs, 20)


@pytest.mark.parametrize(
    ("left", "bonus", "tries", "chance"),
    [
        (-3, 4, 1, 1 - Fraction(1, 2**7)),
        (-9, 4, 2, Fraction(3, 4)),
        (-1, -6, 1, 0),
        (-9, 14, 1, 1),
        (0, 0, 0, 1),
        (-10, 20, 1, 0),
    ],
)
def test_chance_to_save(kestrel, left, bonus, tries, chance):
    assert vessels.chance_to_save(at(kestrel, left), bonus, tries=tries) == chance


def test_a_spiral_drops_a_band_a_round_and_crashes(kestrel, refused):
    ship, seen = vessels.spiral(kestrel).vessel, []
    for _ in range(3):
        ship = vessels.end_round(ship, NO_DICE).vessel
        seen.append((ship.altitude, ship.control))
    assert seen == [("middle", "spiraling"), ("low", "spiraling"), ("low", "crashed")]
    refused("SPIRAL", vessels.regain_control, ship, NO_DICE)


@pytest.mark.parametrize("left", [40, 0])
def test_regaining_control_is_dc_20(kestrel, left):
    ship = vessels.spiral(at(kestrel, left)).vessel
    assert vessels.regain_control(ship, script([10])).verdict == "spiraling"
    assert vessels.regain_control(ship, script([11])).verdict == "in control"


@pytest.mark.parametrize(
    ("damage", "taken"),
    [
        ("20 cold", 0),
        ("20 subdual", 0),
        ("20 fire", 9),
        ("21 acid", 4),
        ("20 slashing", 14),
        ("4 fire", 0),
    ],
)
def test_resistances(hulk, damage, taken):
    assert vessels.take_damage(hulk, damage, NO_DICE).vessel.damage == taken


def test_the_order_of_defenses(hulk, hornet):
    assert vessels.damage_taken(replace(hulk, half_damage=("fire",)), 30, "Fire") == 25 // 2 - 6
    assert vessels.damage_taken(hornet, 20, "lightning") == 20 - 10 - 3


def test_sneak_attacks_and_spells(hulk, kestrel):
    assert vessels.take_damage(hulk, 10, NO_DICE, sneak_attack="2d6").vessel.damage == 4
    assert vessels.take_damage(kestrel, 10, script([3, 4]), sneak_attack="2d6").vessel.damage == 12
    assert vk.odds(lambda dice: vessels.resist_spell(hulk, 5, dice).verdict)[
        "resisted"
    ] == Fraction(8, 20)


def test_the_furnace_explodes_once_at_half(hulk):
    ship = vessels.take_damage(hulk, 45, NO_DICE).vessel
    assert ship.hit_points == 41
    ship = vessels.take_damage(ship, 7, script([vk.Total(14)])).vessel
    assert ship.hit_points == 40 - (14 - 6)
    assert [member.hit_points for member in ship.crew] == [18, 4, -2]
    assert vessels.take_damage(ship, 7, NO_DICE).vessel.hit_points == 31


def test_effects_fire_smallest_first_and_set_each_other_off(kestrel):
    effects = (
        vessels.Effect(name="Third", percent_lost=75, cuts_power=True),
        vessels.Effect(name="Second", percent_lost=50, damage=vk.parse(15), hurts_crew=False),
        vessels.Effect(name="First", percent_lost=25, damage=vk.parse(2), hurts_vessel=False),
    )
    hit = vessels.take_damage(replace(kestrel, effects=effects), 25, NO_DICE)
    assert [s.facts["effect"] for s in hit.steps if "effect" in s.facts] == [
        "First",
        "Second",
        "Third",
    ]
    assert (hit.vessel.hit_points, hit.vessel.pilot.damage, hit.vessel.top_speed) == (10, 2, 60)


def test_fates_of_fixed_damage(kestrel):
    assert vessels.fates(kestrel, 25, 3) == [(0, 0), (1, 0), (1, 1)]
    assert vessels.fates(kestrel, "9d6 subdual", 2) == [(0, 0), (0, 0)]


def test_fates_agree_with_following_every_vessel(hulk):
    ship = replace(hulk, max_hit_points=20, crew=hulk.crew[:1])
    ways = vk.Odds({ship: Fraction(1)})
    for fate in vessels.fates(ship, "1d6 + 14 fire", 4):
        ways = ways.then(
            lambda v, dice: v if v.lost else vessels.take_damage(v, "1d6 + 14 fire", dice).vessel
        )
        assert fate.disabled == pytest.approx(ways.chance(lambda v: v.hit_points <= 0))
        assert fate.destroyed == pytest.approx(ways.chance(lambda v: v.lost))
    assert 0 < fate.destroyed < 1


def test_fates_follow_one_explosion_into_the_next(hulk):
    effects = [
        vessels.Effect(name="Magazine", percent_lost=70, damage="1d3 + 6"),
        vessels.Effect(name="Steam", percent_lost=10, damage="1d2", hurts_vessel=False),
        vessels.Effect(name="Furnace", percent_lost=35, damage="1d4 + 12 fire"),
        vessels.Effect(name="Spent", percent_lost=5, damage="50", fired=True),
    ]
    ship = replace(hulk, max_hit_points=15, damage=1, effects=effects, crew=vessels.Crew(name="A"))
    ways = vk.Odds({ship: Fraction(1)})
    for fate in vessels.fates(ship, "1d6 + 5", 5):
        ways = ways.then(
            lambda v, dice: v if v.lost else vessels.take_damage(v, "1d6 + 5", dice).vessel
        )
        assert fate.disabled == pytest.approx(ways.chance(lambda v: v.hit_points <= 0))
        assert fate.destroyed == pytest.approx(ways.chance(lambda v: v.lost))
    assert 0 < fate.destroyed < fate.disabled < 1
