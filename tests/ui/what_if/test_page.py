"""Getting onto the What if page, what it may show, and what it gives its tabs."""

import json

import pytest

import mcnb
from mcnb.analysis.job import Job
from mcnb.core.text import joined
from mcnb.ui.actions import Action, action
from mcnb.ui.what_if import open_study as open_study_module
from mcnb.ui.what_if.tab import Tab
from tests.games.tables import colonies, complaint, open_save, place, play_out, player, table
from tests.ui.desk import Desk
from tests.ui.what_if.exploring import current_study, exploring, market, placing, reloaded, shown

SEATS = [None, "standard"]


def running(secret="india india india", decks=None):
    game = table(player("factories:2", "asia"), player("transport:1", secret), round=5, decks=decks or {})
    return Desk(place(game, "intrigue", "colonies"), SEATS)


def without_ids(desk):
    return desk.everything_sent.replace(desk.address.replace("&", "&amp;"), "")


def test_a_running_game_shows_the_same_whatever_its_hidden_cards_are():
    other = running("africa oceania america", {"intrigue": ["racket", "dumping"]})
    desks = [desk.act("what-if").act("bot", "round").finish_work() for desk in (running(), other)]
    assert without_ids(desks[0]) == without_ids(desks[1])
    assert "imagined from what Yellow knows" in desks[0].page.text


def test_the_real_cards_are_shown_only_after_a_question_and_each_kind_of_cards_keeps_its_lines():
    desk = placing(running().act("what-if"), "colonies")
    imagined, real = shown(desk).position(), ["asia", "india india india"]
    assert colonies(shown(desk)) != real
    assert "Spoil the game?" in desk.act("cards").page.texts
    assert "India" not in desk.everything_sent
    assert shown(desk.act("cards")).position() == imagined
    assert colonies(shown(desk.act("cards").act("lift-curtain"))) == real
    assert "real cards of a game that is still running" in desk.page.text
    assert shown(desk.act("cards")).position() == imagined


def test_behind_the_curtain_nobodys_cards_are_used():
    game = table(player("", "asia asia asia asia"), player("", "india india india india"))
    desk = Desk(game, [None, None]).act("what-if")
    assert not set(colonies(shown(desk))) & set(colonies(game))
    desk.act("page", "play").act("lift-curtain").act("page", "what-if")
    assert colonies(shown(desk))[0] == colonies(game)[0]


def test_exploring_leaves_the_game_alone_and_its_lines_can_be_saved():
    desk = running()
    before = desk.playback.game.as_save()
    desk.act("what-if").act("cards").act("lift-curtain").act("bot", "game").finish_work()
    assert shown(desk).decision is None
    assert open_save(json.loads(desk.download("game"))).scores() == shown(desk).scores()
    assert desk.playback.game.as_save() == before


def test_a_finished_game_opens_at_the_moment_looked_at_and_keeps_its_lines_between_visits():
    game = market(round=8)
    play_out(game)
    desk = Desk(game, SEATS)
    assert "what-if" in [each.get("data-act") for each in desk.page.elements[-2:]]  # under the score sheet
    desk.act("look", "0").act("what-if")
    assert (shown(desk).current, current_study(desk).study.end) == (0, game.current)
    desk.act(
        "move",
        next(move for move, each in game.tree.nodes[0].options.items() if each != game.tree.nodes[1].move),
    )
    desk.act("page", "play").act("resume").act("page", "what-if")
    assert shown(desk).decision is None
    assert {"The game", "Line 2"} <= set(desk.page.texts)


def test_a_new_position_stays_on_the_page_until_the_game_moves_on():
    desk = running().act("new-position").act("page", "rules").act("page", "what-if")
    assert len(shown(desk).players) == 4
    placing(desk.act("page", "play"), "colonies").act("page", "what-if")
    assert len(shown(desk).players) == 2


def test_an_imagined_game_charts_the_past_but_does_not_go_there():
    desk = running().act("what-if")
    assert desk.charts["timeline"]["data"][0]["customdata"][0] == 0
    assert "step back under Play" in desk.act("look", "0").notice


def test_the_bot_plays_one_move_or_to_the_next_round_and_steps_follow_the_line():
    desk = exploring(market(round=3)).act("bot", "move").finish_work()
    assert shown(desk).current == 1
    assert "The bot’s reason" in desk.page.text
    position = shown(desk.act("bot", "round").finish_work()).position()
    assert (position["round"], "partial" in position) == (4, False)
    desk.act("bot", "move").finish_work()
    assert shown(desk.act("back", "round")).position() == position
    assert shown(desk.act("back", "line").act("forward", "move")).current == 1
    assert shown(desk.act("forward", "round")).position() == position


