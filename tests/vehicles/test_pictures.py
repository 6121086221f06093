"""The figures of facing, movement, stations and weapons say what the rules say."""

from dataclasses import replace

import pytest

import vehicles_kernel as vk
from vehicles_kernel import battle, vehicles
from vehicles_kernel.craft import bundled
from vehicles_kernel.figures import draw
from vehicles_kernel.figures import vehicles as pictures
from vehicles_kernel.figures.battle.roster import roster

WREN = vk.load("sea-wren")


def words(picture):
    return " ".join(repr(picture).split())


def test_facing_gives_the_arc_the_section_and_its_ac():
    assert words(pictures.facing(WREN, (0, -2))).startswith("Arc rear Section struck rear AC 16")


def test_the_fan_shows_what_each_turn_takes_and_its_chance():
    said = words(pictures.turning_fan(WREN.placed(speed=25)))
    assert "45° no check 100% 90° check with disadvantage 20.2%" in said  # 9/20 twice over
    assert "45° cannot turn 0%" in words(pictures.turning_fan(vk.load("war-wagon")))


def test_the_turning_table_has_the_four_groups():
    said = words(pictures.turning_table())
    assert "Legs or rotary wing any 135° 90°" in said
    assert "0–4 ft 5–15 ft 16–29 ft 30+ ft none 45° none 90° none 45° none 45°" in said
    assert "Oars or rigging any 45° 45°" in said


def test_the_line_of_battle_gives_the_distance_and_both_arcs():
    fleet = [WREN.placed((60, 0), "east"), vk.load("lamprey").placed((0, 0), "north")]
    said = "600 ft apart. Lamprey (2) shows its right, and Sea Wren (1) its rear."
    assert said in words(pictures.line_of_battle(fleet))


def test_an_aim_draws_its_odds():
    aim = vehicles.take_aim(WREN, "Bow chaser", WREN.placed((0, 10), "east"), called="Mainmast")
    assert "Miss 64%" in words(draw(aim))


@pytest.mark.parametrize("name", bundled("vehicle"))
def test_names_stay_text_in_every_picture(name):
    craft = vk.load(name)
    parts = tuple(replace(each, name=f"<x>{each.name}") for each in craft.components)
    craft = replace(craft, name="<x>", components=parts)
    crew, gun = vehicles.muster(craft), craft.fitted("weapon")[0]
    for picture in (
        pictures.facing(craft, (1, 2)),
        pictures.bearing(craft, gun, (1, 2)),
        pictures.wake([craft]),
        pictures.line_of_battle([craft, craft]),
        pictures.order_of_turns(vehicles.turn_order([(craft, crew)])),
        pictures.power_board(craft),
        pictures.in_view(craft, "left"),
        pictures.gunsight(craft, gun, craft),
        draw(crew[0]),
    ):
        assert "&lt;x&gt;" in picture
        assert "<x>" not in picture


def test_a_deck_plan_speaks_of_integrity_only_once_it_is_harmed():
    assert "sound" not in words(pictures.deck_plan(WREN))
    assert "compromised" in words(pictures.deck_plan(replace(WREN, failed_checks=1)))


def test_a_deck_plan_says_what_is_exposed():
    said = words(pictures.deck_plan(WREN))
    assert "rigging, exposed" in said
    assert said.count("exposed") == 3  # the mainmast, and both slots of the lift bag


def test_a_rolled_attack_says_what_it_came_to():
    shot = vehicles.roll_attack(WREN, "front", "ballista", vk.Dice.scripted([12, 10, 10, 10]))
    assert "heavy hit" in words(draw(shot))


@pytest.mark.parametrize(
    ("faces", "notes"),
    [
        ([3], ["slot damaged", "cargo", "cargo"]),
        ([3, 3, 4], ["slot destroyed", "damaged", "whole damaged"]),
        ([3, 3, 4, 4], ["destroyed"] * 3),
    ],
)
def test_each_slot_of_an_oversized_component_tells_the_worse_of_its_two_states(faces, notes):
    ship = WREN
    for face in faces:
        ship = vehicles.take_damage(ship, "front", 15, vk.Dice.scripted([face, 20])).vehicle
    said = " ".join(f"{slot} Fore hold {note}" for slot, note in enumerate(notes, 3))
    assert said in words(pictures.deck_plan(ship))


def test_the_roster_says_which_way_a_foe_lies():
    fight = battle.start({"Blue": ["war-wagon"], "Red": ["dragonfly"]}, feet=100, seed=3)
    assert "100 ft ahead" in words(roster(battle.act(fight, "roll initiative")))
