from dataclasses import replace
from fractions import Fraction

import icepool
import pytest

import vehicles_kernel as vk
from vehicles_kernel import vehicles

WREN = vk.load("sea-wren")


def taken(ship, damage, kind=None):
    return vehicles.take_damage(ship, "center", damage, vk.Dice(1), damage_type=kind).vehicle.damage


@pytest.mark.parametrize(
    ("defenses", "damage", "kind", "lost"),
    [
        ({}, 100, "poison", 0),
        ({}, 100, "Psychic", 0),
        ({}, "100 poison", None, 0),
        ({"immunities": ("fire",), "vulnerabilities": ("fire",)}, 100, "fire", 0),
        ({"resistances": ("fire",)}, 29, "fire", 0),
        ({"resistances": ("fire",)}, 31, "fire", 15),
        ({"resistances": ("fire",)}, 31, "cold", 31),
        ({"vulnerabilities": ("fire",)}, 8, "fire", 16),
        ({"resistances": ("fire",), "vulnerabilities": ("fire",)}, 17, "fire", 16),
        ({}, 1000, None, 300),
        ({"damage_threshold": 0}, "1d4 - 10", None, 0),
    ],
)
def test_defenses_apply_in_order(defenses, damage, kind, lost):
    assert taken(replace(WREN, **defenses), damage, kind) == lost


def test_no_damage_means_no_component_roll():
    ship = replace(WREN, damage_threshold=0)
    assert vehicles.take_damage(ship, "front", 0, vk.Dice.scripted([])).vehicle == ship


@pytest.mark.parametrize(("hit_points", "least"), [(300, 30), (301, 31), (295, 30), (5, 1)])
def test_a_heavy_hit_is_a_tenth_of_the_maximum(hit_points, least):
    ship = replace(WREN, max_hit_points=hit_points, damage=3, damage_threshold=0)
    assert vehicles.heavy_damage(ship) == least


def test_no_hit_below_the_threshold_is_called_heavy():
    assert vehicles.heavy_damage(replace(WREN, max_hit_points=100)) == 15


@pytest.mark.parametrize("wreck", [WREN.with_hit_points(0), replace(WREN, failed_checks=2)])
@pytest.mark.parametrize("rule", [vehicles.roll_attack, vehicles.shoot])
def test_no_die_is_rolled_against_a_wreck(rule, wreck):
    with pytest.raises(vk.IllegalActionError, match="already destroyed"):
        rule(wreck, "center", "ballista", vk.Dice.scripted([]))


def test_the_story_names_the_slot_of_an_oversized_component():
    said = repr(vehicles.take_damage(WREN, "front", 20, vk.Dice.scripted([4])))
    assert "Fore hold: slot 4 is damaged, and the whole is still intact." in said


def test_the_story_says_that_a_damaged_gasbag_does_not_lift():
    hit = vehicles.take_damage(WREN, "rear", 20, vk.Dice.scripted([3, 20]))
    assert "No lift comes from Lift bag." in repr(hit)
    assert not vehicles.has_lift(hit.vehicle)


@pytest.mark.parametrize(
    ("section", "damage", "options", "message"),
    [
        ("middle", 20, {}, "front, center or rear"),
        ("center", -1, {}, "negative"),
        ("center", 20.5, {}, "cannot be read"),
        ("center", "20 fire", {"damage_type": "cold"}, "both fire and cold"),
        ("center", 20, {"called": "Helm"}, "in the rear"),
        ("center", 20, {"called": "Port gun"}, "Did you mean “Port guns”"),
    ],
)
def test_mistakes_are_explained(section, damage, options, message):
    with pytest.raises(vk.RulesError, match=message):
        vehicles.take_damage(WREN, section, damage, vk.Dice(), **options)


def test_a_wreck_cannot_be_hit():
    with pytest.raises(vk.IllegalActionError, match="already destroyed"):
        vehicles.shoot(WREN.with_hit_points(0), "Centre", "cannon", vk.Dice.scripted([]))


@pytest.mark.parametrize(
    ("rolls", "verdict", "damage"),
    [
        ([8], "miss", 0),
        ([9, 4, 5, 5], "bounces off", 14),
        ([9, 5, 5, 5], "ordinary hit", 15),
        ([20, 5, 5, 5, 5, 5, 5], "heavy hit", 30),
    ],
)
def test_a_ballista_against_ac_15(rolls, verdict, damage):
    shot = vehicles.roll_attack(WREN, "center", "ballista", vk.Dice.scripted(rolls))
    assert (shot.verdict, shot.damage) == (verdict, damage)


def test_a_critical_hit_doubles_the_dice_and_not_the_modifier():
    weapon = replace(vehicles.WEAPONS["ballista"], damage=vk.parse("1d10 + 4"))
    assert vehicles.roll_attack(WREN, "front", weapon, vk.Dice.scripted([20, 3, 5])).damage == 12


def test_an_attacks_odds_agree_with_icepool():
    odds = vk.odds(lambda dice: vehicles.roll_attack(WREN, "center", "mangonel", dice).verdict)
    normal, doubled = ((count @ icepool.d10 >= 30).probability(True) for count in (5, 10))
    assert odds["miss"] == Fraction(9, 20)
    assert odds["heavy hit"] == normal * Fraction(10, 20) + doubled * Fraction(1, 20)