def test_a_reload_keeps_both_kinds_of_cards_and_what_the_seat_remembers(monkeypatch):
    desk = running().act("what-if")
    placing(desk.act("cards"), "colonies").act("cards")
    placing(desk, "intrigue").act("side", "exchange")
    again = reloaded(desk, monkeypatch)
    assert again.page.text == desk.page.text
    assert list(map(str, shown(again).events)) == list(map(str, shown(desk).events))
    assert shown(again.act("cards")).position() == shown(desk.act("cards")).position()


def test_a_reload_of_the_game_keeps_the_what_if_page_behind_it(monkeypatch):
    desk = placing(running().act("what-if"), "colonies").act("page", "play")
    again = reloaded(desk, monkeypatch)
    assert again.app.showing == "play"
    assert shown(again.act("page", "what-if")).position() == shown(desk).position()


def test_a_damaged_page_is_named_and_the_game_still_opens(home, monkeypatch):
    desk = running().act("what-if")
    (home / current_study(desk).file.name).write_text('{"origin": 1}')
    again = reloaded(desk, monkeypatch)
    assert (again.app.showing, "damaged" in again.notice) == ("play", True)


def test_only_pages_with_something_added_are_kept_and_listed(home):
    desk = (
        placing(exploring(market()), "intrigue").act("new-position").act("new-position").act("page", "home")
    )
    (id,) = desk.page.values("reopen-what-if")
    assert "Gelb, Blau" in desk.act("lang", "de").page.texts
    assert len(list((home / "what-if").iterdir())) == 2  # and the one that is open
    assert shown(desk.act("reopen-what-if", id)).position()["players"][0]["pawns"] == ["intrigue 1"]


class Counting(Job):
    def __init__(self):
        self.steps, self.is_stopped, self.fails = 0, False, False

    @property
    def progress(self):
        return self.steps / 4

    def step(self):
        if self.fails:
            raise mcnb.Error(joined("", "It broke"))
        self.steps += 1

    def stop(self):
        self.is_stopped = True


class Probe(Tab):
    name, title = "probe", joined("", "Probe")

    def arrive(self):
        self.counting = Counting()
        self.start(self.counting)

    def draw(self, canvas):
        return f"{self.counting.steps} steps"

    def marked_moves(self):
        return ("place intrigue", "place colonies")

    @action("line")
    def add_line(self, action):
        self.study.add_line(action.value.split(","))


@pytest.fixture
def probed(monkeypatch):
    usual = open_study_module.tabs_for
    monkeypatch.setattr(open_study_module, "tabs_for", lambda *given: [*usual(*given), Probe])
    monkeypatch.setattr(Job, "slice", 0)
    return exploring(market(), "probe")


def test_a_tabs_work_goes_on_with_each_tick_until_it_is_done(probed):
    page = probed.act("tick").page
    assert "1 steps" in page.texts
    assert [each["value"] for each in page.elements if each["tag"] == "progress"] == ["25"]
    assert "4 steps" in probed.finish_work().page.texts
    assert not probed.page.values("stop")


def test_work_ends_at_stop_at_a_move_and_at_an_error(probed):
    tab = current_study(probed).tab
    assert "1 steps" in probed.act("tick").act("stop").finish_work().page.texts
    placing(probed, "intrigue")
    second = tab.counting
    placing(probed, "intrigue")
    assert second.is_stopped and not tab.counting.is_stopped
    tab.counting.fails = True
    assert (probed.act("tick").notice, tab.work) == ("It broke", None)


def test_a_tab_marks_options_and_adds_a_line_without_moving_the_page(probed):
    marked = [each["data-value"] for each in probed.page.elements if "hinted" in each.get("class", "")]
    assert marked == ["place intrigue", "place colonies"]
    assert shown(probed.act("probe:line", "place colonies,place intrigue")).current == 0
    assert shown(probed.act("forward", "line")).position()["players"][1]["pawns"] == ["intrigue 1"]


def test_the_widget_explores_a_copy_and_imagines_for_a_view():
    game = table(player("", "asia"), player("", "india india india india"))
    widgets = [mcnb.WhatIf(game), mcnb.WhatIf(game.view(), "de"), mcnb.WhatIf()]
    session = widgets[0]._app
    session.act(Action.read({"act": "move", "value": "place intrigue", "turn": session.turn}))
    assert (game.current, widgets[0].game.current) == (0, 1)
    assert colonies(widgets[1].game)[0] == "asia" and colonies(widgets[1].game) != colonies(game)
    assert "position-round" in widgets[2]._html
    assert "mcnb.load" in complaint(mcnb.WhatIf, "game.json")
    for widget in widgets:
        widget.close()
