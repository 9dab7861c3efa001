"""The notebook of a lesson: the lesson itself, its rules, and a few lines of code to change."""

from collections.abc import Collection
from typing import NamedTuple

from mcnb.core.registry import ENGINES
from mcnb.core.text import Text
from mcnb.ui.boards import board_of
from tools.authoring.notebook import Notebook, say
from tools.authoring.sources import Source


class Topic(NamedTuple):
    name: str
    title: Text
    about: Text
    rules: Collection[str] = ()


def lesson_notebook(source: Source, topic: Topic, lang: str) -> Notebook:
    notebook = Notebook(topic.title, lang)
    notebook.markdown(f"# {notebook(topic.title)}", topic.about, say("run"))
    notebook.first_code(f'mcnb.Lesson("{topic.name}", lang=lang)')
    rulebook = board_of(source.game).rulebook(ENGINES[source.game].printed_rules)
    if rules := [rule for rule in rulebook if rule.id in topic.rules]:
        entries = [say("rule", id=rule.id, title=rule.title, body=rule.body) for rule in rules]
        notebook.markdown(notebook.heading("rules"), notebook.bullets(entries))
    notebook.markdown(notebook.heading("try"))
    for words, code in source.lesson_cells(topic.name):
        notebook.markdown(words)
        notebook.code(code)
    return notebook
