"""The sheet on which a decision is worked out. It notes what is read, changed, offered and why."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from mcnb.core.text import Text, joined
from mcnb.games.crown.assistant import dice, favours
from mcnb.games.crown.assistant.answer import (
    Answer,
    Check,
    Deal,
    Deals,
    Due,
    Offer,
    Reason,
    Reply,
    Step,
    read_deal,
)
from mcnb.games.crown.assistant.cards import CARDS
from mcnb.games.crown.assistant.facts import Facts, checked, limits, matching
from mcnb.games.crown.assistant.fields import Value
from mcnb.games.crown.assistant.terms import DIRECTIONS, PLAYERS, VACANT
from mcnb.games.crown.assistant.words import piece, say, word

T = TypeVar("T")

Filter = Callable[[Sequence[str]], Sequence[str]]


class Ledger(Facts):
    """A copy of some facts that remembers which were read, and which were set without being read."""

    def __init__(self, facts: Facts) -> None:
        self._values = facts.as_dict()
        self.used: dict[str, None] = {}
        self.settled: set[str] = set()

    def __getitem__(self, key: str) -> Value:
        if key not in self.settled:
            self.used[key] = None
        return super().__getitem__(key)

    def __setitem__(self, key: str, value: object) -> None:
        self._put(key, limits(key).read(value))
        self.settled.add(key)

    def reset(self, *patterns: str) -> None:
        for pattern in patterns:
            for key in matching(pattern):
                self[key] = limits(key).default


class Work:
    """A value given as a string, or a list of strings, is a term, and is put into words."""

    def __init__(self, facts: Facts, rule: str, deals: Deals = ()) -> None:
        self.given, self.facts, self.rule = facts, Ledger(checked(facts)), rule
        given = [deals] if isinstance(deals, str | Deal) or not isinstance(deals, Iterable) else deals
        self.deals = [read_deal(deal) for deal in given]
        self._instructions: list[Text] = []
        self._trace: list[Reason] = []
        self._uncertain: dict[str, None] = {}
        self._offers: dict[str, Offer] = {}
        self._dues: list[Due] = []
        self._check: Check | None = None
        self._unsettled: set[str] = set()
        self._replies: dict[str, Reply] = {}
        self._kept: Counter[Deal] = Counter()
        self._void: dict[Deal, Text] = {}
        self._then: list[Step] = []

    def say(self, key: str, /, **values: object) -> Text:
        return say(key, **{name: self._worded(value) for name, value in values.items()})

    def _worded(self, value: object) -> object:
        if isinstance(value, list | tuple):
            return [self._worded(each) for each in value]
        return word(value, self.given.players) if isinstance(value, str) else value

    def piece(self, kind: str, owner: str) -> Text:
        return piece(kind, owner, self.given.players)

    def office(self, office: str) -> Text:
        is_general = office == "director" and self.facts.governor_general
        return say("office.general" if is_general else f"office.{office}")

    def tell(self, key: str, /, **values: object) -> None:
        self._instructions.append(self.say(f"do.{key}", **values))

    def tell_player(self, player: str, key: str, /, **values: object) -> None:
        name = word(player, 2) if self.given.players == 2 else None
        self._instructions.append(joined(": ", name, self.say(f"do.{key}", **values)))

    def reason(self, verdict: str, key: str, /, rule: str = "", **values: object) -> None:
        self._trace.append(Reason(verdict, self.say(f"why.{key}", **values), rule or self.rule))

    def rests_on(self, ruling: str) -> None:
        self._uncertain[ruling] = None

    def unsettle(self, *patterns: str) -> None:
        """Name facts that change on the table in ways that the assistant can't follow."""
        self._unsettled.update(key for pattern in patterns for key in matching(pattern))

    def then(self, kind: str, place: str = "", attempt: int = 0, keeping: str = "") -> None:
        """Put a step next on the agenda. Deals on the favour `keeping` go on holding there."""
        self._then.append(Step(kind, place, attempt, tuple(d for d in self.deals if d.favour == keeping)))

    def happened(self, key: str) -> bool:
        """Whether the players say yes; until they do, no."""
        return self.reply(key, ("no", "yes")) == "yes"

    def reply(self, key: str, options: Sequence[str] = (), *, is_the_crowns: bool = False) -> Value:
        """What the players say, or until they do the first of `options`."""
        value = self.given[key] if not options or self.given[key] in options else options[0]
        self._replies[key] = Reply(value, tuple(options), is_the_crowns)
        return value

    # Favours

    def favour(
        self,
        id: str,
        /,
        *,
        limit: int | None = None,
        times: int = 1,
        by: Iterable[str] | None = None,
        label: Text | None = None,
        is_open: bool = True,
        **choices: Sequence[str],
    ) -> list[Deal]:
        """Offer a favour if the climate has it, and return the deals that were made on it."""
        price = self._price(id)
        if price is None or not all(choices.values()):
            return []
        taken = [
            deal
            for deal in self.deals
            if deal.favour == id
            and len(deal.picks) == len(choices)
            and all(pick in options for pick, options in zip(deal.picks, choices.values(), strict=True))
        ][:limit]
        self._kept |= Counter(taken)
        players = self.given.humans if by is None else tuple(by)
        if is_open and players and (limit is None or len(taken) < limit):
            options = {name: tuple(each) for name, each in choices.items()}
            doubt = favours.doubt(id, self.given.climate)
            self._offers[id] = Offer(
                id, price * times, label or favours.FAVOURS[id].label, options, players, doubt
            )
        return taken

    def _price(self, id: str) -> int | None:
        return favours.price(id, self.given.climate, deregulated=self.given.deregulated)

    def due(self, id: str, player: str, times: int = 1) -> None:
        if times and (price := self._price(id)):
            self._dues.append(Due(id, price * times, player))

    def void(self, deal: Deal, key: str, /, **values: object) -> None:
        self._void[deal] = self.say(f"void.{key}", **values)

    def needed_dice(self, usual: int, favour: str, is_open: bool) -> int:
        """The dice of a table, after the deals that move them by one."""
        change = sum(int(deal.picks[0]) for deal in self.favour(favour, is_open=is_open, change=("+1", "-1")))
        self.reason("noted", "dice", climate=self.facts.climate, dice=usual)
        count = self.at_least_one(usual + change)
        if change:
            self.reason("noted", "dice-changed", change=change, dice=count)
        return count

    def at_least_one(self, count: int) -> int:
        if count < 1:
            self.rests_on("R14")
        return max(count, 1)

    def roll(self, count: int, lowest: int | None, holder: str) -> str | None:
        """A check's outcome, or None until it is rolled. A catastrophe empties the post `holder`."""
        self.expect(Check(count, dice.odds(count)._asdict()))
        outcome = None if lowest is None else dice.outcome(lowest)
        if outcome == dice.CATASTROPHE:
            self.tell("catastrophe")
            self.facts[holder] = VACANT
        elif outcome == dice.FAILURE:
            self.tell("failure")
        return outcome

    def expect(self, check: Check) -> None:
        self._check = check

    # Ties

    def ai_order(self, places: Iterable[str]) -> list[str]:
        order = CARDS[self.facts.card].order(self.facts.back)
        return sorted(places, key=order.index)

    def first(self, tied: Sequence[str]) -> str:
        """The one Presidency, or the first of several in AI order."""
        if len(tied) == 1:
            return tied[0]
        chosen = self.ai_order(tied)[0]
        order = CARDS[self.facts.card].order(self.facts.back)
        self.reason("tie", "ai-order", "JC-2.5", tied=tied, order=order, chosen=chosen)
        return chosen

    def direction(self) -> str:
        is_upper = self.facts.card <= 5
        return DIRECTIONS[(self.facts.upper_arrow == DIRECTIONS[0]) != is_upper]

    def pick_player(self, players: Sequence[str]) -> str:
        """The only one, or the Button's holder, who passes it on."""
        if len(players) == 1:
            return players[0]
        holder = self.facts.button
        self.facts.button = PLAYERS[holder == PLAYERS[0]]
        self.reason("tie", "button", "JC-1.5", holder=holder)
        self.tell("pass-button", to=self.facts.button)
        return holder

    def chooser(self) -> str:
        """Who makes a choice that no rule settles."""
        return self.facts.button if self.given.players == 2 else PLAYERS[0]

    def narrow(self, places: Sequence[str], tests: Iterable[tuple[str, Filter]], rule: str = "") -> str:
        """Go down a list of tests until one place is left (R6)."""
        for number, (name, test) in enumerate(tests, 1):
            left, wording = test(places), say(f"test.{name}")
            if not left:
                self.reason("skipped", "nobody", rule, number=number, test=wording)
                self.rests_on("R6")
                continue
            verdict = "decided" if len(left) == 1 else "narrowed"
            self.reason(verdict, "leaves", rule, number=number, test=wording, left=left)
            if len(places := left) == 1:
                break
        return self.first(places)

    def answer(self, value: T) -> Answer[T]:
        for deal in Counter(self.deals) - self._kept:
            self._void.setdefault(deal, say("void.closed"))
        for deal, why in self._void.items():
            self._trace.append(Reason("skipped", why, deal.favour))
        before, after = self.given.as_dict(), self.facts.as_dict()
        changed = sorted({key for key, _ in before.items() ^ after.items()})
        return Answer(
            value,
            self.rule,
            tuple(self._instructions),
            tuple(self._trace),
            tuple(self._uncertain),
            tuple(self._offers.values()),
            tuple(self._dues),
            self._check,
            {key: after.get(key, limits(key).default) for key in changed},
            tuple(self.facts.used),
            frozenset(self.facts.settled),
            frozenset(self._unsettled),
            self._replies,
            self._void,
            tuple(self._then),
        )
