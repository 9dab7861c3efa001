"""A built site on a plain file server, for the tests and the benchmarks."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from mcnb import cli
from tests.harness import PATIENCE


def build(folder, *options):
    assert cli.main(["site", str(folder), *map(str, options)]) == 0
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        return (
            "application/octet-stream"
            if self.server.is_old and path.endswith(".wasm")
            else super().guess_type(path)
        )

    def do_GET(self):
        if self.path.endswith(".wasm"):
            self.server.is_open.wait(PATIENCE)
        super().do_GET()

    def log_request(self, code="-", size="-"):
        self.server.asked.append(self.path.partition("?")[0])

    def log_message(self, *_):
        pass


class WebHost(ThreadingHTTPServer):
    """Serves `root`. `asked` has the paths. One that `is_old` doesn't know WebAssembly."""

    def __init__(self, root, *, is_old=False):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=root))
        self.root, self.is_old, self.asked = root, is_old, []
        self.is_open = threading.Event()  # while it is clear, Python can't load
        self.is_open.set()
        self.url = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request, client_address):
        """A browser may hang up in the middle of a file."""

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


def open_site(page, url=None):
    """Or load it again. Waits until Python has drawn it."""
    page.set_default_timeout(PATIENCE * 1000)
    page.goto(url) if url else page.reload()
    page.wait_for_selector("#page[data-running][data-drawn]")
    return page
