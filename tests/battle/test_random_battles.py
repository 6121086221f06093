"""Random legal play, with changes by hand, saving and undo."""

from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import vehicles_kernel as vk
from vehicles_kernel.battle import (
    SCENARIOS,
    Order,
    by_hand,
    options,
    perform,
    play_turn,
    read,
    scenario,
    start,
    write,
)
from vehicles_kernel.battle.outlook import preview
from vehicles_kernel.battle.table import Table
from vehicles_kernel.craft import bundled
from vehicles_kernel.figures import draw

TYPED = ["0", "1", "3", "-4", "25", "2d6", "<i>Jo", "", "dagger"]


def filled_in(fight, order, random, *, hand):
    """The order with some answers changed as a reader might, and what the form says of it."""
    choices, n = dict(order.choices), 0
    while n < len((form := preview(fight, Order(order.action, choices), hand=hand)).questions):
        name, _, answer, offers, _ = form.questions[n]
        n += 1
        if random.random() < (0.5 if offers else 0.15):
            typed = [True, False] if isinstance(answer, bool) else TYPED
            choices[name] = random.choice(list(offers or typed))
    return Order(order.action, {each.name: each.answer for each in form.questions}), form


def one_move(fight, random):
    if hand := random.random() < 0.2 or fight.over:
        order = Order(random.choice(list(fight.game.by_hand)))
    elif not (legal := [each.order for each in options(fight) if not each.refusal]):
        return by_hand(fight, "add")
    elif random.random() < 0.3:
        return play_turn(fight)
    else:
        order = random.choice(legal)
        perform(fight, order)
    order, form = filled_in(fight, order, random, hand=hand)
    if form.forecast:
        assert sum(form.forecast.odds.values()) == 1
    if not form.refusal:
        return perform(fight, order, hand=hand)
    with pytest.raises(vk.RulesError):
        perform(fight, order, hand=hand)
    return fight


def fleets(system):
    fleet = st.lists(st.sampled_from(bundled(system)), min_size=1, max_size=2)
    return st.dictionaries(st.sampled_from("ABCD"), fleet, min_size=2, max_size=4)


@settings(max_examples=16, suppress_health_check=list(HealthCheck))
@given(fleets("vehicle") | fleets("vessel") | st.sampled_from(list(SCENARIOS)), st.integers(0, 999))
def test_random_battles_never_fail_or_reach_an_impossible_state(sides, seed):
    random, table = Random(seed), Table()
    if isinstance(sides, str):
        table.open(scenario(sides, seed=seed))
    else:
        table.open(start(sides, feet=random.choice([0, 30, 120]), seed=seed))
    for _ in range(40):
        before = table.battle
        table.do(fight := one_move(before, random))
        assert not fight.up or fight.fray.can_act(fight.up)
        assert all(e.craft.hit_points <= e.craft.max_hit_points for e in fight.fray.standings())
        fight.fray.check()
        if random.random() < 0.25:
            table.undo()
            assert table.battle == before
            table.redo()
            assert draw(fight)
            table.battle = read(table.copy.content)  # which refuses what play could not reach
            assert table.battle == fight
            assert write(table.battle) == write(fight)


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_saved_or_undone_battle_rolls_the_same_dice(name):
    fight = scenario(name, seed=7)
    for _ in range(25):
        fight, saved = play_turn(fight), write(fight)
        assert play_turn(read(saved)) == fight
