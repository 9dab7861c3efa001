"""The server of the dashboard or any notebook: standalone Voila, whose page can't run code or read files."""

import asyncio
import hashlib
import logging
import mimetypes
import os
import signal
import socket
import tempfile
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any

import jinja2
from nbconvert.filters.markdown_mistune import InvalidNotebook, IPythonRenderer
from tornado import httpserver, web, websocket
from traitlets.config import Config
from voila import notebook_renderer
from voila.app import Voila
from voila.exporter import VoilaMarkdownRenderer
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.handler import TornadoVoilaHandler

from mcnb.core.errors import Error
from mcnb.core.text import LANGUAGES
from mcnb.serve import access, environment, failures, kernels, notebook_file, notebooks, say
from mcnb.ui import theme

PORT = 8866
NOTEBOOK = notebooks.SHIPPED / "dashboard.ipynb"
PLOTLY_FOLDER = f"/mcnb/plotly-{metadata.version('plotly')}"
SECONDS_TO_CONNECT = 60  # from a page's last byte until its scripts have reached the kernel


def serve(
    notebook: Path = NOTEBOOK,
    *,
    port: int | None = None,
    browser: bool = True,
    lang: str | None = None,
) -> None:
    """Print the address, and serve `notebook` until Ctrl-C. Raises `Error` if it can't begin."""
    notebook_file.read(notebook)
    prepare(lang)
    with access.listen(PORT if port is None else port) as listener:
        app = App(notebook, access.lasting_token())
        url = f"http://{access.HOST}:{listener.getsockname()[1]}/?token={app.token}"
        ready = say("dashboard" if notebook == NOTEBOOK else "notebook.ready", url=url, name=notebook.name)
        print(ready.text(lang or "en"), flush=True)
        if browser:
            access.open_browser(url)
        asyncio.run(app.run(listener))


def prepare(lang: str | None) -> None:
    environment.prepare(lang)
    os.environ["MCNB_PLOTLY_URL"] = f"{PLOTLY_FOLDER}/plotly.min.js"
    os.environ["PLOTLY_RENDERER"] = "plotly_mimetype"  # others fetch their script from the internet
    notebook_renderer.VoilaExecutor = failures.Executor  # Voila has no setting for it
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise
    mimetypes.add_type("text/css", ".css")
    logging.getLogger("tornado").setLevel(logging.ERROR)


class App(Voila):  # type: ignore[misc]
    def __init__(self, notebook: Path, token: str) -> None:
        super().__init__(
            notebook_path=str(notebook),
            token=token,
            kernel_websocket_connection_class=failures.Connection,
            cookie_secret=hashlib.sha256(f"cookie {token}".encode()).digest(),
            config_file_paths=[],  # the user's own Voila settings are meant for other dashboards
            log_level=logging.ERROR,
            config=Config(
                VoilaConfiguration={
                    "template": "mcnb",
                    "allow_template_override": "NO",
                    "allow_theme_override": "NO",
                    "attempt_fix_notebook": False,
                    "multi_kernel_manager_class": kernels.Kernels,
                },
                VoilaExporter={"markdown_renderer_class": MarkdownWithPictures},
            ),
        )
        self.initialize([])
        self.contents = Contents(notebook)
        self.stopping = False
        for request in (signal.SIGINT, signal.SIGTERM):
            signal.signal(request, lambda *_: setattr(self, "stopping", True))

    def init_settings(self) -> dict[str, Any]:
        # Jupyter's own error pages fail without its static files, and a tab from before a restart gets one.
        errors = jinja2.DictLoader({"error.html": "{{ status_code }} {{ status_message }}"})
        return {
            **super().init_settings(),
            "allow_remote_access": False,
            "contents_manager": self.contents,
            "jinja2_env": jinja2.Environment(loader=errors, autoescape=True),
        }

    def init_handlers(self) -> list[Any]:
        routes: list[Any] = [
            (rf"{PLOTLY_FOLDER}/plotly\.min\.js", PlotlyScript),
            ("/login", NoToken),
        ]
        for pattern, handler, *options in super().init_handlers():
            if handler is TornadoVoilaHandler:
                routes.append(("/", Page, options[0] | {"notebook_path": "page.ipynb"}))  # see Contents
            elif handler is not AllowListFileHandler and pattern not in ("/login", "/logout"):
                routes.append((pattern, handler, *options))
        return routes

    def http_server(self, settings: dict[str, Any]) -> httpserver.HTTPServer:
        return httpserver.HTTPServer(web.Application(self.init_handlers(), **settings))

    async def run(self, listener: socket.socket) -> None:
        asyncio.get_running_loop().set_exception_handler(_unless_page_has_gone)
        with tempfile.TemporaryDirectory(prefix="mcnb-") as self.connection_dir:
            server = self.http_server(self.init_settings())
            listener.setblocking(False)
            server.add_socket(listener)
            while not self.stopping:
                await asyncio.sleep(0.2)  # on Windows, a signal doesn't wake a waiting loop
            logging.disable()  # a page that is cut off while it loads is no news now
            server.stop()
            await self.kernel_manager.shutdown_all(now=True)


def _unless_page_has_gone(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Jupyter doesn't await its writes to a dashboard, so one that meets a closed page ends up here."""
    if not isinstance(context.get("exception"), websocket.WebSocketClosedError):
        loop.default_exception_handler(context)


class Contents:
    """All that Voila gets of the notebook's folder: the notebook as it is now, whatever its name."""

    def __init__(self, notebook: Path) -> None:
        self.notebook = notebook

    def get(self, path: str) -> dict[str, Any]:
        return {"type": "notebook", "content": notebook_file.read(self.notebook)}


class MarkdownWithPictures(VoilaMarkdownRenderer):  # type: ignore[misc]
    """Puts the pictures that a cell names into the page, since no file is served."""

    def __init__(self, contents_manager: Contents, **options: Any) -> None:
        super().__init__(
            contents_manager, embed_images=True, path=str(contents_manager.notebook.parent), **options
        )

    def image(self, text: str, url: str, title: str | None = None) -> str:
        with suppress(InvalidNotebook, OSError):  # a lost picture would stop the page for good
            return IPythonRenderer.image(self, text, url, title)
        return text


class Page(TornadoVoilaHandler):  # type: ignore[misc]
    """The one page. Each visit starts a kernel."""

    lang = "en"
    left = False

    async def get(self) -> None:
        _ = self.xsrf_token  # sets the cookie without which the page can't end its kernel when it closes
        self.lang = os.environ.get("MCNB_LANG") or access.browsers_language(self.request)
        self.request.query += f"&lang={self.lang}"  # the dashboard takes the first, so the address's own wins
        failures.visit.set(self)
        try:
            await super().get()
        except Error as error:  # the notebook was edited or removed
            failures.complain(error.text(os.environ.get("MCNB_LANG", "en")))
            self.set_status(422)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.write(error.text(self.lang))
        finally:
            if (kernel_id := kernels.started.get()) and self.left:
                await self.kernel_manager.shutdown_kernel(kernel_id)
            elif kernel_id:
                self.kernel_manager.expect_page(kernel_id, within=SECONDS_TO_CONNECT)

    def on_connection_close(self) -> None:
        self.left = True


class NoToken(web.RequestHandler):
    """Where Jupyter sends a visitor without the token."""

    def get(self) -> None:
        self.set_status(403)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.write("\n\n".join(say("no-token").text(lang) for lang in LANGUAGES))


class PlotlyScript(web.RequestHandler):
    """Its address changes with Plotly's version, so that browsers may keep it."""

    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.write(theme.plotly_source())
