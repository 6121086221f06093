from dataclasses import replace
from fractions import Fraction

import pytest

import vehicles_kernel as vk
from vehicles_kernel import vessels
from vehicles_kernel.vessels import Sky, face_off, place

script = vk.Dice.scripted
NO_DICE = script([])


def test_vessel_weapons_use_size_and_accuracy_and_no_abilities(kestrel, hornet):
    sky = face_off(kestrel, hornet, 5)
    aimed = vessels.aim(sky, "kestrel", "hornet", "ballista")
    assert aimed.member.name == "Bram"
    assert aimed.bonus == {"base attack": 5, "vessel size": -2, "accuracy": 2, "range": -2}
    assert str(aimed.damage) == "3d6 piercing"
    assert vessels.attack(sky, kestrel, hornet, "Ballista", script([14])).verdict == "miss"
    hit = vessels.attack(sky, kestrel, hornet, "Ballista", script([15, 3, 3, 4]))
    assert hit.sky["Hornet"].hit_points == 24 - (10 - 3)


@pytest.mark.parametrize(("feet", "penalty"), [(0, 0), (120, 0), (121, -2), (240, -2), (1200, -18)])
def test_range_increments(kestrel, feet, penalty):
    assert vessels.range_penalty(kestrel.weapon("Ballista"), feet) == penalty


def test_longest_range(kestrel, refused):
    javelin = vessels.PERSONAL_WEAPONS["javelin"]
    assert vessels.range_penalty(javelin, 150) == -8
    refused("RANGE", vessels.range_penalty, javelin, 151)
    refused("RANGE", vessels.range_penalty, kestrel.weapon("Ballista"), 1201)


def test_altitude_counts_as_range_and_bars_melee(kestrel, hornet, refused):
    sky = face_off(hornet, kestrel, 0, altitude="low")
    assert vessels.aim(sky, hornet, kestrel, "Spark gun").bonus["range"] == -2
    refused("RANGE", vessels.aim, sky, kestrel, hornet, "Boarding claw")
    refused("RANGE", vessels.aim, face_off(kestrel, hornet), kestrel, hornet, "greataxe")


def test_odds_of_an_attack(kestrel, hornet):
    aimed = vessels.aim(face_off(kestrel, hornet), kestrel, hornet, "Ballista")  # +5 needs 13
    odds = vk.odds(lambda dice: vessels.roll_attack(aimed, dice).verdict)
    assert odds["miss"] == Fraction(12, 20)
    assert odds["critical hit"] == Fraction(1, 20) * Fraction(8, 20)


def test_one_misses_and_twenty_hits(kestrel, hornet):
    wall = replace(hornet, armor_bonus=50)
    aimed = vessels.aim(face_off(kestrel, wall), kestrel, wall, "Ballista")
    assert vessels.roll_attack(aimed, script([20, 19])).verdict == "hit"
    barn = replace(hornet, own_size_modifier=-40)
    aimed = vessels.aim(face_off(kestrel, barn), kestrel, barn, "Ballista")
    assert vessels.roll_attack(aimed, script([1])).verdict == "miss"


def test_a_critical_multiplies_dice_and_strength(kestrel, drake):
    dice = script([20, 10, 1, 2, 3])  # a greataxe is 1d12 + 4 in Bram's two hands, and ×3
    hit = vessels.attack(Sky([kestrel, drake]), kestrel, drake, "greataxe", dice)
    assert (hit.verdict, hit.sky[drake].damage) == ("critical hit", 6 + 12)


def test_an_immune_vessel_needs_no_confirmation(kestrel, hulk):
    aimed = vessels.aim(face_off(kestrel, hulk), kestrel, hulk, "Ballista")
    assert vessels.roll_attack(aimed, script([20])).verdict == "hit"


def test_a_hit_deals_at_least_one(kestrel, drake):
    weak = kestrel.with_part(kestrel.member("Bram"), strength=1)
    hit = vessels.attack(Sky([weak, drake]), weak, drake, "greataxe", script([19, 1]))
    assert hit.sky[drake].damage == 1


