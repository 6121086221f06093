import json
from dataclasses import dataclass
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

import vehicles_kernel as vk
from tests.craft.strategies import any_craft
from vehicles_kernel import Heading, RulesError, Square, vehicles, vessels
from vehicles_kernel.craft.codec import decode, encode
from vehicles_kernel.entries import entry


class Seat(NamedTuple):
    square: Square
    heading: Heading = Heading.NORTH


@dataclass(frozen=True, kw_only=True)
class Fight:
    name: str = entry("What it is called")
    ships: tuple[vehicles.Vehicle, ...] = ()
    flyer: vessels.Vessel | None = None
    seat: Seat | None = None
    note: str = "none"


def stored(value):
    return json.loads(json.dumps(encode(value)))


def mauled(seed=1):
    ship, dice = vk.load("sea-wren"), vk.Dice(seed=seed)
    for section in ("front", "center", "rear"):
        if ship.integrity != "destroyed":
            ship = vehicles.take_damage(ship, section, 34, dice).vehicle
    return ship


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(any_craft)
def test_any_craft_comes_back_the_same(craft):
    assert decode(stored(craft), type(craft)) == craft


@settings(max_examples=25)
@given(st.integers(0, 10**6))
@example(12625)  # destroyed before the third hit
def test_the_state_of_play_comes_back_the_same(seed):
    fight = Fight(
        name="007",
        ships=(mauled(seed),),
        flyer=vk.load("kestrel"),
        seat=Seat(Square(-3, 2), Heading.WEST),
        note="",
    )
    assert decode(stored(fight), Fight) == fight


def test_a_field_that_an_older_save_lacks_takes_its_default():
    assert decode({"name": "A", "seat": {"square": {"x": 1}}}, Fight) == Fight(
        name="A", seat=Seat(Square(1, 0), Heading.NORTH)
    )


@pytest.mark.parametrize(
    ("tamper", "said"),
    [
        (lambda ship: ship.update(damage=-1), "Damage must be from 0"),
        (lambda ship: ship.update(damage="1"), "At damage: Expected a whole number"),
        (lambda ship: ship.update(failed_checks=3), "from 0 to 2"),
        (lambda ship: ship.update(speed=-5), "[Ss]peed"),
        (lambda ship: ship.update(speed=500), "Speed must be from 0 to 40"),
        (lambda ship: ship.update(headway=-1), "[Hh]eadway"),
        (lambda ship: ship["components"][1].update(actions_due=3), "from 0 to 2"),
        (lambda ship: ship["components"][1].update(power_gained=-1), "Power Points"),
        (lambda ship: ship.update(hit_points=0), "At hit_points: .*from 1"),
        (lambda ship: ship.update(wings=2), "no key called “wings”"),
        (lambda ship: ship.pop("size"), "“size” is missing"),
        (lambda ship: ship.pop("components"), "fills 0 slots"),
        (lambda ship: ship["components"].reverse(), "out of its place"),
        (lambda ship: ship["components"][1].update(slot=9), "out of its place"),
        (lambda ship: ship["components"][1].update(slot_conditions=[]), "each of its slots"),
        (lambda ship: ship["components"][3].update(slot_conditions=["damaged"]), "fare alike"),
        (lambda ship: ship["components"][1].update(ac=12), "components › 2 › ac: .*only for"),
    ],
)
def test_an_impossible_state_is_refused(tamper, said):
    data = stored(vk.load("sea-wren"))
    tamper(data)
    with pytest.raises(RulesError, match=said):
        decode(data, vehicles.Vehicle)


@pytest.mark.parametrize(
    ("state", "said"),
    [
        ({"damage": -1}, "Damage must be from 0"),
        ({"at_helm": 5}, "not one of its crew"),
        ({"crew": []}, "needs a pilot"),
        ({"crew": [{"name": "A", "turned": -1}]}, "crew › 1: Turns"),
        ({"weapons": [{"name": "A", "damage": "d6", "reloading": 2}]}, "reloading"),
        ({"heading": "up"}, "no heading called “up”"),
    ],
)
def test_an_impossible_vessel_is_refused(state, said):
    with pytest.raises(RulesError, match=said):
        decode({"name": "V", "size": "huge", "hit_points": 9} | state, vessels.Vessel)


def places(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


@settings(max_examples=150)
@given(st.data())
def test_any_tampering_gives_a_value_or_our_error(data):
    saved = stored(Fight(name="A", ships=(mauled(),), flyer=vk.load("kestrel")))
    holder, key = data.draw(st.sampled_from(list(places(saved))))
    junk = [None, True, -1, 7, 10**30, 1.5, float("nan"), "", "x", "\ud800", [], [[]], {}, {"a": 1}]
    holder[key] = data.draw(st.sampled_from(junk))
    try:
        fight = decode(saved, Fight)
    except RulesError:
        return
    assert decode(stored(fight), Fight) == fight
