from dataclasses import replace
from fractions import Fraction

import pytest

import vehicles_kernel as vk
from vehicles_kernel import vehicles
from vehicles_kernel.vehicles import GRAND, Crew, Rule, pilot, turning_capability

WREN, FLY, BOAT, WAGON = map(vk.load, ["sea-wren", "dragonfly", "lamprey", "war-wagon"])
ADA = Crew(name="Ada", station="Helm")
NOVICE = replace(ADA, proficient=False)


def steer(vehicle, faces=(), crew=None, **tasks):
    dice = vk.Dice.scripted(faces)
    outcome = pilot(vehicle, crew or vehicles.muster(vehicle)[0], dice, **tasks)
    assert not dice.unused
    return outcome


def refusal(vehicle, **tasks):
    with pytest.raises(vk.IllegalActionError) as refused:
        steer(vehicle, **tasks)
    return refused.value.rule


@pytest.mark.parametrize(
    ("forms", "usual", "colossal"),
    [
        (["legs", "rotary wing"], 135, 90),
        (["propeller", "ornithopter wings", "continuous track"], 90, 45),
        (["oars", "rigging"], 45, 45),
    ],
)
def test_forms_that_turn_alike_at_any_speed(forms, usual, colossal):
    for form in forms:
        for speed in (0, 20, 60):
            assert turning_capability(form, speed, "gargantuan") == usual
            assert turning_capability(form, speed, "colossal") == colossal


@pytest.mark.parametrize("form", ["wheel drivetrain", "screw propeller", "soarwood"])
def test_forms_that_turn_by_speed(form):
    def row(*options):
        return [turning_capability(form, speed, *options) for speed in (0, 4, 5, 15, 16, 29, 30)]

    assert row("large") == [0, 0, 45, 45, 0, 0, 90]
    assert row("colossal") == [0, 0, 45, 45, 0, 0, 45]
    assert row("large", vk.Switches(turn_at_middling_speed=True)) == [0, 0, 45, 45, 45, 45, 90]


@pytest.mark.parametrize(
    ("speed", "turn", "chance"),
    [(40, -45, 1), (20, 90, Fraction(11, 20)), (21, 90, Fraction(11, 20) ** 2)],
)
def test_beyond_capability_is_a_check_with_disadvantage_above_half_speed(speed, turn, chance):
    ship = WREN.placed(speed=speed)
    headings = vk.odds(lambda dice: pilot(ship, ADA, dice, turn=turn).vehicle.heading)
    assert headings[vk.Heading.NORTH.turned(turn)] == chance
    assert headings["north"] == 1 - chance


def test_a_failed_turn_leaves_the_other_task_done():
    outcome = steer(WREN, [9], turn=90, speed=20)
    assert (outcome.vehicle.heading, outcome.vehicle.speed) == ("north", 20)
    assert outcome.verdict == "the turn fails"


def test_cannot_turn_allows_no_check_and_is_judged_before_the_new_speed():
    assert refusal(WAGON.placed(speed=20), turn=45, speed=30) is Rule.TURNING


@pytest.mark.parametrize("turn", [30, 225, "left"])
def test_a_turn_off_the_grid_is_refused(turn):
    with pytest.raises(vk.RulesError):
        steer(WREN, turn=turn)


def test_two_tasks_and_no_more():
    after = steer(WREN, speed=20, altitude=20).vehicle
    assert (after.speed, after.altitude, after.square) == (20, 20, (0, 0))
    assert refusal(WREN, turn=45, speed=20, altitude=20) is Rule.PILOT
    assert steer(WREN, turn=45, speed=0, altitude=20).vehicle.heading == "northeast"


def test_an_unproficient_pilot_makes_one_check_for_the_action():
    assert steer(WREN, [11], NOVICE, turn=45, speed=10).vehicle == WREN
    after = steer(WREN, [12], NOVICE, turn=45, speed=10).vehicle
    assert (after.heading, after.speed) == ("northeast", 10)


def test_a_sharp_turn_is_a_check_of_its_own():
    assert steer(WREN, [12, 11], NOVICE, turn=90).vehicle.heading == "north"
    assert steer(WREN, [12, 12], NOVICE, turn=90).vehicle.heading == "east"


def test_the_house_dc_is_an_input():
    scene = vehicles.Scene(maneuver_dc=15)
    assert steer(WREN, [14], turn=90, scene=scene).vehicle.heading == "north"


