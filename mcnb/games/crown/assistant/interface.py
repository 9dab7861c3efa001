"""The assistant: it leads through a game step by step, and keeps what it has been told."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from mcnb.core import files, typed
from mcnb.core.chance import checked_seed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.saves import MAX_BYTES
from mcnb.core.text import Text
from mcnb.games.crown.assistant import bargains, dice, flow, progress, saves
from mcnb.games.crown.assistant.answer import Answer, Offer, read_deal
from mcnb.games.crown.assistant.decisions.exchange import exchange
from mcnb.games.crown.assistant.facts import KEYS, Facts, flattened, known
from mcnb.games.crown.assistant.fields import Value
from mcnb.games.crown.assistant.state import Bargain, Entry, Roll, State
from mcnb.games.crown.assistant.terms import CLIMATES, PLAYERS
from mcnb.games.crown.assistant.words import say, word

MAX_NOTE = 200


class Preview(NamedTuple):
    """What taking a favour would change."""

    cubes: Text
    dropped: tuple[Text, ...]
    added: tuple[Text, ...]
    asks: tuple[str, ...]  # facts that would have to be confirmed first


class Assistant:
    """Such as `Assistant(players=2, scenario="1758", difficulty="hard", deck="table")`.

    It takes any of `Facts`, and offers them when they are first asked for. A `seed` fixes its AI deck and its
    dice. Whatever it refuses raises `Error` and changes nothing.
    """

    def __init__(self, seed: int | None = None, **facts: object) -> None:
        self._states = [State(checked_seed(seed), Facts(**facts))]
        self._typing: tuple[str, ...] = ()  # the keys that the last action entered
        self.moment = 0  # counts all that has happened, except facts entered within a step

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def facts(self) -> Facts:
        """A copy."""
        return self.state.facts.but()

    @property
    def phase(self) -> str:
        return self.state.phase

    @property
    def asks(self) -> dict[str, Value]:
        """By key, the facts that this step needs and that may have changed, with their last values."""
        return {key: self.state.facts[key] for key in self.state.asks}

    @property
    def answer(self) -> Answer[Any]:
        """For this step. While there are `asks`, it rests on their last values."""
        return self.state.answer

    @property
    def log(self) -> tuple[Entry, ...]:
        return self.state.log

    @property
    def is_over(self) -> bool:
        return len(self.state.agenda) == 1 and self.state.step == flow.END[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._states) > 1

    def _go(self, state: State) -> None:
        self._stay(progress.rested(state))

    def _stay(self, state: State) -> None:
        self._states.append(progress.settled(state))
        self._typing, self.moment = (), self.moment + 1

    def undo(self) -> None:
        if not self.can_undo:
            raise Error(say("error.nothing-to-undo"))
        self._states.pop()
        self._typing, self.moment = (), self.moment + 1

    # Facts

    def enter(self, values: Mapping[str, object] | None = None, /, **facts: object) -> None:
        """Give or correct any facts, by key or by name. The step stays, even if it no longer applies.

        Entering the same ones again is one step to undo.
        """
        given = _keyed(values, facts)
        is_again = bool(given) and self._typing == tuple(given)
        after = progress.entered(self._states[-2] if is_again else self.state, given)
        self._states[len(self._states) - is_again :] = [progress.settled(after)]
        self._typing = tuple(given)

    def confirm(self, values: Mapping[str, object] | None = None, /, **facts: object) -> None:
        """Enter these facts, and vouch for them and for the last values of the other `asks`."""
        given = _keyed(values, facts)
        self._vouch(progress.entered(self.state, given), [*self.state.asks, *given])

    def vouch_for(self, keys: Iterable[str]) -> None:
        """Confirm only these."""
        self._vouch(self.state, keys)

    def _vouch(self, state: State, keys: Iterable[str]) -> None:
        self._go(replace(state, known=state.known.union(map(known, keys))))

    def _require_facts(self) -> None:
        if self.is_over:
            raise Error(say("error.over"))
        if asks := self.state.asks:
            raise Error(say("error.asks", facts=[self.state.facts.label(key) for key in asks]))

    # Steps

    def roll(self, result: int | None = None) -> None:
        """Give the lowest die, or in Parliament the number of successes. Without one, the assistant rolls."""
        self._require_facts()
        state, check = self.state, self.answer.check
        if not check or state.roll:
            raise Error(say("error.no-roll"))
        faces: tuple[int, ...] = ()
        if result is None:
            kind, place, attempt, _ = state.step
            faces = dice.faces(state.seed, f"{state.facts.round}/{kind}/{place}/{attempt}", check.dice)
            result = sum(face <= 2 for face in faces) if check.counts_successes else min(faces)
        with at("roll"):
            result = typed.whole_number(result, 0 if check.counts_successes else 1, 6)
        self._go(replace(state, roll=Roll(result, check.dice, faces)))

    def done(self) -> None:
        """The instructions are carried out: on to the next step."""
        self._require_facts()
        if self.state.awaits_roll:
            raise Error(say("error.roll-first"))
        self._go(progress.finished(self.state))

    def override(self, note: str = "", values: Mapping[str, object] | None = None, **facts: object) -> None:
        """End the step otherwise than the answer says. The facts given are as they are afterwards."""
        self._require_facts()
        if not isinstance(note, str):
            raise Error(say("error.no-note", value=quoted(note)))
        note = " ".join("".join(char if char.isprintable() else " " for char in note).split())
        if len(note) > MAX_NOTE:
            raise Error(say("error.note", length=len(note), limit=MAX_NOTE))
        self._go(progress.overridden(self.state, _keyed(values, facts), note))

    def end(self, *, failed: bool) -> None:
        """Go to the end of the game from wherever it stands."""
        state = self.state
        facts = state.facts.but(failed=failed)
        self._go(State(state.seed, facts, flow.END, state.known | {"failed"}, log=state.log))

    def what_if(self) -> dict[str, Answer[Any]]:
        """This step's answer in each climate, without the favours taken."""
        return {climate: self.state.task_with({"climate": climate}, ()).answer for climate in CLIMATES}

    # Favours

    @property
    def favours(self) -> dict[str, Offer]:
        """Those that are open now, by id: this step's, and then the goods of JC-2.4."""
        state = self.state
        offers = () if state.asks else state.answer.offers
        if state.phase in flow.EXCHANGE_PHASES:
            offers += exchange(state.facts).offers
        return {offer.favour: offer for offer in offers}

    def take(self, favour: str, player: str | None = None) -> None:
        """Take a favour with its picks, such as "JC-8.3a bombay". `player` is "you" or "partner"."""
        self._stay(self._with(favour, player)[0])

    def preview(self, favour: str, player: str | None = None) -> Preview:
        """What `take` would change. Raises the `Error` that it would raise."""
        after, bargain = self._with(favour, player)
        old, new = _lines(self.state), _lines(after)
        cubes = bargains.transfer_text(bargain, after.facts.players)
        return Preview(cubes, _without(old, new), _without(new, old), after.asks)

    def _with(self, favour: str, player: str | None) -> tuple[State, Bargain]:
        deal = read_deal(favour)
        if not (offer := self.favours.get(deal.favour)):
            raise Error(say("error.closed", favour=deal.favour))
        deal = bargains.fitted(deal, offer, player)
        price = offer.price_of(deal)
        if offer in self.answer.offers:
            after = bargains.taken(self.state, deal, price)
            return after, [each for each in after.bargains if not each.is_compulsory][-1]
        return progress.exchanged(self.state, deal, price), bargains.paid(self.state.facts, deal, price)[1]

    def pass_cube(self, giver: str) -> None:
        """One of two players gives the other a cube (JC-2.2)."""
        f, giver = self.state.facts, typed.one_of(giver, PLAYERS)
        taker = PLAYERS[giver == PLAYERS[0]]
        facts = f.changed({f"cubes.{giver}": f.cubes[giver] - 1, f"cubes.{taker}": f.cubes[taker] + 1})
        line = say("log.passed", giver=word(giver, 2), taker=word(taker, 2))
        self._stay(
            progress.logged(replace(self.state, facts=facts), "favour", "JC-2.2", say("log.cubes"), [line])
        )

    # Files

    def to_bytes(self) -> bytes:
        return saves.dump(self._states)

    @classmethod
    def from_bytes(cls, data: bytes) -> Assistant:
        assistant = cls()
        assistant._states = saves.parse(data)
        return assistant

    def save(self, path: str | os.PathLike[str]) -> None:
        file = files.path_of(path)
        with at(str(path)):
            files.write(file, self.to_bytes())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Assistant:
        file = files.path_of(path)
        with at(str(path)):
            return cls.from_bytes(files.read(file, MAX_BYTES))

    def __repr__(self) -> str:
        state = self.state
        heading = say(
            "heading", round=state.facts.round, climate=word(state.facts.climate), title=state.title
        )
        return f"{heading}\nasks: {self.asks}" if state.asks else f"{heading}\n{state.answer.text()}"


def _keyed(values: Mapping[str, object] | None, facts: Mapping[str, object]) -> dict[str, object]:
    return typed.table({} if values is None else values, KEYS) | flattened(facts)


def _lines(state: State) -> list[Text]:
    dues = [bargains.bargain_text(each, state.facts.players) for each in state.bargains if each.is_compulsory]
    return [*state.answer.instructions, *dues]


def _without(lines: list[Text], others: list[Text]) -> tuple[Text, ...]:
    rest = list(lines)
    for line in others:
        if line in rest:
            rest.remove(line)
    return tuple(rest)
