"""The parts of the table as widgets over one model, without a browser."""

import gc
import json
import weakref

import ipywidgets as ipw
import pytest
import traitlets
from IPython.core.interactiveshell import InteractiveShell
from ipywidgets.widgets import widget as registry

import mcnb
from examples.commons.commons import SPEC
from mcnb import widgets as w
from mcnb.core.registry import GAMES
from mcnb.ui.html import join_layers
from tests.games.tables import complaint, player, table
from tests.ui.desk import Page

PARTS = (w.Board, w.Players, w.Turn, w.Stepper, w.Log, w.Scores, w.Advice, w.PriceChart)


@pytest.fixture(autouse=True)
def tidy():
    yield
    ipw.Widget.close_all()
    GAMES.reset()


@pytest.fixture
def shell():
    yield InteractiveShell.instance()
    InteractiveShell.clear_instance()


def new_game():
    return mcnb.new_game("million-club", ["Ann", "Ben"], seed=1)


def played(game, rounds=99):
    bot = mcnb.bot("random", seed=1)
    while game.decision and game.state.round <= rounds:
        game.play(bot(game.view()))
    return game


def shown(part):
    state = part.get_state()
    return Page(join_layers(state["_html"], state["_layers"]))


def sent(*parts):
    return json.dumps([part.get_state() for part in parts], ensure_ascii=False)


def click(part, act, value="", **more):
    """As the browser does, with the moment that the part shows."""
    message = {"act": act, "value": value, "turn": shown(part).elements[0]["data-turn"], **more}
    part._handle_custom_msg(message, [])


def heard(model, name):
    changes = []
    model.observe(lambda change: changes.append(change.new), name)
    return changes


@pytest.mark.parametrize("name", ["million-club", "imperial-2030", "heart-of-africa", "commons"])
def test_a_click_on_the_board_reaches_every_part(name):
    mcnb.register(SPEC)
    game = mcnb.new_game(name, 3, seed=1)
    model = w.Model(game, bots={}, viewer=mcnb.EVERYONE, lang="de")
    board, *others = (part(model) for part in PARTS)
    moves, count = heard(model, "moves"), len(game.events)
    click(board, "move", shown(board).values("move")[0])
    assert (moves, model.step) == ([1], count)
    assert len({shown(part).elements[0]["data-turn"] for part in (board, *others)}) == 1
    model.step = model.last_step
    assert game.events[-1].story.headline.text("de") in shown(others[3]).text
    assert not any(each.get("class") == "notice" for part in others for each in shown(part).elements)


def test_observers_hear_of_each_move_once_and_see_the_table_after_it():
    game = new_game()
    model, seen = w.Model(game, bots={"Ben": "random"}), []
    model.observe(lambda change: seen.append((change.new, model.view.events[-1].text())), "moves")
    model.play("place industries")
    game.play("place colonies")
    game.play("place intrigue")
    assert model.moves == 3
    assert seen == [(number + 1, event.text()) for number, event in enumerate(game.events[-3:])]
    game.undo()
    game.play("place colonies")
    assert model.moves == 3 and [number for number, _ in seen[3:]] == [2, 3]


def test_the_view_has_a_past_decision_and_can_be_observed():
    game = played(new_game(), rounds=1)
    model = w.Model(game, viewer="Ann", playing=False)
    views = heard(model, "view")
    model.step = len(new_game().events) - 1
    assert views[-1].decision == new_game().decision
    model.viewer = "Ben"
    assert [view.player for view in views] == ["Ann", "Ben"] and not views[-1].decision.options


def test_an_observer_may_make_the_next_move():
    model = w.Model(new_game(), bots={})
    moves, log = heard(model, "moves"), w.Log(model)
    model.observe(lambda change: change.new == 1 and model.play("place colonies"), "moves")
    model.play("place industries")
    assert moves == [1, 2] and "Ben goes to Colonies" in shown(log).text


def test_a_slider_and_the_stepper_move_each_other():
    model = w.Model(played(new_game()))
    slider, stepper, log = ipw.IntSlider(min=1, max=9), w.Stepper(model), w.Log(model)
    ipw.link((slider, "value"), (model, "round"))
    slider.value = 4
    assert model.step == [event.round for event in model.game.events].index(4)
    assert model.view.state.round == 4 and shown(log).texts[1].startswith("Round 4")
    click(stepper, "forward", "round")
    assert slider.value == 5 and not model.playing


def test_the_round_in_play_is_the_present_and_a_slider_goes_no_further(shell):
    game = played(new_game(), rounds=1)
    game.play("place industries")
    model = w.Model(game)
    slider, board = ipw.IntSlider(min=0, max=9), w.Board(model)
    ipw.link((slider, "value"), (model, "round"))
    assert model.round == 1 and not shown(board).values("move")
    slider.value = 7
    assert model.step == model.last_step and shown(board).values("move")
    shell.run_cell("pass")
    assert slider.value == 2


def test_a_move_made_on_the_game_shows_when_its_cell_or_callback_has_run(shell):
    game = new_game()
    log = w.Log(w.Model(game))
    game.play("place industries")
    shell.events.trigger("post_execute")
    assert "Ann goes to Industries" in shown(log).text


def test_the_timers_of_all_parts_make_one_tick():
    model = w.Model(new_game(), bots={"Ann": "random", "Ben": "random"})
    parts = [w.Board(model), w.Log(model), w.PriceChart(model)]
    step, ticks = model.step, [(part, part.get_state()["_serial"]) for part in parts]
    for part, serial in ticks:
        click(part, "tick", serial=serial)
    assert model.step == step + 1
    model.playing = False
    assert not any("data-tick" in shown(part).elements[0] for part in parts)
    model.skip()
    assert model.game.decision is None


