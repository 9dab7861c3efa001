"""Lessons from TOML files, and the questions that What if makes."""

import shutil
import tomllib
from pathlib import Path

import pytest
import tomli_w

import mcnb
from mcnb import teach
from mcnb.course.lessons.runner import Attempt
from mcnb.course.own import kept
from mcnb.course.own.question import question_file
from mcnb.course.progress import Progress
from tests.ui.desk import Desk, reloaded
from tests.ui.what_if.exploring import exploring

COURSE = Path(__file__).parents[2] / "examples" / "course"
# The prices are 9 for factories, 4 for raw materials and 6 for transport, so the margins are 5, -2 and -3.
MARKET = tomllib.loads((COURSE / "market.toml").read_text(encoding="utf-8"))
RUSSIA = {
    "game": "imperial-2030",
    "turn": "russia",
    "players": [
        {"name": "Ann", "cash": 5, "bonds": ["russia 9"]},
        {"name": "Ben", "cash": 2, "bonds": ["china 9"]},
    ],
    "nations": {"russia": {"treasury": 6}},
}
AUCTION = {
    "game": "heart-of-africa",
    "round": 6,
    "players": [
        {"name": "Ann", "points": 20, "influence": 10, "traders": {"niger-delta": 2}},
        {"name": "Ben", "points": 17, "influence": 14, "traders": {"limpopo": 3}},
    ],
}


def step_of(position=MARKET, **keys):
    return teach.read_lesson({"position": position, "steps": [{"question": "?", **keys}]}).steps[0]


def answer(position=MARKET, **keys):
    return Attempt(step_of(position, **keys)).solution[1].value


def right_moves(step):
    attempt = Attempt(step)
    return {run.moves for run, reading in attempt.readings if reading.value == attempt.solution[1].value}


def test_the_examples_answers_come_from_the_rules_and_follow_the_position(tmp_path):
    first, second, third = teach.read_lesson(COURSE / "margins.toml").steps
    assert [Attempt(each).solution[1].value for each in (first, second)] == ["factories_margin-0", -3]
    assert right_moves(third) == {("place exchange factories",)}

    shutil.copy(COURSE / "margins.toml", tmp_path)
    market = (COURSE / "market.toml").read_text(encoding="utf-8")
    (tmp_path / "market.toml").write_text(market.replace('"factories:4"', '"transport:4"'), encoding="utf-8")
    _, second, third = teach.read_lesson(tmp_path / "margins.toml").steps
    assert Attempt(second).solution[1].value == 10 - 5
    assert right_moves(third) == {("place exchange transport",)}


PAID = {"then": ["Place Exchange Fabriken"], "until": "round"}


@pytest.mark.parametrize(
    ("keys", "right"),
    [
        ({"ask": "number", "measure": "Raw materials"}, 4),
        ({"ask": "number", "measure": "factories_value", "player": "Cy"}, 5),
        ({"ask": "number", "measure": "income exchange", **PAID}, 5),
        ({"ask": "number", "measure": "cash", **PAID}, 10),
        ({"ask": "number", "measure": "cash", "change": True, **PAID}, 5),
        ({"ask": "number", "measure": "cash", "then": PAID["then"]}, 5),
        ({"ask": "choice", "measure": "cash", **PAID}, "rises"),
        ({"ask": "choice", "measure": "cash", "player": ["Ann", "Ben", "Cy"], "goal": "lowest"}, "cash-2"),
        ({"ask": "choice", "measure": "transport_value", "player": ["Ann", "Ben"]}, "tie"),
    ],
)
def test_each_kind_of_figure_and_question(keys, right):
    assert answer(**keys) == right


def test_several_decisions_in_a_row_with_the_rivals_moves_between():
    step = step_of(MARKET | {"moves": []}, ask="move", measure="income_exchange", decisions=2, until="round")
    assert right_moves(step) == {("place exchange factories",) * 2}


def test_house_rules_and_a_fresh_deal():
    deal = {"game": "million-club", "players": 3, "rules": {"start_cash": 7}}
    assert answer(deal, ask="number", measure="cash") == 7
    assert answer(deal, ask="number", measure="cash", rules={"Start cash": 9}) == 9


