"""The tab's wording, and what it calls moves and lines."""

from pathlib import Path

from mcnb.analysis.lines import Line
from mcnb.core.text import Text
from mcnb.core.tree import ROOT, Tree
from mcnb.core.wording import Wording

say = Wording("lines", Path(__file__).with_name("texts.toml"))


def move_text(tree: Tree, number: int) -> Text:
    """The move that led to a node, as the log puts it."""
    events = tree.nodes[number].events
    return events[0].story.headline if events and number != ROOT else say("start")


def round_of(tree: Tree, number: int) -> int:
    """The round in which the move was made."""
    events = tree.nodes[number].events
    return max(events[0].round if events and number != ROOT else tree.start.round, 1)


def line_name(tree: Tree, line: Line, played: int | None) -> Text | str:
    """The user's name for it, or else ours."""
    if line.nodes[0] in tree.line_names:
        return tree.line_names[line.nodes[0]]
    return say("played") if played in line.nodes else say("numbered", number=line.number + 1)