def secret_game(colony):
    return table(player("factories:1", "africa"), player("transport:2", colony), round=3)


@pytest.mark.parametrize("is_to_move", [True, False])
def test_with_a_viewer_no_part_depends_on_what_that_player_has_not_seen(is_to_move):
    def everything(colony, viewer):
        game = secret_game(colony)
        if (game.decision.player == "Yellow") != is_to_move:
            game.play("place intrigue")
        model = w.Model(game, bots={}, viewer=viewer)
        parts = [part(model) for part in PARTS] + [w.GameChart(model, each) for each in ("points", "cycle")]
        for act in ("hint", "lift-curtain"):
            click(parts[2], act)
        click(parts[2], "dialog", "score")
        return [
            (shown(part).html.replace(model.table.key, ""), part.get_state()["_charts"]) for part in parts
        ]

    assert everything("asia", "Yellow") == everything("oceania", "Yellow")
    assert everything("asia", mcnb.EVERYONE) != everything("oceania", mcnb.EVERYONE)


def test_everyone_needs_no_curtain_and_another_viewer_takes_the_cards_away():
    model = w.Model(secret_game("asia"), bots={})
    board, players, turn = w.Board(model), w.Players(model), w.Turn(model)
    assert shown(turn).values("lift-curtain") and "Africa" not in sent(players)
    model.viewer = mcnb.EVERYONE
    assert shown(board).values("move") and "Asia" in sent(players) and "Africa" in sent(players)
    model.viewer = other = next(name for name in model.game.players if name != model.game.decision.player)
    assert ("Asia" in sent(players), "Africa" in sent(players)) == (other == "Blue", other == "Yellow")
    assert not shown(board).values("move") and "is thinking" in shown(turn).text


def test_a_viewer_keeps_their_own_knowledge_when_looking_back_at_a_finished_game():
    model = w.Model(played(new_game()), viewer="Ann")
    scores = w.Scores(model)
    assert "Place" in shown(scores).text
    model.round = 8
    assert model.view.seat == 0 and "Place" not in shown(scores).text


def test_a_board_has_the_turn_panel_until_another_part_shows_it():
    model = w.Model(new_game())
    board = w.Board(model)
    assert "Your move" in shown(board).text
    turn = w.Turn(model)
    assert "Your move" not in shown(board).text
    turn.close()
    assert "Your move" in shown(board).text


def test_advice_goes_on_by_ticks_and_is_given_for_past_decisions_too():
    model = w.Model(played(new_game(), rounds=1), viewer="Ann")
    model.step = len(new_game().events) - 1
    advice = w.Advice(model)
    first = shown(advice).texts[0]
    assert first.startswith("Advice for Ann")
    while shown(advice).texts[0] == first:
        click(advice, "tick")
    model.step += 1
    assert "no decision" in shown(advice).text


def test_a_tables_model_drives_the_table_and_further_parts():
    whole = mcnb.Table(new_game(), bots={"Ben": "random"})
    log = w.Log(whole.model)
    click(whole, "move", "place industries")
    click(whole, "lang", "de")
    assert whole.model.lang == "de" and "Industrie" in shown(log).text
    whole.model.step = 0
    assert "Rückblick" in shown(whole).text


def test_a_chart_follows_its_figure():
    class Source(traitlets.HasTraits):
        figure = traitlets.Any(mcnb.price_chart(new_game()))

    source, chart = Source(), w.Chart(mcnb.cycle_chart(new_game()), layout={"height": "200px"})
    ipw.dlink((source, "figure"), (chart, "figure"))
    chart.figure = chart.figure.update_layout(title="Mine")
    assert "Mine" in sent(chart) and chart.layout.height == "200px"


def test_closed_widgets_leave_nothing_behind_and_send_no_styles(shell):
    layout = ipw.Layout(width="300px")
    w.Log(w.Model(new_game())).close()
    before = set(registry._instances)
    model = w.Model(new_game())
    assert len(sent(w.Stepper(model, layout=layout), w.Log(model))) < 10_000
    model.close()
    left = weakref.ref(model)
    del model
    gc.collect()
    assert set(registry._instances) == before and left() is None


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda model: w.Model(model.view), "view.imagine()"),
        (lambda model: w.Model(model.game, viewer="Anne"), 'Did you mean "Ann"'),
        (lambda model: w.Model(model.game, lang="fr"), "fr"),
        (lambda model: w.Board(model.game), "Model(game)"),
        (lambda model: w.Log(model, layout="wide"), "Layout"),
        (lambda model: w.Log(model, layout={"widht": "1px"}), "widht"),
        (lambda model: w.GameChart(model, "price"), '"prices"'),
        (lambda model: w.CycleChart(w.Model(mcnb.new_game("imperial-2030"))), '"power"'),
        (lambda model: setattr(model, "moves", 3), "model.play"),
        (lambda model: setattr(model, "round", "late"), "round"),
        (lambda model: setattr(model, "veiwer", "Ben"), "viewer"),
        (lambda model: setattr(model, "view", None), "model.step"),
        (lambda model: setattr(model, "step", -1), "step"),
        (lambda model: setattr(model, "viewer", 7), "viewer"),
        (lambda model: setattr(model, "playing", "perhaps"), "playing"),
        (lambda model: model.play("place lobby factories"), "MC-3.1"),
    ],
)
def test_a_wrong_argument_is_named(call, words):
    assert words in complaint(lambda: call(w.Model(new_game())))
