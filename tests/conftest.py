"""Fixtures for all tests: a data folder of their own, and a watched page in a real browser."""

import gc
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

import mcnb.serve  # noqa: F401 (it spares nbformat a slow import)
from mcnb.core.own_rules.reading import REGISTERED
from mcnb.course.catalogue import OWN
from tests.harness import PATIENCE, Server, Watch, launch_chromium, watch
from tests.ui.shared_dashboard import SIZE, SharedDashboard, serve_renewable

collect_ignore = ["platforms"]  # they need more than Chromium, and run only when they are named


def pytest_collection_modifyitems(items: list[pytest.Function]) -> None:
    """The slow files come first, then the pages', so that no process is left alone with one at the end."""
    slow = {item.path for item in items if {"browser", "kernel"} & set(item.fixturenames)}
    items.sort(key=lambda item: (item.path not in slow, not item.nodeid.startswith("tests/ui/")))


def pytest_collection_finish() -> None:
    """The thousands of collected tests would be searched for cycles again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """The folder that `MCNB_HOME` points at, so that no test touches real autosaves."""
    # `mktemp` would list the folders of all earlier tests to number this one.
    folder = Path(tempfile.mkdtemp(prefix="home-", dir=tmp_path_factory.getbasetemp()))
    monkeypatch.setenv("MCNB_HOME", str(folder))
    monkeypatch.delenv("MCNB_LANG", raising=False)
    return folder


@pytest.fixture(autouse=True)
def own_course() -> Iterator[None]:
    """What a test adds to the course, and any rule that it registers, is gone after it."""
    yield
    REGISTERED.clear()
    OWN.reset()


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright, launch_chromium(playwright) as chromium:
        yield chromium


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    """A projector-sized page. The test fails if it reaches beyond this machine or a script fails."""
    with browser.new_context(viewport=SIZE, locale="en-GB") as context:
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        seen = watch(page)
        yield page
    check_page(seen)


@pytest.fixture(scope="session")
def dashboard_server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """For tests that load the dashboard in a page of their own, such as a phone's."""
    base = tmp_path_factory.getbasetemp()
    with serve_renewable(tmp_path_factory.mktemp("dashboard"), home=base / "served") as server:
        yield server


@pytest.fixture(scope="session")
def shared_dashboard(
    browser: Browser, dashboard_server: Server, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[SharedDashboard]:
    with browser.new_context(viewport=SIZE, locale="en-GB") as context:
        yield SharedDashboard(context, dashboard_server.url, tmp_path_factory.getbasetemp() / "served")


@pytest.fixture
def open_dashboard(shared_dashboard: SharedDashboard) -> Iterator[Callable[..., Page]]:
    """Takes a query such as "lang=de", and gives a new dashboard under Voila, watched like `page`."""
    shared_dashboard.forget()
    yield shared_dashboard.open
    check_page(shared_dashboard.close())


def check_page(seen: Watch) -> None:
    assert not seen.outside, f"The page asked for outside addresses: {seen.outside}"
    assert not seen.errors, "The page's scripts failed:\n" + "\n".join(seen.errors)
