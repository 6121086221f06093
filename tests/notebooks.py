"""A pytest plugin that has nbval compare what chapters store: plain text, and no HTML."""

import os
from tempfile import TemporaryDirectory

import pytest


def pytest_configure(config):
    # The kernels inherit this, so that no chapter under test sees or changes a real shelf.
    shelf = TemporaryDirectory()
    config.add_cleanup(shelf.cleanup)
    os.environ["RULEBOOK_SHELF"] = shelf.name


def pytest_collectstart(collector):
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "application/vnd.jupyter.widget-view+json")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Under xdist, a chapter's cells must all reach the same kernel."""
    for item in items:
        if item.path.suffix == ".ipynb":
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))
