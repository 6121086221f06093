import pytest

from tests.browser.lab import edit_a_cell_and_move_its_slider, running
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
