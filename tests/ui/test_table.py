"""The table draws every decision, offers every option, and keeps secrets."""

import random
import re

import pytest

import mcnb
from mcnb.games.million_club.engine.rules import DECISIONS
from tests.games.tables import (
    ODD_NAMES,
    ODD_RULES,
    intrigue,
    loves_secrets,
    place,
    player,
    random_steps,
    table,
)
from tests.ui.desk import Desk, Page

RAW_IDS = re.compile(
    r"raw-materials|market_leader|[a-z]+-(increase|unrest|contract|competition)|\bNone\b(?! of)|[{}]"
)


def alone_at(game, lang="en"):
    """The dashboard of the player to move, among bots."""
    return Desk(game, [None if name == game.decision.player else "standard" for name in game.players], lang)


def offered(desk):
    """Every move that one or two clicks can make."""
    moves = set(desk.page.values("move"))
    for first_half in desk.page.values("select"):
        moves |= set(desk.act("select", first_half).page.values("move"))
    return moves


def without_origin(moves):
    """Which of two pawns leaves the Lobby makes no difference, so the table doesn't ask."""
    return {re.sub(r"^move \S+", "move", move) for move in moves}


def test_every_kind_of_decision_offers_exactly_its_options_in_both_languages():
    seen = dict.fromkeys(DECISIONS, 0)
    for seed in range(15):
        rules = [{"roles": True}, *ODD_RULES][seed % 6]
        game = mcnb.new_game("million-club", 6 - seed % 5, seed=seed, rules=rules)
        for _ in random_steps(
            game, seed, lambda move: loves_secrets(move) or "unfair" in move or "develop" in move
        ):
            if seen[game.decision.kind] < seed + 2:
                seen[game.decision.kind] += 1
                for lang in ("en", "de") if seen[game.decision.kind] == 1 else [("en", "de")[seed % 2]]:
                    desk = alone_at(game.copy(), lang)
                    assert without_origin(offered(desk)) == without_origin(game.decision.options)
                    with_hint = seen[game.decision.kind] == 1  # each takes a search
                    page = desk.act("hint").page if with_hint else desk.page
                    previews = [
                        Page(each["data-preview"]).text for each in page.elements if "data-preview" in each
                    ]
                    assert not RAW_IDS.search(" ".join([page.text, *previews]))
                    assert any("hinted" in each.get("class", "") for each in page.elements) == with_hint
    assert all(seen.values()), seen


def test_a_preview_of_the_exchange_has_the_sum_and_what_can_still_change_it():
    game = table(
        player("factories:4 factories:4 factories:4 factories:4"),
        player("raw-materials:4 raw-materials:4 raw-materials:4"),
        round=3,
        start_player="Blue",
    )
    preview = alone_at(place(game, "lobby raw-materials")).page.preview("place exchange factories")
    assert "Factories 16 − Raw materials 12 = 4 M a pawn" in preview
    assert "1 rotation of Raw materials in the Lobby (Blue)" in preview
    assert "Hostile Takeover is yours" in preview


def test_the_last_pawn_of_a_round_without_lobby_or_intrigue_pawns_is_told_that_prices_stand():
    game = place(table(player("factories:2"), player()), "colonies", "colonies", "industries")
    assert "Nothing can move these prices" in alone_at(game).page.preview("place exchange factories")


def test_previews_follow_the_house_rules():
    rules = {"reverse_cycle": True, "industry_cost": 9, "takeovers": False}
    page = alone_at(table(player("factories:3 transport:1"), player("raw-materials:2"), rules=rules)).page
    assert "Factories 3 − Transport 1 = 2 M" in page.preview("place exchange factories")
    assert "Takeover" not in page.preview("place exchange factories")
    assert "would need 9 M; you have 7 M" in page.preview("place industries")


def test_a_preview_of_a_rotation_has_cash_points_and_the_coming_payout():
    game = table(player("factories:3+1", cash=3), player("raw-materials:1"), round=2)
    place(game, "lobby factories", "colonies", "exchange factories", "colonies")
    preview = alone_at(game).page.preview("withdraw factories:3+1")
    assert "Your cash: 3 → 7 M" in preview
    assert "Industries −1, Wealth +1" in preview
    assert "payout: +3 → +2 M" in preview


def test_what_cannot_be_chosen_says_why_and_cites_its_rule():
    full = place(table(player(), player()), "colonies", "colonies")
    assert alone_at(full).page.barred() == {
        "Lobby": "Lobby | MC-3.1 | Lobby is closed in round 1.",
        "Colonies": "Colonies | MC-3.3 | All 2 seats on Colonies are taken.",
    }
    dumping = intrigue("dumping", player("factories:1"), player("transport:1 transport:2 transport:4"))
    assert (
        "differ by 3"
        in alone_at(dumping).page.barred()["Swap Factories level 1 for Blue’s Transport level 4"]
    )


def two_tables_that_differ_in_rivals_secrets():
    for colonies, cash, deck in (("asia asia", 5, "africa"), ("india oceania", 23, "america")):
        decks = {"colonies": [deck, deck, deck]}
        game = table(player("factories:2", "africa"), player("transport:1", colonies, cash), decks=decks)
        place(game, "exchange factories", "colonies", "exchange factories", "exchange transport")
        game.play(f"buy {deck}")
        game.play(f"discard {deck}")
        yield Desk(game, [None, "standard"])


