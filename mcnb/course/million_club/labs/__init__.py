"""The labs, in the order of the course. Each is the `LAB` of the package with its name."""

from importlib import import_module

from mcnb.core import typed
from mcnb.course.labs.lab import Lab

NAMES = (
    "supply-chains",
    "coordination",
    "invest-or-pay-out",
    "merger-review",
    "limited-liability",
    "inequality",
    "your-own-strategy",
)


def lab(name: str) -> Lab:
    """Raises `Error`, with the nearest name, if there is no such lab."""
    package = typed.one_of(name, NAMES).replace("-", "_")
    found: Lab = import_module(f"{__name__}.{package}").LAB
    return found
