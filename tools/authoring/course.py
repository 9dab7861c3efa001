"""All notebooks of the course, and the one that leads to them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from mcnb.core.registry import GAMES
from mcnb.core.text import LANGUAGES, Text
from mcnb.course import catalogue
from mcnb.course.lessons.steps import Lesson
from mcnb.course.syllabus import Syllabus
from mcnb.ui.course import say as course_say
from tools.authoring.labs import lab_notebook
from tools.authoring.lessons import Topic, lesson_notebook
from tools.authoring.notebook import Notebook, say
from tools.authoring.sources import Source, sources

HOME = "course.ipynb"
BUILT = ("widgets", "arena")  # the chapters whose notebooks are scripts of their own
PREFIXES = {"en": "", "de": "de/"}

Chapter = Mapping[str, tuple[Notebook, Text]]  # by path: a notebook and a line about it


def notebooks() -> dict[str, str]:
    """The content of each, by its path among the shipped notebooks."""
    return {PREFIXES[lang] + path: notebook.dump() for lang in LANGUAGES for path, notebook in _course(lang)}


def _chapters(source: Source, lang: str) -> dict[str, Chapter]:
    """By the key of their heading. The notebooks of each folder are numbered through."""
    main, extra = _topics(catalogue.syllabus(source.game)) if source.game in catalogue.taught() else ([], [])
    counts = Counter[str]()

    def path(kind: str, name: str) -> str:
        folder = source.folder_of(kind)
        counts[folder] += 1
        return f"{folder}/{counts[folder]:02}_{name.replace('-', '_')}.ipynb"

    def lessons(topics: Sequence[Topic]) -> Chapter:
        return {
            path("lessons", each.name): (lesson_notebook(source, each, lang), each.about) for each in topics
        }

    def built(kind: str) -> Chapter:
        return {
            path(kind, name): (_built(source, name, lang), source.say(f"{name}.about"))
            for name in source.built(kind)
        }

    chapters = {
        "lessons": lessons(main),
        "labs": {
            path("labs", lab.name): (lab_notebook(source, lab, lang), lab.say("about"))
            for lab in catalogue.labs(source.game)
        },
        "extra": lessons(extra),
        **{kind: built(kind) for kind in BUILT},
    }
    return {key: chapter for key, chapter in chapters.items() if chapter}


def _built(source: Source, name: str, lang: str) -> Notebook:
    notebook = Notebook(source.say(f"{name}.title"), lang)
    notebook.markdown(f"# {notebook(notebook.title)}", source.say(f"{name}.about"))
    notebook.lab_only(say("run"))
    notebook.code(f'import mcnb\n\nlang = "{lang}"')
    for words, code in source.lesson_cells(name):
        notebook.markdown(words)
        notebook.code(code)
    notebook.lab_only(source.say(f"{name}.end"))
    return notebook


def _topics(syllabus: Syllabus) -> tuple[list[Topic], list[Topic]]:
    coached = syllabus.coached_game

    def topic(lesson: Lesson) -> Topic:
        return Topic(lesson.name, lesson.title, lesson.about, lesson.rules)

    main = [*map(topic, syllabus.core), Topic(coached.name, coached.title, coached.about)]
    if syllabus.practice:
        main.append(Topic("practice", course_say("practice"), say("practice")))
    return main, [*map(topic, syllabus.extra)]


def _course(lang: str) -> Iterator[tuple[str, Notebook]]:
    courses = {source.game: _chapters(source, lang) for source in sources()}
    yield HOME, _home(courses, lang)
    for chapter in (each for chapters in courses.values() for each in chapters.values()):
        for path, following in pairwise([*chapter, None]):
            assert path
            notebook, _ = chapter[path]
            links = [f"[{notebook(say('home'))}](../{HOME})"]
            if following:
                links.append(f"[{notebook(say('next', title=chapter[following][0].title))}](../{following})")
            notebook.lab_only(" · ".join(links))
            yield path, notebook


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
            heading = say(key) if key in BUILT else course_say(key)
            home.markdown(f"### {home(heading)}", "\n".join(entries))
        setting = catalogue.setting(game)
        assert setting
        home.markdown(f"### {home(setting.title)}", setting.note, home.bullets(setting.questions))
    return home
