"""The bundled vehicles, and the rules working together on them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import vehicles_kernel as vk
from vehicles_kernel import vehicles
from vehicles_kernel.craft import bundled

FLEET = [vk.load(name) for name in bundled("vehicle")]


def test_between_them_they_use_every_kind_of_component_and_drive():
    components = [each for vehicle in FLEET for each in vehicle.components]
    assert {each.kind for each in components} == set(vehicles.Kind)
    assert {each.locomotion for each in components} >= set(vehicles.Locomotion)
    assert {vehicle.size for vehicle in FLEET} >= {"large", "huge", "gargantuan", "colossal"}


@pytest.mark.parametrize("vehicle", FLEET, ids=str)
def test_each_is_ready_to_play(vehicle):
    assert vehicles.pilot_of(vehicle, vehicles.muster(vehicle))
    assert vehicle.top_speed == max(each.speed for each in vehicle.fitted("drive"))
    assert vehicle.working("weapon")
    for berth in vehicle.fitted("berth"):
        assert [vk.load(name).name for name in berth.holds] == list(berth.holds)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.data())
def test_an_action_is_refused_before_any_die_or_not_at_all(data):
    def pick(options):
        return data.draw(st.sampled_from(list(options)))

    own = pick(FLEET).placed(heading=pick(vk.Heading), speed=pick([0, 15, 30]))
    own = own.with_condition(pick(own.components), pick(vehicles.Condition))
    target = pick(FLEET).placed((pick([-9, 0, 1]), pick([-1, 1, 9])), pick(vk.Heading))
    crew = vehicles.Crew(name="Ada", station=own.fitted("control")[0].name, proficient=pick([0, 1]))
    tasks = {"turn": pick([0, -45, 180]), "scene": pick([vehicles.STANDARD, vehicles.GRAND])}
    if pick([False, True]):
        tasks |= {"weapon": pick(own.fitted("weapon")), "target": target}
    else:
        tasks |= {"speed": pick([None, 15]), "altitude": pick([None, 10])}
    try:
        with suppress(vk.DieWantedError):
            vehicles.pilot(own, crew, vk.Dice.scripted([]), **tasks)
    except vk.IllegalActionError:
        return
    outcome = vehicles.pilot(own, crew, vk.Dice(data.draw(st.integers(0, 99))), **tasks)
    assert all(step.sentence.endswith(".") for step in outcome.steps)
    assert 0 <= outcome.vehicle.current_speed <= outcome.vehicle.top_speed
