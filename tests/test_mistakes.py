"""Slips made from Python, outside the rules of either game: each is named in a sentence."""

import pickle

import pytest

import vehicles_kernel as vk
from vehicles_kernel import battle, craft, vehicles

WREN = vk.load("sea-wren")
HIT = vehicles.take_damage(WREN, "front", 20, vk.Dice(1))
FIGHT = battle.play_turn(battle.scenario("The Courier and the Hornet", seed=1))


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda: vk.Switches(spill="no"), "True or False"),
        (lambda: vk.odds("2d6"), "a function of the dice"),
        (lambda: vk.odds(lambda dice: vehicles.take_damage(WREN, "rear", 20, dice)), "verdict"),
        (lambda: vk.load(WREN), "name or the path"),
        (lambda: vk.load("~Zephyr the Swift"), "no craft called"),
        (lambda: vk.load("x" * 300), "no craft called"),
        (lambda: vk.load("nowhere.yaml"), "cannot be opened"),
        (lambda: craft.read(WREN), "what is in the file"),
        (lambda: craft.write("sea-wren"), "Give a craft"),
        (lambda: battle.start(["kestrel", "hornet"]), "each side with its craft"),
        (lambda: battle.start({"Blue": HIT, "Red": WREN}), "name or the path"),
        (lambda: battle.play_turn("Salvage Rights"), "must be a battle"),
        (lambda: battle.write(WREN), "must be a battle"),
        (lambda: battle.perform(FIGHT, "end turn"), "must be an order"),
        (lambda: battle.act(FIGHT, "attack", [15, 3]), "must be dice"),
        (lambda: battle.act(FIGHT, "steer", speed=[30]), "whole number"),
        (lambda: battle.by_hand(FIGHT, "crew", weapons=3), "no personal weapon"),
        (lambda: vehicles.move(WREN.placed(speed=20), others="lamprey"), "5e vehicle"),
    ],
)
def test_a_mistake_is_named(mistake, said):
    with pytest.raises(vk.RulesError, match=said):
        mistake()


@pytest.mark.parametrize("script", [12, "12"])
def test_one_face_is_a_script_of_one(script):
    assert vk.Dice.scripted(script).roll("d20").total == 12


@pytest.mark.parametrize(
    "error", [vk.IllegalActionError(vehicles.Rule.PILOT, "No."), vk.DieWantedError(6, "luck", 1, 2)]
)
def test_an_error_can_come_back_from_another_process(error):
    again = pickle.loads(pickle.dumps(error))
    assert (str(again), vars(again)) == (str(error), vars(error))
