"""Getting into a class, and back into it."""

import pytest

from mcnb.classroom import roster, state
from mcnb.games.million_club.lessons.primer import PRIMER
from mcnb.serve.plain.rate_limiter import RateLimiter
from tests.classroom.rooms import names
from tests.games.tables import ODD_NAMES


def joined(site):
    return [student.name for student in site.room.roster]


def test_the_qr_codes_address_spares_typing_the_code(site):
    site.open()
    fields = lambda phone: [each["name"] for each in phone.page.elements if each["tag"] == "input"]  # noqa: E731
    assert fields(site.phone()) == ["code", "name"]
    scanned = site.phone(code=site.room.code)
    assert fields(scanned) == ["name"]
    assert "You’re in as Ann." in scanned.act("join", name="  Ann ").page.text


def test_the_code_may_be_typed_as_it_is_shown(site):
    code = site.open().room.code
    assert not site.phone().act("join", code=f" {code[:3]} {code[3:]}", name="Ann").notice


def test_last_weeks_code_is_refused_and_the_name_need_not_be_typed_again(site):
    phone = site.open().phone(code="x").act("join", name="Ann")
    assert "not this class’s code" in phone.notice and not joined(site)
    assert {each["name"]: each.get("value") for each in phone.page.elements if each["tag"] == "input"} == {
        "code": None,
        "name": "Ann",
    }


def test_students_with_one_name_are_told_apart_from_each_other_and_from_bots(site):
    site.open()
    for name in ("Ann", "ann", "A\u200bnn", "Ann 2", "Bot 1", "Ann\ufe0f"):
        site.join(name)
    assert joined(site) == ["Ann", "ann 2", "Ann 3", "Ann 2 2", "Bot 1 2", "Ann\ufe0f 4"]


@pytest.mark.parametrize(
    ("name", "cause"), [(" \u202e\u3164 ", "type a name"), ("x" * 25, "longer than 24"), ("a\0b", "a b")]
)
def test_a_name_that_cannot_be_is_refused_with_the_cause(site, name, cause):
    assert cause in site.open().join(name).notice
    assert not joined(site)


def test_names_stay_text_on_every_page_and_can_play(site):
    site.start(*ODD_NAMES, "pass", "#1", "Blau", size=6, rounds=2)
    site.finish()
    projector = site.teacher_window(page="projector")
    pages = [site.teacher.page, *(phone.page for phone in site.phones.values())]
    pages += [projector.act("choose", projected=shown).page for shown in ("join", "1", "2", "3")]
    assert all("<b>O" not in page.html for page in pages)
    assert set(ODD_NAMES) <= set(site.teacher.page.texts) & set(pages[-4].texts)


def test_a_key_leads_back_to_the_same_seat_and_no_other_does(site):
    table = site.start("Ann", "Ben")
    again = site.phone(site.keys["Ben"])
    assert again.app.member.place == site.phones["Ben"].app.member.place == (table, table.names.index("Ben"))
    for key in ("", site.keys["Ben"][:-1], site.room.roster.get(2).key_hash, "2"):
        assert site.phone(key).app.member.student is None
    assert len(site.keys["Ben"]) >= 32 and site.keys["Ann"] != site.keys["Ben"]


def test_wrong_codes_are_limited_by_address_and_seats_are_not_affected(site, monkeypatch):
    monkeypatch.setattr(state, "WRONG_CODE_SECONDS", 10**9)
    site.open().join("Ann")
    guesser = site.phone()
    for _ in range(state.WRONG_CODES):
        assert "not this class’s code" in guesser.act("join", code="x", name="Eve").notice
    assert "Too many wrong codes" in guesser.act("join", code=site.room.code, name="Eve").notice
    assert site.phone(site.keys["Ann"]).app.member.student
    assert not site.phone(origin="192.0.2.8").act("join", code=site.room.code, name="Ben").notice


def test_an_allowance_comes_back_evenly():
    now = [0.0]
    rate = RateLimiter(4, 8, lambda: now[0])
    assert [rate.take() for _ in range(5)] == [True] * 4 + [False]
    now[0] = 2
    assert [rate.take(), rate.take()] == [True, False]
    now[0] = 1000
    assert rate.left == 4


def test_a_full_or_locked_class_says_so(site, monkeypatch):
    monkeypatch.setattr(roster, "MAX_STUDENTS", 3)
    site.open().teacher.act("lock", lock=True)
    assert "closed the class to newcomers" in site.join("Ann").notice
    site.teacher.act("lock", lock=False)
    assert site.join(*names(4)).notice == "The class is full: it takes 3 students."


def test_a_phone_that_comes_before_the_class_opens_waits_for_it(site):
    phone = site.phone()
    assert "No class is open" in phone.page.text
    site.open()
    assert phone.page.values("join")


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_primer_can_be_gone_through_and_stores_nothing(site, home, lang):
    phone = site.open().join("Ann").act("lang", lang)
    for _ in PRIMER.steps:
        phone.act("help").act("help").act("next")
    assert "rules" in phone.page.values("page") and phone.app.primer.run.is_finished
    assert [each.name for each in home.iterdir()] == ["classes"]


def test_the_primer_is_short():
    words = sum(len(f"{step.text} {step.question}".split()) for step in PRIMER.steps)
    assert len(PRIMER.steps) <= 14 and words < 450


def test_the_primer_keeps_its_step_over_a_reload_and_gives_way_to_the_game(site):
    phone = site.open().join("Ann").act("help").act("help").act("next")
    assert "step=2" in phone.page.elements[0]["data-address"]
    again = site.phone(site.keys["Ann"], step="2", page="primer")
    assert "Seats fill in order" in again.page.text
    site.teacher.act("start")
    assert "Round 1 of 3" in again.page.text and "Seats fill in order" not in again.page.text


def test_students_who_lost_their_keys_get_their_seats_back_at_the_teachers_word(site):
    table = site.start("Ann", "Ben", "Cem")
    seats, old_key = [*table.seats], site.keys["Ann"]
    for name in ("Ann", "Ben"):
        site.phones[name].app.leave()
    ann, ben, cem = site.join("ann"), site.join("Ben"), site.join("Cem")
    assert not ann.app.member.place and "Give all 2 their old seats" in site.teacher.page.texts
    site.teacher.act("welcome-back")
    assert all("Round 1 of 3" in phone.page.texts for phone in (ann, ben)) and not ann.notice
    assert table.seats == seats and site.room.waiting == [cem.app.member.student]
    site.restart()
    assert site.phones["ann"].app.member.student.name == "Ann" and not site.phone(old_key).app.member.student


def test_one_phone_keeps_its_seats_in_two_classes(site):
    site.start("Ann")
    first, phone = site.room.id, site.phones["Ann"]
    site.open()
    assert phone.act("join", code=site.room.code, name="Annie").app.member.student.name == "Annie"
    site.server.classes.resume(first)
    assert site.phone(phone.app.extras["key"]).app.member.student.name == "Ann"
