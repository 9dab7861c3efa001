"""What own rules did in one move. A save records it, so that it opens without their classes."""

from collections.abc import Mapping
from typing import Any

from mcnb.core import typed
from mcnb.core.formats import require
from mcnb.core.own_rules.hooks import HOOKS, MAX_NUMBER, MAX_TEXT
from mcnb.core.text import LANGUAGES, Text

Call = tuple[str, str, int]  # a rule's key, its hook, and the how-manieth call of it in the move
# Of the calls that had an effect: the payments, the places of the options taken away, or the prices.
Answers = Mapping[Call, Any]

_NOT_PAYING = ("allows", "price")
_IN_BOTH = {lang: f"{{{lang}}}" for lang in LANGUAGES}


class Effects:
    """Notes the `answers` while a move is played. `recorded` has those of the time it was first played."""

    __slots__ = ("_calls", "answers", "drew_lots", "recorded")

    def __init__(self, recorded: Answers | None) -> None:
        self.recorded = recorded
        self.answers: dict[Call, Any] = {}
        self.drew_lots = False
        self._calls: dict[tuple[str, str], int] = {}

    def next_call(self, key: str, hook: str) -> Call:
        count = self._calls[key, hook] = self._calls.get((key, hook), 0) + 1
        return key, hook, count


def are_alike(first: Answers, second: Answers) -> bool:
    """Whatever the wording of their payments."""
    return first.keys() == second.keys() and all(
        _gist(call, first[call]) == _gist(call, second[call]) for call in first
    )


def _gist(call: Call, answer: Any) -> Any:
    return answer if call[1] in _NOT_PAYING else [tuple(order[:3]) for order in answer]


def dump(answers: Answers) -> list[Any]:
    return [
        [*call, answer if call[1] in _NOT_PAYING else [_dump_order(*order) for order in answer]]
        for call, answer in answers.items()
    ]


def _dump_order(payer: object, payee: object, amount: int, why: Text) -> list[Any]:
    return [payer, payee, amount, *dict.fromkeys(why.text(lang)[:MAX_TEXT] for lang in LANGUAGES)]


def load(data: Any, accounts: list[Any]) -> Answers:
    """The reverse of `dump`. Use it inside `formats.checking`."""
    return {
        (str(key), typed.one_of(hook, HOOKS), _number(count)): _load_answer(hook, answer, accounts)
        for key, hook, count, answer in data
    }


def _load_answer(hook: str, answer: Any, accounts: list[Any]) -> Any:
    if hook == "price":
        return {str(sector): _number(price) for sector, price in answer.items()}
    if hook == "allows":
        return [_number(place) for place in answer]
    return [_load_order(accounts, *order) for order in answer]


def _load_order(accounts: list[Any], payer: Any, payee: Any, amount: Any, *why: Any) -> tuple[Any, ...]:
    require(all(each in accounts and type(each) in (int, str) for each in (payer, payee)))
    wording = {lang: str(why[min(place, len(why) - 1)])[:MAX_TEXT] for place, lang in enumerate(LANGUAGES)}
    return payer, payee, _number(amount), Text(_IN_BOTH, wording)


def _number(value: object) -> int:
    return typed.whole_number(value, 0, MAX_NUMBER)
