"""The rules from Python, as a teacher types them: the clean result or a RulesError."""

from contextlib import suppress
from dataclasses import replace
from inspect import isfunction, signature

import pytest

import vehicles_kernel as vk
from vehicles_kernel import vehicles
from vehicles_kernel.vehicles import Crew, Scene, Vehicle, Weapon

WREN = vk.load("sea-wren")
FOE = vk.load("iron-tortoise").placed((0, 5))
ADA = Crew(name="Ada", station="Helm")
GUN = WREN.component("Bow chaser")


@pytest.mark.parametrize(
    ("value", "field", "typed", "clean"),
    [
        (WREN, "size", "Colossal", vehicles.Size.COLOSSAL),
        (WREN, "constitution", "16", 16),
        (WREN, "max_hit_points", 250.0, 250),
        (WREN, "resistances", "Fire", (vk.DamageType.FIRE,)),
        (WREN, "immunities", ["cold", "ACID"], (vk.DamageType.COLD, vk.DamageType.ACID)),
        (WREN, "heading", "east", vk.Heading.EAST),
        (WREN, "square", ["1", 2], vk.Square(1, 2)),
        (GUN, "mount", "turret", vehicles.Mount.TURRET),
        (GUN, "weapon", "Cannon", vehicles.WEAPONS["cannon"]),
        (GUN, "holds", "Gig", ("Gig",)),
        (GUN.weapon, "damage", "2D6 fire", vk.parse("2d6 fire")),
        (GUN.weapon, "bonus", "+3", 3),
        (ADA, "station", GUN, "Bow chaser"),
        (ADA, "weapon", "Light_Crossbow", vehicles.PersonalWeapon.LIGHT_CROSSBOW),
        (Scene(), "combat", "Grand", vehicles.Combat.GRAND),
    ],
)
def test_a_field_reads_as_it_was_meant(value, field, typed, clean):
    held = getattr(replace(value, **{field: typed}), field)
    assert (held, type(held)) == (clean, type(clean))


def test_a_typed_resistance_halves():
    hit = vehicles.take_damage(replace(WREN, resistances="Fire"), "front", "40 fire", vk.Dice(1))
    assert hit.vehicle.hit_points == 280


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda: replace(WREN, max_hit_points=0), "must be from 1"),
        (lambda: replace(WREN, failed_checks=-1), "from 0 upward"),
        (lambda: replace(ADA, damage=-1), "from 0 upward"),
        (lambda: replace(WREN, size="big"), "no size called"),
        (lambda: replace(WREN, components=["Helm"]), "must be a component"),
        (lambda: replace(ADA, proficient="no"), "True or False"),
        (lambda: Weapon(name=None, bonus=1, damage="d6"), "must be text"),
        (lambda: WREN.placed((1, 2, 3)), "two numbers"),
        (lambda: WREN.with_component(replace(GUN, name="Zed")), "no component"),
        (lambda: WREN.with_component(replace(GUN, slots=2)).wear, "changed size"),
        (lambda: Vehicle(name="Raft", size="large", max_hit_points=9).wear, "all 6 slots"),
        (lambda: vehicles.take_aim(WREN, GUN, FOE, advantage="no"), "True or False"),
        (lambda: vehicles.firing_drill(WREN, GUN, hands=0, rounds=3), "from 1"),
        (lambda: vehicles.take_damage(vk.load("kestrel"), "front", 9, vk.Dice()), "5e vehicle"),
    ],
)
def test_a_mistake_is_named(mistake, said):
    with pytest.raises(vk.RulesError, match=said):
        mistake()


SOUND = {
    **dict.fromkeys(["vehicle", "attacker", "viewer", "carrier"], WREN),
    **dict.fromkeys(["crew", "shooter"], ADA),
    **dict.fromkeys(["destroyed", "constitution", "hands", "rounds", "points", "speed"], 2),
    "target": FOE,
    "victim": Crew(name="Bo", station="Troop bay"),
    "aim": vehicles.take_aim(WREN, GUN, FOE),
    "weapon": GUN,
    "component": FOE.component("Iron beak"),
    "section": "front",
    "arc": "front",
    "damage": 20,
    "degrees": 45,
    "square": (1, 2),
    "locomotion": "oars",
    "station": "Galley",
    "emitter": "Fog caster",
    "source": "Storm core",
    "destination": "Fog caster",
    "berth": "Boat bay",
    "craft": "Dragonfly",
    "fleet": [(WREN, [ADA])],
    "hits": 2,
}
OWN = {
    "roll_attack": {"weapon": "cannon"},
    "shoot": {"weapon": "cannon"},
    "attack_crew": {"weapon": "longbow"},
    "available_power": {"component": "Storm core"},
    "pilot": {"weapon": None, "target": None},
    "pilot_of": {"crew": [ADA]},
    "load_weapon": {"vehicle": vehicles.attack(WREN, GUN, FOE, vk.Dice(1)).attacker},
}
RULES = [name for name in vehicles.__all__ if isfunction(getattr(vehicles, name))]


@pytest.mark.parametrize("name", RULES)
def test_any_one_wrong_argument_gives_a_result_or_a_rules_error(name):
    rule = getattr(vehicles, name)
    known = SOUND | {"dice": vk.Dice(1)} | OWN.get(name, {})
    sound = {each: known[each] for each in signature(rule).parameters if each in known}
    rule(**sound)
    for parameter in signature(rule).parameters:
        for wrong in ("grand", "3", -1, 2.5, None, [3], vk.load("kestrel")):
            with suppress(vk.RulesError):
                result = rule(**sound | {parameter: wrong})
                repr(list(result) if name == "attrition" else result)
