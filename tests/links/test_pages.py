"""Share and Open, without a browser."""

import html
import re
import shutil
from pathlib import Path

import pytest

import mcnb
from examples.commons.commons import SPEC as COMMONS
from mcnb.core import files, links
from mcnb.core.registry import GAMES
from mcnb.ui.links import site_address
from tests.games.tables import complaint
from tests.links.tables import SITE, decoded, known, link, play_on, played
from tests.links.test_games import SAMPLES, position
from tests.ui.desk import Desk, Page, reloaded

COURSE = Path(__file__).parents[2] / "examples/course"


def at_table(game):
    desk = Desk(game, [None if seat == game.seat_to_move else "random" for seat in range(len(game.players))])
    desk.app.site = SITE
    return desk


def shown_link(desk):
    return html.unescape(re.search(r"<textarea[^>]*readonly[^>]*>([^<]*)", desk.page.html)[1])


def shared(desk, **choices):
    desk.act("share")
    if choices:
        desk.act("share-choice", **{f"share-{key}": value for key, value in choices.items()})
    return shown_link(desk)


def opened(text, desk=None):
    return (desk or Desk()).act("fragment", text.partition("#")[2])


def test_the_kit_asks_once_for_the_site_and_never_takes_a_token():
    desk = Desk(played(moves=5)).act("share").act("keep-site", site="http://127.0.0.1:8866/?token=secret")
    assert "for you alone" in desk.page.text and "secret" not in desk.page.html
    desk.act("keep-site", site=f"{SITE}index.html?lang=de#x")
    assert shown_link(desk).startswith(f"{SITE}#mcnb.game.1.")
    assert shared(Desk(played(moves=5))) == shown_link(desk)
    assert mcnb.link("exchange").startswith(SITE)
    assert (files.home() / "site.txt").read_text() == f"{SITE}\n"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "site",
        "javascript:alert(1)",
        "file:///x",
        "ftp://example.org",
        "https://ann:pw@example.org",
        "https://a b.org",
        "http://x:y",
        "http://localhost:8866/?game=1",
        None,
    ],
)
def test_what_is_no_sites_address_is_refused(typed, monkeypatch):
    monkeypatch.setenv("SERVER_PORT", "8866")
    assert complaint(lambda: site_address.keep(typed)) and not site_address.kept()


