"""Policies and own rules in the dashboard: the forms, the table, and what goes wrong."""

import tomllib
from dataclasses import dataclass
from typing import Literal

import pytest

import mcnb
from mcnb.core.loading import from_bytes
from mcnb.games.million_club.policies import BasicIncome, ExchangeTax
from mcnb.ui.what_if.house_rules import tab
from tests.games.tables import place, player, position_text, table
from tests.own_rules import Faulty, Levy, offer
from tests.ui.desk import Desk, Page, reloaded
from tests.ui.what_if.exploring import current_study, prices, shown

HUMANS = [None, "standard"]
GAINS = ("exchange factories", "exchange transport", "exchange factories", "exchange transport")


def market(round=2, **rules):
    """Prices of 8, 1 and 2, and so margins of +7, −1 and −6."""
    players = player("factories:4 factories:4", "asia"), player("raw-materials:1 transport:2", "india")
    return from_bytes(position_text(*players, round=round).encode(), "table.toml", rules=rules)


def studying(game, name):
    desk = Desk()
    desk.app.what_if.open_game(game)
    desk.app.show_study()
    return desk.act("side", name)


def fields(desk):
    return {each["name"]: each for each in desk.page.elements if "name" in each}


@pytest.fixture
def registered(monkeypatch):
    return offer(monkeypatch)


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(tab, "GAMES", 2)
    monkeypatch.setattr(tab, "EXPERT_GAMES", 1)
    monkeypatch.setattr("mcnb.analysis.pool._has_workers", lambda: False)


# The forms


def test_a_policy_shows_its_parameters_once_ticked_and_they_outlive_a_reload():
    desk = Desk()
    assert "rule-exchange_tax.percent" not in fields(desk)
    desk.act("form", **{"rule-exchange_tax": True}).act("form", **{"rule-exchange_tax.percent": "45"})
    again = reloaded(desk)
    assert fields(again)["rule-exchange_tax.percent"]["value"] == "45"
    assert "pays 45% of the gain" in again.page.text
    assert again.act("start").playback.game.tree.own_rules == {"exchange_tax": ExchangeTax(45)}
    assert "Exchange tax (Percent of each gain: 45; Shared out" in again.act("dialog", "options").page.text


@pytest.mark.parametrize(
    ("entry", "typed", "notice"),
    [
        ("exchange_tax.percent", "101", "Börsensteuer: Prozent jedes Gewinns: "),
        ("price_limit.floor", "11", "Höchst- oder Mindestkurs: Der Mindestkurs 11 liegt über"),
    ],
)
def test_a_wrong_parameter_is_named_as_on_the_screen(entry, typed, notice):
    desk = Desk(lang="de").act("start", **{f"rule-{entry.split('.')[0]}": True, f"rule-{entry}": typed})
    assert desk.notice.startswith(notice)
    assert fields(desk)[f"rule-{entry}"]["value"] == typed


def test_a_registered_rule_gets_a_field_for_each_kind_of_parameter(registered):
    @dataclass(frozen=True)
    class Grant(mcnb.Rule):
        """A <b>grant</b>."""

        amount: int
        rounds: tuple[int, ...] = (1, 2)
        to: Literal["first", "last"] = "first"
        why: str = "Grant"
        rate: float = 0.5

        def round_start(self, table):
            pass

    mcnb.register(Grant)
    desk = Desk().act("start", **{"rule-grant": True})
    assert desk.notice.startswith("Grant: Amount: ")
    assert "A <b>grant</b>." in desk.page.texts
    typed = {"amount": "3", "rounds": "4, 5", "to": "last", "why": "", "rate": "0,25"}
    desk.act("start", **{f"rule-grant.{name}": value for name, value in typed.items()})
    assert desk.playback.game.tree.own_rules == {"grant": Grant(3, (4, 5), "last", "", 0.25)}


def test_wording_that_would_break_the_forms_is_refused_at_once(registered):
    @dataclass(frozen=True)
    class Slip(Levy):
        wording = {"about": "Takes {per_cent}."}  # noqa: RUF012

    with pytest.raises(mcnb.Error, match=r"wording of Slip .*per_cent"):
        mcnb.register(Slip)


