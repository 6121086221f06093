from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import vehicles_kernel as vk
from vehicles_kernel import vehicles
from vehicles_kernel.vehicles import Crew

WREN = vk.load("sea-wren")


@pytest.mark.parametrize(
    ("heading", "square", "arc"),
    [
        ("north", (0, 3), "front"),
        ("north", (3, 3), "front"),
        ("north", (-3, 3), "front"),
        ("north", (4, 3), "right"),
        ("north", (-4, 3), "left"),
        ("north", (3, -3), "right"),
        ("north", (-3, -3), "left"),
        ("north", (2, -3), "rear"),
        ("north", (0, 0), "front"),
        ("northeast", (0, 5), "front"),
        ("northeast", (5, 0), "front"),
        ("northeast", (5, -1), "right"),
        ("northeast", (0, -5), "right"),
        ("northeast", (-5, 0), "left"),
        ("northeast", (-5, -1), "rear"),
        ("south", (3, 0), "left"),
    ],
)
def test_arcs_and_their_boundaries(heading, square, arc):
    assert vehicles.arc_toward(WREN.placed(heading=heading), square) == arc


@given(st.sampled_from(vk.Heading), st.integers(-30, 30), st.integers(-30, 30))
def test_arcs_turn_and_travel_with_the_hull(heading, x, y):
    turned = WREN.placed((7, -2), heading.turned(90))
    expected = vehicles.arc_toward(WREN.placed(heading=heading), (x, y))
    assert vehicles.arc_toward(turned, (7 + y, -2 - x)) == expected


def test_either_side_strikes_the_center():
    struck = {arc: arc.section for arc in vehicles.Arc}
    assert struck == {"front": "front", "left": "center", "right": "center", "rear": "rear"}


def passing(vehicle, **options):
    return vk.odds(lambda dice: vehicles.maneuver_check(vehicle, dice, **options).verdict)["passes"]


def test_a_maneuver_check_uses_the_vehicles_dexterity_and_the_pilots_proficiency():
    ace = Crew(name="Ace", station="Helm", dexterity=20, proficiency=3)
    assert passing(WREN) == Fraction(9, 20)  # Dexterity 6 needs a 12
    assert passing(WREN, by=ace) == Fraction(12, 20)
    assert passing(WREN, by=replace(ace, proficient=False)) == Fraction(9, 20)


def test_a_maneuver_check_has_no_automatic_1_or_20():
    assert passing(WREN, dc=19) == 0
    assert passing(replace(WREN, dexterity=28)) == 1


def test_compromised_integrity_is_a_disadvantage_that_advantage_cancels():
    shaken = replace(WREN, failed_checks=1)
    assert passing(shaken) == passing(shaken, disadvantage=True) == Fraction(9, 20) ** 2
    assert passing(shaken, advantage=True) == Fraction(9, 20)


def test_placing_reads_words_and_refuses_nonsense():
    ship = WREN.placed(("2", 3), "NorthEast", altitude="1,200", speed=40)
    assert (ship.square, ship.heading, ship.altitude, ship.speed) == ((2, 3), "northeast", 1200, 40)
    with pytest.raises(vk.RulesError, match="from 0 to 40"):
        WREN.placed(speed=41)
