"""Several people on one computer."""

import shutil
from pathlib import Path

import pytest

from mcnb.core.storage import FolderStorage
from mcnb.course.people import FIRST, People, acting
from mcnb.course.progress import Progress
from mcnb.course.results import Results
from mcnb.games.crown.ui.start import FOLDER as CROWN
from mcnb.ui.autosave import Autosave
from tests.ui.desk import Desk, reloaded

SAMPLES = Path(__file__).parents[1] / "course" / "samples"


def add(desk, name):
    return desk.act("dialog", "people").act("person-add", **{"new-person": name})


def person(desk):
    return desk.app.chooser.person


def answer(desk):
    return desk.act("course", "lesson/exchange").act("answer", answer="5")


def test_what_was_stored_before_is_the_first_persons_and_what_was_put_aside_can_be_brought_back(home):
    for name in ("progress.json", "progress-1.json"):
        shutil.copy(SAMPLES / "progress-format-1.json", home / name)
    desk = Desk().act("play-now").act("page", "home")
    assert "First person" not in desk.page.text and not (home / "people.json").exists()

    assert not add(desk, "Ben").page.values("reopen") and not Progress().is_done("first-round")
    assert desk.act("person-choose", FIRST).page.values("reopen") and Progress().is_done("first-round")
    assert "Removed (1)" in desk.act("dialog", "people").page.text
    assert "1 of 7 done" in desk.act("person-choose", "1").act("page", "course").page.text
    assert (home / "progress.json").read_bytes() == (SAMPLES / "progress-format-1.json").read_bytes()


def test_format_1_of_the_list_opens(home):
    shutil.copy(SAMPLES / "people-format-1.json", home / "people.json")
    assert [each.name for each in People().present] == ["Ada", "Ben"]
    assert "Games of Ben" in Desk().page.text


def test_two_tabs_keep_their_own_people_also_after_a_reload():
    first, second = Desk(), add(Desk(), "Ben")
    first = answer(reloaded(first))
    assert Progress(FIRST).tallies and not Progress(person(second)).tallies

    before = Progress(FIRST).tallies
    Desk().act("person-choose", FIRST)
    answer(reloaded(second))
    assert Progress(FIRST).tallies == before == Progress(person(second)).tallies


def test_games_and_studies_are_listed_for_whoever_began_them():
    desk = add(Desk(), "Ben")
    ben, game = person(desk), desk.act("play-now").app.table.autosave.id
    assert not desk.act("page", "home").act("person-choose", FIRST).page.values("reopen")
    assert desk.playback is None and "game=&" in desk.address
    assert desk.act("person-choose", ben).page.values("reopen") == [game]


def test_a_coached_game_counts_for_the_person_who_began_it():
    desk = add(Desk(), "Ben").act("course", "lesson/coached-game")
    other = Desk().act("person-choose", FIRST).act("reopen", desk.app.table.autosave.id)
    assert other.playback.coach.progress.person == person(desk)


def test_a_removed_person_comes_back_with_everything():
    desk = answer(add(Desk(), "Ben")).act("page", "home")
    ben = person(desk)
    desk.act("dialog", "people").act("person-remove", ben)
    assert person(desk) == person(Desk()) == FIRST and not desk.page.values("person-remove")
    assert "can’t be removed" in desk.act("person-remove", FIRST).page.text
    assert "among the removed" in add(desk, "ben").page.text
    assert person(desk.act("person-choose", ben)) == ben and Progress().tallies


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "Type a name"), ("BEN", "already"), ("erste person", "already"), ("x" * 41, "longer")],
)
def test_a_bad_name_is_refused_in_the_dialog(name, cause):
    desk = add(add(Desk(), "Ben"), name)
    assert desk.app.dialog == "people" and cause in desk.page.text and len(People().present) == 2


