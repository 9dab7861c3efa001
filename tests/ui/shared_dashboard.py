"""One page under Voila for many tests. Loading it takes a kernel and 12 MB of scripts, and so seconds."""

import shutil
from contextlib import contextmanager

from nbformat import v4
from playwright.sync_api import Error

from tests.harness import PATIENCE, serve_notebook, watch, write_notebook
from tests.ui.browsing import answered, visit

SIZE = {"width": 1280, "height": 720}

_CELL = """
from urllib.parse import parse_qsl

import mcnb
from mcnb.ui.dashboard import DashboardApp

class Dashboard(mcnb.Dashboard):
    def _act(self, message, buffers):
        if message["act"] == "test-leave":
            self._app.what_if.close()
            self._show(f'<p data-left="{self._serial + 1}">Left</p>', {})
        elif message["act"] == "test-arrive":
            address = dict(parse_qsl(message["value"]))
            self._app = DashboardApp(address.get("lang", "en"), self._download, is_whole=True)
            self._app.go_to(address)
            self._app.store()
            self._draw()
        else:
            super()._act(message, buffers)

Dashboard()"""

_SEND = """(host, [act, value]) => {
  const button = host.appendChild(document.createElement("button"));
  Object.assign(button.dataset, { act, value });
  button.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "mouse" })); // ends the keyboard's turn
  button.click();
  button.remove();
}"""


@contextmanager
def serve_renewable(folder, home):
    """A server of the dashboard, whose page can be begun anew without loading it."""
    cell = v4.new_code_cell(_CELL, metadata={"tags": ["whole-window"]})
    with serve_notebook(write_notebook(folder / "dashboard.ipynb", cell), home=home) as server:
        yield server


class SharedDashboard:
    def __init__(self, context, url, home):
        context.set_default_timeout(PATIENCE * 1000)
        self.page, self._url, self._home = context.new_page(), url, home
        self._seen = watch(self.page)

    def open(self, query=""):
        """The page as a visit with this query finds it."""
        page, url = self.page, f"{self._url}&{query}"
        if not page.locator(".mcnb-host[data-drawn]").count():
            visit(page, url)
            return page
        self._leave()
        page.evaluate("(url) => history.replaceState(history.state, '', url)", url)
        answered(page, lambda: self._send("test-arrive", query))
        return page

    def forget(self):
        """Whatever earlier tests have stored, set or met."""
        shutil.rmtree(self._home, ignore_errors=True)
        self.page.set_viewport_size(SIZE)
        self.page.emulate_media(media="null")
        self.page.mouse.move(0, 0)
        self._seen.outside.clear()
        self._seen.errors.clear()

    def close(self):
        """End its work, and return its `Watch`. A page that doesn't answer is loaded again next time."""
        try:
            self._leave()
        except Error:
            self.page.goto("about:blank")
            raise
        return self._seen

    def _leave(self):
        if self.page.locator(".mcnb").count():
            self._send("test-leave")
            serial = self.page.get_attribute("[data-left]", "data-left")
            self.page.wait_for_selector(f".mcnb-host[data-drawn='{serial}']")

    def _send(self, act, value=""):
        self.page.locator(".mcnb-host").evaluate(_SEND, [act, value])