def test_the_other_games():
    # Two factories bring 2 M each. Ann's bond of 9 pays 4 M of interest.
    assert answer(RUSSIA, ask="number", measure="russia_treasury", then=["rondel taxation"]) == 6 + 4
    assert right_moves(step_of(RUSSIA, ask="move", measure="russia_treasury", goal="lowest")) == {
        ("rondel investor",)
    }
    bid = {"then": ["bid 3"], "until": "round"}
    assert answer(AUCTION, ask="number", measure="income_bid", **bid) == -3
    assert answer(AUCTION, ask="number", measure="influence", player="Ben") == 14


GUESSED = {**MARKET, "players": [{**MARKET["players"][0], "cash": "3-9"}, *MARKET["players"][1:]]}


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"hide": ["margin"]}, 'hide: "margin" is unknown. Did you mean "margins"?'),
        ({"marks": ["exchang factories"]}, 'marks: "exchang" is unknown. Did you mean "exchange"?'),
        ({"measure": "csah"}, 'measure: "csah" is unknown. Did you mean "cash"?'),
        ({"answer": 4}, '"answer"'),
        ({"ask": "essay"}, "ask: "),
        ({"player": "Di"}, "player: "),
        ({"player": ["Ann", "Ben"]}, "player: Name one"),
        ({"player": "Ann", "measure": "factories"}, "player: This figure is the market’s"),
        ({"moves": ["place moon"]}, 'moves: move 1, "place moon"'),
        ({"then": ["place moon"]}, 'then: "place moon" is never played'),
        ({"goal": "lowest"}, "goal: This key has no use"),
        ({"measure": "advisor"}, "measure: The advisor judges only"),
        ({"ask": "move"}, "measure: Every move gives the same"),
        ({"ask": "move", "you": "Ben"}, "you: Ann is to move"),
        ({"question": " "}, "question: It is empty."),
        ({"hint": ["a"]}, "hint: "),
        ({"rules": {"racket": -1}}, "rules: racket: "),
        ({"position": GUESSED}, "measure: Cash: The position leaves this to a guess"),
        ({"position": RUSSIA}, "position: All steps"),
        ({"position": "../market.toml"}, "must lie in the lesson’s folder"),
        ({"position": "lost.toml"}, 'position: "lost.toml": '),
    ],
)
def test_a_mistake_names_file_step_and_key(keys, words, tmp_path):
    good = {"question": "?", "ask": "number", "measure": "cash"}
    file = tmp_path / "week 1.toml"
    file.write_text(tomli_w.dumps({"position": MARKET, "steps": [good, good | keys]}), encoding="utf-8")
    with pytest.raises(mcnb.Error) as caught:
        mcnb.Lesson(file)
    assert str(caught.value).startswith(f"{file}: step 2: ") and words in str(caught.value)
    assert "Schritt 2" in caught.value.text("de")


def test_a_file_has_a_size_limit(tmp_path):
    (tmp_path / "big.toml").write_bytes(b"#" * 2**20 + b"\n")
    with pytest.raises(mcnb.Error, match="1 MB"):
        teach.read_lesson(tmp_path / "big.toml")


def test_a_learner_goes_through_it_comes_back_and_it_is_ticked_off():
    mcnb.Lesson(str(COURSE / "margins.toml")).close()
    desk = Desk(lang="de").act("course", "lesson/margins")
    assert "Spanne (Fabriken)" in desk.page.text and "Which sector" in desk.page.text
    desk.act("answer", "factories_margin-0").act("next").act("answer", answer="3")
    assert "3 ist zu hoch" in desk.page.text
    desk = reloaded(desk).act("answer", answer="-3").act("next")
    assert "Show the solution" in desk.page.text  # the step has no hint
    assert "needs none" not in desk.act("move", "place lobby transport").page.text
    assert "needs none" in desk.act("take-back").act("move", "place exchange factories").page.text
    assert Progress().is_done("margins") and "✓" in desk.act("course", "").page.text


