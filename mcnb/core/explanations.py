"""The shapes in which a game explains itself to a screen."""

from collections.abc import Sequence
from typing import NamedTuple

from mcnb.core.text import Text


class Preview(NamedTuple):
    """What a move would bring, and under `caution` what can still change that."""

    title: Text
    lines: Sequence[Text]
    rule: str
    caution: Text | None = None


class Working(NamedTuple):
    """One part of one player's score. `least` and `most` differ where unseen cards decide."""

    label: Text
    rule: str
    least: int
    most: int
    why: Text


class RuleEntry(NamedTuple):
    """A numbered rule, or a ruling of ours on the rules that it is `about`."""

    id: str
    chapter: Text
    title: Text
    body: Text
    about: tuple[str, ...] = ()
    keywords: Text | None = None  # other words that people search it by
    origins: tuple[Text, ...] = ()  # where it comes from, for a game that has more sources than one
