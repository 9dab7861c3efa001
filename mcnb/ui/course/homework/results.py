"""A collection on the screen: the grid, the missed rules, the predictions, and what was left out."""

from collections.abc import Sequence

from mcnb.homework.collection import Collection, LeftOut, Student
from mcnb.homework.marking import Mark
from mcnb.homework.tasks import SEAT, Match, Prediction, Task
from mcnb.ui.course.homework import parts, say
from mcnb.ui.course.homework.sheets import rule_titles
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import rule_link

_SIGNS = {"right": "✓", "later": "↻", "shown": "✗", "tried": "…", "other": "!", "": "·"}


def grid(collection: Collection) -> Element:
    assignment = collection.assignment
    titles = [
        el("th", title, title=parts.about(task), scope="col")
        for title, task in zip(assignment.titles, assignment.tasks, strict=True)
    ]
    totals = [
        say("grid.done", count=len(titles)),
        collection.steps and say("grid.right", count=collection.steps),
    ]
    head = [el("th", each, scope="col") for each in (say("grid.student"), *totals) if each]
    remarks = [
        el("li", el("strong", el("bdi", student.name), ", ", title, ": "), remark)
        for student, title, remark in collection.remarks()
    ]
    return el(
        ".marks",
        _table([head, titles], [_row(collection, each) for each in collection.students], "by-task"),
        el("p.note", say("grid.key")),
        bool(remarks) and el("ul.remarks", remarks),
    )


def _row(collection: Collection, student: Student) -> Content:
    cells = [
        el("td", _cell(task, mark), mark.remark and " !", cls=mark.state, title=mark.remark)
        for task, mark in zip(collection.assignment.tasks, student.marks, strict=True)
    ]
    name = el(
        "th", el("span.note", student.number), " ", el("bdi", student.name), scope="row", title=student.place
    )
    return [
        name,
        el("td.total", student.done),
        bool(collection.steps) and el("td.total", student.right),
        cells,
    ]


def _cell(task: Task, mark: Mark) -> Content:
    if isinstance(task, Match) and mark.played:
        score = task.engine.scores(mark.played.state)[SEAT]
        if mark.state == "done":
            return say("grid.score", points=score.total, rank=score.rank)
        return say("grid.unfinished", round=max(mark.played.state.round, 1))
    if isinstance(task, Prediction) and mark.guess:
        number = list(task.lab.prediction.options).index(mark.guess)
        return el("span", _letter(number), title=task.lab.say(f"predict.{mark.guess}"))
    signs = [
        el("span", _SIGNS[step.result], cls=step.result) for step in mark.steps if step.result != "other"
    ]
    return el("span.signs", signs) if mark.state else "–"


def _letter(number: int) -> str:
    return chr(ord("A") + number)


def missed_rules(collection: Collection) -> Content:
    titles, count = rule_titles(collection.assignment), len(collection.students)
    rows: list[Content] = [
        [
            el("th", titles.get(each.rule), " ", rule_link(each.rule), scope="row"),
            el("td", _bar(each.students, count)),
            el("td", say("of", part=each.wrong, whole=each.answers)),
        ]
        for each in collection.missed()
        if each.wrong
    ]
    head = [el("th", say(f"rules.{key}"), scope="col") for key in ("rule", "students", "answers")]
    return _table(head, rows) if rows else el("p", say("rules.none"))


def predictions(collection: Collection) -> Content:
    return [
        _prediction(collection, index, task)
        for index, task in enumerate(collection.assignment.tasks)
        if isinstance(task, Prediction)
    ]


def _prediction(collection: Collection, index: int, task: Prediction) -> Content:
    guesses, answer = collection.guesses(index), collection.borne_out.get(index)
    rows: list[Content] = [
        [
            el("th", _letter(number), " · ", task.lab.say(f"predict.{option}"), scope="row"),
            el("td", _bar(guesses[option], guesses.total())),
            el("td", option == answer and el("strong.right", say("predictions.borne-out"))),
        ]
        for number, option in enumerate(task.lab.prediction.options)
    ]
    is_open = answer is None and index in collection.borne_out
    return el(
        ".asked",
        el("h3", task.title),
        el("p", task.lab.say("predict")),
        _table(None, rows),
        is_open and el("p.note", say("predictions.open")),
    )


def left_out(entries: Sequence[LeftOut]) -> Content:
    rows: list[Content] = [
        [el("th", el("bdi", place), scope="row"), el("td", cause)] for place, cause in entries
    ]
    head = [el("th", say(f"left-out.{key}"), scope="col") for key in ("file", "cause")]
    return _table(head, rows, "causes") if rows else el("p", say("left-out.none"))


def _bar(part: int, whole: int) -> Content:
    return [
        el("meter", value=part, max=max(whole, 1), aria_hidden="true"),
        " ",
        say("of", part=part, whole=whole),
    ]


def _table(head: Content, rows: Sequence[Content], cls: str = "") -> Element:
    body = el("tbody", [el("tr", row) for row in rows])
    return el(".scroll", el("table", head and el("thead", el("tr", head)), body, cls=cls), tabindex=0)
