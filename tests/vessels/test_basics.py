from dataclasses import replace

import pytest

import vehicles_kernel as vk
from vehicles_kernel import vessels
from vehicles_kernel.vessels import Sky, face_off, place

script = vk.Dice.scripted
NO_DICE = script([])


def test_armor_class_adds_every_part(kestrel):
    ship = replace(kestrel, shield_bonus=2, natural_armor=1)
    assert vessels.armor_class(ship) == 10 + 6 + 2 + 1 - 2 + 2
    assert vessels.armor_class(ship, touch=True) == 10 - 2 + 2
    assert vessels.armor_class(replace(kestrel, own_size_modifier=0)) == 18


def test_size_modifiers():
    assert list(vessels.SIZE_MODIFIERS.values()) == [8, 4, 2, 1, 0, -1, -2, -4, -8]


def test_flat_footed_until_the_pilot_acts(kestrel, hulk):
    sky = vessels.roll_initiative(Sky([kestrel, hulk]), vk.Dice(1)).sky
    assert vessels.armor_class(sky["Kestrel"]) == 14
    assert vessels.armor_class(sky["Grave Tide"]) == 14  # its Dexterity penalty stays
    sky = vessels.begin_turn(sky, "Kestrel", "Bram").sky
    assert sky["Kestrel"].flat_footed
    assert vessels.armor_class(vessels.begin_turn(sky, "Kestrel").sky["Kestrel"]) == 16


@pytest.mark.parametrize(
    ("faces", "order"),
    [
        ([5, 20, 10], ["Bram", "Vesper", "Ilsa"]),
        ([10, 12, 10], ["Vesper", "Ilsa", "Bram"]),  # all 13, so Dexterity 17, 16, 12
    ],
)
def test_initiative(kestrel, hornet, faces, order):
    sky = vessels.roll_initiative(Sky([kestrel, hornet]), script(faces)).sky
    assert [each.member for each in vessels.turns(sky)] == order
    assert not vessels.turns(sky, surprise=True)


def test_a_dead_heat_is_rolled_until_it_breaks(hornet):
    sky = Sky([hornet, replace(hornet, name="Wasp")])
    sky = vessels.roll_initiative(sky, script([9, 9, 4, 4, 2, 3])).sky
    assert [each.vessel for each in sky.order] == ["Wasp", "Hornet"]


def test_the_surprised_roll_last_and_miss_the_surprise_round(kestrel, hornet):
    sky = Sky([kestrel, hornet])
    after = vessels.roll_initiative(sky, script([1, 20, 10]), surprised="kestrel").sky
    assert [each.member for each in vessels.turns(after, surprise=True)] == ["Vesper"]
    assert [each.member for each in vessels.turns(after)] == ["Ilsa", "Bram", "Vesper"]
    everyone = vessels.roll_initiative(sky, vk.Dice(1), surprised=sky.vessels).sky
    assert not vessels.turns(everyone, surprise=True)


def test_actions_in_a_turn(refused):
    move, standard = vessels.Action.MOVE, vessels.Action.STANDARD
    assert vessels.spend([move], standard) == (move, standard)
    assert vessels.spend([move], move) == (move, move)
    assert vessels.spend([move, move], "free") == (move, move)
    refused("SEQUENCE", vessels.spend, [standard], standard)
    refused("SEQUENCE", vessels.spend, [move, move], standard)
    refused("SEQUENCE", vessels.spend, [move], standard, surprise=True)


def test_an_unsteered_vessel_flies_on_and_is_out_of_control(kestrel):
    sky = Sky([place(kestrel, speed=120)])
    adrift = vessels.end_turn(sky, "Kestrel", NO_DICE).sky["Kestrel"]
    assert (adrift.control, adrift.square) == ("out of control", (0, 4))
    assert vessels.steer(adrift).vessel.control == "in control"


def test_who_need_not_steer(kestrel):
    sky = Sky([kestrel])
    for turn in (
        vessels.end_turn(sky, "Kestrel", NO_DICE, surprise=True),
        vessels.end_turn(sky, "Kestrel", NO_DICE, "Bram"),
        vessels.end_turn(vessels.within(sky, vessels.steer(kestrel)).sky, "Kestrel", NO_DICE),
    ):
        assert turn.sky["Kestrel"].control == "in control"


def test_steering_lasts_one_round(kestrel):
    sky = vessels.close_round(Sky([vessels.steer(kestrel).vessel]), NO_DICE).sky
    assert vessels.end_turn(sky, "Kestrel", NO_DICE).sky["Kestrel"].control == "out of control"


