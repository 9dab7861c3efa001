"""The dialog that makes a lesson file of the decision on the screen."""

from mcnb.core.text import Text
from mcnb.ui.actions import Form
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button, field
from mcnb.ui.what_if import say
from mcnb.ui.what_if.open_study import OpenStudy

_LONGEST = 500  # letters


def question_offer() -> Content:
    """Among the ways to save."""
    label = [el("strong", say("question")), el("small", say("question.offer"))]
    return el(".exports", button(".export", label, "dialog", "question"))


def question_form(page: OpenStudy) -> Content:
    game = page.study.game
    if game.seat_to_move is None:
        return el("p", say("question.over"))
    fields = [
        field(
            say(f"question.field.{key}"),
            el("input", type="text", name=f"question-{key}", placeholder=usual, maxlength=_LONGEST),
            wide=True,
        )
        for key, usual in _usual_words(page).items()
    ]
    return [
        el("p", say("question.about", name=game.tree.narrator.names[game.seat_to_move])),
        el(".question-fields", fields),
        el(".buttons", button(".primary", say("question.make"), "question-export")),
        el("p.note", say("question.use")),
    ]


def question_of(page: OpenStudy, form: Form, lang: str) -> tuple[str, bytes]:
    """The file's name and content. A field that is left empty gets the words that it shows."""
    from mcnb.course.own.question import question_file  # the first page needs no lessons
    from mcnb.course.own.words import slug

    words = {
        key: str(form.get(f"question-{key}", "")).strip()[:_LONGEST] or (usual.text(lang) if usual else "")
        for key, usual in _usual_words(page).items()
    }
    study = page.study
    first_table = study.origin and study.origin.game.tree.start
    return f"{slug(words['title'])}.toml", question_file(study.game, first_table=first_table, **words)


def _usual_words(page: OpenStudy) -> dict[str, Text | None]:
    game = page.study.game
    name, round = game.tree.narrator.names[game.seat_to_move or 0], max(game.state.round, 1)
    return {
        "title": say("question.title", name=name, round=round),
        "text": None,
        "question": say("question.asked", name=name),
    }
