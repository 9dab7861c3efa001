"""Which games are rated, and the page that looks back on them."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from mcnb.analysis import levels, review
from mcnb.course.people import FIRST
from mcnb.course.progress import Progress
from mcnb.course.puzzles.own import OwnPuzzles
from mcnb.course.results import Results
from tests.ui.desk import Desk, reloaded

GAME = "million-club"
SAMPLES = Path(__file__).parents[1] / "course" / "samples"
QUICK = {"players": "2", "seat-0": "human", "seat-1": "standard"}
RATINGS = {name: 1000.0 + 100 * step for step, name in enumerate(levels.NAMES)} | {"standard": 1300.0}


@pytest.fixture(autouse=True)
def known_ratings_and_deals(monkeypatch):
    seeds = iter(range(1, 100))
    monkeypatch.setattr(levels, "rating_of", lambda game, bot: RATINGS.get(bot))
    monkeypatch.setattr("mcnb.core.loading.checked_seed", lambda seed: next(seeds) if seed is None else seed)


def move(desk, count=1):
    for _ in range(count):
        options = desk.act("skip").playback.game.decision.options
        desk.act("move", Random(desk.playback.game.current).choice(options))
    return desk.act("skip")


def begun(desk=None, **form):
    return move((desk or Desk()).act("start", **QUICK | form), 2)


def finish(desk):
    while desk.playback.game.decision:
        move(desk)
    return desk


def status(desk):
    return str(reloaded(desk).app.table.keeper.status)


def with_sample(home):
    (home / "results").mkdir()
    shutil.copy(SAMPLES / "results-format-1.json", home / f"results/0-{GAME}.json")
    shutil.copy(SAMPLES / "running-format-1.json", home / "results/0.json")


def test_a_game_without_help_is_rated_once_for_the_person_who_began_it():
    desk = begun(Desk().act("person-add", **{"new-person": "Ben"}))
    ben, midway = desk.app.chooser.person, desk.download("game")
    assert "Rated for Ben" in desk.page.text
    desk = finish(Desk().act("person-choose", FIRST).act("reopen", desk.app.table.autosave.id))
    (result,) = Results(GAME, ben).games
    assert "Your first rating:" in desk.page.text and f"{round(result.rating.value)} ±" in desk.page.text
    assert result.ranks == [each.rank for each in desk.playback.game.scores().values()]
    assert not Results(GAME, FIRST).games

    again = reloaded(desk).act("undo")
    assert "has counted already" in status(again)
    finish(again)
    copy = finish(Desk().act("person-choose", ben).act("open", "game.json", midway))
    assert Results(GAME, ben).games == [result] and "has counted" in status(copy)


def test_the_final_score_shows_the_change_and_a_spoilt_game_is_listed_without_one(home):
    with_sample(home)
    before = Results(GAME).rating
    page, after = finish(begun()).page, Results(GAME).rating
    assert f"{round(after.value) - round(before.value):+}".replace("-", "−") in page.texts
    assert "Not rated: a hint" in finish(Desk().act("start", **QUICK).act("skip").act("hint")).page.text
    assert Results(GAME).rating == after and [each.number for each in Results(GAME).games] == [1, 2, 3, 4, 5]


SPOILERS = {
    "a hint": ("hint", "", {}),
    "taken back": ("undo", "", {}),
    "in What if": ("page", "what-if", {}),
    "What if": ("what-if", "advice", {}),
    "table was changed": ("seats", "", {"bot-0": "human", "bot-1": "human"}),
    "secrets": ("export", "position", {}),
    "bots’ secrets": ("share-choice", "", {"share-cards": "1"}),
}


@pytest.mark.parametrize("why", SPOILERS)
def test_help_is_given_only_after_asking_and_its_mark_survives_a_reload(why):
    (act, value, form), desk = SPOILERS[why], begun()
    before = desk.app.turn, desk.playback.bots, None, {}

    def now():
        return desk.app.turn, desk.playback.bots, desk.app.table.model.hint, desk.downloads

    assert "This game is rated" in desk.act(act, value, **form).page.text and now() == before
    assert status(desk.act("close").act("unrate-export")).startswith("Rated") and now() == before
    assert why in status(desk.act(act, value, **form).act("unrate-export"))
    assert now() != before or act == "share-choice"


@pytest.mark.parametrize(
    ("form", "why"),
    [
        ({"seed": "77"}, "random seed"),
        ({"rule-roles": True}, "house rules"),
        ({"seat-1": "random"}, "no rating"),
    ],
)
def test_the_table_says_why_a_game_never_counts(form, why):
    assert why in Desk().act("start", **QUICK | form).page.text


def test_a_game_of_several_people_says_nothing_of_ratings():
    assert "rated" not in Desk().act("start", **QUICK | {"seat-1": "human"}).page.text.lower()


def test_a_second_tab_may_look_but_cannot_take_a_move_back():
    desk = begun()
    second = reloaded(desk)
    assert status(move(desk)).startswith("Rated")
    move(second)
    assert "earlier moment" in status(desk)


def test_a_save_goes_on_as_the_same_game_unless_it_is_older_or_studied():
    desk = move(Desk().act("open", "game.json", begun().download("game")))
    assert status(desk).startswith("Rated")
    older = desk.download("game")
    move(desk)
    assert "gone further" in Desk().act("open", "game.json", older).page.text
    assert status(desk).startswith("Rated")
    Desk().act("new-position").act("open", "game.json", older)
    assert "What if" in status(desk) and status(desk).startswith("Not")


def test_dealing_a_running_game_again_to_see_its_cards_ends_its_rating():
    desk = begun()
    Desk().act("start", **QUICK | {"seat-0": "standard", "seed": str(desk.playback.game.seed)})
    assert status(desk).startswith("Not rated")


def test_playing_on_from_a_study_is_not_rated():
    desk = (
        Desk()
        .act("new-position")
        .act("play-on", **{f"play-{n}": "standard" if n else "human" for n in range(4)})
    )
    assert status(desk).startswith("Not rated")


def test_play_now_begins_low_follows_the_rating_and_takes_another_level_for_one_game(home):
    assert set(Desk().act("play-now").playback.bots) == {None, "level-1"}
    shutil.rmtree(home / "results")
    with_sample(home)
    desk = reloaded(Desk().act("level", "level-4"))
    assert "2 fits your rating" in desk.page.text and desk.act("play-now").playback.bots[1] == "level-4"
    assert desk.act("page", "home").act("play-now").playback.bots[1] == "level-2"


def test_without_a_rating_play_now_offers_the_last_level_again():
    Results(GAME).add(Desk().act("play-now", "level-3").playback.game, "a1", is_rated=False)
    assert "3 was your last" in reloaded(Desk()).page.text


def test_the_page_shows_format_1_with_its_charts_and_the_lesson_on_the_costliest_decisions(home):
    with_sample(home)
    desk = reloaded(Desk().act("page", "better").finish_work())
    assert "1290 ± 353" in desk.page.text and "between 937 and 1643" in desk.page.text
    assert desk.charts["rating"]["data"][1]["y"] == [1350, 1290]
    bars = {each["name"]: each["y"] for each in desk.charts["losses"]["data"]}
    assert bars["Buying cards"] == pytest.approx([12, 5]) and bars["Placing pawns"] == pytest.approx([0, 9])
    assert desk.page.values("course") == ["lesson/drafts", f"puzzles/{GAME}"]
    assert reloaded(desk).act("course", f"puzzles/{GAME}").app.course.kind == "puzzles"
    assert desk.act("review", "1").notice  # its autosave is gone
    assert "rating appears here" in desk.act("game", "imperial-2030").page.text


def test_the_chart_says_how_many_decisions_it_counts():
    assert review.MAX_MISTAKES == 4 and "four costliest" in Desk().act("page", "better").page.text


@pytest.fixture
def short_reviews(monkeypatch):
    for name, value in {"GLANCE": 4, "DOUBTS": 3, "SUSPECTS": 3, "SECOND_LOOK": 96}.items():
        monkeypatch.setattr(review, name, value)
    monkeypatch.setattr("mcnb.course.puzzles.own.LONGER", 2)


def test_the_puzzles_get_a_finished_games_decisions_though_nobody_has_opened_its_review(short_reviews):
    desk = finish(begun()).act("course", f"puzzles/{GAME}/own")
    assert "Reviewing 1 game" in desk.page.text and "none yet" not in desk.page.text
    assert "From one of your games" in desk.finish_work().page.text and Results(GAME).games[0].lost
    count = len(OwnPuzzles(Progress(), GAME).confirmed)
    text = desk.act("page", "better").page.text
    assert f"{count} costly decision" in text and "of winning chance. " in text
    desk.act("course", f"puzzles/{GAME}/own").act("help")
    assert f"{count} costly decision" not in desk.act("page", "better").page.text


def test_a_finished_game_is_reviewed_once_in_steps_and_its_costly_decisions_become_puzzles(
    home, short_reviews
):
    desk = finish(begun())
    running = begun(desk.act("page", "home")).app.table.autosave.id
    assert "Reviewing 1 game" in desk.act("page", "better").page.text
    assert "data-tick" not in desk.act("stop").page.elements[0] and Results(GAME).games[0].lost is None
    desk.act("review-all").finish_work()
    lost = Results(GAME).games[0].lost
    assert "data-tick" not in reloaded(desk).page.elements[0]

    file = home / f"results/0-{GAME}.json"
    stored = json.loads(file.read_text())
    file.write_text(json.dumps(stored | {"games": [stored["games"][0] | {"lost": None}]}))
    mistakes = desk.act("review", "1").finish_work().app.what_if.current_study.tab.complete.mistakes
    assert Results(GAME).games[0].lost == lost
    assert mistakes and sum(lost.values()) == pytest.approx(
        sum(m.played.loss.value for m in mistakes), abs=1e-3
    )
    assert len(OwnPuzzles(Progress(), GAME).waiting) == len(mistakes)
    assert desk.app.table.autosave.id == running and status(desk).startswith("Rated")


@pytest.mark.parametrize(
    "damage", [{"rating": [1, 0]}, {"rating": ["x", 1]}, {"games": [{}]}, {"games": {}}, {"format": 2}]
)
def test_a_damaged_file_is_named_and_never_overwritten(home, damage):
    with_sample(home)
    file = home / f"results/0-{GAME}.json"
    file.write_text(content := json.dumps(json.loads(file.read_text()) | damage))
    desk = Desk().act("play-now")
    Results(GAME).add(desk.playback.game, "a1", is_rated=True)
    assert f"0-{GAME}.json can’t be used" in desk.act("page", "better").page.text
    assert file.read_text() == content and len(Results(GAME).games) == 1
