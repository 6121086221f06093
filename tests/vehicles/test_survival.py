from dataclasses import replace

import pytest

import vehicles_kernel as vk
from vehicles_kernel import vehicles
from vehicles_kernel.vehicles.survival import attrition, first_to_go, survival

WREN = vk.load("sea-wren")
# Every kind of hit is possible, and hit points run out as soon as integrity does.
FRAIL = replace(WREN, max_hit_points=30, damage=23, damage_threshold=2, constitution=4)


def test_the_sea_wren_under_mangonel_fire():
    curve = survival(WREN, "center", "5d10", hits=20)
    begins = [0.999258, 0.991744, 0.964444, 0.903454, 0.800537, 0.664925, 0.526682, 0.417790]
    assert curve[:8] == pytest.approx(begins, abs=1e-6)
    assert len(curve) == 20
    assert curve == sorted(curve, reverse=True)


def gutted_but(*names):
    ship = replace(FRAIL, constitution=30)
    for each in ship.section("front"):
        ship = ship if each.name in names else ship.with_condition(each, "destroyed")
    return ship


@pytest.mark.parametrize(
    ("ship", "section", "switches"),
    [
        (replace(FRAIL, damage=24), "front", vk.Switches()),
        (replace(FRAIL, damage=24, failed_checks=1), "rear", vk.Switches(count_slots=True)),
        (gutted_but("Bow chaser"), "front", vk.Switches(spill=True)),
    ],
    ids=["oversized and shared", "compromised", "spill"],
)
def test_attrition_matches_brute_force(ship, section, switches):
    def hit(ship, dice):
        if ship.integrity == "destroyed":
            return ship
        return vehicles.take_damage(ship, section, "1d3", dice, switches=switches).vehicle

    *_, worked_out = attrition(ship, section, "1d3", 3, switches=switches)
    ships = vk.odds(lambda dice: ship)
    for fate in worked_out.fates:
        ships = ships.then(hit)
        assert fate == pytest.approx(
            [
                ships.chance(lambda ship: ship.integrity == "sound"),
                ships.chance(lambda ship: ship.integrity == "compromised"),
                ships.chance(lambda ship: ship.failed_checks == 2),
                ships.chance(lambda ship: ship.hit_points == 0),
            ]
        )
    assert 0 < fate.broken_up < 1
    assert 0 < fate.shot_down < 1


def test_damage_that_never_tells_and_damage_that_always_kills():
    assert survival(WREN, "rear", "10d10 poison", hits=3) == [1, 1, 1]
    assert survival(WREN, "rear", 300, hits=2) == [0, 0]
    assert first_to_go(WREN, "rear", "2d6") == first_to_go(WREN, "rear", 300) == {}


def test_a_heavy_hit_takes_each_numbered_slot_first_equally():
    chances = first_to_go(WREN, "center", 30)
    assert chances == pytest.approx({each.name: 1 / 6 for each in WREN.section("center")[:6]})


def test_first_to_go_when_hit_points_allow_two_light_hits():
    # A plain slot needs both hits. The guns also go on failing one DC 15 check at +3.
    chances = first_to_go(WREN.with_hit_points(31), "center", 15)
    fail = 11 / 20
    first_hit_spares_all = 4 / 6 + (1 - fail) / 6  # leaving these guns untouched
    guns = fail / 6 + (1 - fail) / 36 + first_hit_spares_all * fail / 6
    assert chances["Mainmast"] == pytest.approx(1 / 36)
    assert chances["Port guns"] == pytest.approx(guns)


@pytest.mark.parametrize(("damage", "hits"), [("5d10", 0), ("5d10", 51), ("100d100", 20), (-3, 2)])
def test_limits(damage, hits):
    with pytest.raises(vk.RulesError):
        survival(replace(WREN, max_hit_points=100_000), "center", damage, hits)