@pytest.mark.parametrize(
    ("heading", "speed", "charge"), [("north", 60, 0), ("east", 0, 0), ("northeast", 60, 2)]
)
def test_crossing_melee(kestrel, drake, heading, speed, charge):
    sky = face_off(kestrel, drake, 0, heading=heading, speed=speed)
    assert vessels.aim(sky, kestrel, drake, "greataxe").bonus.total == 5 + 3 + charge
    assert vessels.aim(sky, kestrel, drake, "longbow").bonus.total == 5 + 1
    assert vessels.aim(sky, kestrel, drake, "Boarding claw").bonus.total == 4
    sky = vessels.attack(sky, kestrel, drake, "greataxe", script([1])).sky
    assert vessels.aim(sky, drake, kestrel, "Bite", at="Bram").defense.total == 14 - charge
    assert vessels.aim(sky, drake, kestrel, "Bite").defense.total == 16
    sky = vessels.begin_turn(sky, kestrel, "Bram").sky
    assert vessels.aim(sky, drake, kestrel, "Bite", at="Bram").defense.total == 14


def test_a_creature_attacks_as_with_personal_weapons(drake, hornet, kestrel):
    sky = Sky([place(drake, speed=60), place(hornet, heading="east"), kestrel])
    aimed = vessels.aim(sky, drake, hornet, "Bite")
    assert (aimed.bonus.total, str(aimed.damage)) == (6 + 7 - 2 + 2, "2d6 + 7 piercing")
    sky = vessels.attack(sky, drake, hornet, "Bite", script([1])).sky
    assert sky[drake].control == "in control"
    assert vessels.aim(sky, hornet, drake, "Spark gun").defense.total == 14
    assert vessels.aim(sky, kestrel, drake, "Ballista").defense.total == 16  # flying parallel


def test_who_may_operate_a_weapon(kestrel, hornet, hulk, refused):
    sky = Sky([kestrel, hornet, hulk])
    assert vessels.aim(sky, hornet, hulk, "Spark gun").ready.vessel.control == "in control"
    let_go = vessels.aim(sky, kestrel, hulk, "Ballista", by="Ilsa")
    assert (let_go.ready.vessel.control, let_go.bonus.total) == ("out of control", 4)
    refused("OPERATING", vessels.aim, sky, hulk, hornet, "Tractor beam", by="Rivet")
    sky = sky.with_vessel(vessels.set_hands(hornet, "primary").vessel)
    refused("OPERATING", vessels.aim, sky, hornet, hulk, "Spark gun")


@pytest.mark.parametrize(
    ("weapon", "rounds"), [("Spark gun", 1), ("Homing dart", 2), ("Seeker rocket", 3)]
)
def test_reloading(hornet, hulk, refused, weapon, rounds):
    sky = vessels.attack(face_off(hornet, hulk), hornet, hulk, weapon, script([1])).sky
    for _ in range(rounds):
        refused("OPERATING", vessels.attack, sky, hornet, hulk, weapon, NO_DICE)
        sky = vessels.close_round(sky, NO_DICE).sky
    assert vessels.attack(sky, hornet, hulk, weapon, script([1])).verdict == "miss"


@pytest.mark.parametrize(
    ("weapon", "faces", "verdict", "damage"),
    [
        ("Seeker rocket", [6], "miss", 0),
        ("Seeker rocket", [7, 11, vk.Total(21)], "hit", 16),
        ("Seeker rocket", [7, 12, vk.Total(21)], "saved, half damage", 5),
        ("Homing dart", [6, 13, vk.Total(12)], "hit", 7),
        ("Homing dart", [6, 14], "saved, no damage", 0),
    ],
)
def test_guided_weapons(hornet, kestrel, weapon, faces, verdict, damage):
    shot = vessels.attack(face_off(hornet, kestrel), hornet, kestrel, weapon, script(faces))
    assert (shot.verdict, shot.sky[kestrel].damage) == (verdict, damage)


@pytest.mark.parametrize(
    ("reflex", "face", "verdict"), [(14, 1, "saved, half damage"), (-6, 20, "hit")]
)
def test_a_save_has_no_automatic_result(hornet, kestrel, reflex, face, verdict):
    aimed = vessels.aim(
        face_off(hornet, replace(kestrel, reflex=reflex)), hornet, kestrel, "Seeker rocket"
    )
    assert vessels.roll_attack(aimed, script([10, face])).verdict == verdict


def test_a_request_for_a_die_carries_the_story_so_far(hornet, kestrel):
    with pytest.raises(vk.DieWantedError, match="Reflex save, DC 15") as wanted:
        vessels.attack(face_off(hornet, kestrel), hornet, kestrel, "Seeker rocket", script([10]))
    assert ["touches" in step.sentence for step in wanted.value.steps] == [True]