def test_the_editor_changes_a_notebooks_rule_and_switches_it_off_and_on_again():
    def own(**typed):
        desk.act("position:own", **{f"position-own-{entry}": value for entry, value in typed.items()})
        return shown(desk).tree.own_rules

    desk = studying(market(duty=Levy(10)), "position")
    assert own(**{"duty.percent": "50"}, basic_income=True) == {
        "duty": Levy(50),
        "basic_income": BasicIncome(),
    }
    assert own(**{"duty.percent": "x"})["duty"] == Levy(50)
    assert "Levy: Percent: " in desk.page.text
    assert own(**{"duty.percent": "50"}, basic_income=False) == {"duty": Levy(50)}
    assert own(duty=False) == {}
    assert own(duty=True) == {"duty": Levy(50)}
    (content,) = desk.act("position:export").downloads.values()
    assert tomllib.loads(content.decode())["rules"] == {"duty": {"rule": "Levy", "percent": 50}}


def test_the_comparison_begins_with_a_notebooks_rule_against_none(few_games):
    desk = studying(market(9, duty=Levy(10)), "house-rules")
    desk.act("house-rules:compare", **{"house-rules-duty.percent-A": "200"})
    assert desk.notice.startswith("Under A: Levy: Percent: ")
    desk.act("house-rules:compare", **{"house-rules-duty.percent-A": "90"}).finish_work()
    assert "Levy: yes (Percent: 90) → no" in desk.page.text
    assert "4 pairs" in desk.act("house-rules:more").finish_work().page.texts


def test_a_comparison_whose_rule_has_gone_is_kept_until_that_is_back(few_games, registered):
    desk = studying(market(9), "house-rules").act("house-rules:remove", "colony_cost")
    desk.act("house-rules:add", **{"house-rules-add": "levy"}).act("house-rules:compare").finish_work()
    registered.clear()
    without = reloaded(desk)
    assert "needs the code of Levy(percent=20)" in without.page.text
    without.act("side", "lines").act("side", "house-rules")
    mcnb.register(Levy)
    assert {"2 pairs", "Levy: no → yes (Percent: 20)"} <= set(reloaded(without).page.texts)


# The table


def test_a_rules_payment_is_news_to_both_sides_and_links_to_its_entry():
    game = place(market(exchange_tax={"percent": 50, "shared": True}), *GAINS)
    for bots, kind in (([None, "standard"], "bad-news"), (["standard", None], "good-news")):
        desk = Desk(game.copy(), bots)
        entry = next(each for each in desk.page.html.split("<li") if "pays 7 M to" in each)
        assert kind in entry.partition(">")[0]
        assert Page(entry).values("rule") == ["exchange_tax"]
    assert "Own rules:" in desk.page.texts
    assert "pays 50% of the gain" in desk.act("rule", "exchange_tax").page.text


def test_the_coming_payout_is_what_a_tax_leaves():
    """One level more raises the margin from 6 to 7, of which half is taxed, rounded down."""
    players = player("factories:4 factories:3", "asia"), player("raw-materials:1 transport:2", "india")
    game = table(*players, round=3, rules={"exchange_tax": 50})
    place(game, "lobby factories", "exchange transport", "exchange factories", "exchange transport")
    assert "after own rules: +3 → +4 M" in Desk(game, HUMANS).page.preview("develop factories:3")


def test_an_option_that_a_rule_takes_is_named_with_the_rule():
    players = player("factories:3 transport:1", "asia"), player("factories:2 transport:4", "india")
    game = table(*players, round=3, rules={"share_cap": {"percent": 50, "allowance": 0}})
    page = Desk(place(game, "lobby factories", *["exchange transport"] * 3), HUMANS).page
    assert any("Cap on market share” doesn’t allow" in why for why in page.barred().values())
    assert "“Cap on market share” forbids: " in page.text


