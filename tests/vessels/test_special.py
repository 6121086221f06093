from dataclasses import replace
from fractions import Fraction

import pytest

import vehicles_kernel as vk
from vehicles_kernel import vessels
from vehicles_kernel.vessels import Sky, face_off, place

script = vk.Dice.scripted
NO_DICE = script([])


def test_materials():
    assert {name: tuple(each) for name, each in vessels.MATERIALS.items()} == {
        "paper": (0, 2), "rope": (0, 2), "glass": (1, 1), "ice": (0, 3), "wood": (5, 10),
        "stone": (8, 15), "iron": (10, 30), "mithral": (15, 30), "adamantite": (20, 40),
    }  # fmt: skip


def test_a_feature_has_its_own_size_and_damage(hulk, kestrel, refused):
    assert vessels.armor_class(kestrel, at="Signal lantern") == 16 + 2 + 2
    sky = face_off(hulk, kestrel)  # the bombard is +3, and the ballista AC 17 with 20 hit points
    assert (
        vessels.attack(sky, hulk, kestrel, "Bombard", script([13]), at="Ballista").verdict == "miss"
    )
    sky = vessels.attack(
        sky, hulk, kestrel, "Bombard", script([20, vk.Total(25)]), at="Ballista"
    ).sky
    assert (sky[kestrel].hit_points, sky[kestrel].weapon("Ballista").hit_points) == (40, 0)
    refused("OBJECTS", vessels.aim, sky, kestrel, hulk, "Ballista")
    refused("OBJECTS", vessels.aim, sky, hulk, kestrel, "Breaker saw", at="Ballista")


@pytest.mark.parametrize(
    ("ours", "heading", "theirs", "closing", "dice"),
    [
        (120, "south", 60, 180, "18d6"),
        (120, "north", 60, 60, "6d6"),
        (120, "east", 90, 150, "15d6"),
        (120, "south", 180, 300, "20d6"),
        (60, "north", 60, 0, "0"),
        (60, "northeast", 60, 45, "4d6"),
    ],
)
def test_collision_damage(kestrel, hornet, ours, heading, theirs, closing, dice):
    pair = place(kestrel, speed=ours), place(hornet, heading=heading, speed=theirs)
    assert vessels.closing_speed(*pair) == closing
    assert str(vessels.collision_damage(*pair)) == f"{dice} bludgeoning"


@pytest.fixture
def run(kestrel, hornet):
    """The Kestrel has just entered the first of two squares that each hold a fighter."""
    others = place(hornet, (0, 1)), place(replace(hornet, name="Wasp"), (0, 2))
    return vessels.move(Sky([place(kestrel, speed=60), *others]), kestrel, NO_DICE, 1).sky


def test_ram_and_ram_again(run, refused):
    sky = vessels.ram(run, "Kestrel", "Hornet", script([9, vk.Total(20)])).sky
    assert (sky["Kestrel"].damage, sky["Hornet"].damage) == (15, 17)
    refused("RAMMING", vessels.ram, sky, "Kestrel", "Hornet", NO_DICE)
    refused("RAMMING", vessels.ram, sky, "Kestrel", "Wasp", NO_DICE)
    sky = vessels.move(sky, "Kestrel", NO_DICE, 1).sky
    assert vessels.ram(sky, "Kestrel", "Wasp", script([9]), damage=10).sky["Wasp"].damage == 7


def test_a_missed_ram_uses_up_the_square(run, refused):
    missed = vessels.ram(run, "Kestrel", "Hornet", script([8]))
    assert missed.verdict == "miss"
    refused("RAMMING", vessels.ram, missed.sky, "Kestrel", "Hornet", NO_DICE)
    refused("RAMMING", vessels.ram, run, "Hornet", "Kestrel", NO_DICE)


def test_a_dive_triples_the_damage_to_both(run, refused):
    sky = vessels.ram(run, "Kestrel", "Hornet", script([9, vk.Total(20)]), dive=True).sky
    assert (sky["Kestrel"].damage, sky["Hornet"].damage) == (55, 57)
    refused("DESTROYED", vessels.move, sky, "Kestrel", NO_DICE)


def test_what_hinders_a_ram(run, refused):
    def with_hands(hands):
        return vessels.within(run, vessels.set_hands(run["Kestrel"], hands)).sky

    odds = vk.odds(
        lambda dice: vessels.roll_ram(with_hands("off"), "Kestrel", "Hornet", dice).verdict
    )
    assert odds["hit"] == Fraction(2, 20)
    refused("STEERING", vessels.ram, with_hands("none"), "Kestrel", "Hornet", NO_DICE)
    below = run.with_vessel(replace(run["Hornet"], altitude=vessels.Altitude.LOW))
    refused("RAMMING", vessels.ram, below, "Kestrel", "Hornet", NO_DICE)


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [([8], "miss"), ([9, 20, 9], "held"), ([9, 20, 10], "breaks free")],  # +4 against +11 + 3
)
def test_grapple(kestrel, hornet, faces, verdict):
    assert (
        vessels.grapple(
            face_off(kestrel, hornet), kestrel, hornet, "Boarding claw", script(faces)
        ).verdict
        == verdict
    )


def test_a_level_grapple_is_rolled_again(kestrel, hornet):
    sky = face_off(kestrel, hornet.with_part(hornet.pilot, piloting=1))

    def grab(dice):
        return vessels.grapple(sky, kestrel, hornet, "Boarding claw", dice).verdict

    assert grab(script([9, 7, 7, 8, 7])) == "held"
    assert vk.odds(grab)["held"] == Fraction(12, 20) / 2


