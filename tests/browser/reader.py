"""A reader with a browser profile of their own, who notices whatever goes wrong."""

import shutil
from contextlib import contextmanager
from threading import Thread
from urllib.parse import urljoin

from vehicles_kernel.site.serve import Server

PATIENCE = 60_000  # milliseconds; Python starts slowly on a busy machine
BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]


def launch(playwright, *flags):
    """Chromium, able to reach no host but this one."""
    return playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, BROWSERS)), None),
        args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", *flags],
    )


@contextmanager
def hosted(site, scratch):
    """Serve a site under a sub-path, and give its address."""
    (scratch / "games").mkdir()
    (scratch / "games" / "book").symlink_to(site, target_is_directory=True)
    with Server(scratch) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"{server.url}games/book/"
        server.shutdown()


def settle(page):
    """Wait until Python has started and has answered everything done so far."""
    page.wait_for_function(
        "!document.querySelector('[data-panel][data-state=loading], [data-panel][aria-busy]')"
    )


class Reader:
    def __init__(self, browser, address, **options):
        self.address = address
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE)
        self.faults = []
        self.requests = []
        self.context.on("console", self._logged)
        self.context.on("weberror", lambda failure: self.faults.append(str(failure.error)))
        self.context.on("request", self._requested)

    def open(self, path, *, wait=True):
        """Open a page, such as `table/battle.html`, or a whole address, in a new tab."""
        page = self.context.new_page()
        page.goto(path if "://" in path else self.address + path)
        if wait:
            settle(page)
        return page

    def _logged(self, message):
        if message.type == "error":
            self.faults.append(f"{message.text} ({message.location['url']})")

    def _requested(self, request):
        self.requests.append(request.url)
        # JupyterLite pings its own service worker, by a path that never reaches the host.
        ours = (self.address, urljoin(self.address, "/api/service-worker-heartbeat"))
        if request.url.startswith("http") and not request.url.startswith(ours):
            self.faults.append(f"Outside request: {request.url}")