def test_a_failed_check_does_not_stop_the_attack():
    novice = replace(NOVICE, station="Saddle")
    target = WREN.placed((0, 5), "east")
    outcome = steer(
        FLY, [1, 15, 5, 5, 5, 5], novice, speed=30, weapon="Dart thrower", target=target
    )
    assert (outcome.vehicle.speed, outcome.target.hit_points) == (0, 285)


def test_the_attack_comes_before_or_after_the_turn_whichever_bears():
    for square in [(0, 5), (5, 0)]:
        outcome = steer(FLY, [1], turn=90, weapon="Dart thrower", target=WREN.placed(square))
        assert outcome.vehicle.heading == "east"
    behind = WREN.placed((0, -5))
    assert refusal(FLY, turn=90, weapon="Dart thrower", target=behind) is Rule.BEARING
    assert steer(FLY, [1], turn=180, weapon="Dart thrower", target=behind).target == behind


def test_a_pilot_attacks_only_with_melee_or_automated_weapons():
    target = WAGON.placed((0, 1))
    assert steer(BOAT, [1], weapon="Toothed prow", target=target).target == target
    assert refusal(BOAT, weapon="Harpoon tube", target=target) is Rule.PILOT


def test_it_takes_a_working_control_station_and_someone_standing_at_it():
    assert refusal(WREN.with_condition("Helm", "damaged"), turn=45) is Rule.OUT_OF_ACTION
    assert refusal(WREN, crew=replace(ADA, station="Galley"), turn=45) is Rule.PILOT
    assert refusal(WREN, crew=ADA.with_hit_points(0), turn=45) is Rule.PILOT


def test_a_damaged_drive_neither_steers_nor_speeds():
    dismasted = WREN.with_condition("Mainmast", "damaged")
    assert refusal(dismasted, turn=45) is refusal(dismasted, speed=5) is Rule.OUT_OF_ACTION


def test_limits_of_speed():
    assert vehicles.speed_limits(WREN.placed(speed=30)) == (10, 40)
    assert refusal(WREN, speed=21) is refusal(WREN, speed=-5) is Rule.PILOT


def test_limits_of_altitude_and_depth():
    limits = vehicles.altitude_limits
    assert limits(WAGON) == (0, 0)
    assert limits(WREN.placed(altitude=10)) == (0, 30)
    assert limits(WREN.placed(altitude=50).with_condition("Lift bag", "damaged")) == (30, 50)
    assert limits(BOAT) == (-10, 0)
    assert limits(BOAT.placed(altitude=-195)) == (-200, -185)
    assert refusal(WAGON, altitude=5) is refusal(WREN, altitude=-5) is Rule.PILOT


def test_the_drive_in_use_sets_the_turn():
    tortoise = vk.load("iron-tortoise").placed(speed=30)
    assert vehicles.free_turn(tortoise) == 90
    walking = steer(tortoise, drive="Forelegs").vehicle
    assert (vehicles.free_turn(walking), walking.speed) == (135, 20)
    assert walking.with_condition("Forelegs", "damaged").drive.name == "Tracks"
    assert refusal(tortoise, drive="Shell") is Rule.PILOT


def test_a_grand_round_has_ten_times_the_room_to_maneuver():
    after = steer(WREN, turn=180, altitude=200, scene=GRAND).vehicle
    assert (after.heading, after.altitude) == ("south", 200)
    assert refusal(WAGON, turn=45, scene=GRAND) is Rule.TURNING


@pytest.mark.parametrize(
    ("ship", "by"),
    [(WREN.with_condition("Helm", "damaged"), None), (WREN, replace(ADA, station="Galley"))],
)
def test_the_turning_task_by_itself_needs_a_working_helm(ship, by):
    with pytest.raises(vk.IllegalActionError, match="Helm"):
        vehicles.turn_vehicle(ship, 45, vk.Dice.scripted([]), by=by)


def test_a_turn_of_nothing_is_no_turn():
    assert vehicles.turn_vehicle(WREN, 0, vk.Dice.scripted([])).verdict == "does not turn"


@pytest.mark.parametrize(("square", "before"), [((0, 3), True), ((3, 0), False)])
def test_the_story_says_when_the_attack_came_before_the_turn(square, before):
    flown = steer(FLY, [1], turn=90, weapon="Dart thrower", target=WREN.placed(square))
    assert ("before that maneuver" in repr(flown)) is before
