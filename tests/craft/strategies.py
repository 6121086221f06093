"""Random craft, generated from the entries so that a new field is tested as it is added."""

from dataclasses import is_dataclass, replace
from itertools import count
from unicodedata import normalize

from hypothesis import reject
from hypothesis import strategies as st

from vehicles_kernel import RulesError, parse
from vehicles_kernel.craft.schema import foreign
from vehicles_kernel.entries import entries
from vehicles_kernel.notation import Expression
from vehicles_kernel.vehicles import Component, Kind, Section, Vehicle
from vehicles_kernel.vehicles.component import Side
from vehicles_kernel.vehicles.layout import fit_section
from vehicles_kernel.vessels import Vessel

ODD_NAMES = [
    *("No", "007", "null", "~", "1e3", "<b>", "0x1F", "12:30", "2024-01-02", "a: b", "[x]", "{y}"),
    *("#2", "Boat #2", "*", "&co", "!", "'", '"', "- a", "a, b", "<<", "---", "a\nb"),
    *("Ægir 🐉", "```", "a  b", "../../x", "CON", "%", "@", "\\"),
]
names = st.sampled_from(ODD_NAMES) | st.text(
    st.characters(categories=["L", "N", "P", "S"], include_characters=" "), min_size=1, max_size=12
).map(lambda text: normalize("NFC", text.strip())).filter(bool)
dice = st.sampled_from(["d6", "3d10 piercing", "2d6 - 1 fire", "7", "1d20 - 1d4", "-2"]).map(parse)


def values(field):
    holds = field.holds
    if is_dataclass(holds):
        one = records(holds)
    elif holds is int:
        one = st.integers(field.about.low, field.about.high)
    else:
        one = {str: names, bool: st.booleans(), Expression: dice}.get(holds)
        one = st.sampled_from(holds) if one is None else one
    return st.lists(one, max_size=2).map(tuple) if field.listed else one


@st.composite
def records(draw, record, /, **fixed):
    """Starts from the required fields, and adds whichever others the rules allow with them."""
    written = {field.name: field for field in entries(record).values() if field.name not in fixed}
    given = fixed | {name: draw(values(f)) for name, f in written.items() if f.required}
    barred = foreign(record, given.get("kind"))
    optional = {n: draw(values(f)) for n, f in written.items() if n not in {*given, *barred}}
    for start in (given, given | optional):
        try:
            made = record(**start)
            break
        except RulesError:
            continue
    else:
        reject()
    for name, value in optional.items():
        try:
            made = replace(made, **{name: value}) if draw(st.booleans()) else made
        except RulesError:
            continue
    return made


@st.composite
def vehicles(draw):
    components, cores, numbers = [], 0, count()

    def component(section, **fixed):
        kind = draw(st.sampled_from(Kind))
        if kind is Kind.WEAPON:
            broadside = section is Section.CENTER
            fixed |= {"mount": Component.mount, "facing": Side.LEFT if broadside else None}
        name = f"{draw(names)} {section} {next(numbers)}"
        return draw(records(Component, name=name, kind=kind, **fixed))

    for section in Section:
        rows, free = [], 6
        while free:
            slots = draw(st.sampled_from(range(free, 0, -1)))
            sharing = draw(st.integers(1, 2)) if slots == 1 else 1
            rows.append([component(section, slots=slots, core=False) for _ in range(sharing)])
            free -= slots
        if cores < 2 and draw(st.booleans()):
            rows.append([component(section, slots=1, core=True)])
            cores += 1
        components += fit_section(section, rows)
    return replace(draw(records(Vehicle)), components=tuple(components))


any_craft = vehicles() | records(Vessel)
