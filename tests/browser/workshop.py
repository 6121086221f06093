"""A book of plain ipywidgets that asks of the site everything a chapter may ask."""

from tests.books import text

SETUP = "import asyncio, os, pathlib\nimport ipywidgets as w"

CONTROLS = """
    controls = [
        w.IntSlider(3, 0, 500, description="Speed"),
        w.FloatSlider(0.5, min=0, max=1, description="Trim"),
        w.SelectionSlider(options=["low", "high"], description="Sail"),
        w.Dropdown(options=["Wren", "<b>Kestrel</b>"], description="Craft"),
        w.Select(options=["oak", "elm"], description="Timber"),
        w.RadioButtons(options=["port", "starboard"], description="Side"),
        w.ToggleButtons(options=["fore", "aft"], description="End"),
        w.ToggleButton(description="Anchor"),
        w.Checkbox(description="Armored"),
        w.Text(description="Name"),
        w.Text(description="Dice", continuous_update=False),
        w.Textarea(description="Notes"),
        w.BoundedIntText(1, min=1, max=20, description="Roll"),
    ]
    values = w.Label()
    def show(_=None):
        values.value = " | ".join(f"{c.description}={c.value}" for c in controls)
    for control in controls:
        control.observe(show, "value")
    show()
    w.VBox([*controls, values])
"""

GROWING = """
    log, box = w.HTML(), w.VBox()
    order = []
    def press(button):
        order.append(button.description)
        log.value = f"<details><summary>Why</summary>because</details><p>{' '.join(order)}</p>"
        rebuild()
    def rebuild():
        names = ["Load", "Fire", "Undo"][: 2 + len(order)]
        buttons = [w.Button(description=name) for name in names]
        for button in buttons:
            button.on_click(press)
        box.children = [*(w.Label(name) for name in order), *buttons]
    rebuild()
    w.VBox([box, log])
"""

FAILING = """
    divisor, quotient = w.IntText(1, description="Divisor"), w.Label("12")
    divisor.observe(lambda change: setattr(quotient, "value", str(12 // change.new)), "value")
    w.VBox([divisor, quotient])
"""

WORKING = """
    start, halt = w.Button(description="Start"), w.Button(description="Stop")
    count = w.Label("idle")
    tasks = []
    async def work():
        for number in range(10**9):
            count.value = f"at {number}"
            await asyncio.sleep(0)
    def stop(_):
        tasks.pop().cancel()
        count.value = "stopped"
    async def sink():
        raise ValueError("sunk")
    doomed = w.Button(description="Sink")
    doomed.on_click(lambda _: tasks.append(asyncio.create_task(sink())))
    start.on_click(lambda _: tasks.append(asyncio.create_task(work())))
    halt.on_click(stop)
    w.VBox([start, halt, doomed, count])
"""

FILES = """
    upload, got = w.FileUpload(description="Open"), w.Label()
    def opened(change):
        got.value += str(change.new[0].content, "utf-8")
    upload.observe(opened, "value")
    rare = w.Button(description="Import")
    def late(_):
        module = __import__("xml.dom.minidom").dom.minidom
        got.value = module.parseString("<hull/>").documentElement.tagName
    rare.on_click(late)
    extras = w.HTML('''<a download="ship.txt" href="data:text/plain,Wren">Download</a>
        <button data-copy="a link">Copy</button> <button data-print>Print</button>''')
    folds = w.Accordion([w.Label("first"), w.Label("second")], titles=["One", "Two"])
    tabs = w.Tab([w.Label("above"), w.Label("below")], titles=["Deck", "Hold"])
    w.VBox([upload, rare, got, extras, folds, tabs, w.Label(pathlib.Path("cargo.txt").read_text())])
"""

SHELF = """
    file = pathlib.Path(os.environ["RULEBOOK_SHELF"], "craft", "tally.txt")
    read = lambda: file.read_text("utf-8") if file.exists() else ""
    tally = w.Label(f"[{read()}]")
    def write(text):
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, "utf-8") if text else file.unlink()
        tally.value = f"[{read()}]"
    mark, clear = w.Button(description="Mark"), w.Button(description="Clear")
    mark.on_click(lambda _: write(read() + "é"))
    clear.on_click(lambda _: write(""))
    fragment = os.environ.get("RULEBOOK_PAGE_URL", "").partition("#")[2]
    w.VBox([mark, clear, tally, w.Label(f"link: {fragment}")])
"""

FICKLE = """
    assert "RULEBOOK_PAGE_URL" not in os.environ, "only the build can run this"
    w.Label("built")
"""

CHAPTERS = {
    "index": [text("# Workshop"), SETUP, CONTROLS, GROWING, FAILING, WORKING, FILES],
    "fickle": [text("# Fickle"), SETUP, GROWING, FICKLE, FAILING],
    "deep/shelf": [text("# Shelf"), SETUP, SHELF],
}
