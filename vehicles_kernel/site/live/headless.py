"""Lets ipywidgets run with neither IPython nor a Jupyter front end."""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any


def install(display: Callable[..., None], changed: Callable[[Any], None]) -> None:
    """Send whatever is displayed to `display`, and every widget that changes to `changed`."""
    for name in ("IPython", "IPython.core", "IPython.core.interactiveshell", "IPython.display"):
        sys.modules[name] = module = ModuleType(name)
        vars(module).update(
            get_ipython=lambda: None,
            clear_output=lambda wait=False: None,
            display=display,
            InteractiveShell=None,
        )

    from traitlets import traitlets

    # Unless these agree, as they do not in bytecode, every widget class prepares slow warnings.
    traitlets.__file__ = traitlets.getmembers.__code__.co_filename
    from ipywidgets import Widget

    def notify_change(widget: Any, change: Any) -> None:
        changed(widget)
        traitlets.HasTraits.notify_change(widget, change)

    # Opening a widget serializes its state for a front end and keeps it in memory for good.
    Widget.open = lambda widget: None
    Widget.notify_change = notify_change
