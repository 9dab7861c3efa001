"""The wording of advice, and how it puts chances and moves."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, cast

from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.core.wording import Wording
from mcnb.ui.board import Board
from mcnb.ui.boards import board_of

if TYPE_CHECKING:
    from mcnb.analysis.advice import Option

say = Wording("advice", Path(__file__).with_name("texts.toml"))


def percent(chance: float) -> Text:
    """In whole numbers, but finer near the ends: 0% and 100% are kept for never and always."""
    value = 100 * chance
    if value in (0, 100) or 9.5 <= value < 99.5:
        return say("percent", value=round(value))
    return say("percent", value=min(max(round(value, 1), 0.1), 99.9))


def chance_of(option: Option) -> Text:
    """With its interval."""
    return say("chance", win=percent(option.win), low=percent(option.low), high=percent(option.high))


def title_of(view: View, move: str) -> Text:
    return board_of(view.engine.name).move_title(view, view.moves[move])


def labelled(caution: Text, board: Board) -> Text:
    """The caution about house rules, with their labels in place of their keys."""
    keys = cast("list[str]", caution.values["rules"])
    labels = [board.say(f"house.{key}") if f"house.{key}" in board.say.templates else key for key in keys]
    return replace(caution, values={"rules": [say("quoted", text=each) for each in labels]})
