"""Ask the class."""

from tests.classroom.rooms import AtOnce, Never, csv_sheets, names
from tests.games.tables import player, position_text

# The last pawn of the game. Factories pay 12 - 1 = 11 M, and Transport costs as much.
LAST_PAWN = position_text(
    player("raw-materials:1", cash=1),
    player("factories:4 factories:4 factories:4 transport:1", cash=1),
    round=9,
    start_player="Yellow",
    moves=["place colonies", "place colonies", "place industries"],
).encode()


def ask_position(site):
    site.teacher.act("page", "ask").act("open", "last.toml", file=LAST_PAWN)
    return site.phones.values()


def tallied(window):
    return {each["data-option"]: each["style"] for each in window.page.elements if "data-option" in each}


def test_answers_are_tallied_live_and_can_be_changed_until_the_reveal(site):
    site.open().join(*names(4))
    first, second, third, fourth = ask_position(site)
    projector = site.teacher_window(page="projector")
    assert "what should Blue do?" in first.page.text
    for phone in (first, second, third, fourth):
        phone.act("move", "place exchange transport")
    first.act("move", "place exchange factories")
    assert tallied(site.teacher) == {
        "place exchange transport": "--share:75%",
        "place exchange factories": "--share:25%",
    }
    assert not tallied(projector) and "4 of 4 have answered" in projector.page.texts
    turn = second.turn
    site.teacher.act("reveal")
    assert second.act("move", "place exchange factories", turn=turn).notice
    assert tallied(projector)["place exchange transport"] == "--share:75%"


def test_an_answer_that_is_no_option_is_refused(site):
    site.open().join("Ann")
    (phone,) = ask_position(site)
    assert phone.act("move", "place lobby factories").notice and not site.room.question.answers


def test_the_advisor_is_heard_only_after_the_reveal_and_the_favourite_is_played_out(site):
    site.open().join("Ann")
    (phone,) = ask_position(site)
    phone.act("move", "place exchange transport")
    assert "wins" not in site.teacher.page.text and "advisor" not in phone.page.text
    site.teacher.act("reveal")
    assert "wins" in site.teacher.page.text and "advisor" in phone.page.text
    projector = site.teacher_window(page="projector")
    site.teacher.act("play-out", site.teacher.page.values("play-out")[-1])
    assert "Blue goes to Exchange, Transport" in projector.page.texts
    for _ in range(60):
        site.teacher.act("step", "on")
    assert site.room.question.playout.masked_steps[site.room.question.playout.cursor].event.rule == "MC-9.8"
    assert projector.charts


def test_tables_wait_for_a_question_and_an_answer_is_never_a_move(site):
    table = site.start("Ann", "Ben", size=2, seconds=10)
    phone = site.at(table, table.game.seat_to_move)
    ask_position(site)
    turn = phone.turn
    site.wait(30)
    site.teacher.act("end-question")
    assert phone.act("move", "place industries", turn=turn).notice and table.moves == 0
    assert "place intrigue" in phone.moves


def test_a_labs_prediction_is_settled_by_its_experiment(site):
    site.open().join("Ann", "Ben")
    site.teacher.act("page", "ask").act("ask-lab", "supply-chains")
    ann, ben = site.phones.values()
    options = site.room.question.options
    right = next(
        key for key, text in options.items() if "Transport" in str(text)
    )  # the customer of factories
    ann.act("answer", right)
    ben.act("answer", next(key for key in options if key != right))
    site.restart()
    site.teacher.act("page", "ask").act("reveal")
    assert "bears that out" in site.phones["Ann"].page.text
    assert "The experiment says: Transport" in site.phones["Ben"].page.text
    assert site.teacher.charts
    rows = csv_sheets(site.teacher.download("csv"))["answers"]
    assert [(row["wording"], row["right_answer"], row["is_right"]) for row in rows] == [
        (str(options[row["answer"]]), str(options[right]), mark) for row, mark in zip(rows, "10", strict=True)
    ]


def test_a_position_from_bots_is_one_with_a_choice(site):
    phone = site.open().join("Ann")
    site.teacher.act("page", "ask").act("example", "million-club")
    assert len(phone.moves) > 1


def test_a_removed_students_answer_leaves_the_tally(site):
    site.open().join("Ann", "Ben")
    for phone in ask_position(site):
        phone.act("move", "place industries")
    site.room.remove(site.room.roster.get(1))
    assert "1 of 1 have answered" in site.teacher.page.texts


def test_a_student_who_comes_back_on_another_phone_keeps_the_later_answer_and_counts_once(site):
    site.start("Dora")
    site.teacher.act("page", "ask").act("ask-lab", "supply-chains")
    old, new, *_ = site.room.question.options
    site.phones["Dora"].act("answer", old).app.leave()
    again = site.join("dora").act("answer", new)
    site.teacher.act("page", "tables").act("welcome-back")
    assert f"Your answer: {site.room.question.options[new]}" in again.page.text
    site.restart()
    sheets = csv_sheets(site.teacher.download("csv"))
    assert [(row["student"], row["answer"]) for row in sheets["answers"]] == [("1", new)]
    assert [(row["student"], row["removed"]) for row in sheets["students"]] == [("1", "0")]


def test_the_export_waits_for_the_right_answers(site):
    phone = site.open().join("Ann")
    site.server.background = Never()
    site.teacher.act("page", "ask").act("ask-lab", "supply-chains")
    phone.act("answer", next(iter(site.room.question.options)))
    assert not site.teacher.act("page", "debrief").act("dialog", "data").page.values("export")
    site.server.background = AtOnce()
    assert site.teacher.page.values("export")
