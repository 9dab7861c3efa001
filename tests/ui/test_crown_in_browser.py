"""`mcnb crown` in real Chromium, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.games.crown.tables import C, P
from tests.harness import serve, watch
from tests.layout import text_faults
from tests.ui.browsing import answered, visit
from tests.ui.crown.player import Player, Screen
from tests.ui.crown.solo import play_two_rounds

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}

# The page, and what is wrong with it: whatever sticks out sideways, or a way on that is off the screen.
LOOK = """() => [
  document.querySelector(".mcnb").outerHTML,
  [...document.querySelectorAll("html, .crown .panel, .crown .status")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .concat([...document.querySelectorAll(".action-bar button")].filter((each) => {
      const { right, bottom } = each.getBoundingClientRect();
      return right > 390 || bottom > innerHeight;
    }))
    .map((each) => `${each.className}: ${each.textContent.slice(0, 80)}`),
]"""

TWO_PLAYERS = {
    "setup": {"office.chairman": P, "office.shipping": C, "office.military": C, "office.madras": C}
    | {"prime_minister": C},
    "family": {"cash": 12},
    "hiring": {"holdings.shares.crown": 1, "holdings.shares.you": 1, "holdings.shares.partner": 2},
    "shipping": {"treasury.shipping": 3, "unfitted.crown": 0, "unfitted.you": 1, "unfitted.partner": 1},
    "madras": {"treasury.madras": 9, "trade_value.madras.0": 6},
}


class PhonePlayer(Player):
    def __init__(self, page):
        super().__init__()
        self.page, self._screen = page, None

    @property
    def screen(self):
        if not self._screen:
            html, faults = self.page.evaluate(LOOK)
            assert faults == []
            self._screen = Screen(html)
        return self._screen

    def _do(self, action):
        answered(self.page, action)
        self._screen = None

    def tap(self, act, value=None):
        """By a click, since the page drops the second of two quick touches on the way on."""
        which = "" if value is None else f'[data-value="{value}"]'
        self._do(self.page.locator(f"[data-act={act}]{which}").first.click)

    def type(self, name, text):
        field = self.page.locator(f'[name="{name}"]').first
        field.fill(text)
        self._do(lambda: field.press("Enter"))

    def choose(self, name, value):
        self._do(lambda: self.page.select_option(f'[name="{name}"]', value))

    def reload(self):
        visit(self.page, self.page.url)
        self._screen = None


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve("crown", "--host", "127.0.0.1", home=tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture
def player(server, browser):
    with browser.new_context(**PHONE, locale="en-GB") as context:
        page = context.new_page()
        seen = watch(page)
        visit(page, server.url)
        yield PhonePlayer(page)
    assert (seen.outside, seen.errors) == ([], [])


def test_two_rounds_solo_with_a_favour_an_undo_an_override_and_a_reload(player):
    play_two_rounds(player)
    player.tap("crown-tab", "log")
    expect(player.page.locator(".journal .by-override")).to_contain_text("£3 → £2")
    expect(player.page.locator("[data-chart] .legendtext")).to_have_text(["You", "Crown"])


def test_a_round_with_two_players_in_german(player):
    page = player.page
    player.tap("lang", "de")
    player.begin(players=2)
    player.new_round(TWO_PLAYERS)
    player.play_to("chairman")
    assert player.screen.cubes == [4, 3, 5]

    # The first player has the Button, and so gets the one ship that is fitted.
    player.play_to("shipping")
    assert player.screen.cubes == [3, 3, 6]
    player.tap("crown-favour", "JC-8.3a")
    player.tap("crown-pick", "zone=bengal")
    player.tap("crown-pick", "player=partner")
    expect(page.locator(".changes")).to_be_in_viewport(ratio=1)
    player.tap("crown-take")
    player.reload()
    assert player.screen.cubes == [3, 2, 7]
    player.tap("crown-undo")
    assert player.screen.cubes == [3, 3, 6]

    player.play_to("trade")
    expect(page.locator(".purse.of-partner")).to_contain_text("Knopf")
    player.tap("crown-override")
    player.set("cubes.you", 13)
    expect(page.locator("[data-key=cubes] .refusal")).to_contain_text("Versprechen-Würfelchen")
    player.set("cubes.you", 5)
    player.tap("crown-next")
    player.finish_round()
    assert (player.screen.round, player.screen.cubes) == (2, [5, 3, 4])


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_climates_fit_beside_three_purses_and_no_field_makes_a_phone_zoom(player, lang):
    player.tap("lang", lang)
    player.begin(players=2)
    player.tap("crown-tab", "facts")
    sizes = "(fields) => fields.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    assert min(player.page.locator(".crown :is(input, select)").evaluate_all(sizes)) >= 16
    for width in (320, 768, 820, 1024):
        player.page.set_viewport_size({"width": width, "height": 760})
        assert text_faults(player.page, ".status", ignore=".ribbon") == [], width