def test_a_name_can_be_changed_and_stays_text():
    desk = add(Desk(), "Ben").act("dialog", "people")
    page = desk.act("person-rename", person(desk)).page
    assert [each["name"] for each in page.elements if "autofocus" in each] == ["person-name"]
    desk.act("person-name", **{"person-name": "<b>{x}"})
    assert "Games of <b>{x}" in reloaded(desk).page.text


def test_an_address_from_another_computer_opens_for_the_last_person():
    ben, desk = person(add(Desk(), "Ben")), Desk()
    desk.app.go_to({"person": "../x"})
    assert person(desk) == ben


def test_a_damaged_list_is_named_and_stays_and_nobodys_progress_is_mixed_up(home):
    desk = answer(add(Desk(), "Ben"))
    (home / "people.json").write_text("{")
    assert person(reloaded(desk)) == person(desk)
    assert "people.json can’t be used" in add(Desk(), "Cleo").act("dialog", "people").page.text
    assert (home / "people.json").read_text() == "{" and not Progress().tallies


def stored(home):
    return {path: path.read_bytes() for path in home.rglob("*.json") if path.name != "people.json"}


def work(desk):
    """Leaves a file of each kind."""
    game = answer(desk).act("play-now").playback.game
    Results("million-club", person(desk)).add(game, "a1", is_rated=False)
    desk.act("new-position").act("page", "home")
    with acting(person(desk)):
        Autosave(folder=CROWN).write(lambda: b"{}")
    return desk


def erase(desk, id):
    return desk.act("dialog", "people").act("person-ask-erase", id).act("person-erase", id)


@pytest.mark.parametrize("erases_the_first", [False, True])
def test_erasing_asks_first_and_deletes_all_of_that_person_and_nothing_else(home, erases_the_first):
    desk = add(add(Desk(), "Cleo"), "Ben")
    ben = person(desk)
    gone, staying = (FIRST, ben) if erases_the_first else (ben, FIRST)
    work(desk.act("person-choose", staying))
    for name in ("class-a1-1", "my-evening"):
        (home / "games" / f"{name}.json").write_text("{}")
    others = stored(home)
    work(desk.act("person-choose", gone)).act("person-remove", gone)
    everything = stored(home)
    assert {path.parent.name for path in everything.keys() - others} == {
        home.name,
        "games",
        "results",
        "what-if",
        CROWN,
    }

    assert "can’t be undone" in desk.act("person-erase", gone).act("person-ask-erase", gone).page.text
    desk.act("dialog", "people").act("person-erase", gone)
    assert stored(home) == everything
    assert "Removed" not in erase(desk, gone).page.text and stored(home) == others
    assert gone not in People().everyone and len(People().present) == 2 and person(Desk()) != gone


def test_nobody_is_erased_who_was_brought_back_meanwhile_or_only_seems_removed(home):
    desk = answer(add(Desk(), "Ben"))
    ben, before = person(desk), stored(home)
    desk.act("person-remove", ben).act("person-ask-erase", ben)
    Desk().act("person-choose", ben)
    assert "nothing was erased" in desk.act("person-erase", ben).page.text
    (home / "people.json").write_text("{")
    assert "can’t be used" in erase(desk, ben).page.text and stored(home) == before


def test_a_person_whose_files_cannot_be_deleted_stays_among_the_removed(monkeypatch):
    def refuse(storage, name):
        raise PermissionError(13, "Permission denied")

    desk = answer(add(Desk(), "Ben"))
    ben = person(desk)
    monkeypatch.setattr(FolderStorage, "delete", refuse)
    assert "Not all files of Ben" in erase(desk.act("person-remove", ben), ben).page.text
    assert People().everyone[ben].name == "Ben"


def test_a_tab_whose_person_was_erased_says_so_and_stores_no_more_for_them(home):
    tab = add(Desk(), "Ben").act("play-now").act("skip")
    ben, move = person(tab), tab.playback.game.decision.options[0]
    erase(Desk().act("person-remove", ben), ben)
    assert "has been erased" in tab.act("move", move).notice
    assert (person(tab), tab.app.showing, stored(home)) == (FIRST, "home", {})
