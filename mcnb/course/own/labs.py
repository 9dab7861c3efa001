"""A lab from one function. docs/writing-a-lab.md describes it."""

import inspect
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from numbers import Real
from typing import Any, TypedDict, Unpack, cast, overload

from mcnb.core import typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.registry import ENGINES, GAMES
from mcnb.core.text import LANGUAGES, Catalog, Text, as_text
from mcnb.course import catalogue
from mcnb.course.labs.class_data import ClassData
from mcnb.course.labs.lab import NOTHING_YET, Lab, Prediction, Result, Run, Settings
from mcnb.course.labs.settings import read_seed, read_settings
from mcnb.course.labs.words import Exercise
from mcnb.course.own import say
from mcnb.course.own.blame import blamed, file_of
from mcnb.course.own.controls import parameters
from mcnb.course.own.results import as_result, is_row
from mcnb.course.own.words import Texts, Words, slug, spelt_out, worded

Function = Callable[..., object]

_NEARLY_DONE = 0.999  # only the function's end says that nothing more will come
_LISTS = {"aims": "aim", "prior": "prior", "differs": "differs"}


class Options(TypedDict, total=False):
    name: str
    game: str
    title: Words
    about: Words
    question: Words
    experiment: Words
    predict: Words
    answers: Sequence[Words]
    trial: Settings
    exercises: Sequence[tuple[Words, Words]]
    aims: Sequence[Words]
    prior: Sequence[Words]
    plan: Sequence[tuple[int, Words]]
    discuss: Sequence[tuple[Words, Words]]
    differs: Sequence[Words]
    from_class: Callable[[ClassData], object]


@dataclass(frozen=True, eq=False, kw_only=True)
class OwnLab(Lab):
    """One whose mistakes are plain messages. If it was made of a function, calling it calls that."""

    function: Function | None = None

    def __call__(self, *values: object, **settings: object) -> object:
        if not self.function:
            raise Error(say("no-function"))
        signature = inspect.signature(self.function)
        given = signature.bind_partial(*values, **settings).arguments
        return self.function(**{key: given.get(key, self.defaults[key]) for key in signature.parameters})

    def __repr__(self) -> str:
        return f"<Lab {self.name}: {self.say('title')}>"


@overload
def lab(function: Function, /, **options: Unpack[Options]) -> OwnLab: ...
@overload
def lab(**options: Unpack[Options]) -> Callable[[Function], OwnLab]: ...
def lab(
    function: Function | None = None, /, **options: Unpack[Options]
) -> OwnLab | Callable[[Function], OwnLab]:
    """Make a lab of a function, whose parameters are its controls and whose docstring is its question.

    It returns a table, a figure, sentences or a `Result`, or yields them as it goes. Raises `Error`,
    naming the option or the parameter.
    """
    if function is None:
        return partial(lab, **options)
    if not callable(function) or isinstance(function, type):
        raise Error(say("not-a-lab", value=quoted(function)))
    name = str(options.get("name") or getattr(function, "__name__", "lab"))
    with blamed(file_of(function)), at(name):
        return _made_of(function, name, typed.table(options, Options.__annotations__))


def lab_of(source: object) -> Lab:
    """What a user gives where a lab is asked for: its name, itself, or a function."""
    if isinstance(source, OwnLab):
        return source
    if isinstance(source, Lab):
        is_ours = (
            not source.game and source.name in catalogue.lab_games() and catalogue.lab(source.name) is source
        )
        return source if is_ours else _guarded(source)
    return lab(source) if callable(source) else catalogue.lab(str(source))


def _made_of(function: Function, name: str, options: dict[str, Any]) -> OwnLab:
    found = parameters(function)
    controls = [each.control for each in found if each.control.key != "seed"]
    seeds = [read_seed(each.control.default) for each in found if each.control.key == "seed"]
    texts = _texts(function, options) | {
        f"control.{each.control.key}": each.label for each in found if each.label
    }
    answers = _each_worded(options, "answers")
    if bool(answers) != ("predict" in options) or len(answers) == 1 or ("trial" in options and not answers):
        raise Error(say("prediction.parts"))
    keys = [slug(str(each)) for each in answers]  # a class stores them
    if len(set(keys)) < len(keys):  # as "+1" and "-1" would be
        keys = [f"{number}-{key}" for number, key in enumerate(keys, start=1)]
    texts |= {f"predict.{key}": text for key, text in zip(keys, answers, strict=True)}
    exercises = [Exercise(*pair) for pair in _pairs(options.get("exercises", ()), "exercises")]
    with at("plan"):
        plan = [typed.whole_number(minutes, 1, 600) for minutes, _ in options.get("plan", ())]
    from_class = options.get("from_class")

    def run(settings: Settings) -> Any:
        return function(**{each.control.key: settings[each.control.key] for each in found})

    made = Lab(
        name,
        Texts(texts),
        plan=plan,
        controls=controls,
        prediction=Prediction(keys, options.get("trial", {})),
        run=run,
        exercises=lambda: exercises,
        from_class=from_class and (lambda data, _: from_class(data)),
        needs_seed=bool(seeds),
        first_seed=next(iter(seeds), 1),
        game=options.get("game", ""),
    )
    return replace(_guarded(made, file_of(function)), function=function)


