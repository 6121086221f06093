import subprocess
import sys


def test_the_rules_import_without_any_widget():
    code = "import sys, vehicles_kernel as vk; repr(vk.load('sea-wren')); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "vehicles_kernel.vehicles" in loaded
    assert not {"ipywidgets", "traitlets", "IPython", "vehicles_kernel.figures"} & set(loaded)
