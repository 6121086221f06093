"""What stored craft and battles rely on. The frozen shape may gain lines, and never lose one."""

import json
from dataclasses import is_dataclass
from enum import Enum
from pathlib import Path
from types import NoneType
from typing import get_args

import pytest

from vehicles_kernel.battle import play_turn, read, write
from vehicles_kernel.battle.engine import GAMES
from vehicles_kernel.battle.table import Table
from vehicles_kernel.craft import catalog
from vehicles_kernel.craft.codec import encode
from vehicles_kernel.craft.schema import NAMED
from vehicles_kernel.entries import fields_of
from vehicles_kernel.notation import Expression

SAMPLES = Path(__file__).with_name("samples")
PROMISED = json.loads((SAMPLES / "format-1-shape.json").read_bytes())


def saved(value):
    if type(value) is tuple:
        return [encode(each) for each in value]
    return None if value is None else encode(value)


def shape(kind, place):
    """Every key that a save can hold, by its place, and what it accepts there."""
    for field in fields_of(kind):
        holds, here = field.holds, f"{place} {field.key}"
        record = holds is not Expression and (is_dataclass(holds) or hasattr(holds, "_fields"))
        worded = issubclass(holds, Enum)
        terms = {"holds": "record" if record else "word" if worded else holds.__name__}
        terms |= {"list": True} if field.listed else {}
        terms |= {"null": True} if NoneType in get_args(field.hint) else {}
        terms |= {} if field.required else {"default": saved(field.default)}
        if worded or holds in NAMED:
            terms["words"] = [encode(each) for each in (holds if worded else NAMED[holds])]
        if holds is int and field.about:
            terms["limits"] = [field.about.low, field.about.high]
        yield here, terms
        yield from shape(holds, here) if record else ()


NOW = {place: terms for name, game in GAMES.items() for place, terms in shape(game.fray, name)}


def test_every_key_keeps_its_type_and_default_and_accepts_all_that_it_did():
    for place, promised in PROMISED.items():
        was, now = dict(promised), dict(NOW[place])
        assert set(was.pop("words", ())) <= set(now.pop("words", ())), place
        (low, high), (least, most) = was.pop("limits", (0, 0)), now.pop("limits", (0, 0))
        assert least <= low <= high <= most, place
        assert now == was, place


def test_a_new_key_is_added_to_the_frozen_shape():
    assert {place: NOW[place] for place in NOW.keys() - PROMISED.keys()} == {}


@pytest.mark.parametrize("game", ["5e", "d20"])
def test_a_shelf_of_the_first_release_is_found_and_played_on(shelf, game):
    files = {
        "battles/old.json": (SAMPLES / f"format-1-{game}.json").read_bytes(),
        "bookmarks/last.txt": b"old.json",
        "craft/old.yaml": (SAMPLES.parents[1] / "craft/samples/kestrel.yaml").read_bytes(),
    }
    for name, content in files.items():
        (shelf / name).parent.mkdir(parents=True)
        (shelf / name).write_bytes(content)
    (table := Table()).resume()
    assert play_turn(table.battle).up != table.battle.up
    assert catalog()["Yours: Kestrel"].load().hit_points == 40


@pytest.mark.parametrize("ended", [{"stage": "done"}, {"stage": "waiting", "queue": []}])
def test_a_battle_that_ended_under_an_older_rule_opens_and_goes_on(ended):
    data = json.loads((SAMPLES / "format-1-5e.json").read_bytes())
    data["state"] |= ended
    fight = read(json.dumps(data))
    assert fight["Lead Wagon"].hit_points == 33
    assert fight.fray.can_act(fight.up)
    assert read(write(fight)) == fight
