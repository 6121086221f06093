from dataclasses import replace

import pytest

import vehicles_kernel as vk
from vehicles_kernel.battle import link, play_turn, scenario
from vehicles_kernel.battle.table import Table, shelved

FIGHT = play_turn(scenario("Salvage Rights", seed=1))
OTHER = play_turn(scenario("Ambush on the Salt Road", seed=1))


def tab(address="", *, opening=None):
    table = Table()
    table.resume(address)
    if opening:
        table.open(opening)
    return table


def test_looking_at_an_empty_shelf_writes_nothing(shelf):
    assert tab().battle is None
    assert not shelf.exists()


def test_a_reload_carries_on_from_the_last_action_or_undo():
    table = tab(opening=FIGHT)
    table.do(play_turn(FIGHT))
    assert tab().battle == play_turn(FIGHT)
    table.undo()
    assert tab().battle == FIGHT


def test_opening_another_battle_keeps_the_first():
    table = tab(opening=FIGHT)
    table.open(OTHER)
    table.open(FIGHT)
    assert list(shelved().values()) == [
        "Ambush on the Salt Road, round 1",
        "Salvage Rights, round 1",
        "Salvage Rights (2), round 1",
    ]
    table.take_down("ambush-on-the-salt-road.json")
    assert tab().battle == OTHER


def test_two_tabs_that_play_on_both_keep_their_battle():
    one, other = tab(opening=FIGHT), tab()
    one.do(play_turn(FIGHT))
    other.do(play_turn(play_turn(FIGHT)))
    assert "Another tab" in other.news
    for table in (one, other):
        (third := Table()).take_down(table.copy.key)
        assert third.battle == table.battle


def test_a_link_opens_once_and_a_reload_keeps_the_moves_since():
    tab(opening=OTHER)
    table = tab(address := link(FIGHT))
    assert table.battle == FIGHT
    table.do(play_turn(FIGHT))
    tab().take_down("ambush-on-the-salt-road.json")
    assert tab(address).battle == play_turn(FIGHT)
    assert len(shelved()) == 2


def test_a_broken_link_leaves_the_last_battle_on_the_table():
    tab(opening=OTHER)
    with pytest.raises(vk.RulesError, match="link cannot be opened"):
        (table := Table()).resume(link(FIGHT)[:-9])
    assert table.battle == OTHER


def test_a_battle_that_cannot_be_kept_plays_on_and_is_not_replaced_unawares(shelf):
    shelf.write_text("a file where the folder should be")
    table = tab(opening=FIGHT)
    assert "Download this battle" in table.news
    with pytest.raises(vk.RulesError, match="Asking again"):
        table.open(OTHER)
    assert table.battle == FIGHT


def test_the_shelf_lists_each_battle_by_the_name_that_was_typed(shelf):
    names = ['The "Gull"', "Night 2", "雲", "雲"]
    for name in names:
        tab(opening=replace(FIGHT, name=name))
    (shelf / "battles" / "torn.json").write_text("{")
    labels = {f"{name}, round 1" for name in (*names, "雲 (2)")}
    assert set(shelved().values()) == {*labels, "torn.json, unreadable"}
