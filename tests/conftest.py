"""Fixtures for all tests: a data folder of their own, and a watched page in a real browser."""

import gc
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

from mcnb.core.own_rules.reading import REGISTERED
from mcnb.course.catalogue import OWN
from tests.harness import PATIENCE, launch_chromium, watch

collect_ignore = ["platforms"]  # they need more than Chromium, and run only when they are named


def pytest_collection_modifyitems(items: list[pytest.Function]) -> None:
    """The slow files come first, so that no process is left alone with one at the end."""
    slow = {item.path for item in items if {"browser", "kernel"} & set(item.fixturenames)}
    items.sort(key=lambda item: item.path not in slow)


def pytest_collection_finish() -> None:
    """The thousands of collected tests would be searched for cycles again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """The folder that `MCNB_HOME` points at, so that no test touches real autosaves."""
    folder = tmp_path_factory.mktemp("home")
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
    with browser.new_context(viewport={"width": 1280, "height": 720}, locale="en-GB") as context:
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        seen = watch(page)
        yield page
    assert not seen.outside, f"The page asked for outside addresses: {seen.outside}"
    assert not seen.errors, "The page's scripts failed:\n" + "\n".join(seen.errors)
