"""Homework in a browser, from the teacher's form to the marks. The site's tests call it on their page."""

import openpyxl
from playwright.sync_api import expect

from mcnb.homework.finding import read_code
from tests.homework.students import QUESTION, handed_in, marked, right_tries
from tests.ui.browsing import MOVES, answered, choose, click


def three_students(page, folder):
    """One clicks through it. The two others' hand-ins are made on CPython, and marked in the browser."""
    page.set_viewport_size({"width": 390, "height": 760})
    link = _set(page, folder)
    assignment = read_code(link)
    (handed := folder / "class" / "week 1").mkdir(parents=True)
    _do(page, link, assignment)
    with page.expect_download() as caught:
        page.click("[data-act=export]")
    caught.value.save_as(handed / caught.value.suggested_filename)
    (own,) = marked(read_code(page.input_value(".copy-box textarea"))).students
    assert (own.name, own.done, own.right) == ("Jürgen Groß", 3, 1)

    (handed / "ann.txt").write_bytes(handed_in(assignment, "Ann").as_file()[1])
    click(page, "header [data-value=course]")
    click(page, "[data-value=collect]")
    _drop(page, folder / "class")
    page.fill("[name=codes]", handed_in(assignment, "Ben", slips=1).code)
    page.click("[data-act=paste]")
    expect(page.locator("tbody th")).to_have_text(["1 Ann", "2 Ben", "3 Jürgen Groß"])
    with page.expect_download() as caught:
        page.click("[data-value=xlsx]")
    caught.value.save_as(folder / "marks.xlsx")
    book = openpyxl.load_workbook(folder / "marks.xlsx")
    assert [row[2:4] for row in book["grid"].values] == [("done", "right"), (3, 2), (3, 0), (3, 1)]
    assert {row[2] for row in book["debrief"].values} == {"games", 3}


def _set(page, folder):
    click(page, "header [data-value=home]")
    click(page, "[data-act=game][data-value=million-club]")
    click(page, "[data-value=homework]")
    choose(page, "'practice.exchange'", "1")
    (folder / "seven.toml").write_text(QUESTION)
    answered(page, lambda: page.set_input_files("[data-upload=question]", folder / "seven.toml"))
    click(page, "[name=plays]")
    choose(page, "players", "2")
    page.fill("[name=last-round]", "1")
    page.click("[data-act=set]")
    expect(page.locator("dialog svg")).to_be_visible()
    return page.input_value("dialog textarea")


def _do(page, link, assignment):
    page.evaluate("(link) => { location.hash = new URL(link).hash }", link)
    page.fill("[name=student]", "Jürgen Groß")
    answered(page, lambda: page.press("[name=student]", "Enter"))
    click(page, ".following .primary")
    (step,) = assignment.tasks[0].dealt(assignment.deal("Jürgen Groß", 0)).lesson.steps
    for answers in ([right_tries(step)[0][1]], ["5", "7"]):
        for answer in answers:
            page.fill("[name=answer]", answer)
            click(page, "button[data-act=answer]")
        page.wait_for_selector(".mcnb:not([data-tick]) .verdict.right")
        click(page, ".onward[data-act=course]")
    choose(page, "pace", "instant")
    while page.wait_for_selector(f"{MOVES}, dialog") and not page.locator("dialog").count():
        answered(page, lambda: page.locator(MOVES).first.press("Enter"))
    click(page, "dialog [data-act=course]")
    expect(page.locator(".count")).to_have_text("3 of 3 done")


def _drop(page, folder):
    """As from a file manager."""
    session = page.context.new_cdp_session(page)
    dragged = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for stage in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": stage, "x": 150, "y": 150, "data": dragged})
