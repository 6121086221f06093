import os
import re
import subprocess
import sys

import pytest

from tests.browser.lab import edit_a_cell_and_move_its_slider
from tests.browser.reader import Reader
from vehicles_kernel.site import books


@pytest.fixture
def lab(browser, tmp_path):
    """The address of `rulebook lab`, started on a new copy of the book."""
    command = [sys.executable, "-m", "vehicles_kernel.cli", "lab", "--book", tmp_path / "book"]
    command += ["--no-browser", "--allow-root", "--port=0", "--IdentityProvider.token=test"]
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"]
    env = os.environ | dict.fromkeys(folders, str(tmp_path / "jupyter"))
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=env) as server:
        addresses = (re.search(r"http://127\.0\.0\.1:[1-9]\d*/", line) for line in server.stderr)
        yield next(filter(None, addresses))[0]
        server.terminate()
        server.communicate()


def test_a_cell_can_be_edited_and_a_slider_moved_in_jupyterlab(browser, lab, tmp_path):
    reader = Reader(browser, lab)
    with reader.context:
        page = reader.open("?token=test", wait=False)
        edit_a_cell_and_move_its_slider(page)
        assert page.url.endswith("index.ipynb")
    assert not [fault for fault in reader.faults if fault.startswith("Outside")]
    assert len(books.notebooks(tmp_path / "book")) == len(books.notebooks(books.ORIGINAL))
