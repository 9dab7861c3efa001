"""The dashboard, a student's phone and a site in WebKit, which is Safari's engine, and in Firefox."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.classroom.sockets import code_on, serve_class, teacher_of
from tests.harness import PATIENCE, serve
from tests.platforms.tools import PROGRAMS
from tests.site.hosting import WebHost, build
from tests.ui.browsing import move

NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""


@contextmanager
def webkit():
    """It has no headless mode, so it gets a virtual screen."""
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            display = {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | display)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            xvfb.terminate()


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(str(PROGRAMS / "linux/bin/geckodriver")))


class Visitor:
    """Each step waits until it can be done."""

    def __init__(self, driver):
        self.driver = driver
        not_yet = (
            exceptions.StaleElementReferenceException,
            exceptions.ElementClickInterceptedException,
            exceptions.ElementNotInteractableException,
        )
        self.until = WebDriverWait(driver, PATIENCE, 0.1, not_yet).until

    def visit(self, url):
        self.driver.get(url)
        self.driver.execute_script(NOTE_ERRORS)
        self.sees("[data-drawn]")

    def sees(self, selector, text=""):
        def find(driver):
            found = driver.find_elements(By.CSS_SELECTOR, selector)
            shown = (each for each in found if each.is_displayed())
            return next((each for each in shown if text in each.get_property("textContent")), None)

        return self.until(find, f"Waited in vain for {selector} {text}")

    def click(self, selector, text=""):
        self.until(lambda _: self.sees(selector, text).click() or True)

    def places_a_pawn(self):
        """WebDriver would aim at the middle of the shape's box, which may lie outside the shape."""

        def click_its_label(driver):
            label = self.sees(f"{move('place colonies')} text")
            driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", label)
            webdriver.ActionChains(driver, duration=0).click(label).perform()
            return True

        self.until(click_its_label)

    def finds_the_page_sound(self):
        assert self.driver.execute_script("return errors") == []
        assert self.driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture(scope="module", params=[webkit, firefox])
def visitor(request):
    with request.param() as driver:
        yield Visitor(driver)


@pytest.fixture(scope="module")
def dashboard(tmp_path_factory):
    with serve(home=tmp_path_factory.mktemp("served")) as server:
        yield server


def test_the_dashboard_plays_draws_its_charts_and_keeps_the_game(visitor, dashboard):
    visitor.driver.set_window_size(1280, 800)
    visitor.visit(f"{dashboard.url}&lang=en&pace=instant")
    visitor.click("button", "Play now")
    visitor.places_a_pawn()
    visitor.sees(".turn h2", "Your move: second pawn")
    visitor.sees("[data-chart=timeline] .elastic", "Factories")
    visitor.click("[data-act=tab][data-value=sources]")
    visitor.sees(".js-plotly-plot .main-svg")
    visitor.click("header [data-value=save]")
    visitor.click("dialog .close")
    visitor.click("[data-act=lang][data-value=de]")
    visitor.sees(".turn h2", "zweite Figur")
    visitor.finds_the_page_sound()
    visitor.visit(visitor.driver.current_url)
    visitor.sees(".turn h2", "zweite Figur")
    visitor.driver.get("about:blank")


def test_a_student_joins_moves_and_keeps_the_seat(visitor, home):
    with serve_class(home) as server:
        teacher = teacher_of(server).act("page", "classes").act("create", size="2", seconds="0")
        visitor.driver.set_window_size(390, 800)
        visitor.visit(server.at(f"/join?code={code_on(teacher.html)}"))
        visitor.sees("[name=name]").send_keys("Jürgen")
        visitor.click("[data-act=join]")
        visitor.sees(".lesson")
        teacher.act("start")
        visitor.sees("nav [aria-current]", "Table 1")
        visitor.sees(".turn.yours")
        visitor.places_a_pawn()
        visitor.sees(".turn h2", "second pawn")
        visitor.finds_the_page_sound()
        visitor.visit(visitor.driver.current_url)
        visitor.sees(".player.own .name", "Jürgen")
        visitor.driver.get("about:blank")


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    return build(tmp_path_factory.mktemp("web") / "games").parent


def test_a_site_takes_an_early_click_and_offline_has_the_game_and_a_hint(visitor, web):
    visitor.driver.set_window_size(1280, 800)
    with WebHost(web) as host:
        visitor.visit(f"{host.url}games/?lang=en")
        visitor.click("button", "Play now")
        visitor.places_a_pawn()
        visitor.sees(".turn h2", "Your move: second pawn")
        visitor.until(lambda driver: driver.execute_script("return !!navigator.serviceWorker.controller"))
    visitor.visit(visitor.driver.current_url)
    visitor.sees(".turn h2", "Your move: second pawn")
    visitor.sees("[data-chart=timeline] .elastic", "Factories")
    visitor.click("[data-act=tab][data-value=sources]")
    visitor.sees(".js-plotly-plot .main-svg")
    visitor.click("[data-act=hint]")
    visitor.click("[data-act=unrate-export]")  # the game is still rated after the reload
    visitor.sees(".preview", "Chance of winning")
    visitor.finds_the_page_sound()
    visitor.driver.get("about:blank")
