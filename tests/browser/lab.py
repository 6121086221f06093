"""Starts JupyterLab, and takes the steps that are the same there and in JupyterLite."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.reader import PATIENCE

SLIDER = """import ipywidgets as w, vehicles_kernel as vk
speed, said = w.IntSlider(4, description='Knots'), w.Label()
w.dlink((speed, 'value'), (said, 'value'), lambda n: f'{vk.load("sea-wren").name} makes {n * 10}')
w.VBox([speed, said])"""


@contextmanager
def running(folder):
    """The address of `rulebook lab`, started on a new copy of the book."""
    command = [sys.executable, "-m", "vehicles_kernel.cli", "lab", "--book", folder / "book"]
    command += ["--no-browser", "--allow-root", "--port=0", "--IdentityProvider.token=test"]
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"]
    env = os.environ | dict.fromkeys(folders, str(folder / "jupyter"))
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, text=True, env=env) as server:
        addresses = (re.search(r"http://127\.0\.0\.1:[1-9]\d*/", line) for line in server.stderr)
        try:
            yield next(filter(None, addresses))[0]
        finally:
            server.terminate()
            server.communicate()


def run_all(page):
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()


def edit_a_cell_and_move_its_slider(page):
    page.get_by_text("| Idle").wait_for()
    cell = page.locator(".jp-CodeCell").first
    cell.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(SLIDER)
    expect(cell.locator(".cm-content")).to_contain_text("Knots")
    page.keyboard.press("Control+Enter")
    expect(cell.locator(".jp-OutputArea")).to_contain_text("Sea Wren makes 40", timeout=PATIENCE)
    cell.get_by_role("slider").press("ArrowRight")
    expect(cell.locator(".jp-OutputArea")).to_contain_text("Sea Wren makes 50")
