from dataclasses import replace
from fractions import Fraction

import pytest

import vehicles_kernel as vk
from vehicles_kernel import vehicles
from vehicles_kernel.vehicles import GRAND, Crew, Rule, attack, load_weapon, take_aim

WREN, TORTOISE, FORTRESS = map(vk.load, ["sea-wren", "iron-tortoise", "thunderhead"])
AHEAD = WREN.placed((0, 10), "east")  # 100 ft off, showing her right side
ARCHER = Crew(name="Robin", station="Galley", dexterity=16)  # +5, 1d8 + 3


def refusal(*arguments, **options):
    with pytest.raises(vk.IllegalActionError) as refused:
        attack(*arguments, vk.Dice.scripted([]), **options)
    return refused.value.rule


def hitting(aim):
    return 1 - vk.odds(lambda dice: aim.roll(dice).verdict)["miss"]


def fired(vehicle, weapon, **options):
    return attack(vehicle, weapon, AHEAD, vk.Dice.scripted([1]), **options).attacker


@pytest.mark.parametrize(
    ("vehicle", "weapon", "arcs"),
    [
        (TORTOISE, "Iron beak", "front"),
        (TORTOISE, "Tail ballista", "rear"),
        (WREN, "Port guns", "left"),
        (WREN, "Starboard guns", "right"),
        (WREN, "Bow chaser", "front left right"),
        (FORTRESS, "Stern turret", "rear left right"),
        (TORTOISE, "Shell mangonel", "front left right rear"),
    ],
)
def test_bearing(vehicle, weapon, arcs):
    around = {"front": (0, 9), "left": (-9, 0), "right": (9, 0), "rear": (0, -9)}
    for arc, square in around.items():
        target = WREN.placed(square)
        bears = vehicle.component(weapon) in vehicles.weapons_bearing(vehicle, target)
        assert bears == (arc in arcs)
        if not bears:
            assert refusal(vehicle, weapon, target) is Rule.BEARING


def test_one_call_goes_from_positions_to_the_cascade():
    dice = vk.Dice.scripted([9, vk.Total(34), 2, 9, 4, 17, 6])
    shot = attack(WREN, "Port guns", WREN.placed((-30, 0)), dice)
    assert (shot.verdict, shot.target.hit_points) == ("heavy hit", 266)
    assert shot.target.component("Port guns").condition == "destroyed"
    assert shot.attacker.component("Port guns").condition == "intact"
    assert not dice.unused


def test_a_spent_weapon_is_loaded_then_aimed_by_whoever_is_at_it():
    ship = fired(WREN, "Bow chaser")
    for name, drill in [("Ada", "load"), ("Bo", "aim")]:
        assert refusal(ship, "Bow chaser", AHEAD) is Rule.RATE_OF_FIRE
        assert vehicles.next_drill(ship.component("Bow chaser")) == drill
        ship = load_weapon(ship, "Bow chaser", by=Crew(name=name, station="Bow chaser")).vehicle
    assert ship == WREN
    with pytest.raises(vk.IllegalActionError, match="already"):
        load_weapon(ship, "Bow chaser")


@pytest.mark.parametrize(("hands", "shots"), [(1, 2), (2, 4), (5, 10)])
def test_crew_pool_their_actions(hands, shots):
    drill = vehicles.firing_drill(TORTOISE, "Shell mangonel", hands=hands, rounds=10)
    actions = [action for each in drill for action in each]
    assert actions == ["load", "load", "aim", "aim", "fire"] * shots


def test_a_grand_turn_holds_ten_actions_of_loading():
    spent = fired(TORTOISE, "Shell mangonel")
    abeam = WREN.placed((10, 0))
    assert take_aim(spent, "Shell mangonel", abeam, scene=GRAND).sighting.distance == 100
    mangonel = spent.component("Shell mangonel")
    slow = spent.with_component(replace(mangonel, actions_due=19))
    slow = load_weapon(slow, mangonel, scene=GRAND).vehicle
    assert slow.component(mangonel).actions_due == 9
    assert vehicles.is_ready(slow.component(mangonel), GRAND)
    assert not vehicles.is_ready(replace(mangonel, actions_due=10), GRAND)


