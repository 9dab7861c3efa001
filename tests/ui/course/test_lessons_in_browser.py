"""Every lesson's page in one visit to the dashboard, in real Chromium."""

from playwright.sync_api import expect

from mcnb.games.million_club.lessons import CORE, EXTRA
from tests.course.lessons.learner import right_acts
from tests.course.million_club.lessons.answers import ANSWERS
from tests.ui.browsing import answered, click, move

SCROLLS = """[document.documentElement, ...document.querySelectorAll(".lesson, .words")].some(
  (each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)"""


def answer_by_keyboard(page, answer):
    for act, value in right_acts(answer):
        if act == "move":
            page.locator(move(value)).first.focus()
        else:
            expect(page.locator("[name=answer]")).to_be_focused()
            page.keyboard.type(value)
        answered(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator(".verdict.right")).to_be_visible()
    expect(page.locator("[data-act=next]")).to_be_focused()


def test_every_other_lesson_opens_and_takes_an_answer(open_dashboard):
    page = open_dashboard("course=lesson/first-round")
    page.locator(".barred").click(force=True)
    expect(page.locator(".preview")).to_contain_text("Lobby is closed in round 1.")
    click(page, move("place colonies"))
    expect(page.locator(".verdict.wrong")).to_contain_text("That disc sells colonies.")
    click(page, ".disc >> nth=4")
    expect(page.locator(move("place industries"))).to_be_visible()

    for lesson in reversed((*CORE, *EXTRA)[::-2]):  # all of them are walked without a browser
        click(page, "header [data-value=course]")
        answered(page, page.locator(f'[data-value="lesson/{lesson.name}"]').last.click)
        expect(page.locator(".turn h2")).to_have_text(str(lesson.title))
        answer_by_keyboard(page, ANSWERS[lesson.name][0])
        assert not page.evaluate(SCROLLS), lesson.name

    answered(page, lambda: page.keyboard.press("Enter"))
    page.set_viewport_size({"width": 390, "height": 740})
    page.reload()
    expect(page.locator(".question")).to_have_text(str(EXTRA[-1].steps[1].question))
    for part in (".question", "[name=answer]", ".industry.marked"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)

    page = open_dashboard("course=lesson/dumping/1")
    click(page, move("pick dumping"))
    click(page, '.player.own [data-value="raw-materials:2"]')
    expect(page.locator(".card.selected")).to_contain_text("Raw materials")
    expect(page.locator(move("swap raw-materials:2 for Blue factories:3"))).to_be_visible()

    # A narrow window scrolls to the choice without a touch screen too.
    page = open_dashboard("course=lesson/africa-rivals/7")
    expect(page.locator(move("stake 0"))).to_be_in_viewport(ratio=1)
