from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import vehicles_kernel as vk
from vehicles_kernel.vehicles import Component, Crew, Kind, Rule, launch
from vehicles_kernel.vehicles import redirect_power as redirect
from vehicles_kernel.vehicles import switch_emitter as switch

WREN, TORTOISE, FORTRESS = map(vk.load, ["sea-wren", "iron-tortoise", "thunderhead"])


def at(station):
    return Crew(name="Ada", station=station)


def refusal(action, *arguments, **options):
    with pytest.raises(vk.IllegalActionError) as refused:
        action(*arguments, **options)
    return refused.value.rule


@pytest.mark.parametrize("station", ["Helm", "Fog caster"])
def test_an_emitter_is_switched_from_the_helm_or_at_itself(station):
    foggy = switch(WREN, "Fog caster", by=at(station)).vehicle
    assert [each.name for each in foggy.emitting] == ["Fog caster"]
    assert switch(foggy, "Fog caster", by=at(station)).vehicle == WREN


def test_an_emitter_and_its_station_must_work():
    assert refusal(switch, WREN, "Fog caster", by=at("Galley")) is Rule.EMITTER
    assert refusal(switch, WREN, "Galley") is Rule.EMITTER
    for broken in ("Helm", "Fog caster"):
        ship = WREN.with_condition(broken, "damaged")
        assert refusal(switch, ship, "Fog caster", by=at("Helm")) is Rule.OUT_OF_ACTION


@pytest.mark.parametrize("broken", ["Fog caster", "Storm core"])
def test_the_spell_ends_with_its_emitter_or_its_power(broken):
    assert not switch(WREN, "Fog caster").vehicle.with_condition(broken, "damaged").emitting


def test_power_taken_from_one_component_runs_another():
    assert refusal(switch, TORTOISE, "Ward lamp") is Rule.POWER
    warded = redirect(TORTOISE, "Tracks", "Ward lamp", 2, by=at("Furnace")).vehicle
    assert switch(warded, "Ward lamp").vehicle.emitting
    assert (TORTOISE.drive.name, warded.drive.name) == ("Tracks", "Forelegs")


def test_power_tasks_that_are_refused():
    move = ("Storm core", "Fog caster")
    assert refusal(redirect, WREN, *move, 3) is Rule.POWER
    assert refusal(redirect, WREN, *move, 1, by=at("Fog caster")) is Rule.POWER
    assert refusal(redirect, WREN, "Storm core", "storm core", 1) is Rule.POWER
    for broken in move:
        ship = WREN.with_condition(broken, "damaged")
        assert refusal(redirect, ship, *move, 1) is Rule.OUT_OF_ACTION
    with pytest.raises(vk.RulesError):
        redirect(WREN, *move, -1)


def test_only_a_power_component_has_points_unless_the_file_says():
    assert Component(name="Core", kind=Kind.POWER).power_points == 4
    assert Component(name="Core", kind=Kind.POWER, power=0).power_points == 0
    assert Component(name="Hold", kind=Kind.CARGO).power_points == 0


PARTS = st.sampled_from(["Furnace", "Tracks", "Ward lamp", "Shell"])


@given(st.lists(st.tuples(PARTS, PARTS, st.integers(1, 4)), max_size=8))
def test_power_points_are_conserved(moves):
    vehicle = TORTOISE
    for move in moves:
        with suppress(vk.IllegalActionError):
            vehicle = redirect(vehicle, *move).vehicle
    points = [each.power_points for each in vehicle.components]
    assert (sum(points), min(points)) == (4, 0)


def test_a_launched_vehicle_starts_where_its_carrier_is():
    carrier = FORTRESS.placed((4, 2), "west", altitude=300, speed=30)
    first = launch(carrier, "Hangar", vk.load("dragonfly"), by=at("Bridge"))
    scout = first.launched
    assert (scout.square, scout.heading, scout.altitude, scout.speed) == ((4, 2), "west", 300, 30)
    assert first.vehicle.component("Hangar").berthed == ("Dragonfly",)
    empty = launch(first.vehicle, "Hangar", "dragonfly").vehicle
    assert refusal(launch, empty, "Hangar", "Dragonfly") is Rule.LAUNCH


@pytest.mark.parametrize("condition", ["damaged", "destroyed"])
def test_a_harmed_berth_cannot_launch(condition):
    ship = WREN.with_condition("Boat bay", condition)
    assert refusal(launch, ship, "Boat bay", "Dragonfly") is Rule.BERTH


def test_nothing_is_done_aboard_a_wreck():
    wreck = replace(WREN, failed_checks=2)
    assert refusal(switch, wreck, "Fog caster") is Rule.EMITTER
    assert refusal(redirect, wreck, "Storm core", "Helm", 1) is Rule.POWER
    assert refusal(launch, wreck, "Boat bay", "Dragonfly") is Rule.LAUNCH
