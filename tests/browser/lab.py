"""Steps that are the same in JupyterLab and in JupyterLite."""

from playwright.sync_api import expect

from tests.browser.reader import PATIENCE

SLIDER = """import ipywidgets as w, vehicles_kernel as vk
speed, said = w.IntSlider(4, description='Knots'), w.Label()
w.dlink((speed, 'value'), (said, 'value'), lambda n: f'{vk.load("sea-wren").name} makes {n * 10}')
w.VBox([speed, said])"""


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
