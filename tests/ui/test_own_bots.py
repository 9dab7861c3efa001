"""A user's own function, or a built-in bot with settings, in a seat of `mcnb.Table`."""

import pytest

import mcnb
from mcnb.analysis.expert import Expert
from tests.ui.desk import Desk


def first(view):
    return view.options[0]


def broken(view):
    return view.options[99]


def cheat(view):
    return "place moon"


@pytest.fixture
def table():
    """Seats a bot as Blue, who moves first, against the bot Ann and the human Bo."""
    widgets = []

    def seat(bot, lang="en"):
        game = mcnb.new_game("million-club", ["Blue", "Ann", "Bo"], seed=7)
        widgets.append(mcnb.Table(game, bots={"Blue": bot, "Ann": "standard"}, lang=lang))
        desk = Desk()
        desk.app = widgets[-1]._app
        return desk, game

    yield seat
    for widget in widgets:
        widget.close()


def choose_seats(desk, *seats):
    desk.act("seats", **{f"bot-{seat}": who for seat, who in enumerate(seats)})


def chosen_seats(desk):
    page = desk.act("dialog", "options").page
    desk.act("close")
    return [each["value"] for each in page.elements if "selected" in each][-3:]


def test_a_function_plays_its_seat_and_borrows_no_reason(table):
    desk, game = table(lambda view: mcnb.bot("standard", seed=1)(view))
    before = len(game.events)
    assert "reason" not in desk.act("tick").page.text
    assert len(game.events) > before
    assert desk.notice is None


def test_explain_gives_the_reason(table):
    def talker(view):
        return view.options[0]

    talker.explain = lambda view: f"<b>{{first}}</b> is {view.options[0]}"
    desk, game = table(talker)
    move = game.decision.options[0]
    assert f"reason: <b>{{first}}</b> is {move}" in desk.act("tick").page.text


def test_a_failing_explain_is_traced_too(table):
    def talker(view):
        return view.options[0]

    talker.explain = broken
    desk, game = table(talker)
    before = game.as_save
    assert "IndexError" in desk.act("tick").notice
    assert game.as_save == before


def test_a_built_in_bot_keeps_its_settings_and_searches_once(table, monkeypatch):
    searches, favourites = [], Expert.favourites
    monkeypatch.setattr(
        Expert, "favourites", lambda bot, view: searches.append(bot.playouts) or favourites(bot, view)
    )
    desk, game = table(mcnb.bot("expert", playouts=12))
    assert "reason" in desk.act("tick").page.text
    assert searches == [12]
    assert game.bots == ("expert", "standard", None)


@pytest.mark.parametrize("act", [("tick",), ("skip",), ("forward", "phase")])
@pytest.mark.parametrize(("bot", "cause"), [(broken, "IndexError"), (cheat, "place moon")])
def test_a_mistake_is_the_notice_and_pauses_the_table(table, bot, cause, act):
    desk, game = table(bot)
    before = game.as_save
    desk.act(*act)
    for part in (bot.__name__, "Blue", "seed 7", "round 1", cause):
        assert part in desk.notice
    assert "data-tick" not in desk.page.elements[0]
    assert game.as_save == before

    choose_seats(desk, "standard", "human", "human")
    assert "data-tick" in desk.act("autoplay").page.elements[0]
    assert desk.act("tick").notice is None


@pytest.mark.parametrize(("lang", "label"), [("en", "Your bot"), ("de", "Dein Bot")])
def test_the_options_name_the_function_as_text(table, lang, label):
    def named(view):
        return view.options[0]

    named.__name__ = "my <i>{best}</i> bot"
    desk, _ = table(named, lang)
    assert f"{label}: my <i>{{best}}</i> bot" in desk.act("dialog", "options").page.texts


def test_the_options_keep_the_function_and_can_seat_it_again(table):
    desk, _ = table(broken)
    assert chosen_seats(desk) == ["own", "standard", "human"]
    for seats in (["own", "random", "human"], ["human", "random", "human"], ["own", "standard", "human"]):
        choose_seats(desk, *seats)
        assert chosen_seats(desk) == seats
    assert "broken" in desk.act("tick").notice
    choose_seats(desk, "own", "own", "human")
    assert desk.notice
    assert chosen_seats(desk) == ["own", "standard", "human"]


def test_the_game_can_still_be_saved_simulated_and_explored(table, tmp_path):
    desk, game = table(first)
    desk.act("skip")
    game.save(tmp_path / "game.json")
    assert mcnb.load(tmp_path / "game.json").bots == ("standard", "standard", None)

    quick = {"games": 1, "seed": 1, "jobs": 1, "progress": False}
    assert len(mcnb.simulate(game, [first, "random", "random"], **quick)) == 3
    assert mcnb.compare_rules(game, {}, {"takeover_factor": 6}, expert_games=1, playouts=1, **quick).verdict

    assert desk.act("what-if").page.values("bot")
    assert (desk.app.showing, desk.notice) == ("what-if", None)
    assert chosen_seats(desk.act("page", "play")) == ["own", "standard", "human"]


def test_a_very_long_name_is_cut_in_the_seat_choice(table):
    def wordy(view):
        return view.options[0]

    wordy.__name__ = wordy.__qualname__ = "very_" * 40
    desk = table(wordy)[0]
    html = desk.act("dialog", "options").page.html
    assert "very_" * 6 + "v…" in html[html.index("<dialog") :]


def test_a_later_table_seats_the_same_bots_again(table):
    desk, game = table(broken)
    for again in (game, game.copy()):
        later = mcnb.Table(again)
        desk.app = later._app
        assert "broken" in desk.act("tick").notice
        later.close()


def test_a_bot_that_has_left_its_seat_is_not_seated_again(table):
    desk, game = table(broken)
    choose_seats(desk, "random", "standard", "human")
    assert chosen_seats(Desk(game)) == ["random", "standard", "human"]


@pytest.mark.parametrize(
    ("bot", "notes"),
    [
        (first, ["A file can’t hold your bot “first”. When it is opened, “standard” plays Blue."]),
        (mcnb.bot("expert", playouts=12), ["the 12 playouts of the expert that plays Blue"]),
        (mcnb.bot("expert"), []),
        ("random", []),
    ],
)
def test_the_save_dialog_says_what_a_file_cannot_hold(table, bot, notes):
    told = [text for text in table(bot)[0].act("dialog", "save").page.texts if "can’t hold" in text]
    assert all(note in text for note, text in zip(notes, told, strict=True))
