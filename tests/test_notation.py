import pytest
from hypothesis import given
from hypothesis import strategies as st

import vehicles_kernel as vk


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("d20", "1d20"),
        ("D20", "1d20"),
        ("  2 D 6+1 ", "2d6 + 1"),
        ("1d6 + -1", "1d6 − 1"),
        ("1d6 - -1", "1d6 + 1"),
        ("1d6\u00a0+\t1\n", "1d6 + 1"),
        ("1d20+1d4", "1d20 + 1d4"),
        ("1d20 - d4 + 2 - 1", "1d20 − 1d4 + 1"),
        ("12", "12"),
        (12, "12"),
        (12.0, "12"),
        ("+3", "3"),
        ("16 (3d10)", "3d10"),
        ("16(3d10) Piercing damage.", "3d10 piercing"),
        ("(2d6 + 3)", "2d6 + 3"),
        ("3d10 piercing", "3d10 piercing"),
        ("3d10 damage", "3d10"),
        ("20 fire", "20 fire"),
        *((f"1d20{dash}2", "1d20 − 2") for dash in "-‐‑‒–—―−－"),
    ],
)
def test_dice_are_read_as_people_type_them(typed, clean):
    assert str(vk.parse(typed)) == clean


@pytest.mark.parametrize(
    "typed",
    [
        *("", "d", "2d", "1d6 +", "1d6 2", "1 0d6", "1d6 1d4", "1d6d6", "2d6*2", "1d6²", "1.5d6"),
        *("4d6kh3", "1d6!", "2d6, 1d4", "16 (3d10", "3d10)", "fire", "3d10 fire cold", "٣d٦"),
        *("3d10 purple", "0d6", "1d0", "1d6 +++ 1", "2d6 fire + 1d6 cold", 1.5, None, True),
    ],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(vk.RulesError):
        vk.parse(typed)


def test_a_stat_block_that_disagrees_with_itself_is_not_guessed_at():
    with pytest.raises(vk.RulesError, match="average 16"):
        vk.parse("20 (3d10)")


@pytest.mark.parametrize(
    ("typed", "limit"),
    [
        ("201d6", "200 dice"),
        ("150d6 + 51d4", "200 dice"),
        ("1d101", "100 sides"),
        ("1d6 + 100001", "100,000"),
        ("1+" * 100_000 + "1", "200 characters"),
    ],
    ids=range(5),
)
def test_limits_are_named(typed, limit):
    with pytest.raises(vk.RulesError, match=limit):
        vk.parse(typed)


@given(st.integers(1, 40), st.sampled_from([4, 6, 8, 10, 12, 20]), st.integers(-10, 400))
def test_the_average_is_the_mean_rounded_down(count, sides, modifier):
    written = f"{count}d{sides} {modifier:+}"
    assert vk.parse(written).average == (count * (sides + 1) + 2 * modifier) // 2


@given(st.text(max_size=30) | st.text("0123d+-−() fire", max_size=12))
def test_any_text_is_dice_or_our_error(typed):
    try:
        expression = vk.parse(typed)
    except vk.RulesError:
        return
    assert vk.parse(str(expression)) == expression
