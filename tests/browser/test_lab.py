import pytest

from tests.browser.lab import edit_a_cell_and_move_its_slider, run_all, running
from tests.browser.reader import Reader
from vehicles_kernel.site import books


@pytest.fixture
def lab(browser, tmp_path):
    with running(tmp_path) as address:
        yield address


def test_a_cell_can_be_edited_and_a_slider_moved_in_jupyterlab(browser, lab, tmp_path):
    reader = Reader(browser, lab)
    with reader.context:
        page = reader.open("?token=test", wait=False)
        edit_a_cell_and_move_its_slider(page)
        assert page.url.endswith("index.ipynb")
    assert not [fault for fault in reader.faults if fault.startswith("Outside")]
    assert len(books.notebooks(tmp_path / "book")) == len(books.notebooks(books.ORIGINAL))


def test_a_panel_plays_in_jupyterlab_and_its_links_open_the_chapter(browser, lab):
    reader = Reader(browser, lab)
    with reader.context:
        page = reader.open("?token=test", wait=False)
        page.get_by_text("| Idle").wait_for()
        run_all(page)
        page.get_by_role("button", name="Fire!").click()
        with page.expect_popup() as opened:
            page.get_by_role("link", name="The attack roll").first.click()
        opened.value.locator(".jp-Notebook h2", has_text="The attack roll").wait_for()
        assert not page.get_by_text("official Jupyter news").count()
