import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vehicles_kernel import RulesError
from vehicles_kernel.craft import read
from vehicles_kernel.craft.document import DEEPEST, LARGEST_FILE

SAMPLES = Path(__file__).with_name("samples")
WREN = (SAMPLES / "sea-wren.yaml").read_text(encoding="utf-8")
KESTREL = (SAMPLES / "kestrel.yaml").read_text(encoding="utf-8")


def swapped(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


SAME = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "pasted byte-order mark": lambda text: "\ufeff" + text,
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "capital keys": lambda text: re.sub(r"\w+:", lambda key: key[0].upper(), text),
    "capital words": lambda text: re.sub(r"(gas|system|kind): \w+", lambda m: m[0].title(), text),
    "spaces in keys": lambda text: text.replace("_", " "),
    "hyphens in keys": lambda text: text.replace("_", "-"),
    "British": lambda text: (
        text.replace("armor", "armour")
        .replace("center", "centre")
        .replace("maneuverab", "manoeuvrab")
    ),
    "quoted numbers": lambda text: re.sub(r": (\d+)", r': "\1"', text),
    "signs and zeros": lambda text: re.sub(r": (\d+)", r": +0\1", text),
    "yes for true": lambda text: text.replace("true", "Yes"),
    "tabs after colons": lambda text: text.replace(": ", ":\t").replace("\n", "\t\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "code fence": lambda text: f"```yaml\n{text}```\n",
    "all indented": lambda text: re.sub(r"(?m)^", "    ", text),
    "document marks": lambda text: f"---\n{text}---\n",
    "empty values": lambda text: text + "description:\n",
}


@pytest.mark.parametrize("text", [WREN, KESTREL], ids=["vehicle", "vessel"])
@pytest.mark.parametrize("way", SAME)
def test_a_file_as_people_write_it_reads_like_the_clean_one(text, way):
    assert read(SAME[way](text)) == read(text)


@pytest.mark.parametrize(
    "name",
    ["No", "007", "null", "~", "1e3", "<b>", "12:30", "2024-01-02", "Armour_Bearer", "C#", "R&D"],
)
def test_a_name_is_the_text_that_was_typed(name):
    assert read(swapped(WREN, "Sea Wren", name)).name == name
    assert read(swapped(WREN, "Galley", name)).component(name).name == name


def test_an_accent_is_the_same_however_it_is_stored():
    assert read(swapped(WREN, "Sea Wren", "Zoe\u0308")).name == "Zo\xeb"


def test_a_list_of_words_may_go_without_brackets():
    assert read(WREN + "resistances: Fire, cold").resistances == ("fire", "cold")
    assert read(WREN + "resistances: null").resistances == ()


def test_an_alias_may_repeat_or_extend_a_part():
    text = swapped(WREN, "- {name: Port guns", "- &guns {name: Port guns")
    text = re.sub(r"{name: Starboard.*", "{<<: *guns, name: Starboard guns, facing: right}", text)
    assert read(text) == read(WREN)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("hit_points", "hit_pionts", "Line 5 .*Did you mean “hit_points”"),
        ("system:", "sytem:", "Line 3 .*Did you mean “system”"),
        ("sections:", "section:", "Line 9 .*Did you mean “sections”"),
        ("- shared:", "- shard:", "Line 14 .*Did you mean “shared”"),
        ("system: vehicle", "system: vehical", "Line 3 .*Did you mean “vehicle”"),
        ("system: vehicle\n", "", "needs the line “system: vehicle”"),
        ("system: vehicle", "system:", "Line 3 .*“system” is missing"),
        ("size: gargantuan\n", "", "“size” is missing"),
        ("dexterity: 6", "Hit Points: 6", "Line 7: .* repeated from line 5"),
        ("dexterity: 6", "dexterity: 6.5", "Line 7 .*whole number"),
        ("dexterity: 6", "dexterity: 600", "Line 7 .*from 0 to 50"),
        ("kind: berth", "kind: birth", r"Line 23 \(sections › center › 6 › kind\).*“berth”"),
        ("weapon: ballista", "weapon: balista", "Line 12 .*“ballista”"),
        ("slots: 3", "slots: 2", "Line 10 .*front fills 5 slots"),
        ("slots: 3", "slots:3", "Line 13 .*space after the colon"),
        (", facing: left", "", "Line 17 .*Port guns .*facing: left or right"),
        ("kind: berth", "kind: berth, facing: left", "Line 23 .*only for kind weapon"),
        ("mount: turret", "mount: turret, facing: left", "Bow chaser takes no facing"),
        ("name: Galley", "name: Galley, slots: 2", "Galley cannot share a slot"),
        ("kind: berth", "kind: berth, ac: 12", "Line 23 .*“ac” is only for kind armor"),
        ("armor, ac: 15", "armor", "Line 11 .*needs “ac”"),
        ("Galley", "sick BAY", "Two components are called"),
        ("  rear:\n", "  rear:\n    - {name: X, kind: power, core: yes}\n", "Helm is a third core"),
        ("exposed: true", "exposed: -1", "Line 21 .*true or false"),
        ("  front:", "\tfront:", "Line 10: Indent with spaces"),
        ("ac: 15}", "ac: 15", "Line 12: .*starts on line 11"),
        ("Sea Wren", "Wren: Reborn", "Line 2: .*in quotes"),
        ("Sea Wren", "[Redacted]", "Line 2 .*in quotes"),
        ("Sea Wren", "*Wren*", "Line 2: .*in quotes"),
        ("Sea Wren", "Wren #2", "Line 2: .*in quotes"),
        ("Sea Wren", "&Sons Wren", "Line 2: .*in quotes"),
        ("Sea Wren", "!Bang Wren", "Line 2: .*tag"),
        ("Sea Wren", "!!python/name:math.pi", "Line 2: .*tag"),
        ("Sea Wren", r'"\ud800"', "Line 2 .*control character"),
        ("Sea Wren", r'"\UFFFFFFFF"', "backslash"),
        ("Sea Wren", "x" * 81, "Line 2 .*1 to 80 characters"),
        ("control, core: true}\n", "control, core: true}\n---\na: b", "Line 33: A second craft"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_cause(old, new, said):
    with pytest.raises(RulesError, match=said):
        read(swapped(WREN, old, new))


def laughs():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 9)]
    return "\n".join(["a0: &a0 [x]", *levels])


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (WREN + "#" * LARGEST_FILE, "at most 50 kB"),
        ("é" * (LARGEST_FILE // 2 + 1), "at most 50 kB"),
        ("[" * 20_000, f"at most {DEEPEST} deep"),
        ("a: &a [*a]", "nested"),
        (laughs(), "5,000 values"),
        (WREN + "resistances: [" + "fire," * 41 + "]", "at most 40"),
        (b"\x89PNG\r\n\x1a\n\0", "not plain text"),
        ("name: Ægir".encode("cp1252"), "UTF-8"),
        ("", "system"),
        ("Just some words", "system"),
        ("- a\n- b", "system"),
    ],
    ids=range(11),
)
def test_what_is_no_craft_file_is_refused(file, said):
    with pytest.raises(RulesError, match=said):
        read(file)


@settings(max_examples=200)
@given(st.sampled_from([WREN, KESTREL]), st.data())
def test_any_slip_of_the_hand_gives_a_craft_or_our_error(text, data):
    at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 12))
    typed = data.draw(st.text(" \n\t:-,[]{}&*!#?|>'\"%\\a1~", max_size=4))
    try:
        assert read(text[:at] + typed + text[at + cut :]).max_hit_points > 0
    except RulesError as error:
        assert str(error).endswith((".", "?"))  # noqa: PT017
