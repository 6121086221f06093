import json

import pytest

from tests.books import text, write_chapter
from vehicles_kernel.site.cache import BuildError
from vehicles_kernel.site.tidy import tidy

DRAWN = """
    class Hull:
        def __repr__(self): return "a hull"
        def _repr_html_(self): return "<b>a hull</b>"
    print("one", flush=True)
    print("two")
    Hull()
"""


def test_only_plain_text_is_stored_and_a_second_run_changes_nothing(tmp_path):
    slider = "import ipywidgets\nipywidgets.IntSlider(4)"
    chapter = write_chapter(tmp_path / "a.ipynb", text("# A"), DRAWN, slider)
    ids = [cell["id"] for cell in json.loads(chapter.read_text())["cells"]]
    assert tidy(chapter)
    stored = json.loads(chapter.read_text())
    printed, hull = stored["cells"][1]["outputs"]
    assert printed["text"] == ["one\n", "two\n"]
    assert hull["data"] == {"text/plain": ["a hull"]}
    assert stored["cells"][2]["outputs"][0]["data"] == {"text/plain": ["IntSlider(value=4)"]}
    assert stored["metadata"].keys() == {"kernelspec", "language_info"}
    assert [cell["id"] for cell in stored["cells"]] == ids
    assert not tidy(chapter)


def test_a_chapter_that_fails_is_left_as_it_was(tmp_path):
    chapter = write_chapter(tmp_path / "a.ipynb", "1 / 0")
    before = chapter.read_bytes()
    with pytest.raises(BuildError, match="ZeroDivisionError"):
        tidy(chapter)
    assert chapter.read_bytes() == before
