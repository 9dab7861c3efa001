"""The notebook of a lesson: the lesson itself, its rules, and a few lines of code to change."""

from collections.abc import Collection
from typing import NamedTuple

from authoring.notebook import Notebook, cells, say
from mcnb.core.registry import ENGINES
from mcnb.core.text import Text
from mcnb.games.million_club.engine import components
from mcnb.games.million_club.lessons.intrigues import INTRIGUES
from mcnb.ui.boards import board_of


class Topic(NamedTuple):
    game: str
    name: str
    title: Text
    about: Text
    rules: Collection[str] = ()


def lesson_notebook(topic: Topic, lang: str) -> Notebook:
    notebook = Notebook(topic.title, lang)
    notebook.markdown(f"# {notebook(topic.title)}", topic.about, say("run"))
    notebook.first_code(f'mcnb.Lesson("{topic.name}", lang=lang)')
    rulebook = board_of(topic.game).rulebook(ENGINES[topic.game].printed_rules)
    if rules := [rule for rule in rulebook if rule.id in topic.rules]:
        entries = [say("rule", id=rule.id, title=rule.title, body=rule.body) for rule in rules]
        notebook.markdown(notebook.heading("rules"), notebook.bullets(entries))
    notebook.markdown(notebook.heading("try"))
    script = "intrigue" if topic.name in (lesson.name for lesson in INTRIGUES) else topic.name
    for key, source in cells(script).items():
        notebook.markdown(say(f"cell.{script}.{key}"))
        is_card = topic.name in components.INTRIGUES
        notebook.code(source.replace('card = "racket"', f'card = "{topic.name}"') if is_card else source)
    return notebook
