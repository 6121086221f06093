import pytest

from tests.books import write_chapter
from vehicles_kernel.site import chapters
from vehicles_kernel.site.cache import BuildError

WIDGETS = "import ipywidgets as w"


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("1 / 0", r"code cell 2 \(`1 / 0`\) failed(.|\n)*ZeroDivisionError"),
        ("w.VBox([w.ColorPicker()])", "cannot draw the ColorPicker widget"),
        ("%pip install dice", "code cell 2 is not plain Python"),
        ("import nbformat\nw.IntSlider()", "imports nbformat, which the site's Python lacks"),
    ],
)
def test_a_cell_that_cannot_work_on_the_site_is_named(tmp_path, cell, cause):
    chapter = write_chapter(tmp_path / "hull.ipynb", WIDGETS, cell)
    with pytest.raises(BuildError, match=rf"hull\.ipynb(.|\n)*{cause}"):
        chapters.live_script(chapter, tmp_path)


def test_the_browser_runs_no_cell_after_the_last_panel(tmp_path):
    cells = [WIDGETS, "display(w.IntSlider(), w.Checkbox())", "w.Button();"]
    chapter = write_chapter(tmp_path / "part" / "hull.ipynb", *cells)
    script = chapters.live_script(chapter, tmp_path)
    assert (script["cells"], script["root"]) == (cells[:2], "../")
    assert [html.count("data-panel") for html in chapters.outputs(chapter, tmp_path)] == [0, 2, 0]


def test_only_the_books_files_that_a_cell_names_are_published(tmp_path):
    book = tmp_path / "book"
    names = ["ship.yaml", "shelf/own.yaml", "../outside.yaml"]
    chapter = write_chapter(book / "hull.ipynb", repr([*names, "x" * 5000, "\0", ""]))
    (book / "shelf").mkdir()
    for name in [*names, "unnamed.yaml"]:
        (book / name).write_bytes(b"name: Wren\r\n")
    assert chapters.script(chapter, book)["files"] == {"ship.yaml": "name: Wren\r\n"}