def test_a_gun_needs_to_be_whole_and_manned():
    broken = WREN.with_condition("Bow chaser", "damaged")
    assert refusal(broken, "Bow chaser", AHEAD) is Rule.OUT_OF_ACTION
    assert refusal(WREN, "Bow chaser", AHEAD, by=ARCHER) is Rule.TARGETING
    assert refusal(WREN, "Galley", AHEAD) is Rule.TARGETING
    assert refusal(WREN, "Bow chaser", AHEAD.with_hit_points(0)) is Rule.TARGETING
    assert refusal(WREN, "Bow chaser", WREN) is Rule.TARGETING


@pytest.mark.parametrize(
    ("y", "altitude", "far"), [(12, 0, False), (13, 0, True), (48, 0, True), (1, 121, True)]
)
def test_long_range_is_disadvantage(y, altitude, far):
    aim = take_aim(WREN, "Bow chaser", AHEAD.placed((0, y), altitude=altitude))
    assert hitting(aim) == Fraction(12, 20) ** (2 if far else 1)


def test_the_ends_of_range():
    assert refusal(WREN, "Bow chaser", AHEAD.placed((0, 49))) is Rule.TARGETING
    assert refusal(TORTOISE, "Shell mangonel", AHEAD.placed((0, 6))) is Rule.TARGETING
    assert not take_aim(TORTOISE, "Shell mangonel", AHEAD.placed((0, 7))).disadvantage
    assert not take_aim(TORTOISE, "Iron beak", AHEAD.placed((1, 1))).disadvantage
    assert refusal(TORTOISE, "Iron beak", AHEAD.placed((0, 2))) is Rule.TARGETING
    assert refusal(TORTOISE, "Iron beak", AHEAD.placed((0, 1), altitude=20)) is Rule.TARGETING


def test_the_arc_picks_the_ac_and_damaged_armor_lowers_it():
    fleeing = AHEAD.placed(heading="north")
    assert hitting(take_aim(WREN, "Bow chaser", fleeing)) == Fraction(11, 20)  # no advantage
    dented = AHEAD.with_condition("Midships planking", "damaged")
    assert hitting(take_aim(WREN, "Bow chaser", dented)) == Fraction(13, 20)


def test_compromised_integrity_hinders_mounted_weapons_only():
    shaken = replace(WREN, failed_checks=1)
    assert hitting(take_aim(shaken, "Bow chaser", AHEAD)) == Fraction(12, 20) ** 2
    assert hitting(take_aim(shaken, "Bow chaser", AHEAD, advantage=True)) == Fraction(12, 20)
    assert hitting(take_aim(shaken, ARCHER.arms, AHEAD, by=ARCHER)) == Fraction(11, 20)


def test_a_called_shot_has_disadvantage_and_skips_the_d6():
    dice = vk.Dice.scripted([20, 9, vk.Total(15)])
    assert attack(WREN, "Bow chaser", AHEAD, dice, called="Mainmast").target.names("damaged") == [
        "Mainmast"
    ]


def test_a_called_shot_needs_normal_range_and_the_right_section():
    assert refusal(WREN, "Bow chaser", AHEAD.placed((0, 13)), called="Mainmast") is Rule.CALLED_SHOT
    assert refusal(WREN, "Bow chaser", AHEAD, called="Cabins") is Rule.CALLED_SHOT


def test_an_exposed_component_is_called_from_any_arc_against_its_own_ac():
    for heading in vk.Heading:
        aim = take_aim(WREN, "Bow chaser", AHEAD.placed(heading=heading), called="Lift bag")
        assert (aim.section, aim.ac, aim.disadvantage) == ("rear", 16, True)


