"""A lab's wording, and the findings and exercises that are made of it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from mcnb.core.text import Catalog, Text, joined


class Finding(NamedTuple):
    """One conclusion. `claim` names which way it came out, such as "transfer" or "within-noise"."""

    claim: str
    text: Text


class Exercise(NamedTuple):
    question: Text
    answer: Text


class Wording(Catalog):
    def finding(self, claim: str, /, **values: object) -> Finding:
        """Its text is `finding.CLAIM`."""
        return Finding(claim, self(f"finding.{claim}", **values))

    def class_finding(self, claim: str, /, **values: object) -> Finding:
        """One about a class's games. Its text is `class.CLAIM`."""
        return Finding(claim, self(f"class.{claim}", **values))

    def judged(self, topic: str, verdict: str, /, **values: object) -> Finding:
        """For the `verdict` of a `Measure`. The claim is "TOPIC-VERDICT".

        `class.TOPIC` gives the figures, and has a `question`, a `more`, a `less` and a `no-data`.
        """
        key, claim = f"class.{topic}", f"{topic}-{verdict}"
        if verdict == "no-data":
            return Finding(claim, self(f"{key}.no-data"))
        is_clear, question = verdict in ("more", "less"), self(f"{key}.question")
        lead = self(f"{key}.{verdict}") if is_clear else say(f"class.{verdict}", question=question)
        return Finding(claim, joined(" ", lead, self(key, **values)))

    def exercise(self, name: str, /, **values: object) -> Exercise:
        """Its texts are `exercise.NAME` and `exercise.NAME.answer`."""
        return Exercise(self(f"exercise.{name}", **values), self(f"exercise.{name}.answer", **values))


def wording(file: str) -> Wording:
    """That of the TOML files beside a module's `__file__`. The modules of one folder share it."""
    return _in_folder(Path(file).parent)


@cache
def _in_folder(folder: Path) -> Wording:
    return Wording(*sorted(folder.glob("*.toml")))


say = wording(__file__)  # what all labs share
