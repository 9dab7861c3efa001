"""The one shape of a lab: a question, a prediction, an experiment, what it shows, and exercises."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

from mcnb.analysis.job import Job
from mcnb.core.errors import Error
from mcnb.core.text import Catalog, Text
from mcnb.course.labs.class_data import ClassData
from mcnb.course.labs.exhibits import Exhibit
from mcnb.course.labs.words import Exercise, Finding

Value = bool | int | float | str
Settings = Mapping[str, Any]  # a value for each control, and "seed"
Row = Mapping[str, Any]


class Control(NamedTuple):
    """Its label is the text `control.KEY`, and that of an option that is a word `control.KEY.WORD`.

    A number may have such a text too, or all share `control.KEY.number`, as in "{number} M".
    The page offers the `options`. With `limits`, code and addresses may set any whole number within them.
    A number without options is typed into a field.
    """

    key: str
    default: Value
    options: Sequence[Value]
    limits: tuple[int, int] | None = None  # the lowest and the highest

    def takes(self, value: object) -> bool:
        if self.limits and isinstance(value, int):
            return self.limits[0] <= value <= self.limits[1]
        return value in self.options


class Prediction(NamedTuple):
    """Asks about `settings` other than the defaults. Its texts are `predict` and `predict.OPTION`."""

    options: Sequence[str]
    settings: Settings


NO_PREDICTION = Prediction((), {})


@dataclass(frozen=True)
class Result:
    exhibits: Sequence[Exhibit] = ()
    findings: Sequence[Finding] = ()
    rows: Sequence[Row] = ()  # the data behind it, tidy: each row has the same keys
    method: Text | None = None  # what was played or worked out, by which bots, and how often
    answer: str | None = None  # the option of the prediction that it bears out; None while within noise


NOTHING_YET = Result()

Run = Iterator[tuple[float, Result | None]]  # the progress up to 1, with a result if there is a new one


def tidy(columns: Sequence[str], rows: Iterable[Row]) -> list[Row]:
    """For rows of several kinds: each gets all `columns`, and None in those that it lacks."""
    empty = dict.fromkeys(columns)
    return [{**empty, **row} for row in rows]


@dataclass(frozen=True, eq=False)
class Lab:
    """`run` yields every few hundredths of a second, and its last result depends on the settings alone.

    Beside those of its controls and its prediction, `say` has these texts. N counts from 1. A user's own
    lab may leave out any of them.

    title, about           for the home page
    question               why it matters, and what is asked
    experiment             what is done, and what to try with the controls
    differs.N              where the game differs from a real economy
    aim.N, prior.N         for the teacher: what students learn, and should know before
    plan.N                 what to do in each stretch of `plan`
    discuss.N, discuss.N.answer

    One with a `from_class` has these too.

    class.experiment       what the class's games are asked
    class.method           what is counted, and whether the bots' seats are
    class.left-out         what a class's games cannot show
    class.headline         names the figure that is given for each table and each treatment
    """

    name: str
    say: Catalog
    _: KW_ONLY
    plan: Sequence[int] = ()  # minutes
    controls: Sequence[Control] = ()
    prediction: Prediction = NO_PREDICTION
    run: Callable[[Settings], Run]
    exercises: Callable[[], Sequence[Exercise]] = tuple  # their numbers come from the engine, at once
    from_class: Callable[[ClassData, Settings], Result] | None = None  # what a class's own games show
    # Those of its controls that `from_class` follows, with the options that these games offer.
    class_controls: Callable[[ClassData], Sequence[Control]] = lambda data: ()
    needs_code: bool = False  # it is done in JupyterLab, and the dashboard shows only an example
    needs_seed: bool = True  # False if nothing in it is left to chance
    first_seed: int = 1
    game: str = ""  # under which a user's own is listed

    @property
    def takes_class_data(self) -> bool:
        return self.from_class is not None

    @property
    def defaults(self) -> Settings:
        return {control.key: control.default for control in self.controls} | {"seed": self.first_seed}

    def trial_settings(self, seed: int) -> Settings:
        """Those of the experiment that settles the prediction."""
        return {**self.defaults, "seed": seed, **self.prediction.settings}

    def said(self, key: str) -> Text | None:
        """A text that it may lack."""
        return self.say(key) if key in self.say.templates else None

    def numbered(self, key: str) -> list[Text]:
        """The texts `key.1`, `key.2` and so on."""
        count = sum(f"{key}.{number}" in self.say.templates for number in range(1, len(self.say.templates)))
        return [self.say(f"{key}.{number}") for number in range(1, count + 1)]


class Experiment(Job):
    """A lab run with some settings. It has a result from the start, and an empty one after a `failure`."""

    slices_per_tick = 1.5  # each tick draws its charts again

    def __init__(self, lab: Lab, settings: Settings) -> None:
        self.lab, self.settings = lab, {**lab.defaults, **settings}
        self.failure: Error | None = None
        self._steps = self._run_until_failure()
        self._progress, self.result = next((done, result) for done, result in self._steps if result)

    def _run_until_failure(self) -> Run:
        try:
            yield from self._run()
        except Error as error:
            self.failure = error
            yield 1.0, NOTHING_YET

    def finish(self) -> Result:
        """Raises `Error` if the lab fails."""
        self.run()
        if self.failure:
            raise self.failure
        return self.result

    def _run(self) -> Run:
        return self.lab.run(self.settings)

    @property
    def controls(self) -> Sequence[Control]:
        """Those that make a difference to it."""
        return self.lab.controls

    @property
    def needs_seed(self) -> bool:
        return self.lab.needs_seed

    @property
    def progress(self) -> float:
        return self._progress

    def step(self) -> None:
        self._progress, result = next(self._steps, (1.0, None))
        self.result = result or self.result


class ClassExperiment(Experiment):
    """A lab run on a class's games. It is done from the start."""

    def __init__(self, lab: Lab, settings: Settings, data: ClassData) -> None:
        self.data, self._controls = data, lab.class_controls(data)
        reset = {each.key: each.default for each in self.controls if not each.takes(settings.get(each.key))}
        super().__init__(lab, {**settings, **reset})

    def _run(self) -> Run:
        assert self.lab.from_class
        yield 1.0, self.lab.from_class(self.data, self.settings)

    @property
    def controls(self) -> Sequence[Control]:
        return self._controls

    @property
    def needs_seed(self) -> bool:
        return False
