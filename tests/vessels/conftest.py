import pytest

import vehicles_kernel as vk
from vehicles_kernel import vessels


@pytest.fixture
def kestrel():
    """AC 16, touch 10, hardness 5, 40 hit points. Ilsa pilots at +9; Bram has base attack +5."""
    return vk.load("kestrel")


@pytest.fixture
def hornet():
    """AC 18, touch 13, hardness 3, 24 hit points, no glide. Vesper has base attack +4."""
    return vk.load("hornet")


@pytest.fixture
def hulk():
    """AC 14, touch 5, hardness 6, 80 hit points, no glide. Morrow is undead, and pilots at +7."""
    return vk.load("grave-tide")


@pytest.fixture
def drake():
    """AC 16, touch 9, Strength 24, base attack +6."""
    return vk.load("storm-drake")


@pytest.fixture
def refused():
    """Asserts that a rule refuses an action. Give the action no dice, so that none is rolled."""

    def check(rule, action, *args, **options):
        with pytest.raises(vk.IllegalActionError) as refusal:
            action(*args, **options)
        assert refusal.value.rule is vessels.Rule[rule]
        return refusal.value.reason

    return check