def test_the_charts_and_the_sandbox_show_the_prices_and_payouts_that_count():
    desk = studying(market(price_limit=5, exchange_tax=50), "exchange")
    assert [each[1:] for each in prices(desk)] == ["5*", "1", "2"]
    assert "Factories are worth 8, but by an own rule the price counts as 5" in desk.page.text
    assert "+2" in desk.page.texts  # half of 5 − 1
    assert "Factories are worth 7, but" in desk.act("exchange:industry", "0 factories:3").page.text
    assert prices(desk)[0][1:] == "5*"


def test_a_price_under_a_ceiling_never_leaves_it_in_the_chart():
    game = mcnb.new_game("million-club", 3, seed=1, rules={"price_limit": 4, "closed_discs": [5, 5]})
    desk = Desk(game, ["standard"] * 3).act("skip")
    assert max(max(each.table.prices.values()) for each in desk.playback.masked_steps()) == 4


def test_a_notebooks_rule_goes_along_to_what_if_the_widgets_and_a_still():
    game = place(market(duty=Levy(50)), *GAINS)
    desk = Desk(game, HUMANS).act("what-if").act("cards").act("lift-curtain")
    assert not current_study(desk).study.is_imagined
    assert shown(desk).tree.own_rules == {"duty": Levy(50)}
    assert not desk.act("bot", "move").finish_work().notice
    assert "<b>first" not in desk.act("rule", "duty").page.html
    assert "Yellow" in game._repr_html_()
    for widget in (mcnb.Table(game), mcnb.WhatIf(game), mcnb.widgets.Log(mcnb.widgets.Model(game))):
        assert "Own rules:" in widget._html
        widget.close()


# What goes wrong


def test_a_rule_that_fails_is_a_notice_that_stops_the_bots_and_the_hint(caplog):
    desk = Desk(market(9, faulty=Faulty()), HUMANS).act("hint").finish_work()
    assert desk.notice.startswith('The rule "faulty" failed in its hook round_end, in round 9')
    desk.act("seats", **{"bot-0": "expert", "bot-1": "standard"}).act("skip").finish_work()
    assert desk.notice.startswith('The rule "faulty" failed')
    assert desk.playback.game.decision
    assert not caplog.records


@pytest.mark.parametrize("name", ["advice", "house-rules"])
def test_a_rule_that_fails_in_a_tab_is_a_notice(name, few_games):
    desk = studying(market(9, faulty=Faulty()), name)
    if name == "house-rules":
        desk.act("house-rules:compare")
    assert 'The rule "faulty" failed' in desk.finish_work().notice


def test_without_its_rule_an_autosave_opens_as_recorded_and_stays_as_it_is(registered, home):
    desk = Desk(place(market(levy=50), *GAINS), HUMANS).act("what-if").act("bot", "move").finish_work()
    desk.act("side", "position")
    (file,) = (home / "games").iterdir()
    before = file.read_bytes()
    registered.clear()
    again = reloaded(desk)
    assert not again.notice
    for name in current_study(again).tabs:
        assert "needs the code of Levy(percent=50)" in again.act("side", name).page.text
    again.act("page", "play").act("undo").act("skip").act("hint").act("back", "round").act("resume")
    assert (again.notice, again.page.values("move")) == (None, [])
    assert "needs the code of Levy(percent=50)" in again.page.text
    assert "14 M at the Exchange" in again.page.text
    assert "timeline" in again.charts
    assert file.read_bytes() == before
    assert "as recorded" in again.act("what-if").act("lift-curtain").page.text.lower()
    mcnb.register(Levy)
    assert reloaded(desk).act("page", "play").page.values("move")


@pytest.mark.parametrize("game", ["imperial-2030", "heart-of-africa"])
def test_the_other_games_take_a_registered_rule_from_their_forms(game, registered):
    desk = Desk().act("game", game).act("start", **{"rule-levy": True, "rule-levy.percent": "35"})
    assert "Own rules:" in desk.page.texts
    desk.act("what-if", "position").act("position:own", **{"position-own-levy.percent": "40"})
    assert shown(desk).tree.own_rules == {"levy": Levy(40)}
    assert fields(desk.act("side", "house-rules"))["house-rules-levy.percent-A"]["value"] == "40"