def test_a_lesson_in_python_takes_plain_strings_and_leaves_ours_of_that_name_alone():
    step = teach.Predict(position=MARKET, question="<b>{x}?", until="move", measure=teach.Figure("transport"))
    widget = mcnb.Lesson(teach.Lesson("exchange", "Mine {0}", "", (step,)))
    desk = Desk().act("course", "lesson/own-exchange")
    assert "<b>{x}?" in desk.page.text and "Mine {0}" in desk.page.text and "<b>{" not in desk.page.html
    assert "✓ Right" in desk.act("answer", answer="6").page.text
    assert Progress().is_done("own-exchange") and not Progress().is_done("exchange")
    widget.close()


# Make a question of this

LAST = {**MARKET, "round": 9, "players": [{**MARKET["players"][0], "cash": 20}, *MARKET["players"][1:]]}


def test_what_if_downloads_a_question_that_is_tried_at_once_and_after_a_reload(monkeypatch):
    monkeypatch.setattr("mcnb.course.own.judge.PLAYOUTS", 100)
    desk = exploring(mcnb.load(LAST)).act("dialog", "question")
    assert "Download and try it" in desk.page.text
    desk.act("question-export", **{"question-title": 'Ann’s "last" pawn'})
    ((name, content),) = desk.downloads.items()
    assert (
        name == "ann-s-last-pawn.toml"
        and tomllib.loads(content.decode())["position"]["moves"] == MARKET["moves"]
    )
    assert "You are Ann. What is your best move?" in desk.page.text

    advice = mcnb.advise(mcnb.load(LAST).view(), playouts=100, seed=1)
    monkeypatch.setattr(kept, "_read", {})
    for desk in (reloaded(desk), Desk().act("open", name, content)):  # noqa: B020
        assert "✗ Not yet" in desk.act("move", advice.moves[-1].move).page.text
        assert "instead of “the best move”" in desk.page.text
        assert "✓ Right" in desk.act("take-back").act("move", advice.best).page.text


def test_a_file_opened_on_a_page_reads_no_other():
    desk = Desk().act("open", "margins.toml", (COURSE / "margins.toml").read_bytes())
    assert desk.notice.startswith('margins.toml: position: "market.toml": A lesson that is opened on a page')


@pytest.mark.parametrize("name", ["million-club", "imperial-2030", "heart-of-africa"])
def test_a_question_shows_the_seats_table_and_is_the_same_whatever_the_seat_cant_know(name):
    game, bot, kinds = mcnb.new_game(name, 3, seed=5), mcnb.bot("standard", seed=1), set()
    for _ in range(60):
        view = game.view()
        if game.decision.kind not in kinds:
            kinds.add(game.decision.kind)
            content = question_file(game, "T", "", "Q")
            desk = Desk().act("open", "q.toml", content)
            shown = desk.app.course.page.run.attempt.step_run.view()
            assert (shown.options, shown.market, shown.me) == (view.options, view.market, view.me)
            assert "Q" in desk.page.texts
            if b"save = " in content:
                assert question_file(view.imagine(99), "T", "", "Q") == content
        game.play(bot(view))
    assert len(kinds) > 2


def test_a_question_holds_neither_the_seed_nor_a_rivals_cards_nor_the_decks():
    def question(colony, seed):
        ann, ben, cy = MARKET["players"]
        position = {**MARKET, "seed": seed, "players": [ann, {**ben, "colonies": [colony]}, cy]}
        return question_file(mcnb.load(position | {"decks": {"colonies": [colony]}}), "T", "", "Q")

    assert question("asia", 3) == question("india", 4) and b"asia" not in question("asia", 3)


def test_a_stored_question_with_a_save_opens():
    (step,) = teach.read_lesson(Path(__file__).with_name("samples") / "question-format-1.toml").steps
    assert Attempt(step).step_run.view().options == (
        "buy africa",
        "buy asia",
        "buy india",
        "discard africa",
        "discard asia",
        "discard india",
    )
