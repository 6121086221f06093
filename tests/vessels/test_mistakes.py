"""The package as a teacher types it: words as strings, and mistakes refused in a sentence."""

import inspect
from dataclasses import fields, replace

import pytest

import vehicles_kernel as vk
from vehicles_kernel import figures, vessels
from vehicles_kernel.vessels import Sky, place

script = vk.Dice.scripted


def test_words_numbers_and_dice_may_be_text(kestrel):
    ship = replace(
        kestrel,
        size="Large",
        hardness="2",
        immunities="Fire",
        half_damage=["acid"],
        square=(1, 2),
        heading="East",
        weapons=[vessels.Weapon(name="Gun", damage="2d6 fire", material="Iron")],
        crew=vessels.Crew(name="Ann", weapons="longbow"),
    )
    assert vessels.armor_class(ship) == 17
    assert [vessels.damage_taken(ship, 10, kind) for kind in ("fire", "acid")] == [0, 3]
    assert ship.square.ahead(ship.heading) == (2, 2)
    assert (ship.weapons[0].damage.mean, ship.weapons[0].hardness) == (7, 10)
    assert ship.pilot.weapons[0].range_increment == 100
    assert hash(ship) == hash(replace(ship))


def test_a_save_for_half_written_as_text(kestrel, hornet):
    foe = hornet.with_part("homing dart", guided=vessels.Guidance(on_save="half"))
    dice = script([15, 19, vk.Total(20)])
    shot = vessels.attack(vessels.face_off(foe, kestrel), foe, kestrel, "Homing dart", dice)
    assert shot.sky[kestrel].damage == 20 // 2 - 5


def test_a_one_way_grip_written_as_text(kestrel, hornet):
    sky = vessels.face_off(kestrel.with_part("Boarding claw", grapple="One way"), hornet)
    sky = vessels.grapple(sky, kestrel, hornet, "Boarding claw", script([19, 20, 1])).sky
    assert [each.grappled for each in sky.vessels] == [False, True]


@pytest.mark.parametrize("junk", ["junk", -7, 2.5, None, object(), [[]], 10**20])
def test_junk_in_any_field_is_refused_or_harmless(kestrel, hulk, hornet, junk):
    rocket = hornet.weapon("Seeker rocket")
    records = [kestrel, kestrel.glide, kestrel.pilot, kestrel.pilot.weapons[0], *kestrel.features]
    records += [rocket, rocket.guided, *hulk.effects, *hulk.energy_resistance]
    for record in [*records, vessels.House(), Sky([kestrel])]:
        for field in fields(record):
            try:
                made = replace(record, **{field.name: junk})
            except vk.RulesError:
                continue
            kept = getattr(made, field.name)
            assert kept in ("junk", ("junk",), -7, vk.parse(-7), None, "none"), field.name
            assert figures.draw(made)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"max_hit_points": 0}, "must be from 1"),
        ({"damage": -5}, "must be from 0"),
        ({"size": "hueg"}, "Did you mean “huge”"),
        ({"creature": "no"}, "True or False"),
        ({"square": "20"}, "two numbers"),
        ({"glide": 60}, "of type Glide"),
    ],
)
def test_the_refusal_names_the_cause(kestrel, changes, message):
    with pytest.raises(vk.RulesError, match=message):
        replace(kestrel, **changes)


def test_an_effect_cannot_heal():
    with pytest.raises(vk.RulesError, match="negative"):
        vessels.Effect(name="Bang", damage="-2")


RULES = [
    rule
    for name in vessels.__all__
    if inspect.isfunction(rule := getattr(vessels, name))
    and name not in ("hand_penalties", "spend")
]


@pytest.mark.parametrize("rule", RULES)
def test_every_rule_refuses_the_wrong_thing_to_work_on(rule, kestrel):
    needed = [p for p in inspect.signature(rule).parameters.values() if p.default is p.empty]
    needed = [p.name for p in needed if p.kind is not p.VAR_KEYWORD]
    for wrong in ("kestrel", vk.load("sea-wren"), vessels.steer(kestrel)):
        with pytest.raises(vk.RulesError, match=f"“{needed[0]}” must be"):
            rule(**dict.fromkeys(needed, wrong))


def test_no_is_not_taken_for_yes(kestrel):
    with pytest.raises(vk.RulesError, match="True or False"):
        vessels.armor_class(kestrel, touch="no")


def test_a_seed_is_not_dice(kestrel):
    with pytest.raises(vk.RulesError, match=r"vk\.Dice\(\)"):
        vessels.take_damage(kestrel, "3d6", 7)


def test_one_thing_counts_as_a_list_of_one(kestrel, hornet):
    sky = vessels.face_off(kestrel, hornet, "3")
    sky = vessels.roll_initiative(sky, vk.Dice(1), surprised=kestrel).sky
    assert [each.member for each in vessels.turns(sky, surprise=True)] == ["Vesper"]
    sky = vessels.quiet_round(sky, vk.Dice(), unsteered="kestrel").sky
    assert [each.control for each in sky.vessels] == ["out of control", "in control"]
    assert "× threatened" in figures.vessels.sky_map(sky, threats="Kestrel")
    assert vessels.spend("Standard", "move-equivalent") == ("standard", "move-equivalent")


def test_with_everyone_surprised_nobody_misses_a_surprise_round(kestrel, hornet):
    start = vessels.roll_initiative(Sky([kestrel, hornet]), vk.Dice(1), surprised=[kestrel, hornet])
    assert "surprise" not in repr(start)
    assert vessels.turns(start.sky, surprise=True) == []


def test_other_mistakes(kestrel):
    for mistake in (
        lambda: vessels.roll_initiative(Sky([]), vk.Dice()),
        lambda: Sky(kestrel, kestrel),
        lambda: place(kestrel, 3),
        lambda: kestrel.with_part("Balista", reload=2),
        lambda: figures.vessels.increments(kestrel.weapon("Boarding claw"), 30),
    ):
        with pytest.raises(vk.RulesError):
            mistake()


def test_a_character_whose_name_is_a_number_repairs_with_their_own_skill(kestrel):
    ship = replace(kestrel, damage=43, crew=[kestrel.pilot, vessels.Crew(name="13", repair=0)])
    assert vessels.repair(ship, "13", script([14])).verdict == "failing"
    assert vessels.repair(ship, 13, script([2])).verdict == "disabled"


def test_a_weapon_of_ones_own_is_not_swapped_for_the_common_one_of_its_name():
    bow = vessels.PersonalWeapon(name="longbow", damage="2d8", range_increment=150)
    assert vessels.Crew(name="Ann", weapons=[bow]).weapons == (bow,)
