"""All notebooks of the course, and the one that leads to them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from authoring.labs import lab_notebook
from authoring.lessons import Topic, lesson_notebook
from authoring.notebook import Notebook, say
from mcnb.core.registry import GAMES
from mcnb.core.text import LANGUAGES, Text
from mcnb.course import catalogue
from mcnb.course.lessons.steps import Lesson
from mcnb.course.syllabus import Syllabus
from mcnb.games.crown import CROWN
from mcnb.ui.course.words import say as course_say

HOME = "course.ipynb"
PREFIXES = {"en": "", "de": "de/"}
_FOLDERS = {"imperial-2030": "imperial", "heart-of-africa": "heart_of_africa", CROWN: "john_company"}

Chapter = Mapping[str, tuple[Notebook, Text]]  # by path: a notebook and a line about it


def notebooks() -> dict[str, str]:
    """The content of each, by its path among the shipped notebooks."""
    return {PREFIXES[lang] + path: notebook.dump() for lang in LANGUAGES for path, notebook in _course(lang)}


def _chapters(game: str, lang: str) -> dict[str, Chapter]:
    """By the key of their heading. Million Club has two folders, and each other game one."""
    main, extra = ([], []) if game == CROWN else _topics(catalogue.syllabus(game))
    folder = _FOLDERS.get(game)
    labs = catalogue.labs(game)
    first_lab, first_extra = (len(main) + 1, len(main) + len(labs) + 1) if folder else (1, len(main) + 1)
    chapters = {
        "lessons": _lessons(main, folder or "lessons", 1, lang),
        "labs": {
            _path(folder or "labs", n, lab.name): (lab_notebook(lab, lang), lab.say("about"))
            for n, lab in enumerate(labs, start=first_lab)
        },
        "extra": _lessons(extra, folder or "lessons", first_extra, lang),
    }
    return {key: chapter for key, chapter in chapters.items() if chapter}


def _topics(syllabus: Syllabus) -> tuple[list[Topic], list[Topic]]:
    game, coached = syllabus.game, syllabus.coached_game

    def topic(lesson: Lesson) -> Topic:
        return Topic(game, lesson.name, lesson.title, lesson.about, lesson.rules)

    main = [*map(topic, syllabus.core), Topic(game, coached.name, coached.title, coached.about)]
    if syllabus.practice:
        main.append(Topic(game, "practice", course_say("practice"), say("practice")))
    return main, [*map(topic, syllabus.extra)]


def _course(lang: str) -> Iterator[tuple[str, Notebook]]:
    courses = {game: _chapters(game, lang) for game in GAMES}
    yield HOME, _home(courses, lang)
    for chapter in (each for chapters in courses.values() for each in chapters.values()):
        for path, following in pairwise([*chapter, None]):
            assert path
            notebook, _ = chapter[path]
            links = [f"[{notebook(say('home'))}](../{HOME})"]
            if following:
                links.append(f"[{notebook(say('next', title=chapter[following][0].title))}](../{following})")
            notebook.markdown(" · ".join(links))
            yield path, notebook


def _lessons(topics: Sequence[Topic], folder: str, first: int, lang: str) -> Chapter:
    return {
        _path(folder, number, topic.name): (lesson_notebook(topic, lang), topic.about)
        for number, topic in enumerate(topics, start=first)
    }


def _path(folder: str, number: int, name: str) -> str:
    return f"{folder}/{number:02}_{name.replace('-', '_')}.ipynb"


def _home(courses: Mapping[str, Mapping[str, Chapter]], lang: str) -> Notebook:
    home = Notebook(say("home"), lang)
    home.markdown(f"# {home(home.title)}", say("home.about"))
    for game, chapters in courses.items():
        home.markdown(f"## {GAMES[game].title}")
        for key, chapter in chapters.items():
            entries = [
                f"1. [{home(notebook.title)}]({path}): {home(about)}"
                for path, (notebook, about) in chapter.items()
            ]
            home.markdown(f"### {home(course_say(key))}", "\n".join(entries))
        setting = catalogue.setting(game)
        home.markdown(f"### {home(setting.title)}", setting.note, home.bullets(setting.questions))
    return home
