from fractions import Fraction

import pytest

import vehicles_kernel as vk
from vehicles_kernel import Dice
from vehicles_kernel.battle import act, by_hand, odds, options, start, suggest
from vehicles_kernel.vessels import PersonalWeapon, Rule


def dogfight(*initiative, feet=120, **choices):
    """Ilsa and Bram of the Kestrel, and Vesper of the Hornet, bow to bow."""
    fight = start({"Blue": "kestrel", "Red": "hornet"}, feet=feet, seed=1)
    return act(fight, "roll initiative", Dice.scripted(initiative), **choices)


def refusals(fight):
    return {each.label: each.refusal for each in options(fight)}


def test_a_pilot_who_does_not_steer_loses_control_but_flies_on():
    fight = dogfight(20, 10, 1)
    assert act(act(fight, "steer"), "end turn")["Kestrel"].control == "in control"
    drifting = act(fight, "end turn")["Kestrel"]
    assert (drifting.control, drifting.square.x) == ("out of control", 0)


def test_a_battle_and_its_sky_say_who_is_in_them():
    fight = dogfight(20, 10, 1)
    for fleet in (fight, fight.fray.sky):
        assert ["kestrel" in fleet, "Grave Tide" in fleet] == [True, False]


def test_a_turn_has_one_standard_action():
    fight = act(dogfight(1, 1, 20), "attack", Dice.scripted([1]), weapon="Spark gun")
    assert refusals(fight)["Attack with Seeker rocket"].rule is Rule.SEQUENCE
    assert refusals(fight)["Steer"] is None


def test_only_the_pilot_steers_and_a_gunners_turn_ends_with_the_shot():
    fight = dogfight(10, 20, 1)
    assert refusals(fight)["Steer"].rule is Rule.STEERING
    # 5 − 2 + 2 against a flat-footed 10 + 3 + 2 − 1.
    assert odds(fight, "attack", weapon="Ballista")["miss"] == Fraction(8, 20)
    after = act(fight, "attack", Dice.scripted([9, 4, 4, 4]), weapon="Ballista")
    assert (after["Hornet"].hit_points, after.up.member) == (24 - (12 - 3), "Ilsa")


def test_the_surprised_miss_a_round_in_which_others_have_one_action():
    fight = dogfight(1, 20, 15, surprised="Blue")
    assert (fight.fray.when, fight.up.member) == ("Surprise round", "Vesper")
    fight = act(fight, "attack", Dice.scripted([1]))
    assert refusals(fight)["Steer"].rule is Rule.SEQUENCE
    fight = act(fight, "end turn")
    assert (fight.fray.when, fight.up.member) == ("Round 1", "Ilsa")
    assert fight["Hornet"].control == "in control"


def test_a_ram_needs_the_square_and_hurts_both():
    fight = dogfight(1, 1, 20, feet=90)
    assert refusals(fight)["Ram"].rule is Rule.RAMMING
    fight = act(act(fight, "steer"), "fly", squares=3)
    fight = act(fight, "ram", Dice.scripted([20, vk.Total(20)]))  # 15d6, closing at 150 ft
    assert (fight["Kestrel"].hit_points, fight["Hornet"].hit_points) == (25, 7)


def test_the_winners_play_on_while_their_own_vessel_is_failing():
    fight = by_hand(dogfight(10, 20, 1), "state", craft="Kestrel", hit_points=-2)
    fight = by_hand(fight, "damage", craft="Hornet", amount=99)
    assert not fight.over
    assert odds(fight, "repair")["disabled"] == Fraction(1, 2)  # +4 against DC 15
    assert act(fight, "repair", Dice.scripted([11])).winner == "Blue"
    while not fight.over:
        fight = act(fight, "end turn")
    assert (fight.winner, fight["Kestrel"].hit_points) == (None, -10)


def test_a_fallen_pilots_turn_passes_by_itself_and_another_can_take_the_helm():
    fight = by_hand(dogfight(20, 10, 1), "damage", craft="Kestrel", at="Ilsa", amount=30)
    assert (fight.up.member, fight["Kestrel"].control) == ("Bram", "out of control")
    assert act(fight, "take helm")["Kestrel"].control == "in control"