def test_the_manuals_example_runs():
    page = (Path(__file__).parents[2] / "docs/links.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert site_address.kept() == SITE


def test_all_cards_are_a_choice_that_is_not_remembered():
    desk = at_table(game := played())
    usual = shared(desk)
    assert decoded(usual)["seat"] == game.seat_to_move and "The link as a QR code" in desk.page.html
    assert decoded(shared(desk, cards="everything"))["seed"] == game.seed
    assert "can see every hidden card" in desk.page.text
    assert shared(desk.act("close")) == usual


def test_a_position_is_the_moment_on_the_screen_and_the_whole_game_goes_on_to_the_present():
    desk = at_table(game := played()).act("look", "40")
    earlier, whole = mcnb.load(shared(desk)), mcnb.load(shared(desk, extent="game"))
    assert (len(earlier.events), len(whole.events)) == (len(game.at(event=40).events), len(game.events))


def test_a_plug_ins_game_is_shared_too(request):
    request.addfinalizer(GAMES.reset)
    mcnb.register(COMMONS)
    game = play_on(mcnb.new_game("commons", seed=5), mcnb.bot("random", seed=1), 9)
    desk = opened(shared(at_table(game)))
    assert known(desk.playback.game, None) == known(game, None) and desk.playback.game.seed != game.seed


def test_a_link_opens_beside_the_stored_game_and_a_reload_goes_on_from_it():
    game, visitor = played(), Desk(played(moves=5)).act("dismiss")
    before, player = visitor.app.table.autosave.id, game.decision.player
    opened(shared(at_table(game)), visitor)
    assert known(visitor.playback.game, player) == known(game, player)
    assert visitor.playback.humans == [game.seat_to_move] and "made up to fit" in visitor.page.text
    visitor.act("move", game.decision.options[0])
    assert reloaded(visitor).playback.game.as_save() == visitor.playback.game.as_save()
    assert len(visitor.act("reopen", before).playback.game.tree.nodes) == 6


def test_lines_on_imagined_cards_arrive_whole_and_owe_nothing_to_the_real_ones():
    def studied(colony, seed):
        desk = at_table(mcnb.load(position(colony, seed))).act("what-if")
        desk.act("bot", "round").finish_work().act("go", "0").act("move", "place intrigue")
        desk.app.what_if.current_study.study.game.comment = "<script>x</script>"
        return desk

    made = shared(desk := studied("asia", 3), extent="game")
    assert made == shared(studied("oceania", 4), extent="game")
    assert decoded(shared(desk, cards="everything"))["seat"] == 0
    visitor = reloaded(opened(made))
    ours, theirs = (each.app.what_if.current_study.study for each in (desk, visitor))
    assert theirs.is_imagined and theirs.game.as_save() == ours.game.as_save()
    assert known(mcnb.load(made), "Ann") == known(ours.game, "Ann")
    assert "<script>" not in visitor.page.html and "&lt;script&gt;x" in visitor.page.html


def test_cards_that_an_earlier_release_imagined_from_the_seed_stay_behind():
    desk = at_table(game := played(moves=40)).act("what-if")
    study = desk.app.what_if.current_study.study
    study.game = study.origin.view().imagine(123_456)
    assert decoded(shared(desk))["seed"] != 123_456
    assert known(mcnb.load(shown_link(desk)), None) == known(game, None)


def test_a_question_keeps_the_seats_memory_and_travels_in_a_short_link():
    game, bot = played(), mcnb.bot("standard", seed=1)
    while game.decision.kind != "colonies":
        game.play(bot(game.view()))
    desk = at_table(game).act("what-if").act("question-export", **{"question-title": "<b>Buy?</b>"})
    made = shared(desk)
    visitor = reloaded(opened(made))
    view = visitor.app.course.page.run.attempt.step_run.view()
    assert ([each.text() for each in view.events], view.position()) == known(game, None)[:2]
    assert len(made) < 1249  # a QR code of version 20
    assert "<b>Buy" not in visitor.page.html and "<b>Buy?</b>" in visitor.page.text


def test_a_lesson_file_travels_with_the_files_that_it_names(tmp_path):
    folder = shutil.copytree(COURSE, tmp_path / "course")
    made, lesson = link(folder / "margins.toml"), mcnb.teach.read_lesson(folder / "margins.toml")
    shutil.rmtree(folder)
    arrived = opened(made).app.course.page.run.lesson
    assert (arrived.title, arrived.position) == (lesson.title, lesson.position)
    assert [each.question for each in arrived.steps] == [each.question for each in lesson.steps]


def test_a_lab_travels_with_its_settings_but_not_the_prediction():
    desk = Desk().act("course", "lab/supply-chains/transport=4/guess=nobody")
    desk.app.site = SITE
    assert shared(desk) == link("supply-chains", settings={"transport": 4})
    assert opened(shown_link(desk)).app.course.path == "lab/supply-chains/transport=4"
    assert opened(link("supply-chains"), desk).app.course.path == "lab/supply-chains"


@pytest.mark.parametrize("sample", SAMPLES["course"], ids=lambda each: each["path"])
def test_a_link_of_format_1_into_the_course_opens(sample):
    assert opened(sample["link"]).app.course.path.startswith(sample["path"])


@pytest.mark.parametrize(
    ("kind", "data", "words"),
    [
        ("lesson", {"name": "<b>"}, "doesn’t have"),
        ("lesson", {"name": "x", "file": {"steps": [None]}}, "damaged"),
        ("lesson", {"name": "x", "file": {"position": "secret.toml", "steps": []}}, "secret.toml"),
        ("lab", {"name": "supply-chains", "settings": {"class": "7b"}}, "class"),
        ("lab", {}, "damaged"),
        ("tournament", {}, "newer mcnb"),
    ],
)
def test_a_link_that_cannot_be_opened_leaves_the_page_as_it_is(kind, data, words):
    desk = Desk(played(moves=5)).act("dialog", "open")
    desk.act("open-link", pasted=links.pack(links.Kind(kind), data))
    assert (desk.app.showing, desk.app.dialog) == ("play", "open")
    assert words in desk.page.text and "<b>" not in desk.page.html


def test_a_link_that_is_too_long_for_a_qr_code_says_so():
    game = played(moves=5)
    game.comment = "".join(chr(0x4E00 + n * n % 9973) for n in range(1000))
    desk = at_table(game)
    assert mcnb.load(shared(desk, extent="game")).comment == game.comment
    assert "too long for a QR code" in desk.page.text and "The link as a QR code" not in desk.page.html


@pytest.mark.parametrize("name", ["million-club", "imperial-2030", "heart-of-africa"])
def test_a_picture_is_the_same_for_two_games_that_look_the_same_to_the_seat(name):
    def picture(game, cards):
        desk = at_table(game).act("share").act("share-choice", **{"share-cards": cards})
        ((file, content),) = desk.act("picture-export").downloads.items()
        assert file == f"{name}-round-{game.state.round}.png"
        return Page(content.decode())

    game = played(name, moves=40)
    twin = mcnb.load(link(game, game.players[1]))
    assert picture(game, "1").html == picture(twin, "1").html
    assert (picture(game, "everything").text != picture(twin, "everything").text) == (name != "imperial-2030")
