"""Questions on 5e weapons."""

from __future__ import annotations

from .. import vehicles
from ..errors import IllegalActionError
from ..figures.learn import chart
from ..figures.vehicles import drill_chart
from ..figures.vehicles.arcs import arc_map
from ..grid import Heading
from ..vehicles import STANDARD, Cover, Drill, Rule, Weapon
from ..words import listed
from .lots import Lots
from .question import Question, ask, because
from .vehicle_moves import AROUND


def does_it_bear(lots: Lots) -> Question:
    ship = lots.vehicle("sea-wren", "thunderhead").placed((0, 0), lots.one_of(Heading))
    foe = lots.vehicle("dragonfly").placed(lots.one_of(AROUND), lots.one_of(Heading))
    gun = lots.one_of(ship.fitted("weapon"))
    arcs, arc = vehicles.arcs_of(gun), vehicles.sight(ship, foe).bearing
    mount = f"a fixed weapon facing {gun.facing}" if gun.facing else f"a {gun.mount}"
    return ask(
        f"{ship} has {mount} in its {gun.section} section. Does it bear on {foe}?",
        (True, False),
        gun in vehicles.weapons_bearing(ship, foe),
        because(Rule.BEARING, f"That mount covers the {listed(arcs)}."),
        because(Rule.FACING, f"{foe} is in the {arc} arc of {ship}."),
        picture=chart(ship, foe),
        diagram=arc_map(ship, foe.square, "target", arcs, "The weapon covers the shaded squares."),
    )


def how_it_is_rolled(lots: Lots) -> Question:
    ship, weapon = lots.vehicle("sea-wren"), Weapon.named("ballista")
    distance = lots.one_of((40, 80, 100, 120, 130, 300, 480, 500))
    foe = lots.vehicle("war-wagon").placed((0, distance // STANDARD.square))
    called = lots.one_of((None, None, "Bunks"))
    options = ("a plain roll", "disadvantage", "not allowed")
    prompt = (
        f"A ballista (range {weapon.normal_range}/{weapon.long_range}) bears on a wagon {distance} "
        f"ft away. The gunner {'calls a shot on one component' if called else 'aims at the hull'}. "
        "How is the attack rolled?"
    )
    try:
        aim = vehicles.take_aim(ship, "Bow chaser", foe, called=called)
    except IllegalActionError as refusal:
        return ask(prompt, options, options[2], refusal)
    plain = because(Rule.TARGETING, f"{distance} ft is within normal range, and nothing is called.")
    return ask(prompt, options, options[aim.disadvantage], *(aim.steps[1:] or [plain]))


def rounds_to_fire(lots: Lots) -> Question:
    ship, hands = lots.vehicle("sea-wren", "iron-tortoise"), lots.between(1, 3)
    gun = lots.one_of(each for each in ship.fitted("weapon") if not each.fires_from_helm)
    weapon = gun.weapon
    assert weapon
    drill = vehicles.firing_drill(ship, gun, hands=hands, rounds=weapon.preparation + 1)
    first = next(n for n, actions in enumerate(drill, 1) if Drill.FIRE in actions)
    return ask(
        f"An empty {weapon} takes actions to load ({weapon.load}), aim ({weapon.aim}) and fire "
        f"(1). A crew of {hands} starts work in round 1 of standard combat. When does it fire?",
        lots.near(first, low=1),
        first,
        because(
            Rule.RATE_OF_FIRE,
            f"It takes {weapon.preparation + 1} actions in all, and the crew has {hands} a round.",
        ),
        diagram=drill_chart(drill[:first]),
        label="Round {}".format,
    )


def crew_in_cover(lots: Lots) -> Question:
    ship, own = lots.vehicle("sea-wren"), lots.between(11, 16)
    places = {
        "Mainmast": "on the mainmast, an exposed component",
        "Main hold": "in the hold, an ordinary component",
        "Helm": "at the helm, a core component",
    }
    station = ship.component(lots.one_of(places))
    cover = vehicles.cover_in(station)
    acs = {each: f"AC {own + bonus}" for each, bonus in vehicles.COVER_BONUS.items()}
    acs[Cover.TOTAL] = "cannot be shot"
    return ask(
        f"A sailor with AC {own} is {places[station.name]}. What does an archer roll against?",
        [f"AC {own}", *acs.values()],
        acs[cover],
        because(Rule.CREW, f"That gives {cover} cover: {acs[cover]}."),
    )


WEAPONS = (does_it_bear, how_it_is_rolled, rounds_to_fire, crew_in_cover)