def test_limits_of_steering(kestrel, refused):
    assert vessels.steer(kestrel, "West", 120).vessel.heading == "west"
    refused("MOVEMENT", vessels.steer, kestrel, "southwest")
    refused("MOVEMENT", vessels.steer, kestrel, speed=121)


def test_another_hand_takes_the_helm(kestrel, refused):
    ship = vessels.damage_part(kestrel, "Ilsa", 24, NO_DICE).vessel
    assert ship.control == "out of control"
    refused("SEQUENCE", vessels.steer, ship)
    ship = vessels.take_helm(ship, "bram").vessel
    assert (ship.control, vessels.piloting(ship).total) == ("in control", 3)


def test_no_running_or_second_move(kestrel, refused):
    sky = Sky([place(kestrel, heading="east", speed=120)])
    refused("MOVEMENT", vessels.move, sky, "Kestrel", NO_DICE, 5)
    sky = vessels.move(vessels.move(sky, "Kestrel", NO_DICE, 1).sky, "Kestrel", NO_DICE).sky
    assert sky["Kestrel"].square == (4, 0)
    refused("MOVEMENT", vessels.move, sky, "Kestrel", NO_DICE)
    assert vessels.squares_left(vessels.close_round(sky, NO_DICE).sky, "Kestrel") == 4
    assert vessels.squares_left(Sky([place(kestrel, speed=10)]), "Kestrel") == 1


def test_one_band_a_round_and_only_when_steered(kestrel, refused):
    refused("MOVEMENT", vessels.change_altitude, Sky([kestrel]), "Kestrel", "middle", NO_DICE)
    sky = Sky([vessels.steer(kestrel).vessel])
    refused("MOVEMENT", vessels.change_altitude, sky, "Kestrel", "low", NO_DICE)
    sky = vessels.change_altitude(sky, "Kestrel", "middle", NO_DICE).sky
    assert sky["Kestrel"].altitude == "middle"
    refused("MOVEMENT", vessels.change_altitude, sky, "Kestrel", "low", NO_DICE)


@pytest.mark.parametrize(("grid", "squares"), [(30, 9), (31, 1), (15, 25), (20, 9)])
def test_reach_against_the_grid(kestrel, grid, squares):
    sky = Sky([kestrel], vessels.House(grid=grid))
    assert len(vessels.threatened_squares(sky, "Kestrel")) == squares


def test_a_fighter_threatens_nothing(hornet, kestrel):
    assert not vessels.threatens(Sky([hornet, kestrel]), "Hornet", "Kestrel")


def flyby(kestrel, hornet, **placing):
    return Sky([kestrel, place(hornet, (1, -2), speed=180, **placing)])


def test_one_opportunity_a_round_for_leaving_a_threatened_square(kestrel, hornet):
    sky = flyby(kestrel, hornet)
    entered = vessels.move(sky, "Hornet", NO_DICE, 1).sky
    # Bram's claw is +5 − 2 + 1, so 14 meets AC 18; then 2d6 less hardness 3.
    sky = vessels.move(entered, "Hornet", script([14, 4, 4])).sky
    assert (sky["Hornet"].hit_points, sky["Hornet"].square) == (19, (1, 4))
    assert sky["Kestrel"].member("Bram").took_opportunity
    assert not vessels.close_round(sky, NO_DICE).sky["Kestrel"].member("Bram").took_opportunity


def test_what_provokes_nothing(kestrel, hornet):
    for sky in (
        flyby(kestrel, hornet, altitude="middle"),
        flyby(replace(kestrel, side="blue"), hornet, side="blue"),
        flyby(kestrel.with_part(kestrel.member("Bram"), flat_footed=True), hornet),
        flyby(kestrel.with_part(kestrel.pilot, flat_footed=True), hornet),
    ):
        assert vessels.move(sky, "Hornet", NO_DICE).sky["Hornet"].square == (1, 4)


def test_characters_strike_at_a_vessel_in_their_own_square(kestrel, hornet):
    sky = Sky([replace(kestrel, weapons=()), hornet])
    [(_, member, weapon)] = vessels.opportunities(sky, "Hornet")
    assert (member.name, weapon.name) == ("Bram", "greataxe")
    assert not vessels.opportunities(sky.with_vessel(place(hornet, (1, 0))), "Hornet")


def test_an_opportunity_can_stop_a_vessel(kestrel, hornet):
    sky = flyby(kestrel, replace(hornet, damage=23))
    fallen = vessels.move(sky, "Hornet", script([14, 2, 2])).sky["Hornet"]
    assert (fallen.control, fallen.square) == ("spiraling", (1, -1))


