"""An answer in a notebook's output."""

from typing import Any

from mcnb.games.crown.assistant.answer import Answer
from mcnb.games.crown.ui import answers, offers
from mcnb.ui.html import el
from mcnb.ui.snapshot import Titled
from mcnb.ui.still import still


def snapshot(answer: Answer[Any]) -> str:
    parts = [
        answers.instructions(answer.instructions),
        answer.check and answers.odds_line(answer.check),
        answers.trace(answer),
        answers.doubts(answer.uncertain),
        offers.price_list(answer.offers),
    ]
    return still(el(".crown", el(".panel", parts)))


def charts(answer: Answer[Any]) -> dict[str, Titled]:
    """An answer is all words."""
    return {}
