from dataclasses import replace

import pytest

import vehicles_kernel as vk
from vehicles_kernel.vehicles.component import DAMAGED, DESTROYED, INTACT, condition_of

WREN = vk.load("sea-wren")


def part(name, condition, **changes):
    return replace(WREN.with_condition(name, condition).component(name), **changes)


@pytest.mark.parametrize(
    ("intact", "damaged", "destroyed", "whole"),
    [
        (1, 1, 0, "damaged"),
        (1, 0, 1, "destroyed"),
        (2, 0, 1, "intact"),
        (1, 1, 1, "damaged"),
        (0, 2, 1, "damaged"),
        (2, 1, 1, "damaged"),
        (2, 0, 2, "destroyed"),
        (3, 2, 0, "intact"),
    ],
)
def test_an_oversized_component_goes_by_half_its_slots(intact, damaged, destroyed, whole):
    assert condition_of([INTACT] * intact + [DAMAGED] * damaged + [DESTROYED] * destroyed) == whole


def test_small_components_share_their_state():
    assert WREN.with_condition("Galley", "damaged").names("damaged") == ["Galley", "Sick bay"]


@pytest.mark.parametrize(
    ("planking", "iron", "ac"),
    [
        ("intact", "intact", 16),
        ("damaged", "damaged", 15),
        ("intact", "destroyed", 15),
        ("destroyed", "destroyed", 14),
    ],
)
def test_a_section_uses_its_best_armor(planking, iron, ac):
    ship = WREN.with_condition("Stern planking", planking).with_condition("Iron sheathing", iron)
    assert ship.armor_class("rear") == ac


def test_armor_never_drops_below_11():
    assert WREN.with_component(part("Bow planking", "destroyed", ac=12)).armor_class("front") == 11


@pytest.mark.parametrize(
    ("condition", "cargo", "boats", "launches"),
    [("intact", 7, ("Gig",), True), ("damaged", 4, ("Gig",), False), ("destroyed", 0, (), False)],
)
def test_holds_and_berths_fail_by_degrees(condition, cargo, boats, launches):
    bay = part("Boat bay", condition, holds=("Gig",))
    assert part("Main hold", condition, cargo=7).cargo_left == cargo
    assert (bay.berthed, bay.can_launch, bay.works) == (boats, launches, launches)


def test_only_cannons_and_burning_gas_are_volatile():
    volatile = [each.name for each in WREN.components if each.volatile]
    assert volatile == ["Port guns", "Starboard guns", "Lift bag"]
    assert part("Lift bag", "intact", gas="methane").volatile
    assert not part("Lift bag", "intact", gas="helium").volatile
