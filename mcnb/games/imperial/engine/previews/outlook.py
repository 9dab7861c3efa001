"""A preview without its title."""

from typing import NamedTuple

from mcnb.core.text import Text


class Outlook(NamedTuple):
    lines: list[Text]
    rule: str = ""  # if not that of the decision
    caution: Text | None = None
