"""The labs, in the order of the course. Each is the `LAB` of the package with its name."""

from importlib import import_module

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
    found: Lab = import_module(f"{__name__}.{name.replace('-', '_')}").LAB
    return found
