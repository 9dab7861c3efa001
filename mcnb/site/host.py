"""What runs in the browser's worker: the dashboard, and the modules that come when needed.

static/worker.js calls it.
"""

import io
import json
import re
import sys
import zipfile
from collections.abc import Callable, Mapping
from importlib import invalidate_caches
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from mcnb.core import storage
from mcnb.core.errors import Error
from mcnb.core.registry import GAMES
from mcnb.core.text import LANGUAGES
from mcnb.course.catalogue import OWN
from mcnb.site import say
from mcnb.site.app import SiteApp
from mcnb.site.browser_storage import BrowserStorage, Buffer
from mcnb.ui.actions import Action
from mcnb.ui.charts import Spec
from mcnb.ui.charts.sending import as_sent, changed_charts

Fetch = Callable[[str], bytes | None]  # a file of the site by its name; None if it can't be had


class LateArchives:
    """A finder that finds nothing itself: it unpacks the archive that has a module, for the usual finders."""

    def __init__(self, home: Path, waiting: Mapping[str, str], fetch: Fetch) -> None:
        self._home, self._waiting, self._fetch = home, dict(waiting), fetch
        self.has_failed = False

    def find_spec(self, module: str, *_: object) -> None:
        for name in [name for name, modules in self._waiting.items() if re.match(modules, f"{module}.")]:
            if (content := self._fetch(name)) is None:
                self.has_failed = True
                raise Error(say("page.unreachable"))
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                archive.extractall(self._home)
            del self._waiting[name]
            invalidate_caches()


def prepare(home: Path, late: Mapping[str, str], fetch: Fetch) -> LateArchives:
    """`home` has the first archive, with any course. `late` has each other one's pattern of modules."""
    sys.meta_path.insert(0, archives := LateArchives(home, late, fetch))
    if (home / "course").is_dir():
        from mcnb.course.own.folder import add_course  # the first page needs no lessons

        add_course(home / "course")
    return archives


def first_pages() -> dict[str, Any]:
    """In each language: the first page, and what is wrong with the games and lessons that are left out."""
    with storage.using(storage.MemoryStorage()):
        apps = {lang: SiteApp(lang, lambda *_: None) for lang in LANGUAGES}
        pages = {lang: app.draw()[0] for lang, app in apps.items()}
    problems = [
        {lang: each.text(lang).replace(f"{OWN.folder}/", "") for lang in LANGUAGES}
        for each in GAMES.problems + OWN.problems
    ]
    return {"pages": pages, "problems": problems}


class Host:
    """Of one tab. `files` is what its pages see of the browser's store."""

    _app: SiteApp

    def __init__(self, site: str, archives: LateArchives) -> None:
        self.files = BrowserStorage()
        self._site, self._archives = site, archives
        self._downloads: list[tuple[str, bytes]] = []
        self._charts: Mapping[str, Spec] = {}  # as the page has them

    def act(self, message: str, file: Buffer | None = None) -> None:
        """`message` is JSON. The first is a "hello", with the address as its value and the field "lang"."""
        action = Action.read(json.loads(message), file.to_bytes() if file else b"")
        with storage.using(self.files):
            if action.act == "hello":
                self._app = SiteApp(action.form["lang"], lambda *download: self._downloads.append(download))
                self._app.site = self._site
            try:
                if action.act == "hello":
                    self._app.go_to(dict(parse_qsl(action.value)))
                else:
                    self._app.act(action)
                self._app.store()
            except Exception as error:
                self._app.fail(error)
        if self._archives.has_failed:  # or a game would be blamed for it
            self._app.notice, self._archives.has_failed = say("page.unreachable"), False

    def draw(self) -> str:
        """As JSON."""
        with storage.using(self.files):
            html, charts = self._app.draw_safely()
        changed = {
            name: spec and as_sent(spec) for name, spec in changed_charts(self._charts, charts).items()
        }
        self._charts = charts
        return json.dumps({"html": html, "charts": changed}, separators=(",", ":"))

    def redraw(self, is_stored: bool) -> str:
        """The browser has ceased to keep the files, or does so again."""
        self._app.is_stored = is_stored
        return self.draw()

    def take_downloads(self) -> list[tuple[str, bytes]]:
        taken, self._downloads = self._downloads, []
        return taken
