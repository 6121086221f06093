from dataclasses import replace
from fractions import Fraction

import pytest

import vehicles_kernel as vk
from vehicles_kernel import Dice
from vehicles_kernel.battle import Order, act, by_hand, odds, options, play_turn, scenario, start
from vehicles_kernel.battle.outlook import preview
from vehicles_kernel.vehicles import Rule

WAGON, FLY = "War Wagon", "Dragonfly"


def skirmish(*initiative, feet=100):
    """The wagon's pilot and gunner, and the Dragonfly's pilot, bow to bow."""
    fight = start({"Blue": "war-wagon", "Red": "dragonfly"}, feet=feet, seed=1)
    return act(fight, "roll initiative", Dice.scripted(initiative))


def refusals(fight):
    return {each.label: each.refusal for each in options(fight)}


def test_turns_go_by_initiative_and_a_vehicle_moves_once_on_its_pilots():
    fight, seen = skirmish(10, 15, 5), []
    for _ in range(4):
        seen.append((fight.round, fight.up.member, fight[WAGON].square.x, fight[FLY].square.x))
        fight = act(fight, "end turn")
    # At 40 and 80 ft, on 10 ft squares. The Dragonfly pulls up beside the wagon.
    assert seen == [
        (1, "Gunner", -5, 5),
        (1, "Pilot", -5, 5),
        (1, "Pilot 2", -1, 5),
        (2, "Gunner", -1, 0),
    ]


def test_a_vehicle_whose_pilot_is_down_moves_last():
    fight = by_hand(skirmish(20, 15, 5, feet=400), "crew", craft=WAGON, member="Pilot", damage=11)
    fight = act(fight, "end turn")
    assert (fight.up.craft, fight[WAGON].square.x) == (FLY, -20)
    assert act(fight, "end turn")[WAGON].square.x == -16


def test_moving_first_does_not_move_twice():
    fight = act(skirmish(20, 15, 5, feet=400), "move first")
    assert refusals(fight)["Move first"].rule is Rule.TURN_ORDER
    assert act(fight, "pilot", turn=90)[WAGON].square == (-16, 0)


def test_an_attack_gives_its_odds_then_spends_the_turn_and_the_weapon():
    fight = skirmish(10, 15, 5)
    assert odds(fight, "attack")["miss"] == Fraction(6, 20)  # +6 against AC 13
    assert odds(fight, "attack", edge="advantage")["miss"] == Fraction(6, 20) ** 2
    after = act(fight, "attack", Dice.scripted([7, 1, 1, 2, 6]), weapon="roof ballista")
    assert (after[FLY].hit_points, fight[FLY].hit_points) == (56, 60)
    assert after.up.member == "Pilot"
    assert after.log.recent[-1].upshot == "Ordinary hit. Dragonfly: −4 hit points; Lantern damaged."
    after = act(act(after, "end turn"), "end turn")
    assert refusals(after)["Attack with Roof ballista"].rule is Rule.RATE_OF_FIRE
    assert refusals(after)["Load"] is None


def test_what_is_not_offered_has_its_rule_and_is_refused():
    fight = skirmish(10, 15, 5)
    assert refusals(fight)["Pilot"].rule is Rule.PILOT
    with pytest.raises(vk.IllegalActionError, match="must be at Driver's bench"):
        act(fight, "pilot", turn=45)
    with pytest.raises(vk.RulesError, match="Did you mean “target”"):
        act(fight, "attack", targte=FLY)
    with pytest.raises(vk.RulesError, match="Did you mean “Dragonfly”"):
        act(fight, "attack", target="dragonfyl")


def test_a_character_may_walk_once_and_then_act():
    fight = act(skirmish(10, 15, 5), "walk", station="Driver's bench")
    assert refusals(fight)["Walk"].rule is Rule.TURN_ORDER
    assert act(fight, "pilot", turn=-45)[WAGON].heading == "northeast"


def test_a_launched_craft_joins_with_a_crew_from_the_next_round():
    fight = start({"Blue": "sea-wren", "Red": "dragonfly"})
    fight = act(fight, "roll initiative", Dice.scripted([19, 1, 1, 1, 1]))
    fight = act(fight, "launch", Dice.scripted([20]))
    assert fight.fray.standing("Dragonfly 2").side == "Blue"
    assert fight["Sea Wren"].component("Boat bay").berthed == ()
    while fight.round == 1:
        fight = act(fight, "end turn")
    assert fight.up.craft == "Dragonfly 2"


def test_grand_combat_moves_ten_times_as_far():
    fight = play_turn(scenario("Running the Blockade"), Dice.scripted([20] + [1] * 12))
    assert act(fight, "end turn")["Sea Wren"].square.x == 40


def test_the_switches_reach_the_rules():
    fight = start({"Blue": "war-wagon", "Red": "war-wagon"}, feet=100)
    fight = by_hand(fight, "place", craft="War Wagon 2", heading="north")
    fight = act(fight, "roll initiative", Dice.scripted([1, 20, 1, 1]))
    assert odds(fight, "attack", called="Strongbox")
    with pytest.raises(vk.IllegalActionError, match="sheltered"):
        act(by_hand(fight, "rules", sheltered_cores=True), "attack", called="Strongbox")


def test_the_last_side_wins_and_a_change_by_hand_can_reopen_the_fight():
    fight = by_hand(skirmish(10, 15, 5), "damage", craft=FLY, amount=60)
    assert (fight.over, fight.winner, fight.up, options(fight)) == (True, "Blue", None, [])
    with pytest.raises(vk.IllegalActionError, match="over"):
        act(fight, "end turn")
    fight = by_hand(fight, "heal", craft=FLY, amount=7)
    assert (fight[FLY].hit_points, fight.up.member) == (7, "Gunner")


