"""The rules together: whatever is tried, in whatever order, the sky stays possible."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import vehicles_kernel as vk
from vehicles_kernel import craft, figures, vessels
from vehicles_kernel.craft import codec

FLEET = [vk.load(name) for name in craft.bundled("vessel")]


def something(sky, pick):
    """A rule with arguments chosen at random, waiting for its dice."""
    own, foe = pick(sky.vessels), pick(sky.vessels)
    member = pick(own.crew)
    weapon = pick([*own.weapons, *member.weapons])
    part = pick([None, None, pick([*foe.weapons, *foe.features, *foe.crew])])
    heading, speed = pick(list(vk.Heading)), pick([0, 30, 60, 120])
    altitude, hands = pick(list(vessels.Altitude)), pick(list(vessels.Hands))
    alone = [
        lambda dice: vessels.steer(own, heading, speed),
        lambda dice: vessels.steer(own),
        lambda dice: vessels.set_hands(own, hands),
        lambda dice: vessels.take_helm(own, member),
        lambda dice: vessels.regain_control(own, dice),
        lambda dice: vessels.repair(own, member, dice),
        lambda dice: vessels.take_damage(own, "6d6", dice),
    ]
    single = pick(alone)
    return pick(
        [
            *[lambda dice: vessels.within(sky, single(dice))] * 4,
            lambda dice: vessels.attack(sky, own, foe, weapon, dice, by=member, at=part),
            lambda dice: vessels.grapple(sky, own, foe, weapon, dice),
            lambda dice: vessels.escape(sky, own, dice),
            lambda dice: vessels.move(sky, own, dice, 1),
            lambda dice: vessels.change_altitude(sky, own, altitude, dice),
            lambda dice: vessels.ram(sky, own, foe, dice),
            lambda dice: vessels.turn_pilot(sky, own, foe),
            lambda dice: vessels.begin_turn(sky, own, member),
            lambda dice: vessels.end_turn(sky, own, dice, member),
            lambda dice: vessels.close_round(sky, dice),
        ]
    )


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.sampled_from([10, 30, 100]))
def test_random_play(seed, grid):
    pick, dice = Random(seed).choice, vk.Dice(seed)
    placed = [vessels.place(each, (pick([0, 1]), pick([0, 1])), speed=30) for each in FLEET]
    sky = vessels.roll_initiative(vessels.Sky(placed, vessels.House(grid=grid)), dice).sky
    for _ in range(120):
        rule = something(sky, pick)
        try:
            rule(vk.Dice.scripted([]))
        except vk.DieWantedError:
            pass
        except vk.RulesError:
            continue
        outcome = rule(dice)  # what was not refused before its first die is never refused
        assert all(step.sentence for step in outcome.steps)
        for before, after in zip(sky.vessels, outcome.sky.vessels, strict=True):
            assert after.hit_points <= before.hit_points
            assert after.current_speed <= after.top_speed
            assert after.lost or not before.lost
            assert after.control != "in control" or after.top_speed or after.grappled
            for hold in after.holds:
                ends = outcome.sky[hold.holder], outcome.sky[hold.held]
                assert all(hold in end.holds and not end.lost for end in ends)
        sky = outcome.sky
    assert codec.decode(codec.encode(sky), vessels.Sky) == sky
    assert all(each.name in figures.draw(sky) for each in FLEET)


def test_every_rule_and_action_names_a_function():
    for name in [*(rule.function for rule in vessels.Rule), *vessels.ACTIONS]:
        assert callable(getattr(vessels, name))


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("turn: 50", "0, 45, 90"),
        ("crew: []", "needs a pilot"),
        ("weapons: [{name: Gun}]", "needs “damage”"),
        ("weapons: [{name: Gun, damage: d6, guided: {save_dc: 9}}]", "range_increment"),
        ("features: [{name: Mast}, {name: mast}]", "Two things aboard"),
        ("crew: [{name: Ann, stations: Gun}]", "no weapon aboard"),
        ("crew: [{name: Ann, weapons: longsord}]", "longsword"),
    ],
)
def test_a_vessel_that_makes_no_sense_is_refused(lines, message):
    with pytest.raises(vk.RulesError, match=message):
        craft.read(f"name: Tub\nsystem: vessel\nsize: large\nhit_points: 9\n{lines}")
