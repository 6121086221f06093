"""The package from Python, how it grows with the work, and how long a build takes."""

import json
import shutil
import subprocess
import sys
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import Timer

import vehicles_kernel as vk
from tests.benchmarks.battle import FLEETS, early_and_late, rounds
from vehicles_kernel import battle, figures, vehicles, vessels
from vehicles_kernel.site import books, build


def _cold(setup, work):
    """Seconds for some work in a new interpreter, the best of three."""
    code = f"import time; {setup}; t = time.perf_counter(); {work}; print(time.perf_counter() - t)"
    return min(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(3))


def _warm(work):
    runs, seconds = Timer(work).autorange()
    return seconds / runs


def _ms(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 1 else f"{seconds:.1f} s"


def calls():
    dice = vk.Dice(seed=1)
    yield ["What", "Time"]
    yield [
        "Import and load a craft",
        _ms(_cold("0", "import vehicles_kernel as v; v.load('sea-wren')")),
    ]
    for ship in map(vk.load, ["war-wagon", "thunderhead"]):
        works = {
            "A heavy hit": lambda s=ship: vehicles.take_damage(
                s, "center", s.hit_points // 9, dice
            ),
            "Odds of a cannon shot": lambda s=ship: vk.odds(
                lambda dice: vehicles.roll_attack(s, "center", "cannon", dice).verdict
            ),
            "A deck plan": lambda s=ship: figures.draw(s),
        }
        yield from ([f"{what}, {ship.name}", _ms(_warm(work))] for what, work in works.items())
    for ship in map(vk.load, ["hornet", "grave-tide"]):
        yield [f"20 hits of 3d6, {ship.name}", _ms(_warm(lambda s=ship: vessels.fates(s, "3d6")))]

    for game in FLEETS:
        early, late = map(_ms, early_and_late(game).values())
        yield [
            f"An action among eight {game} craft, saved and drawn",
            f"{early}; {late} in round 200",
        ]

    setup = "import vehicles_kernel as vk; from vehicles_kernel.vehicles import survival"
    curve = "survival(vk.load({!r}), 'center', {!r})".format
    ours = _cold(setup, curve("sea-wren", "5d10"))
    theirs = _cold("from tests.benchmarks.icepool_chain import lasting", "lasting(20)")
    yield ["`survival`, Sea Wren, 20 hits of 5d10, from cold", _ms(ours)]
    yield ["The same as a cached icepool chain", f"{_ms(theirs)}, or {theirs / ours:.0f}× as long"]
    reuse = _cold(f"{setup}; {curve('sea-wren', '5d10')}", curve("sea-wren", "3d10"))
    yield ["`survival` again, with another weapon", _ms(reuse)]
    yield ["`survival`, Thunderhead, from cold", _ms(_cold(setup, curve("thunderhead", "8d10")))]


def _cost(work, size):
    start = perf_counter()
    work(size)
    seconds = perf_counter() - start
    tracemalloc.start()
    work(size)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def _duels(fights):
    for _ in battle.duel("kestrel", "hornet", fights=fights):
        pass


def _fight(last):
    *_, final = rounds("5e", last)
    return final


def growth():
    logs = {last: _fight(last) for last in (20, 200)}
    works = {
        "Duels, 50 and 500": (_duels, 50),
        "Eight craft, 20 and 200 rounds": (_fight, 20),
        "Saving and opening their logs": (lambda n: battle.read(battle.write(logs[n])), 20),
    }
    yield ["Work", "Time", "Peak memory"]
    for what, (work, usual) in works.items():
        (time, memory), (more_time, more_memory) = _cost(work, usual), _cost(work, 10 * usual)
        yield [what, f"{more_time / time:.1f}×", f"{more_memory / memory:.1f}×"]


def rebuild():
    yield ["Build", "Time"]
    with TemporaryDirectory() as folder:
        book = Path(shutil.copytree(books.ORIGINAL, Path(folder, "book")))
        build.build(book)
        chapter = book / "vehicles" / "damage.ipynb"
        notebook = json.loads(chapter.read_bytes())
        cell = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
        cell["source"].insert(0, f"# {folder}\n")
        chapter.write_text(json.dumps(notebook))
        for what in ["After editing a cell of one chapter", "With nothing changed"]:
            start = perf_counter()
            build.build(book)
            yield [what, _ms(perf_counter() - start)]
