"""A real server and a real browser, for the tests and the benchmarks."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

import psutil
from nbformat import NotebookNode, v4, write
from playwright.sync_api import Browser, ConsoleMessage, Error, Page, Playwright, Route

T = TypeVar("T")

PATIENCE = 120  # seconds; only a failure waits this long

_ADDRESS = re.compile(r"(http://\S+:(\d+)/\S*(?:token|key)=\S+)\s")
_OUTSIDE = re.compile(r"^(http|ws)s?://(?!(127\.0\.0\.1|localhost|\[::1\])(:\d+)?/)")
# The first builds no window around each page, and so loads one with a quarter less work.
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def eventually(probe: Callable[[], T | None], what: str) -> T:
    """The first true value of `probe`. Raises `TimeoutError`, naming `what`, if none comes."""
    deadline = time.monotonic() + PATIENCE
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}.")
        time.sleep(0.05)
    return value


class Server:
    """A running `mcnb`, or another of its servers. `url` is the address that it printed, token included."""

    url: str
    port: int

    def __init__(self, process: subprocess.Popen[bytes], log: Path) -> None:
        self.process = process
        self._log = log
        self._output = ""

    def output(self) -> str:
        """All that it has printed, on stdout and stderr."""
        with suppress(FileNotFoundError):  # the log goes when `serve` ends
            self._output = self._log.read_text(encoding="utf-8", errors="replace")
        return self._output

    def kernels(self) -> list[psutil.Process]:
        """Its live kernels. Ask before stopping it to see whether they outlive it."""
        found = []
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(self.process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    if "ipykernel_launcher" in child.cmdline():
                        found.append(child)
        return found

    def stop(self, how: int = signal.SIGTERM if sys.platform == "win32" else signal.SIGINT) -> int:
        """Press Ctrl-C, or send another signal, and return the exit status."""
        self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def _await_address(self) -> None:
        eventually(lambda: _ADDRESS.search(self.output()) or self.process.poll() is not None, "an address")
        if not (address := _ADDRESS.search(self.output())):
            raise RuntimeError(f"mcnb ended without serving:\n{self.output()}")
        self.url, self.port = address[1], int(address[2])

    def at(self, path: str) -> str:
        """The address of `path` on this server, without the token."""
        return f"http://{urlsplit(self.url).netloc}{path}"


@contextmanager
def serve(
    *args: str | Path, home: Path, cwd: Path | None = None, python: str | Path = sys.executable
) -> Iterator[Server]:
    """Run `python -m mcnb *args` with its data in `home`, on a free port unless `args` name one."""
    port = () if "--port" in args else ("--port", "0")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # The settings and workspaces of whoever runs the tests are neither read nor changed.
        jupyter = dict.fromkeys(("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"), scratch)
        log = Path(scratch, "output.txt")
        with log.open("wb") as output:
            process = subprocess.Popen(
                [python, "-m", "mcnb", *args, *port, "--no-browser"],
                cwd=cwd,
                env=os.environ | jupyter | {"MCNB_HOME": str(home)},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        server = Server(process, log)
        try:
            server._await_address()
            yield server
        except BaseException:
            print(server.output(), file=sys.stderr)
            raise
        finally:
            server.stop()
            server.output()


@contextmanager
def serve_notebook(notebook: Path, *args: str, home: Path) -> Iterator[Server]:
    """Run `mcnb serve` for `notebook`. `write_notebook` makes one, and may change it while it is served."""
    with serve("serve", notebook, *args, home=home) as server:
        yield server


def write_notebook(path: Path, *cells: str | NotebookNode) -> Path:
    """A string is a cell of code."""
    nodes = [v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]  # type: ignore[no-untyped-call]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    write(v4.new_notebook(cells=nodes, metadata={"kernelspec": kernel}), path)  # type: ignore[no-untyped-call]
    return path


def launch_chromium(playwright: Playwright) -> Browser:
    """The system's Chromium, else Playwright's own. Raises Playwright's `Error` if neither starts."""
    for path in filter(None, map(shutil.which, _CHROMIUMS)):
        with suppress(Error):
            return playwright.chromium.launch(executable_path=path)
    return playwright.chromium.launch()


@dataclass
class Watch:
    """The addresses beyond this machine that a page asked for, and the errors of its scripts."""

    outside: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def watch(page: Page) -> Watch:
    """Block and record the page's outside requests, and record what its scripts throw or log as errors.

    Playwright turns the browser's cache off for a page that is watched.
    """
    seen = Watch()

    def block(route: Route) -> None:
        seen.outside.append(route.request.url)
        route.abort()

    def note(message: ConsoleMessage) -> None:
        if message.type == "error" and message.args:  # the browser's own notes on the network have no args
            seen.errors.append(message.text)

    page.route(_OUTSIDE, block)
    page.route_web_socket(_OUTSIDE, lambda socket: seen.outside.append(socket.url))
    page.on("console", note)
    page.on("pageerror", lambda error: seen.errors.append(error.stack or error.message))
    return seen