def test_a_one_handed_pilot_resists_worse(kestrel, hornet):
    sky = face_off(kestrel, vessels.set_hands(hornet, "off").vessel)  # Ambidexterity: −6
    assert (
        vessels.grapple(sky, kestrel, hornet, "Boarding claw", script([9, 15, 10])).verdict
        == "held"
    )


def test_a_claw_stops_both_until_an_escape(kestrel, hornet, refused):
    sky = face_off(kestrel, hornet, speed=90)
    sky = vessels.grapple(sky, kestrel, hornet, "Boarding claw", script([9, 20, 1])).sky
    for one, other in ((kestrel, hornet), (hornet, kestrel)):
        refused("GRAPPLING", vessels.move, sky, one, NO_DICE)
        refused("GRAPPLING", vessels.steer, sky[one], speed=30)
        refused("GRAPPLING", vessels.ram, sky, one, other, NO_DICE)
    assert vessels.escape(sky, hornet, script([20, 9])).sky[hornet].grappled
    for freed in (vessels.escape(sky, hornet, script([20, 10])), vessels.release(sky, kestrel)):
        assert not any(each.holds for each in freed.sky.vessels)


def test_a_tractor_beam_holds_one_way_while_it_works(hulk, kestrel):
    sky = face_off(place(hulk, heading="west", speed=60), kestrel, 19)
    sky = vessels.grapple(sky, hulk, kestrel, "Tractor beam", script([20, 20, 1])).sky
    assert not sky[kestrel].grappled  # −18 for range
    sky = face_off(place(hulk, heading="west", speed=60), kestrel, 2)
    sky = vessels.grapple(sky, hulk, kestrel, "Tractor beam", script([10, 20, 1])).sky
    assert (sky[hulk].grappled, sky[kestrel].grappled) == (False, True)
    assert vessels.move(sky, hulk, NO_DICE).sky[kestrel].grappled
    for end in (
        vessels.set_hit_points(sky[hulk], 0),
        vessels.damage_part(sky[hulk], "Tractor beam", 13, NO_DICE),
    ):
        assert not vessels.within(sky, end).sky[kestrel].grappled
    far = sky.with_vessel(replace(sky[hulk], square=vk.Square(-18, 0)))
    assert not vessels.move(far, hulk, NO_DICE, 1).sky[kestrel].grappled


def test_which_weapons_grapple(kestrel, drake, hulk, refused):
    sky = Sky([kestrel, drake, hulk])
    refused("GRAPPLING", vessels.grapple, sky, kestrel, drake, "Ballista", NO_DICE)
    refused("GRAPPLING", vessels.grapple, sky, kestrel, drake, "greataxe", NO_DICE)
    refused("GRAPPLING", vessels.attack, sky, hulk, drake, "Tractor beam", NO_DICE)
    bitten = vessels.grapple(sky, drake, kestrel, "Bite", script([2, 15, 10]))  # +11 against +15
    assert bitten.sky[drake].grappled


@pytest.mark.parametrize(("ranged", "bonus"), [(False, 5 + 3), (True, 5 + 1 - 4)])
def test_a_flask(kestrel, drake, ranged, bonus):
    sky = replace(face_off(kestrel, drake), switches=vk.Switches(ranged_grenades=ranged))
    aimed = vessels.aim(sky, kestrel, drake, "acid flask")
    assert (aimed.bonus.total, aimed.defense.total) == (bonus, 9)
    assert vessels.attack(sky, kestrel, drake, "acid flask", script([1])).sky == sky
    struck = vessels.attack(sky, kestrel, drake, "acid flask", script([10, 4])).sky[drake]
    assert (struck.damage, struck.pilot.damage) == (4, 0)


def test_a_flask_carries_five_increments(kestrel, drake, refused):
    refused("RANGE", vessels.aim, face_off(kestrel, drake, 2), kestrel, drake, "acid flask")


@pytest.mark.parametrize("name", ["bull_rush", "disarm", "overrun", "trip"])
def test_attacks_that_vessels_cannot_make(kestrel, refused, name):
    assert "instead" in refused(name.upper(), getattr(vessels, name), kestrel)


def test_a_turned_pilot_flees_for_ten_rounds(kestrel, hulk, refused):
    sky = face_off(kestrel, hulk, 2)
    refused("TURNING", vessels.turn_pilot, sky, kestrel, hulk)
    sky = vessels.turn_pilot(sky, hulk, kestrel).sky
    refused("TURNING", vessels.take_helm, sky[hulk], "Tallow")
    for _ in range(10):
        before = sky.feet(sky[kestrel], sky[hulk])
        sky = vessels.begin_turn(sky, hulk).sky
        refused("TURNING", vessels.steer, sky[hulk])
        sky = vessels.close_round(vessels.end_turn(sky, hulk, NO_DICE).sky, NO_DICE).sky
        assert sky.feet(sky[kestrel], sky[hulk]) == before + 60
        assert sky[hulk].control == "in control"
    assert vessels.steer(sky[hulk], speed=0).vessel.current_speed == 0


def test_a_weapon_that_holds_one_vessel_cannot_strike_another(kestrel, hornet, drake, refused):
    sky = Sky([kestrel, place(hornet, (1, 0)), place(drake, (0, 1))])
    sky = vessels.grapple(sky, kestrel, hornet, "Boarding claw", script([19, 20, 1])).sky
    assert "busy" in refused("GRAPPLING", vessels.aim, sky, kestrel, drake, "Boarding claw")


def test_a_spell_needs_no_check_against_a_vessel_with_no_resistance(kestrel, refused):
    assert "no spell" in refused("RESISTANCES", vessels.resist_spell, kestrel, 5, NO_DICE)
