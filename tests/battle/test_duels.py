from dataclasses import replace

import pytest

import vehicles_kernel as vk
from vehicles_kernel.battle import Tally, duel
from vehicles_kernel.figures import draw


def last(*craft, **choices):
    *_, tally = duel(*craft, **choices)
    return tally


def test_each_tally_is_fuller_and_a_seed_repeats_them():
    tallies = list(duel("kestrel", "hornet", fights=4, seed=3))
    assert [each.progress for each in tallies] == [0.25, 0.5, 0.75, 1]
    assert tallies[-1] == last("kestrel", "hornet", fights=4, seed=3)
    assert tallies[-1] != last("kestrel", "hornet", fights=4, seed=4)


@pytest.mark.parametrize("name", ["dragonfly", "hornet"])
def test_neither_place_in_a_duel_is_favored(name):
    tally = last(name, name, fights=60)
    assert abs(tally.shares[0] - tally.shares[1]) < 2 * tally.margin
    assert min(tally.wins) > 0


def test_a_craft_that_cannot_be_hurt_never_loses():
    proof = replace(vk.load("war-wagon"), immunities=(vk.DamageType.PIERCING,))
    assert last("war-wagon", proof, fights=5).wins == (0, 5)
    stalemate = last(proof, proof, fights=2, rounds=5)
    assert (stalemate.draws, stalemate.rounds) == (2, None)
    assert "100%" in draw(stalemate)


def test_the_figures_of_a_tally():
    tally = Tally(("A", "<B>"), 200, ((30, 10), (0, 0), (20, 40)))
    assert (tally.shares, tally.progress, tally.rounds) == ((0.5, 0.5, 0), 0.5, 2.2)
    assert tally.margin == pytest.approx(0.0962, abs=1e-4)  # Wilson: 50 of 100 is 0.4038 to 0.5962
    assert "&lt;B&gt; wins" in draw(tally)


def test_craft_of_two_games_are_refused_at_once():
    with pytest.raises(vk.RulesError, match="same game"):
        duel("kestrel", "sea-wren")
