from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import vehicles_kernel as vk
from vehicles_kernel import craft, vehicles

CASES = yaml.safe_load(Path(__file__).with_name("cascades.yaml").read_text())
WREN = vk.load("sea-wren")


def hit(ship, section, damage, rolls, **options):
    dice = vk.Dice.scripted(rolls)
    outcome = vehicles.take_damage(ship, section, damage, dice, **options)
    assert not dice.unused
    return outcome


def wrecked(*names, ship=WREN):
    for name in names:
        ship = ship.with_condition(name, "destroyed")
    return ship


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
def test_worked_cascades(case):
    ship = WREN
    for each in case["hits"]:
        ship = hit(ship, case["section"], each["damage"], each["rolls"]).vehicle
    assert case["after"] == {
        "hit_points": ship.hit_points,
        "integrity": ship.integrity,
        "damaged": ship.names("damaged"),
        "destroyed": ship.names("destroyed"),
    }


def test_the_public_example():
    outcome = hit(WREN, "center", 34, [2, 9, 4, 17, 6])
    assert (outcome.vehicle.hit_points, WREN.hit_points) == (266, 300)
    assert outcome.vehicle.integrity == "sound"
    assert outcome.vehicle.component("Port guns").condition == "destroyed"
    assert repr(outcome).startswith(" 1. Sea Wren takes 34 damage")
    assert "vk-deck" in outcome._repr_html_()


def test_steps_are_indented_under_their_cause():
    steps = hit(WREN, "center", 34, [2, 9, 4, 17, 6]).steps
    rolled = [(step.rule.name, step.depth) for step in steps if step.roll]
    assert rolled == [
        ("HIT_LOCATION", 0),
        ("INTEGRITY", 1),
        ("VOLATILE", 1),
        ("VOLATILE", 2),
        ("HEAVY_HIT", 0),
    ]


def test_a_request_for_a_die_carries_the_steps_so_far():
    with pytest.raises(vk.DieWantedError, match="d20 for integrity, DC 5") as wanted:
        vehicles.shoot(WREN, "center", "ballista", vk.Dice.scripted([15, 10, 10, 10, 5]))
    assert wanted.value.steps[0].rule is vehicles.Rule.ATTACK_ROLL
    assert wanted.value.steps[-1].rule is vehicles.Rule.CARGO


@pytest.mark.parametrize(
    ("section", "next_first"),
    [("front", "Midships planking"), ("center", "Stern planking"), ("rear", "Bow planking")],
)
def test_a_gutted_section_spills_only_with_the_switch(section, next_first):
    ship = wrecked(*WREN.section(section))
    plain = hit(ship, section, 20, [3]).vehicle
    assert (plain.hit_points, plain.components) == (280, ship.components)
    spilled = hit(ship, section, 20, [3], switches=vk.Switches(spill=True)).vehicle
    assert spilled.names("damaged") == [next_first]


def test_a_called_heavy_hit_still_rolls_its_second_d6():
    ship = hit(WREN, "center", 30, [10, 1], called="storm core").vehicle
    assert (ship.names("destroyed"), ship.names("damaged")) == (
        ["Storm core"],
        ["Midships planking"],
    )


def test_a_called_oversized_component_is_struck_at_its_lowest_open_slot():
    ship = hit(WREN, "front", 30, [1], called="Fore hold").vehicle
    ship = hit(ship, "front", 15, [], called="Fore hold").vehicle
    assert ship.component("Fore hold").slot_conditions == ("destroyed", "damaged", "intact")


def test_an_oversized_component_may_take_both_blows():
    ship = hit(WREN, "front", 30, [3, 3]).vehicle
    assert ship.component("Fore hold").slot_conditions == ("destroyed", "damaged", "intact")


def test_a_gasbag_whose_state_does_not_change_rolls_nothing():
    ship = hit(WREN, "rear", 15, [3, 20]).vehicle
    assert hit(ship, "rear", 15, [4]).vehicle.component("Lift bag").condition == "damaged"


def test_the_dc_counts_components_or_with_the_switch_slots():
    ship = wrecked("Lift bag")  # one component, two slots
    dcs = [
        next(step.roll.target for step in outcome.steps if step.rule is vehicles.Rule.INTEGRITY)
        for count_slots in (False, True)
        for outcome in [
            hit(ship, "center", 30, [5, 20, 6], switches=vk.Switches(count_slots=count_slots))
        ]
    ]
    assert dcs == [5, 10]


def test_the_second_failure_stops_even_a_shared_slots_checks():
    ship = replace(WREN, failed_checks=1)
    assert hit(ship, "front", 30, [6, 1]).vehicle.integrity == "destroyed"


FILLINGS = [
    "kind: cargo",
    "kind: armor, ac: 14",
    "kind: gasbag, gas: methane",
    "kind: weapon, weapon: cannon, mount: turret",
]


@st.composite
def hulls(draw):
    lines = ["name: Any", "system: vehicle", "size: huge", "hit_points: 200"]
    lines += [f"constitution: {draw(st.integers(1, 30))}", "sections:"]
    cores = draw(st.lists(st.sampled_from(vehicles.Section), max_size=2))
    names = iter(range(100))

    def part(more=""):
        return f"{{name: Part {next(names)}, {draw(st.sampled_from(FILLINGS))}{more}}}"

    for section in vehicles.Section:
        lines.append(f"  {section}:")
        room = 6
        while room:
            size = draw(st.integers(0, room))  # 0 stands for a shared slot
            row = part(f", slots: {size}") if size else f"{{shared: [{part()}, {part()}]}}"
            lines.append(f"    - {row}")
            room -= size or 1
        lines += [f"    - {part(', core: true')}" for core in cores if core is section]
    return craft.read("\n".join(lines))


switches = st.builds(vk.Switches, spill=st.booleans(), count_slots=st.booleans())


@settings(max_examples=60)
@given(hulls(), switches, st.integers(), st.sampled_from(vehicles.Section), st.integers(5, 25))
def test_a_cascade_ends_and_no_slot_heals(ship, switches, seed, section, damage):
    dice, worse = vk.Dice(seed), list(vehicles.Condition).index
    while ship.integrity != "destroyed":
        outcome = vehicles.take_damage(ship, section, damage, dice, switches=switches)
        for after in (step.after for step in outcome.steps if step.after):
            pairs = zip(ship.wear.slots, after.wear.slots, strict=True)
            assert all(worse(was) <= worse(now) for was, now in pairs)
            assert ship.failed_checks <= after.failed_checks <= 2
            ship = after
        assert ship == outcome.vehicle


@settings(max_examples=15)
@given(hulls(), switches, st.sampled_from(vehicles.Section))
def test_a_cascades_odds_sum_to_one(ship, switches, section):
    def cascade(dice):
        return vehicles.take_damage(ship, section, 10, dice, switches=switches).vehicle.wear

    assert sum(vk.odds(cascade).values()) == 1