def _texts(function: Function, options: dict[str, Any]) -> dict[str, Text]:
    """The docstring's first paragraph is what it is about, and the whole is its question."""
    about = inspect.getdoc(function) if inspect.isroutine(function) else None
    texts = {"about": as_text(about.partition("\n\n")[0]), "question": as_text(about)} if about else {}
    for key in ("title", "about", "question", "experiment", "predict"):
        if key in options:
            texts[key] = typed.entry_in(options, key, as_text(""), worded)
    lists = {key: _each_worded(options, option) for option, key in _LISTS.items()}
    lists["plan"] = [text for _, text in _pairs(options.get("plan", ()), "plan")]
    for number, (question, answer) in enumerate(_pairs(options.get("discuss", ()), "discuss"), start=1):
        texts |= {f"discuss.{number}": question, f"discuss.{number}.answer": answer}
    return texts | {f"{key}.{n}": text for key, own in lists.items() for n, text in enumerate(own, start=1)}


def _each_worded(options: dict[str, Any], key: str) -> list[Text]:
    value = options.get(key, ())
    with at(key):
        return [worded(each) for each in (value if isinstance(value, list | tuple) else [value])]


def _pairs(value: Any, key: str) -> list[tuple[Text, Text]]:
    with at(key):
        if not all(isinstance(each, list | tuple) and len(each) == 2 for each in typed.listing(value)):
            raise Error(say("not-pairs"))
        return [(worded(first), worded(second)) for first, second in value]


def _guarded(lab: Lab, file: str = "") -> OwnLab:
    """With all the texts that its pages need, and with whatever it gives or raises made fit for them."""
    file = file or file_of(lab.run)
    with blamed(file):
        given = lab.say if isinstance(lab.say, Catalog) else Catalog(lab.say)
        texts = _plain_texts(lab) | {key: given(key) for key in given.templates}
        with at("game"):
            game = typed.one_of(lab.game or next(iter(ENGINES)), list(GAMES))
        with at("trial"):
            prediction = lab.prediction._replace(settings=read_settings(lab, lab.prediction.settings))
        exercises = [Exercise(*pair) for pair in _pairs(list(lab.exercises()), "exercises")]
    answers = {key: key for key in prediction.options}
    answers |= {texts[f"predict.{key}"].text(lang): key for key in prediction.options for lang in LANGUAGES}
    changes: dict[str, Any] = {
        "name": slug(lab.name),
        "say": Texts(texts),
        "game": game,
        "prediction": prediction,
        "exercises": lambda: exercises,
        "run": partial(_run, lab, file, answers),
        "from_class": lab.from_class and partial(_of_class, lab, file),
    }
    return OwnLab(**(vars(lab) | changes))


def _plain_texts(lab: Lab) -> dict[str, Text]:
    """Made of names, for what its author leaves out."""
    texts = {"title": spelt_out(lab.name.replace("-", " ")), "about": as_text("")}
    for control in lab.controls:
        texts[f"control.{control.key}"] = spelt_out(control.key)
        words = [each for each in control.options if isinstance(each, str)]
        texts |= {f"control.{control.key}.{each.lower()}": as_text(each) for each in words}
    texts |= {f"predict.{each}": spelt_out(each) for each in lab.prediction.options}
    texts |= {f"plan.{number}": as_text("") for number in range(1, len(lab.plan) + 1)}
    return texts | ({"predict": say("predict")} if lab.prediction.options else {})


def _run(lab: Lab, file: str, answers: Mapping[str, str], settings: Settings) -> Run:
    """The page is drawn before the user's code runs. Single rows that are yielded add up to a table."""
    yield 0.0, NOTHING_YET
    progress, rows, shown_rows, last, result = 0.0, [], 0, None, None
    with blamed(file):
        for each in _yielded(lab.run(settings)):
            progress, given = _with_progress(each, progress)
            if is_row(given):
                rows.append(dict(given))
                is_due = len(rows) > 1.1 * shown_rows  # so that many rows don't take ever longer
                last, given, shown_rows = rows, rows if is_due else None, len(rows) if is_due else shown_rows
            elif given is not None:
                last = given
            result = None if given is None else _judged(as_result(given), answers)
            yield progress, result
        if answers and not isinstance(last, Result):
            raise Error(say("prediction.needs-result"))
        result = result or _judged(as_result(last), answers)
    yield 1.0, result


def _yielded(given: object) -> Iterator[object]:
    """All that a generator yields and then returns, or else the one thing that a function has returned."""
    if isinstance(given, Iterator):
        yield (yield from cast("Generator[object, None, object]", given))
    else:
        yield _NEARLY_DONE, given


def _with_progress(value: Any, progress: float) -> tuple[float, Any]:
    if isinstance(value, Real):
        value = value, None
    if not (type(value) is tuple and len(value) == 2 and isinstance(value[0], Real)):
        return progress, value
    if not 0 <= (share := float(value[0])) <= 1:
        raise Error(say("progress", value=quoted(value[0])))
    return min(share, _NEARLY_DONE), value[1]


def _judged(result: Result, answers: Mapping[str, str]) -> Result:
    if result.answer is None or not answers:
        return result
    with at("answer"):
        return replace(result, answer=typed.one_of(str(result.answer), answers))


def _of_class(lab: Lab, file: str, data: ClassData, settings: Settings) -> Result:
    assert lab.from_class
    with blamed(file):
        return as_result(lab.from_class(data, settings))
