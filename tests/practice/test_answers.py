"""A second marker, who knows the rules and sees only what the reader sees."""

import re
from math import atan2, ceil, degrees

import pytest

from vehicles_kernel.practice import KINDS, Lots

COMPASS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"]


def numbers(text):
    return [int(n) for n in re.findall(r"(?<![\w-])[+-]?\d+", text.replace("−", "-"))]


def word(pattern, text):
    return re.search(pattern, text).group(1)


def modifier(score):
    return score // 2 - 5


def offsets(picture):
    for told in re.findall(r"\) is (.*?) of it", picture):
        far = {way: int(n) for n, way in re.findall(r"(\d) squares? (\w+)", told)}
        yield far.get("east", 0) - far.get("west", 0), far.get("north", 0) - far.get("south", 0)


def arc(picture):
    ((x, y),) = offsets(picture)
    heading = 45 * COMPASS.index(word(r"heads (\w+)", picture))
    off = (round(degrees(atan2(x, y))) - heading + 180) % 360 - 180
    return "front" if abs(off) <= 45 else "rear" if abs(off) > 135 else ("left", "right")[off > 0]


def section_of(side):
    return "center" if side in ("left", "right") else side


def scale(text):
    return 10 if "grand" in text else 1


def dc(destroyed):
    return min(25, 5 + 5 * (destroyed // 3))


def section_struck(text, picture):
    return section_of(arc(picture))


def ac_to_meet(text, picture):
    return int(word(section_of(word(r"the (\w+) arc", text)).title() + r" AC (\d+)", picture))


def maneuver_roll(text, picture):
    dexterity, needed, bonus = numbers(text)
    return needed - modifier(dexterity) - (0 if "not proficient" in text else bonus)


def distance_covered(text, picture):
    speed, rounds = numbers(text)
    return f"{speed * rounds * scale(text):,} ft"


def combat_that_suits(text, picture):
    return "grand" if "larger than" in text else "either" if "Gargantuan" in text else "standard"


def gap_after_a_chase(text, picture):
    hunter, gap, quarry = numbers(text)
    return f"{gap - (hunter - quarry) * scale(text)} ft"


def capability(text, speed):
    table = {"legs|rotary": 135, "oars|rigging": 45, "track|ornithopter|by propeller": 90}
    by_speed = 90 if speed >= 30 else 45 if 5 <= speed <= 15 else 0
    return next((turn for forms, turn in table.items() if re.search(forms, text)), by_speed)


def free_turn(text, picture):
    turn = capability(text, *numbers(text))
    return f"{max(45, turn - 45) if turn and 'larger than' in text else turn}°"


def turn_strain(text, picture):
    top, speed, turn = numbers(text)
    if turn <= capability(text, speed):
        return "no check"
    return "check with disadvantage" if speed > top / 2 else "check"


def first_to_move(text, picture):
    return max(re.findall(r"\. ([\w ]+): pilot (\d+)", text), key=lambda pair: int(pair[1]))[0]


def pilot_tasks(text, picture):
    return len(numbers(text)) <= 2


def does_it_bear(text, picture):
    section = word(r"its (\w+) section", text)
    if "turret" in text:
        return arc(picture) != {"front": "rear", "rear": "front"}.get(section)
    return arc(picture) == (word(r"facing (\w+)", text) if section == "center" else section)


def how_it_is_rolled(text, picture):
    normal, long, distance = numbers(text)
    if distance > (normal if "calls" in text else long):
        return "not allowed"
    return "disadvantage" if "calls" in text or distance > normal else "a plain roll"


def rounds_to_fire(text, picture):
    load, aim, fire, crew, _ = numbers(text)
    return f"round {ceil((load + aim + fire) / crew)}"


def crew_in_cover(text, picture):
    (own,) = numbers(text)
    return "cannot be shot" if "core" in text else f"AC {own + (2 if 'exposed' in text else 5)}"


def slots(picture, section):
    lines = picture.partition(f"{section} AC")[2].splitlines()[1:8]
    return [line[2:] for line in lines]


def slot_hit(text, picture):
    (face,) = numbers(text)
    line = next(each for each in slots(picture, "Center")[face - 1 :] if "destroyed" not in each)
    return " ".join(line.split()[: 1 if line.startswith("Mainmast") else 2])


def kind_of_hit(text, picture):
    most, threshold, damage = numbers(text)
    damage //= 2 if "resists" in text else 1
    if damage < threshold:
        return "bounces off"
    return "heavy hit" if damage >= most / 10 else "ordinary hit"


def oversized_state(text, picture):
    low, high, *hits = numbers(text)
    half, destroyed = (high - low + 1) / 2, {each for each in hits if hits.count(each) > 1}
    if len(destroyed) >= half:
        return "destroyed"
    return "damaged" if len(set(hits)) >= half else "intact"


def integrity_dc(text, picture):
    return f"DC {dc(numbers(text)[0] + 1)}"


def integrity_after(text, picture):
    bonus, lost, face = numbers(text)
    failures = ("compromised" in text) + (face + bonus < dc(lost + 1))
    return ("sound", "compromised", "destroyed")[failures]


def checks_called_for(text, picture):
    line = slots(picture, "Front")[numbers(text)[0] - 1]
    # One destroyed slot of the hold's three is less than half.
    return 0 if "damaged" not in line or "hold" in line else 1 + line.count("&")


def armor_left(text, picture):
    lost = {"intact": 0, "damaged": 1, "destroyed": 2}
    return max(11, *(int(ac) - lost[state] for ac, state in re.findall(r"AC (\d+), (\w+)", text)))


def volatile_state(text, picture):
    return "damaged" if sum(numbers(text)) >= 15 else "destroyed"


def cargo_left(text, picture):
    return 0 if "destroyed" in text else ceil(numbers(text)[0] / 2)


def armor_class(text, picture):
    size, armor, dexterity = numbers(text)
    return 10 + size + armor + (0 if "not yet" in text else modifier(dexterity))


def flanking(text, picture):
    (x, y), other = offsets(picture)
    return other == (-x, -y) and "below" not in text


def one_hand(text, picture):
    feats = ("Ambidexterity" in text, "Two-Weapon" in text)
    table = {(0, 0): (-6, -10), (1, 0): (-6, -6), (0, 1): (-4, -8), (1, 1): (-4, -4)}
    return table[feats]["her off hand" in text]


def still_in_control(text, picture):
    return "surprise" in text or "takes a steer" in text


def vessel_weapon_bonus(text, picture):
    base, _, accuracy, size = numbers(text)
    return f"{base + accuracy + size:+}"


def range_penalty(text, picture):
    increment, feet = numbers(text)
    return -2 * (ceil(feet / increment) - 1)


def guided_damage(text, picture):
    needed, damage, reflex, face = numbers(text)
    return damage if face + reflex < needed else damage // 2 if "half" in text else 0


def crossing_blow(text, picture):
    base, strength = numbers(text)
    crossing = len(set(re.findall(r"flying (\w+)", text))) > 1
    return f"{base + modifier(strength) + 2 * crossing:+}"


def condition_after(text, picture):
    hardness, left, damage = numbers(text)
    left -= damage - hardness
    if left >= 0:
        return "functional" if left else "disabled"
    return "failing" if left > -10 else "destroyed"


def damage_taken(text, picture):
    hardness, resistance, damage = numbers(text)
    left = {"fire": damage - resistance, "acid": damage // 2, "piercing": damage}
    return max(0, left[word(r"\d (\w+) damage", text)] - hardness)


def rounds_left(text, picture):
    return numbers(text)[0] + 10


def glide_or_spiral(text, picture):
    if (left := numbers(text)[-1]) > 0:
        return "flies on under power"
    return "glides" if "poor" in text and left > -10 else "spirals"


def ram_damage(text, picture):
    hardness, _, rolled = numbers(text)
    return rolled * (3 if "Dive Attack" in text else 1) - hardness


def feature_ac(text, picture):
    size, ac, own = numbers(text)
    return ac - size + own


def grapple_contest(text, picture):
    theirs, piloting, strength, face = numbers(text)
    return theirs > face + piloting + modifier(strength)


@pytest.mark.parametrize(
    "kind", [kind for kinds in KINDS.values() for kind in kinds], ids=lambda kind: kind.__name__
)
def test_the_answer_follows_from_what_the_question_shows(kind):
    for seed in range(100, 160):
        asked = kind(Lots(seed))
        worked = globals()[kind.__name__](asked.prompt, repr(asked.picture))
        worked = ("yes" if worked else "no") if isinstance(worked, bool) else str(worked)
        assert asked.answer.lower() == worked.lower().replace("-", "−"), asked.prompt
