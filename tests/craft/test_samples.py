"""Files that readers may have stored. Never edit a sample: add another for a new key."""

import json
from dataclasses import is_dataclass
from pathlib import Path

import pytest
import yaml

import vehicles_kernel as vk
from vehicles_kernel.craft import write
from vehicles_kernel.craft.codec import decode
from vehicles_kernel.craft.writing import to_data
from vehicles_kernel.entries import entries
from vehicles_kernel.vehicles import Vehicle
from vehicles_kernel.vessels import Vessel

SAMPLES = Path(__file__).with_name("samples")
EVERY_KEY = sorted(SAMPLES.glob("every-*.yaml"))


def test_the_first_vehicle_file_still_opens():
    ship = vk.load(SAMPLES / "sea-wren.yaml")
    assert (ship.hit_points, ship.damage_threshold, ship.constitution) == (300, 15, 16)
    assert [(each.name, each.slot) for each in ship.section("front")] == [
        ("Bow planking", 1),
        ("Bow chaser", 2),
        ("Fore hold", 3),
        ("Galley", 6),
        ("Sick bay", 6),
    ]
    assert (ship.component("Helm").slot, ship.armor_class("rear")) == (7, 16)


def test_the_first_vessel_file_still_opens():
    flyer = vk.load(SAMPLES / "kestrel.yaml")
    assert (flyer.hit_points, flyer.hardness, flyer.size, flyer.reflex) == (40, 5, "huge", 3)
    assert (flyer.glide.speed, flyer.glide.maneuverability) == (60, "poor")


@pytest.mark.parametrize("path", EVERY_KEY, ids=lambda path: path.stem)
def test_every_key_is_read_and_written_with_its_value(path):
    typed = yaml.safe_load(path.read_bytes())
    assert to_data(vk.load(path)) == yaml.safe_load(write(vk.load(path))) == typed


def records_in(value):
    if is_dataclass(value):
        yield value
        value = tuple(vars(value).values())
    if type(value) is tuple:
        for each in value:
            yield from records_in(each)


def test_the_samples_use_every_key():
    records = list(records_in(tuple(map(vk.load, EVERY_KEY))))
    keys = [(each, field) for each in records for field in entries(type(each)).values()]
    used = {(type(each), f.key) for each, f in keys if getattr(each, f.name) != f.default}
    assert {(type(each), field.key) for each, field in keys} - used == set()


def test_craft_saved_in_the_middle_of_a_fight_still_open():
    first, second = json.loads((SAMPLES / "mid-fight.json").read_bytes())
    ship, flyer = decode(first["vehicle"], Vehicle), decode(second["vessel"], Vessel)
    assert (ship.hit_points, ship.names("destroyed"), ship.heading) == (266, ["Helm"], "west")
    assert (flyer.hit_points, flyer.condition, flyer.pilot.name) == (-3, "failing", "Pilot")
