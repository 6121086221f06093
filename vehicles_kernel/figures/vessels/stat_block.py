"""A vessel's stat block."""

from __future__ import annotations

from collections.abc import Iterator

from ...steps import Step
from ...vessels import (
    Control,
    Crew,
    Effect,
    Feature,
    Save,
    Vessel,
    VesselOutcome,
    Weapon,
    armor_class,
    usual_attack,
)
from ...vessels.aiming import weapon_damage
from ...words import capital, listed, minus, signed
from ..drawing import draw
from ..markup import Html, join, tag
from ..parts import badge, tiles
from ..story import story
from .track import status, track


@draw.register(VesselOutcome)
def _outcome(outcome: VesselOutcome, step: Step | None = None) -> Html:
    return join(story(outcome.steps), summary(outcome.vessel))


def _heading(vessel: Vessel, aside: str) -> Html:
    name = tag("span.vk-name", vessel.name)
    return tag("figcaption", name, " ", status(vessel), tag("span.vk-aside", aside))


def _whereabouts(vessel: Vessel) -> str:
    if vessel.control is Control.CRASHED:
        return "on the ground"
    if vessel.current_speed:
        return f"{vessel.altitude} · heading {vessel.heading} at {vessel.current_speed} ft"
    return f"{vessel.altitude} altitude"


def summary(vessel: Vessel, step: Step | None = None, *, brief: bool = False) -> Html:
    """The state of play: the hit point track, and anything aboard that is hurt or not ready."""
    notes = [tag("span", part.name, " ", state) for part in vessel.parts if (state := _state(part))]
    return tag(
        "figure.vk-vessel",
        _heading(vessel, f"AC {minus(armor_class(vessel))} · {_whereabouts(vessel)}"),
        track(vessel, brief=brief),
        bool(notes) and tag("p.vk-notes", notes),
    )


@draw.register(Vessel)
def stat_block(vessel: Vessel, step: Step | None = None) -> Html:
    """Everything a game master needs to run the vessel."""
    kind = "creature" if vessel.creature else "vessel"
    headline = {
        "AC": minus(armor_class(vessel)),
        "Touch AC": minus(armor_class(vessel, touch=True)),
        "Hardness": vessel.hardness,
        "Reflex": signed(vessel.reflex),
    }
    lines: dict[str, list[str] | list[Html]] = {
        "Flight": [_flight(vessel)],
        "Abilities": [
            f"Strength {vessel.strength}, Dexterity {vessel.dexterity}"
            + (f", base attack {signed(vessel.base_attack)}" if vessel.creature else "")
        ],
        "Defenses": [capital("; ".join(_defenses(vessel)))],
        "Weapons": [_part(each, list(_weapon(each, vessel))) for each in vessel.weapons],
        "Features": [_part(each, [_toughness(each)]) for each in vessel.features],
        "Effects": [_effect(each) for each in vessel.effects],
        "Crew": [_part(each, list(_crew(each, vessel))) for each in vessel.crew],
    }
    rows = (
        tag("div", tag("dt", label), tag("dd", [tag("p", each) for each in items]))
        for label, items in lines.items()
        if any(items)
    )
    return tag(
        "figure.vk-vessel",
        _heading(vessel, f"{vessel.size.title()} {kind} ({signed(vessel.size_modifier)})"),
        bool(vessel.description) and tag("p.vk-aside", vessel.description),
        track(vessel),
        tiles(headline),
        tag("dl.vk-lines", rows),
    )


def _flight(vessel: Vessel) -> str:
    glide = "cannot glide"
    if vessel.glide and vessel.can_glide:
        glide = f"glides at {vessel.glide.speed} ft ({vessel.glide.maneuverability})"
    hands = "; flown with one hand" if vessel.one_handed else ""
    return f"{vessel.speed} ft, turning {vessel.turn}°; {glide}{hands}"


def _defenses(vessel: Vessel) -> Iterator[str]:
    precise = ["critical hits", "sneak attacks"] if vessel.immune_to_criticals else []
    if immune := [*vessel.immunities, *precise]:
        yield f"immune to {listed(immune)}"
    yield from (f"{each.damage_type} resistance {each.points}" for each in vessel.energy_resistance)
    if vessel.half_damage:
        yield f"half damage from {listed(vessel.half_damage)}"
    if vessel.spell_resistance:
        yield f"spell resistance {vessel.spell_resistance}"


def _part(part: Feature | Crew, clauses: list[str]) -> Html:
    return join(tag("b", part.name), " ", "; ".join(clauses), " ", _state(part))


def _state(part: Feature | Crew) -> Html:
    if part.hit_points <= 0:
        return badge("down" if isinstance(part, Crew) else "destroyed", "bad")
    words = []
    if part.hit_points < part.max_hit_points:
        words.append(f"{part.hit_points} of {part.max_hit_points} hp")
    if isinstance(part, Weapon) and part.reloading:
        words.append(f"ready {part.ready}")
    return badge(", ".join(words), "warn") if words else Html()


def _toughness(feature: Feature) -> str:
    return f"{feature.size.title()}, hardness {feature.hardness}, {feature.max_hit_points} hp"


def _weapon(weapon: Weapon, vessel: Vessel) -> Iterator[str]:
    member, bonus = usual_attack(vessel, weapon)
    who = "" if vessel.creature else f" for {member.name}"
    accuracy = f" (with accuracy {signed(weapon.accuracy)})" if weapon.accuracy else ""
    yield f"{signed(bonus.total)} to hit{who}{accuracy}"
    if damage := weapon_damage(vessel, member, weapon):
        threat = "" if weapon.threat == 20 else f"{weapon.threat}–20/"
        yield f"{damage} ({threat}×{weapon.multiplier})"
    yield f"reach {weapon.reach} ft" if weapon.melee else f"increment {weapon.range_increment} ft"
    if weapon.guided:
        saved = "halves" if weapon.guided.on_save is Save.HALF else "negates"
        yield f"guided, Reflex DC {weapon.guided.save_dc} {saved}"
    traits = {
        f"{weapon.grapple} grapple": weapon.grapple,
        f"reload {weapon.reload}": weapon.reload,
        "fired from the helm": weapon.helm,
        "needs power": weapon.powered,
    }
    yield from (words for words, so in traits.items() if so)
    yield _toughness(weapon)


def _effect(effect: Effect) -> Html:
    hurt = {"the vessel": effect.hurts_vessel, "all aboard": effect.hurts_crew}
    victims = listed(who for who, so in hurt.items() if so)
    harm = f"; {effect.damage} to {victims}" if effect.damage and victims else ""
    harm += "; power is lost" if effect.cuts_power else ""
    text = f" at {effect.percent_lost}% lost{harm} "
    return join(tag("b", effect.name), text, effect.fired and badge("spent"))


def _crew(member: Crew, vessel: Vessel) -> Iterator[str]:
    yield f"{member.max_hit_points} hp, AC {minus(armor_class(vessel, at=member))}"
    yield f"Str {member.strength}, Dex {member.dexterity}, base attack {signed(member.base_attack)}"
    yield f"Piloting {signed(member.piloting)}, Repair {signed(member.repair)}"
    traits = {
        "Ambidexterity": member.ambidexterity,
        "Two-Weapon Fighting": member.two_weapon_fighting,
        "undead": member.undead,
        listed(member.weapons): member.weapons,
        f"stationed at {listed(member.stations)}": member.stations,
        "at the helm": member is vessel.pilot,
    }
    yield from (words for words, so in traits.items() if so)