@pytest.mark.parametrize(
    ("change", "choices"),
    [
        ("remove", {"craft": "Kestrel"}),
        ("crew", {"craft": "Kestrel", "member": "Bram", "leaves": True}),
        ("state", {"craft": "Hornet", "grappling": False}),
        ("place", {"craft": "Hornet", "x": 9}),
    ],
)
def test_a_change_by_hand_lets_go_at_both_ends(change, choices):
    fight = act(dogfight(10, 20, 1, feet=30), "grapple", Dice.scripted([20, 20, 1]))
    assert fight["Hornet"].grappled
    assert by_hand(fight, change, **choices)["Hornet"].holds == ()


def test_a_given_turn_neither_moves_a_vessel_nor_costs_its_control():
    fight = by_hand(dogfight(20, 10, 1), "give turn", craft="Hornet")
    fight = act(act(fight, "attack", Dice.scripted([1])), "end turn")
    assert (fight.up.member, fight["Hornet"].square.x) == ("Ilsa", 2)
    assert fight["Hornet"].control == "in control"


def test_a_reinforcement_takes_its_place_in_the_order():
    fight = by_hand(dogfight(20, 10, 1), "add", Dice.scripted([12]), craft="hornet", side="Red")
    assert [each.member for each in fight.fray.sky.order] == ["Ilsa", "Vesper 2", "Bram", "Vesper"]


def test_a_characters_weapons_are_typed_as_a_list():
    fight = by_hand(dogfight(20, 10, 1), "crew", member="Ilsa", weapons="Dagger , LONGBOW,")
    assert [each.name for each in fight["Kestrel"].pilot.weapons] == ["dagger", "longbow"]
    with pytest.raises(vk.RulesError, match="Did you mean “longbow”"):
        by_hand(fight, "crew", member="Ilsa", weapons="longbwo")


def test_a_carried_weapon_may_share_the_name_of_a_mounted_one():
    kestrel = vk.load("kestrel")
    small = PersonalWeapon(name="Ballista", damage="1d8", range_increment=200)
    fight = start({"Blue": kestrel.with_part("Bram", weapons=small), "Red": "hornet"}, feet=120)
    fight = act(fight, "roll initiative", Dice.scripted([10, 20, 1]))
    assert not refusals(fight)["Attack with (Ballista)"]
    # The Hornet has 24 hit points and a hardness of 3.
    carried = act(fight, "attack", Dice.scripted([15, 8]), weapon="(Ballista)")
    assert (carried["Hornet"].hit_points, carried["Kestrel"].weapons[0].ready) == (19, "now")
    mounted = act(fight, "attack", Dice.scripted([15, 6, 6, 6]), weapon="Ballista")
    assert mounted["Hornet"].hit_points == 9


def test_initiative_is_rolled_first_and_once_and_needs_two_sides():
    fight = start({"Blue": "kestrel", "Red": "hornet"})
    with pytest.raises(vk.IllegalActionError, match="Roll initiative first"):
        act(fight, "steer")
    with pytest.raises(vk.IllegalActionError, match="has been rolled"):
        act(dogfight(20, 10, 1), "roll initiative")
    with pytest.raises(vk.IllegalActionError, match="two sides"):
        act(by_hand(fight, "remove", craft="Hornet"), "roll initiative")


def test_the_odds_of_a_ram_are_those_of_piloting_against_full_ac():
    fight = act(act(dogfight(1, 1, 20, feet=90), "steer"), "fly", squares=3)
    # +11 against a flat-footed 10 + 6 − 2.
    assert odds(fight, "ram")["hit"] == Fraction(18, 20)
    with pytest.raises(vk.RulesError, match="no attack roll or check"):
        odds(fight, "end turn")


def test_the_pilot_cannot_leave_the_helm_empty():
    with pytest.raises(vk.RulesError, match="someone else first"):
        by_hand(dogfight(20, 10, 1), "crew", member="Ilsa", leaves=True)


def test_the_tactic_takes_the_helm_from_a_fallen_pilot():
    fight = by_hand(dogfight(20, 10, 1), "damage", craft="Kestrel", at="Ilsa", amount=30)
    assert suggest(fight).action == "take helm"