def test_climbing_away_provokes(kestrel, hornet):
    sky = Sky([kestrel, vessels.steer(place(hornet, (1, 0))).vessel])
    sky = vessels.change_altitude(sky, "Hornet", "middle", script([14, 4, 4])).sky
    assert (sky["Hornet"].hit_points, sky["Hornet"].altitude) == (19, "middle")


@pytest.mark.parametrize(
    ("square", "placing", "bonus"),
    [
        ((-1, 0), {}, 2),
        ((-1, 0), {"heading": "south"}, 2),
        ((-1, 1), {}, 0),
        ((-2, 0), {}, 0),
        ((0, 0), {}, 0),
        ((-1, 0), {"altitude": "low"}, 0),
        ((-1, 0), {"side": "red"}, 0),
    ],
)
def test_flanking(kestrel, hulk, drake, square, placing, bonus):
    sky = Sky([place(hulk, side="red"), place(kestrel, (1, 0)), place(drake, square, **placing)])
    assert vessels.aim(sky, kestrel, hulk, "Boarding claw").bonus.total == 4 + bonus
    assert vessels.aim(sky, kestrel, hulk, "Ballista").bonus.total == 5


def test_a_fighter_gives_no_flank(kestrel, hulk, hornet):
    sky = Sky([hulk, place(kestrel, (1, 0)), place(hornet, (-1, 0))])
    assert not vessels.flanks(sky, kestrel, hulk)
    assert not vessels.flanks(sky, hornet, hulk)


@pytest.mark.parametrize("light", [False, True])
@pytest.mark.parametrize(
    ("ambidexterity", "two_weapon", "primary", "off"),
    [(False, False, -6, -10), (True, False, -6, -6), (False, True, -4, -8), (True, True, -4, -4)],
)
def test_hand_penalties(ambidexterity, two_weapon, primary, off, light):
    found = vessels.hand_penalties(
        ambidexterity=ambidexterity, two_weapon_fighting=two_weapon, light=light
    )
    assert found == (primary + 2 * light, off + 2 * light)


@pytest.mark.parametrize(
    ("hands", "weapon", "attack", "piloting"),
    [
        ("both", "longsword", -6, -10),
        ("off", "dagger", -6, -10),
        ("primary", "longsword", -10, -6),
        ("primary", "dagger", -8, -4),
    ],
)
def test_a_pilot_who_fights(kestrel, hulk, hands, weapon, attack, piloting):
    sky = Sky([vessels.set_hands(kestrel, hands).vessel, hulk])
    aimed = vessels.aim(sky, kestrel, hulk, weapon, by="Ilsa")
    assert aimed.bonus.total == 4 + 1 + attack
    assert vessels.piloting(aimed.ready.vessel).total == 9 + piloting


def test_no_hands_loses_control_at_once_and_only_steering_regains_it(kestrel):
    ship = vessels.set_hands(kestrel, "none").vessel
    assert ship.control == vessels.set_hands(ship, "both").vessel.control == "out of control"
    assert vessels.steer(ship).vessel.hands == "both"


def test_a_vessel_built_for_one_hand(drake, hulk):
    aimed = vessels.aim(Sky([drake, hulk]), drake, hulk, "longsword")
    assert (aimed.bonus.total, vessels.piloting(aimed.ready.vessel).total) == (6, 8)


def test_saves_take_no_hand_penalty(kestrel, hornet):
    sky = face_off(hornet, vessels.set_hands(kestrel, "off").vessel)
    aimed = vessels.aim(sky, hornet, kestrel, "Seeker rocket")
    assert vessels.roll_attack(aimed, script([15, 12])).verdict == "saved, half damage"


def test_a_quiet_round(kestrel, hornet):
    sky = vessels.roll_initiative(Sky([kestrel, hornet]), vk.Dice(1), surprised=[kestrel]).sky
    sky = vessels.quiet_round(sky, NO_DICE, surprise=True).sky
    assert [(each.flat_footed, each.control) for each in sky.vessels] == [
        (True, "in control"),
        (False, "in control"),
    ]
    sky = vessels.quiet_round(sky, NO_DICE, unsteered=["kestrel"]).sky
    assert [(each.flat_footed, each.control) for each in sky.vessels] == [
        (False, "out of control"),
        (False, "in control"),
    ]


def test_a_vessel_can_face_its_twin(hornet):
    sky = vessels.face_off(hornet, hornet)
    assert vessels.aim(sky, *sky.vessels, "Spark gun").target.square == (1, 0)
