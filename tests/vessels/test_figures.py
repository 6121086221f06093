import re
from dataclasses import replace

import pytest

import vehicles_kernel as vk
from vehicles_kernel import figures, vessels


@pytest.mark.parametrize(
    ("damage", "crossed", "here"), [(44, 0, []), (45, 0, ["0"]), (48, 3, ["−3"]), (90, 11, ["−10"])]
)
def test_the_track_crosses_off_boxes(kestrel, damage, crossed, here):
    track = figures.vessels.track(vessels.take_damage(kestrel, damage, vk.Dice()).vessel)
    assert track.count("vk-gone") == crossed
    assert re.findall(r'data-here="">([^<]*)', track) == here


def test_a_stat_block_totals_each_attack(kestrel, drake):
    assert "Ballista +5 to hit for Bram" in repr(figures.draw(kestrel))
    assert "Bite +11 to hit;" in repr(figures.draw(drake))


@pytest.mark.parametrize(("feet", "lit"), [(0, ["0"]), (120, ["0"]), (121, ["−2"]), (1201, [])])
def test_the_increment_that_is_lit(kestrel, feet, lit):
    picture = figures.vessels.increments(kestrel.weapon("Ballista"), feet)
    assert re.findall(r'aria-current="true"><b>([^<]*)', picture) == lit


def test_names_stay_text(kestrel):
    name = "<img src=x>{0}"
    ship = replace(kestrel, name=name, crew=(vessels.Crew(name=name),), description=name)
    sky = vessels.roll_initiative(vessels.face_off(ship, ship), vk.Dice(1)).sky
    shot = vessels.attack(sky, *sky.vessels, "Ballista", vk.Dice(5))
    drawn = [ship, sky, shot, figures.vessels.turn_order(sky), figures.vessels.altitudes(ship)]
    for picture in map(figures.draw, drawn):
        assert "<img" not in picture
        assert name in repr(picture)


def test_a_creatures_damage_includes_its_strength(drake):
    assert "Bite +11 to hit; 2d6 + 7 piercing" in repr(figures.draw(drake))


def test_a_wreck_is_not_said_to_be_in_the_air(hornet):
    assert "on the ground" in figures.vessels.summary(replace(hornet, control="crashed"))
