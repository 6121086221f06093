"""The site's own server, counting what it sends, over a line that can be made slow."""

from contextlib import contextmanager
from functools import partial
from threading import Lock, Thread
from time import monotonic, sleep

from vehicles_kernel.site.serve import Handler, Server


class Metered(Handler):
    def copyfile(self, source, destination):
        line = self.server
        while chunk := source.read(16_384):
            with line.lock:
                line.sent += len(chunk)
                seconds = len(chunk) * 8 / line.speed if line.speed else 0
                # Sleep overshoots a little, so the line may catch up on a moment's idleness.
                line.free_at = max(line.free_at, monotonic() - 0.005) + seconds
                wait = line.free_at - monotonic()
            sleep(max(0, wait))
            destination.write(chunk)


@contextmanager
def host(site, megabits=None):
    """Throttled here, because the browser's own throttle passes over workers."""
    with Server(site) as server:
        server.RequestHandlerClass = partial(Metered, directory=site)
        server.lock, server.sent, server.free_at = Lock(), 0, 0
        server.speed = megabits and megabits * 1e6
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
