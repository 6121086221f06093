from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vehicles_kernel as vk
from vehicles_kernel.chances import percent


def test_a_seed_repeats_and_fresh_dice_do_not():
    assert vk.Dice(seed=7).roll("50d20") == vk.Dice(seed=7).roll("50d20")
    assert vk.Dice().roll("50d20") != vk.Dice().roll("50d20")


def test_every_face_comes_up_about_equally():
    dice = vk.Dice(seed=1)
    faces = [face for _ in range(30) for face in dice.roll("200d6").faces]
    assert set(faces) == {1, 2, 3, 4, 5, 6}
    assert all(900 < faces.count(face) < 1100 for face in range(1, 7))


def test_scripted_dice_are_used_in_order():
    roll = vk.Dice.scripted([3, 5, 4]).roll("2d6 - 1d4 - 10")
    assert (roll.faces, roll.total) == ((3, 5, 4), -6)


def test_a_script_may_give_a_handful_as_its_total():
    assert vk.Dice.scripted([vk.Total(44)]).roll("8d10 + 2").total == 46
    with pytest.raises(vk.RulesError, match="from 8 to 80"):
        vk.Dice.scripted([vk.Total(81)]).roll("8d10")


@pytest.mark.parametrize("face", [0, 7, 2.5, "six", None])
def test_a_face_the_die_lacks_is_refused(face):
    with pytest.raises(vk.RulesError, match="face of a d6"):
        vk.Dice.scripted([face]).roll("d6")


def test_a_spent_script_asks_for_the_next_die():
    with pytest.raises(vk.DieWantedError, match="Roll a d20 for integrity, DC 10"):
        vk.Dice.scripted([]).check(3, 10, "integrity")
    with pytest.raises(vk.DieWantedError, match=r"Roll a d8 for damage \(die 2 of 3\)"):
        vk.Dice.scripted([4]).roll("3d8", "damage")


def test_only_attacks_have_an_automatic_1_and_20():
    assert vk.Dice.scripted([1]).check(10, 11).passed
    assert not vk.Dice.scripted([20]).check(0, 21).passed
    assert not vk.Dice.scripted([1]).attack(30, 11).passed
    assert vk.Dice.scripted([20]).attack(0, 40).critical


@pytest.mark.parametrize(
    ("advantage", "disadvantage", "face"), [(True, False, 17), (False, True, 4), (True, True, 4)]
)
def test_advantage_and_disadvantage(advantage, disadvantage, face):
    dice = vk.Dice.scripted([4, 17])
    assert dice.check(0, 10, advantage=advantage, disadvantage=disadvantage).face == face
    assert len(dice.unused) == (advantage and disadvantage)


def test_odds_of_a_sum():
    odds = vk.odds(lambda dice: dice.roll("2d6 + 1").total)
    assert odds == {total: Fraction(6 - abs(total - 8), 36) for total in range(3, 14)}
    assert (odds.mean, odds[2], list(odds)) == (8, 0, list(range(3, 14)))


pools = st.tuples(st.sampled_from([1, -1]), st.integers(1, 6), st.sampled_from([2, 4, 6, 10, 20]))


@given(st.lists(pools, min_size=1, max_size=3), st.integers(-9, 9))
def test_sums_agree_with_icepool(pools, modifier):
    written = "".join(f"{sign * count:+}d{sides}" for sign, count, sides in pools)
    die = sum(sign * (count @ icepool.d(sides)) for sign, count, sides in pools) + modifier
    ours = vk.odds(lambda dice: dice.roll(f"{written}{modifier:+}").total)
    assert ours == {total: die.probability(total) for total in die.outcomes()}


@given(st.integers(-5, 15), st.integers(0, 35), st.booleans())
def test_checks_agree_with_icepool(modifier, dc, advantage):
    edge = {"advantage": advantage, "disadvantage": not advantage}
    die = icepool.d20.highest(2) if advantage else icepool.d20.lowest(2)
    ours = vk.odds(lambda dice: dice.check(modifier, dc, **edge).passed)
    assert ours[True] == (die + modifier >= dc).probability(True)


def test_odds_refuse_to_invent_a_face():
    with pytest.raises(vk.RulesError, match="not the faces"):
        vk.odds(lambda dice: dice.check(0, 10).total)


def test_odds_follow_a_reroll_of_ties():
    def contest(dice):
        ours, theirs = dice.roll("d4 + 1").total, dice.roll("d4").total
        return None if ours == theirs else ours > theirs

    # Of 16 pairs, 3 tie, 10 win and 3 lose.
    assert vk.odds(lambda dice: dice.until_settled(contest))[True] == Fraction(10, 13)


def test_odds_refuse_a_rule_that_never_ends():
    def explode(dice):
        return 1 + explode(dice) if dice.roll("d2").total == 1 else 0

    with pytest.raises(vk.RulesError, match="200 rolls"):
        vk.odds(explode)


def test_odds_chain():
    one = vk.odds(lambda dice: dice.roll("d6").total)
    two = one.then(lambda total, dice: total + dice.roll("d6").total)
    assert two == vk.odds(lambda dice: dice.roll("2d6").total)


def test_a_percentage_never_rounds_to_certainty():
    shown = [percent(chance) for chance in (0, 0.0001, 0.45, 0.9999, 1)]
    assert shown == ["0%", "<0.1%", "45%", ">99.9%", "100%"]
