"""A lab's experiment as a function, for notebooks and scripts."""

from collections.abc import Callable
from contextvars import copy_context
from functools import cached_property

import pandas as pd

from mcnb.core.display import Drawable
from mcnb.core.errors import at
from mcnb.core.garbage import seldom_collected
from mcnb.core.text import language
from mcnb.course.labs.estimates import WANTS_INTERIM_RESULTS
from mcnb.course.labs.lab import Experiment, Lab
from mcnb.course.labs.memory import Remembered
from mcnb.course.labs.settings import read_settings
from mcnb.course.own.labs import lab_of


class LabReport(Drawable):
    """A finished experiment. In a notebook it draws its exhibits and findings, in `lang`."""

    drawn_by = "mcnb.ui.course.labs.snapshot"

    def __init__(self, finished: Experiment, lang: str) -> None:
        self.lab, self.result, self.lang = finished.lab, finished.result, lang
        self.settings = dict(finished.settings)
        self.findings = [finding.text for finding in self.result.findings]
        self.method = self.result.method

    @cached_property
    def table(self) -> pd.DataFrame:
        return pd.DataFrame(list(self.result.rows))

    def __repr__(self) -> str:
        return "\n".join(each.text(self.lang) for each in [self.lab.say("title"), *self.findings])


def experiment(
    name: str | Lab | Callable[..., object], *, seed: int | None = None, lang: str = "en", **settings: object
) -> LabReport:
    """Run the lab `name`, or your own, to its end. A control that `settings` leave out keeps its default.

    Raises `Error`, with the nearest name or the allowed values, for a lab or a setting that doesn't exist,
    and with the line for a lab that fails.
    """
    lab, lang = lab_of(name), language(lang)
    with at(lab.name):
        chosen = read_settings(lab, {**settings, "seed": lab.first_seed if seed is None else seed})
    unwatched = copy_context()
    unwatched.run(WANTS_INTERIM_RESULTS.set, False)
    with seldom_collected():
        work = unwatched.run(Remembered, lab, chosen)
        unwatched.run(work.finish)
    return LabReport(work, lang)
