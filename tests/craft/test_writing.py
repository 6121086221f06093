import pytest
from hypothesis import HealthCheck, given, settings

import vehicles_kernel as vk
from tests.craft.strategies import any_craft
from vehicles_kernel.craft import bundled, read, write


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(any_craft)
def test_what_is_written_reads_back_the_same(craft):
    assert read(write(craft)) == craft


@pytest.mark.parametrize("name", bundled())
def test_a_bundled_craft_reads_back_the_same(name):
    assert read(write(vk.load(name))) == vk.load(name)


def test_a_file_is_tidy_and_leaves_out_defaults_and_damage():
    ship = vk.load("sea-wren")
    text = write(ship.with_hit_points(1).with_condition("Helm", "destroyed"))
    assert text == write(ship)
    assert text.startswith("name: Sea Wren\nsystem: vehicle\n")
    assert "\n    - {name: Port guns, kind: weapon, weapon: cannon, facing: left}\n" in text
