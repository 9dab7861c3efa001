"""One line of the report."""

from typing import NamedTuple


class Result(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = "" if self.met is None else f"  [{'met' if self.met else 'MISSED'}: {self.target}]"
        return f"{self.what}: {self.measured}{verdict}"
