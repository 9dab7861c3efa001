"""What a decision returns, and the deals that go into it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from mcnb.core import typed
from mcnb.core.display import Drawable
from mcnb.core.errors import at
from mcnb.core.text import Text, joined, language
from mcnb.games.crown.assistant.favours import FAVOURS
from mcnb.games.crown.assistant.fields import Value
from mcnb.games.crown.assistant.terms import PLAYERS, YOU
from mcnb.games.crown.assistant.words import say

T = TypeVar("T", covariant=True)

COUNT = "count"  # the choice that multiplies a favour's price


class Deal(NamedTuple):
    """A favour that `player` has taken, with a pick for each of its choices."""

    favour: str
    picks: tuple[str, ...] = ()
    player: str = YOU


Deals = Sequence[Deal | str]


def read_deal(deal: Deal | str) -> Deal:
    """A deal, perhaps written as text such as "JC-8.3a bombay"."""
    if not isinstance(deal, Deal):
        favour, *picks = str(deal).split() or [""]
        deal = Deal(favour, tuple(picks))
    with at("favour"):
        favour = deal.favour if deal.favour in FAVOURS else typed.one_of(deal.favour, tuple(FAVOURS))
        return Deal(
            favour, tuple(str(pick).lower() for pick in deal.picks), typed.one_of(deal.player, PLAYERS)
        )


class Offer(NamedTuple):
    """A favour that is open to `players`, at today's price."""

    favour: str
    price: int
    label: Text
    choices: Mapping[str, tuple[str, ...]]
    players: tuple[str, ...]
    doubt: str = ""  # the ruling that it rests on

    def price_of(self, deal: Deal) -> int:
        return self.price * int(dict(zip(self.choices, deal.picks, strict=False)).get(COUNT, 1))


class Due(NamedTuple):
    """A compulsory favour."""

    favour: str
    price: int
    player: str


class Reason(NamedTuple):
    """A line of the trace. `verdict` is "decided", "narrowed", "skipped", "tie" or "noted"."""

    verdict: str
    text: Text
    rule: str


class Check(NamedTuple):
    """Dice to roll, and each outcome's chance. The lowest die counts, or else the number of successes."""

    dice: int
    odds: Mapping[str, Fraction]
    counts_successes: bool = False


class Step(NamedTuple):
    """An entry of the agenda. `place` is an office, a Presidency or a region."""

    kind: str
    place: str = ""
    attempt: int = 0
    deals: tuple[Deal, ...] = ()


class Reply(NamedTuple):
    """Something that the players settle as they carry the instruction out."""

    value: Value
    options: tuple[str, ...]
    is_the_crowns: bool = False  # so the players have a say only by an override


@dataclass(frozen=True, repr=False)
class Answer(Drawable, Generic[T]):
    """What the Crown does: `value` for code, `instructions` for the table, and `trace` for why."""

    drawn_by = "mcnb.games.crown.ui.snapshot"

    value: T
    rule: str
    instructions: tuple[Text, ...] = ()
    trace: tuple[Reason, ...] = ()
    uncertain: tuple[str, ...] = ()  # the rulings that it rests on
    offers: tuple[Offer, ...] = ()
    dues: tuple[Due, ...] = ()
    check: Check | None = None
    effects: Mapping[str, Value] = field(default_factory=dict)  # the facts that it changes, by key
    used: tuple[str, ...] = ()  # the facts that it read
    # For the assistant:
    settled: frozenset[str] = frozenset()  # facts that are certain afterwards
    unsettled: frozenset[str] = frozenset()  # facts that may be out of date afterwards
    replies: Mapping[str, Reply] = field(default_factory=dict)
    void: Mapping[Deal, Text] = field(default_factory=dict)  # deals that can't be kept, and why
    then: tuple[Step, ...] = ()

    def also_using(self, keys: Iterable[str]) -> Answer[T]:
        return replace(self, used=tuple(dict.fromkeys([*keys, *self.used])))

    def text(self, lang: str = "en") -> str:
        """The instructions, and under them the trace."""
        trace = [
            say("trace.line", verdict=say(f"trace.{each.verdict}"), text=each.text, rule=each.rule)
            for each in self.trace
        ]
        doubts = say("trace.uncertain", rulings=self.uncertain) if self.uncertain else None
        return joined("\n", *self.instructions, *trace, doubts).text(language(lang))

    def __repr__(self) -> str:
        return self.text()