def test_a_character_keeps_their_turn_when_renamed_and_loses_it_on_leaving():
    fight = by_hand(skirmish(10, 15, 5), "crew", member="Gunner", name="<b>Jo", dexterity="18")
    assert (fight.up.member, fight.fray.acting[1].dexterity) == ("<b>Jo", 18)
    assert by_hand(fight, "crew", member="<b>Jo", leaves=True).up.member == "Pilot"
    with pytest.raises(vk.RulesError, match="Two are called"):
        by_hand(fight, "crew", member="<b>Jo", name="pilot")


def test_a_given_turn_comes_before_the_present_one():
    fight = by_hand(skirmish(10, 15, 5), "give turn", craft=FLY)
    assert (fight.up.craft, act(fight, "end turn").up.member) == (FLY, "Gunner")


@pytest.mark.parametrize(
    ("sides", "complaint"),
    [
        ({"Blue": "war-wagon"}, "two sides"),
        ({"Blue": "war-wagon", "Red": "kestrel"}, "same game"),
        ({"Blue": ["war-wagon"] * 8, "Red": "dragonfly"}, "at most 8"),
    ],
)
def test_a_battle_that_cannot_be_fought_is_refused(sides, complaint):
    with pytest.raises(vk.RulesError, match=complaint):
        start(sides)


def test_odds_read_their_choices_just_as_the_action_does():
    fight = skirmish(10, 15, 5)
    for typed in ("Lantern", "lantern", " LANTERN"):  # a called shot has disadvantage
        assert odds(fight, "attack", called=typed)["miss"] == 1 - Fraction(14, 20) ** 2


@pytest.mark.parametrize(("typed", "on"), [("no", False), ("False", False), ("Yes", True)])
def test_a_switch_may_be_given_as_a_word(typed, on):
    assert by_hand(skirmish(1, 2, 3), "rules", spill=typed, square=5).fray.switches.spill is on


def test_a_craft_added_from_python_is_that_very_craft_and_moves_from_the_next_round():
    mine = replace(vk.load("sea-wren"), max_hit_points=77)
    fight = by_hand(skirmish(10, 15, 5), "add", craft=mine)
    placed = fight["Sea Wren"].square
    while fight.round == 1:
        fight = act(fight, "end turn")
    assert (fight["Sea Wren"].hit_points, fight["Sea Wren"].square) == (77, placed)
    with pytest.raises(vk.RulesError, match="other game"):
        by_hand(fight, "add", craft=vk.load("kestrel"))


@pytest.mark.parametrize(
    ("x", "heading", "over"),
    # The wagon is at −5, and a longbow reaches 600 ft, which is 60 squares.
    [(55, "east", False), (56, "east", True), (56, "north", True), (56, "west", False)],
)
def test_a_vehicle_that_drifts_out_of_reach_has_left_the_fight(x, heading, over):
    steered = by_hand(skirmish(10, 15, 5), "place", craft=FLY, x=x, heading=heading)
    fight = by_hand(steered, "part", craft=FLY, part="Saddle", condition="damaged")
    assert (steered.over, fight.over, fight.winner) == (False, over, "Blue" if over else None)
    assert ("now drifted away" in fight.log.recent[-1].upshot) is over
    assert not by_hand(fight, "part", craft=FLY, part="Saddle", condition="intact").over


def test_grand_combat_places_a_vehicle_by_feet():
    fight = by_hand(scenario("Running the Blockade"), "place", craft="Thunderhead", feet="2,000")
    assert fight.fray.feet(fight["Sea Wren"], fight["Thunderhead"]) == 2000


def test_a_pilots_shot_says_when_it_waits_on_a_maneuver_check():
    fight = by_hand(skirmish(5, 10, 20, feet=30), "crew", proficient=False)
    modifier = (fight[FLY].dexterity - 10) // 2
    order = Order("pilot", {"weapon": "Dart thrower", "speed": 70})
    caption = preview(fight, order).forecast.caption
    assert caption.endswith(f"if the maneuver succeeds ({5 * (11 + modifier)}%)")  # DC 10


def test_odds_that_cannot_be_worked_out_do_not_stop_the_action(monkeypatch):
    monkeypatch.setattr("vehicles_kernel.chances.MOST_BRANCHES", 1)
    seen = preview(skirmish(20, 10, 5), Order("maneuver"))
    assert (seen.refusal, seen.forecast) == (None, None)


def test_loading_spells_and_power_can_be_set_by_hand():
    fight = start({"Blue": "thunderhead", "Red": "dragonfly"})
    fight = by_hand(fight, "part", part="Bow turret", actions_due=2)
    fight = by_hand(fight, "part", part="Storm horn", switched_on=True, power=2)
    assert fight["Thunderhead"].component("Bow turret").actions_due == 2
    assert [each.spell for each in fight["Thunderhead"].emitting] == ["gust of wind"]


def test_a_vehicle_needs_someone_aboard_and_is_out_once_they_are_all_down():
    with pytest.raises(vk.RulesError, match="at least one character"):
        by_hand(skirmish(10, 15, 5), "crew", craft=FLY, leaves=True)
    fight = by_hand(skirmish(10, 15, 5), "crew", craft=FLY, damage=11)
    assert (fight.winner, fight.fray.standing(FLY).troubles) == ("Blue", ("crew down",))