def test_an_oversized_component_is_struck_at_its_lowest_open_slot():
    target = AHEAD.placed(heading="south")
    for _ in range(3):
        dice = vk.Dice.scripted([15, 15, vk.Total(15)])
        target = attack(WREN, "Bow chaser", target, dice, called="Fore hold").target
    assert target.component("Fore hold").slot_conditions == ("destroyed", "damaged", "intact")


def test_a_core_may_be_named_unless_the_switch_is_on():
    assert take_aim(WREN, "Bow chaser", AHEAD, called="Storm core").called.core
    sheltered = vk.Switches(sheltered_cores=True)
    rule = refusal(WREN, "Bow chaser", AHEAD, called="Storm core", switches=sheltered)
    assert rule is Rule.CALLED_SHOT


def snipe(station, dice, target=AHEAD, **options):
    victim = Crew(name="Tam", station=station, ac=12, max_hit_points=11)
    return vehicles.attack_crew(WREN, ARCHER, target, victim, dice, **options)


@pytest.mark.parametrize(
    ("station", "faces"), [("Mainmast", 12), ("Lift bag", 12), ("Boat bay", 9)]
)
def test_crew_have_cover_and_the_shot_has_disadvantage(station, faces):
    misses = vk.odds(lambda dice: snipe(station, dice).verdict)["miss"]
    assert 1 - misses == Fraction(faces, 20) ** 2


def test_a_shot_at_crew_hurts_the_crew():
    assert snipe("Mainmast", vk.Dice.scripted([9, 9, 7])).after.hit_points == 1
    assert snipe("Mainmast", vk.Dice.scripted([20, 20, 4, 4])).verdict == "down"


@pytest.mark.parametrize(
    ("station", "y", "rule"),
    [
        ("Storm core", 10, Rule.CREW),
        ("Cabins", 10, Rule.CALLED_SHOT),
        ("Mainmast", 16, Rule.CALLED_SHOT),
    ],
)
def test_crew_who_cannot_be_shot(station, y, rule):
    with pytest.raises(vk.IllegalActionError) as refused:
        snipe(station, vk.Dice.scripted([]), AHEAD.placed((0, y)))
    assert refused.value.rule is rule


def test_a_request_for_a_die_carries_the_steps_so_far():
    with pytest.raises(vk.DieWantedError) as wanted:
        attack(WREN, "Bow chaser", AHEAD, vk.Dice.scripted([15]))
    assert [step.rule for step in wanted.value.steps] == [Rule.TARGETING, Rule.ATTACK_ROLL]


def test_a_called_shot_disables_whenever_it_hits_and_gets_through():
    aim = take_aim(WREN, "Bow chaser", AHEAD, called="Mainmast")
    assert vehicles.chance_to_disable(aim, "Mainmast") == sum(
        aim.chances()[impact] for impact in ("ordinary hit", "heavy hit")
    )


@pytest.mark.parametrize("mark", ["Mainmast", "Starboard guns"])
@pytest.mark.parametrize("hit_points", [300, 29])
def test_the_quick_chance_to_disable_agrees_with_following_the_whole_attack(hit_points, mark):
    maul = vehicles.Weapon(name="maul", bonus=6, damage=vk.parse("1d2 + 27"), normal_range=100)
    target = AHEAD.with_hit_points(hit_points)

    def disabled(dice):
        after = attack(WREN, maul, target, dice).target
        return after.integrity == "destroyed" or not after.component(mark).works

    quick = vehicles.chance_to_disable(take_aim(WREN, maul, target), mark)
    assert quick == vk.odds(disabled)[True]


def test_someone_who_is_down_cannot_be_shot_again():
    with pytest.raises(vk.IllegalActionError, match="already down"):
        vehicles.attack_crew(WREN, ARCHER, AHEAD, ARCHER.with_hit_points(0), vk.Dice.scripted([]))