@pytest.mark.parametrize("tab", ["prices", "margins", "points", "cash"])
@pytest.mark.parametrize("dialog", ["", "score", "log"])
def test_nothing_sent_to_the_page_depends_on_a_rivals_colonies_or_cash(tab, dialog):
    def walk(desk):
        desk.act("tab", tab).act("dialog", dialog)
        for _ in range(desk.playback.cursor + 1):
            yield re.sub(r'data-(turn|address)="[^"]*"', "", desk.everything_sent)
            desk.act("back", "event")
        yield desk.download("log"), desk.download("prices")

    one, other = two_tables_that_differ_in_rivals_secrets()
    assert list(walk(one)) == list(walk(other))


def test_rivals_cash_is_counted_on_request():
    _, desk = two_tables_that_differ_in_rivals_secrets()
    assert "has money" in desk.page.text
    assert (
        "20 M" in desk.act("count", count=True).page.text
    )  # 23 − 2 for the colony + (1 − 2) at the Exchange


def test_the_turn_panel_says_what_befell_the_player_since_their_last_move():
    game = table(player("factories:2", cash=0), player("transport:1", cash=9), start_player="Blue")
    place(game, "exchange factories", "exchange transport", "exchange factories", "industries")
    game.play("takeover Yellow factories:2")
    news = "Yellow owes 1 M at the Exchange, and can pay 0 M. |  Blue takes over Yellow’s Factories level 2."
    assert f"Since your last move: |  {news}" in alone_at(game).page.text
    game.play(game.decision.options[-1])
    assert "Since your last move" not in alone_at(game).page.text


def test_a_gain_is_good_news_and_a_loss_bad_news():
    def news(sector):
        game = table(player("factories:3", cash=1), player("transport:2", cash=0))
        place(game, f"exchange {sector}", "exchange factories", f"exchange {sector}", "exchange factories")
        page = Desk(game, [None, "standard"]).page
        return [each["class"] for each in page.elements if each.get("class", "").endswith("-news")]

    assert news("factories") == ["good-news"] * 2  # in the log and in the turn panel
    assert set(news("transport")) == {"bad-news"}


def test_a_privilege_stays_with_the_lobbyist_after_the_pawn_has_left():
    game = table(player("factories:1"), player("factories:1"), round=2)
    place(game, "lobby transport", "lobby transport", "lobby transport", "industries")
    game.play("move transport to exchange factories")  # a takeover is next, with all discs in view
    texts = alone_at(game).page.texts
    assert game.state.pawn_counts("lobby") == [1, 1]
    assert "Lobbyist:" in texts and "Lobbyist: tied" not in texts


def test_a_colonys_preview_counts_dominance_once():
    def preview(rivals_colonies):
        game = table(player("", "asia"), player("", rivals_colonies), decks={"colonies": ["asia", "asia"]})
        return alone_at(place(game, "colonies", *["industries"] * 2, "exchange factories")).page.preview(
            "buy asia"
        )

    assert "Dominance +2" in preview("india")
    assert "Unseen" not in preview("india")
    assert "Dominance" not in preview("india india")
    assert "Unseen colonies decide whether that adds 2" in preview("india india")


def test_if_it_ended_now_gives_a_range_where_unseen_colonies_decide():
    game = table(
        player("factories:3 transport:1", "asia asia asia india", 9), player("factories:1", "india africa")
    )
    text = alone_at(game).act("dialog", "score").page.text
    assert "Industries | 4 | Values 3 + 1." in text
    assert "Dominance | 3–4 | More cards than any rival: Asia ×3. Unseen colonies decide on India ×1." in text
    assert "Total | 14–15" in text  # 4 + 1 market leader + 4 colonies + 3 or 4 + 2 wealth


def test_the_final_sheet_has_all_seven_parts_as_a_table_and_a_chart():
    rich = player("factories:2 raw-materials:1 transport:1", "africa america asia india oceania", 9)
    desk = Desk(table(player("factories:1", "asia", 3), rich, finished=True))
    for row in (
        "Industries | 4 | 1",
        "Market leader | 2 | 0",
        "Dominance | 4 | 0",
        "Total | 21 | 2",
        "Place | 1 | 2",
    ):
        assert row in desk.page.text
    assert [trace["x"][-1] for trace in desk.charts["sheet"]["data"]] == [4, 2, 2, 5, 4, 2, 2]


def test_names_stay_text_on_every_screen():
    game = mcnb.new_game("million-club", [*ODD_NAMES[:5], "<i>$x$ %{y}"], seed=3, rules={"closed_discs": [1]})
    desk, rng = Desk(game, [None] * 6), random.Random(1)
    while game.decision:
        desk.act("lift-curtain").act("tab", rng.choice(["prices", "points"])).act("dialog", "options")
        page = desk.page
        assert all(name in page.texts for name in game.players)
        assert "<b>O" not in desk.everything_sent
        assert "<i>" not in desk.everything_sent
        desk.act("move", rng.choice(page.values("move") or game.decision.options)).act("skip")
    assert "&lt;i&gt;&#36;x&#36; &#37;{y}" in str(desk.charts["sheet"])


def test_a_game_draws_itself_with_its_secrets_and_a_view_without():
    game = table(player("factories:2", "africa"), player("transport:1", "oceania"))
    assert "Oceania" in Page(game._repr_html_()).text
    assert "Oceania" not in Page(game.view()._repr_html_()).text
    assert "Africa" in Page(game.view()._repr_html_()).text
