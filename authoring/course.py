"""All notebooks of the course, and the one that leads to them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from authoring.labs import lab_notebook
from authoring.lessons import Topic, lesson_notebook
from authoring.notebook import Notebook, say
from mcnb.core.text import LANGUAGES, Text
from mcnb.course.lessons.steps import Lesson
from mcnb.course.million_club import labs, setting
from mcnb.course.million_club.coach import COACHED_GAME
from mcnb.course.million_club.lessons import CORE, EXTRA
from mcnb.ui.course.words import say as course_say

HOME = "course.ipynb"
FOLDERS = {"en": "", "de": "de/"}

Chapter = Mapping[str, tuple[Notebook, Text]]  # by path: a notebook and a line about it


def notebooks() -> dict[str, str]:
    """The content of each, by its path among the shipped notebooks."""
    return {FOLDERS[lang] + path: notebook.dump() for lang in LANGUAGES for path, notebook in _course(lang)}


def _course(lang: str) -> Iterator[tuple[str, Notebook]]:
    coached = Topic(COACHED_GAME.name, COACHED_GAME.title, COACHED_GAME.about)
    main = [*map(_topic, CORE), coached, Topic("practice", course_say("practice"), say("practice"))]
    chapters = {
        "lessons": _lessons(main, 1, lang),
        "labs": {
            _path("labs", number, lab.name): (lab_notebook(lab, lang), lab.say("about"))
            for number, lab in enumerate(map(labs.lab, labs.NAMES), start=1)
        },
        "extra": _lessons([*map(_topic, EXTRA)], len(main) + 1, lang),
    }
    yield HOME, _home(chapters, lang)
    for chapter in chapters.values():
        for path, following in pairwise([*chapter, None]):
            assert path
            notebook, _ = chapter[path]
            links = [f"[{notebook(say('home'))}](../{HOME})"]
            if following:
                links.append(f"[{notebook(say('next', title=chapter[following][0].title))}](../{following})")
            notebook.markdown(" · ".join(links))
            yield path, notebook


def _topic(lesson: Lesson) -> Topic:
    return Topic(lesson.name, lesson.title, lesson.about, lesson.rules)


def _lessons(topics: Sequence[Topic], first: int, lang: str) -> Chapter:
    return {
        _path("lessons", number, topic.name): (lesson_notebook(topic, lang), topic.about)
        for number, topic in enumerate(topics, start=first)
    }


def _path(folder: str, number: int, name: str) -> str:
    return f"{folder}/{number:02}_{name.replace('-', '_')}.ipynb"


def _home(chapters: Mapping[str, Chapter], lang: str) -> Notebook:
    home = Notebook(say("home"), lang)
    home.markdown(f"# {home(home.title)}", say("home.about"))
    for key, chapter in chapters.items():
        entries = [
            f"1. [{home(notebook.title)}]({path}): {home(about)}"
            for path, (notebook, about) in chapter.items()
        ]
        home.markdown(f"## {home(course_say(key))}", "\n".join(entries))
    home.markdown(f"## {home(setting.TITLE)}", setting.NOTE, home.bullets(setting.QUESTIONS))
    return home
