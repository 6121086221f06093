from dataclasses import replace

import pytest

import vehicles_kernel as vk
from vehicles_kernel import vehicles
from vehicles_kernel.vehicles import GRAND, Combat, Crew, Scene, move, sight

WREN, WAGON = vk.load("sea-wren"), vk.load("war-wagon")


def test_rounds_and_the_sizes_they_suit():
    assert [each.seconds for each in Combat] == [6, 60]
    suits = {size: [each for each in Combat if each.suits(size)] for size in vehicles.Size}
    assert suits["huge"] == ["standard"]
    assert suits["gargantuan"] == ["standard", "grand"]
    assert suits["colossal"] == ["grand"]


def test_a_scene_reads_words_and_refuses_a_square_of_nothing():
    assert Scene(combat="Grand", square="10") == GRAND
    with pytest.raises(vk.RulesError):
        Scene(square=0)


def test_a_vehicle_moves_its_speed_straight_ahead():
    assert move(WREN.placed((1, 1), "southwest", speed=40)).vehicle.square == (-3, -3)
    assert move(WREN.placed(speed=40), Scene(square=5)).vehicle.square == (0, 8)


def test_feet_left_over_are_carried_to_the_next_round():
    ship, path = WREN.placed(speed=15), []
    for _ in range(4):
        ship = move(ship).vehicle
        path.append(ship.square.y)
    assert path == [1, 3, 4, 6]


def test_a_damaged_drive_moves_nothing_and_a_spare_takes_over():
    adrift = move(WREN.placed(speed=40).with_condition("Mainmast", "damaged")).vehicle
    assert (adrift.square, adrift.speed) == ((0, 0), 0)
    boat = vk.load("lamprey").placed(speed=50).with_condition("Screw", "damaged")
    assert (boat.drive.name, move(boat).vehicle.speed) == ("Sweeps", 15)


def test_a_wreck_does_not_move():
    with pytest.raises(vk.IllegalActionError):
        move(WREN.placed(speed=40).with_hit_points(0))


@pytest.mark.parametrize(
    ("other", "stop"),
    [
        (WAGON.placed((0, 3)), 2),
        (WAGON.placed((0, 4)), 3),
        (WAGON.placed((0, 5)), 4),
        (WAGON.placed((0, 1)), 4),
        (WAGON.placed((1, 3)), 4),
        (WAGON.placed((0, 3), altitude=11), 4),
        (WAGON.placed((0, 3)).with_hit_points(0), 4),
    ],
)
def test_it_pulls_up_only_for_a_vehicle_in_its_way(other, stop):
    ship = WREN.placed(speed=40)
    assert move(ship, others=[ship, other]).vehicle.square == (0, stop)


@pytest.mark.parametrize(
    ("heading", "x", "shown"),
    [
        ("east", 40, "front"),
        ("northeast", 20, "front"),
        ("north", 0, "right"),
        ("south", 0, "left"),
        ("northwest", -20, "right"),
        ("west", -40, "rear"),
    ],
)
def test_a_grand_round_is_ten_times_the_movement_along_one_line(heading, x, shown):
    ship = move(WREN.placed(heading=heading, speed=40), GRAND).vehicle
    assert ship.square == (x, 0)
    assert sight(WAGON.placed((100, 77), "west"), ship, GRAND) == (1000 - 10 * x, "front", shown)


def test_distance_is_the_greater_of_across_and_up():
    assert sight(WREN, WAGON.placed((3, -5), altitude=40)) == (50, "rear", "front")
    assert sight(WREN.placed(altitude=70), WAGON.placed((3, -5), altitude=-10)).distance == 80


def order(*fleet):
    turns = vehicles.turn_order(fleet)
    return [(str(turn.crew or turn.vehicle), turn.moves) for turn in turns]


ADA = Crew(name="Ada", station="Helm", initiative=12)
BO = Crew(name="Bo", station="Port guns", initiative=18)
CY = Crew(name="Cy", station="driver's bench", initiative=5)


def test_a_vehicle_moves_on_its_pilots_initiative():
    assert order((WREN, [ADA, BO]), (WAGON, [CY])) == [("Bo", False), ("Ada", True), ("Cy", True)]


def test_with_no_pilot_it_moves_last():
    last = [("Cy", True), ("Sea Wren", True)]
    assert order((WREN, [ADA.with_hit_points(0)]), (WAGON, [CY])) == last
    helmless = WREN.with_condition("Helm", "damaged")
    assert order((helmless, [ADA]), (WAGON, [CY])) == [("Ada", False), *last]
    assert order((WREN.with_hit_points(0), [ADA]), (WAGON, [CY])) == [("Cy", True)]


def test_two_pilots_move_it_once_and_dexterity_breaks_a_tie():
    quick = replace(ADA, name="Di", dexterity=18)
    assert order((WREN, [ADA, quick])) == [("Di", True), ("Ada", False)]


def test_initiative_is_the_characters_own():
    rolled = vehicles.roll_initiative(replace(ADA, dexterity=16), vk.Dice.scripted([9]))
    assert rolled.after.initiative == 12


def test_walking_to_the_helm_makes_a_pilot():
    assert vehicles.pilot_of(WREN, [BO]) is None
    walked = vehicles.change_station(WREN, BO, "helm").after
    assert vehicles.pilot_of(WREN, [walked]).station == "Helm"
