"""Imperial 2030 has no secrets, so only its one shuffle becomes a question (IM-2.4, IM-2.7)."""

from collections.abc import Mapping, Sequence
from typing import Any

from mcnb.core.chance import Stacked
from mcnb.core.events import HIDDEN
from mcnb.core.following import say as following_say
from mcnb.core.following.engine import DRAW, Draw, Entered, Following
from mcnb.core.names import seat_named
from mcnb.core.text import Text, joined
from mcnb.games.imperial.engine import rules
from mcnb.games.imperial.engine.components import HANDS, NATIONS, RONDEL
from mcnb.games.imperial.engine.interface import Imperial
from mcnb.games.imperial.engine.moves import Rondel
from mcnb.games.imperial.engine.rules.setup import SHUFFLE
from mcnb.games.imperial.engine.state import State, Step
from mcnb.games.imperial.engine.words import word
from mcnb.games.imperial.following import figures, say

_AT_THE_DECISION = ("agenda", "round", "phase", "nation", "acting", "carried", "shut")


def _begin(state: State, step: Step) -> None:
    if state.log:
        state.log.add("", None, Entered(following_say("began"), step.seat))
    if state.agenda[-1].kind == "deal":
        state.schedule(Step(DRAW, step.seat if state.rules.draft else 0))


def _answers(state: State, step: Step) -> tuple[Draw, ...]:
    """Who begins the draft, or a hand by its first nation. `regions` has those that were dealt before."""
    if state.rules.draft:
        return tuple(map(Draw, range(state.players)))
    return tuple(Draw(hand[0]) for hand in HANDS[state.players] if hand[0] not in step.regions)


def _answer(state: State, step: Step, move: Draw) -> None:
    if isinstance(move.card, int):
        seat, top, wording = move.card, [move.card], say("begins")
    else:
        dealt, firsts = (*step.regions, move.card), [hand[0] for hand in HANDS[state.players]]
        seat, top = step.seat, [firsts.index(nation) for nation in dealt]
        wording = say("got", nations=_hand_names(state)[move.card])
        if len(dealt) < state.players:
            state.schedule(Step(DRAW, seat + 1, regions=dealt))
    state.chance = Stacked(state.chance.seed, {SHUFFLE: top})
    if state.log:
        state.log.add("IM-2.1", seat, Entered(wording, seat))


def _hand_names(state: State) -> dict[str, Text]:
    return {hand[0]: joined(", ", *map(word, hand)) for hand in HANDS[state.players]}


_AUTOMATIC = {**rules.AUTOMATIC, "begin": _begin}
_DECISIONS: dict[str, Any] = {**rules.DECISIONS, DRAW: (_answers, _answer)}


class FollowedImperial(Following[State], Imperial):  # type: ignore[misc]  # its notation is a cached function
    automatic, decisions = _AUTOMATIC, _DECISIONS

    list_figures = staticmethod(figures.list_figures)

    def begin(self) -> State:
        state = self.first_table.copy()
        state.schedule(Step("begin", self.follower))
        return state

    def stage(self, state: State) -> tuple[int, ...]:
        return (state.round, NATIONS.index(state.nation)) if state.agenda else (state.round + 1, 0)

    def subject(self, state: State) -> object:
        step = state.agenda[-1]
        return step.seat, step.kind, step.nation

    def card_names(self, state: State) -> Mapping[str, Text]:
        return _hand_names(state)

    def read_move(self, text: str, names: Sequence[Text]) -> Any:
        move = super().read_move(text, names)
        is_seat = type(move) is Draw and self.first_table.rules.draft and move.card != HIDDEN
        return Draw(seat_named(move.card, names)) if is_seat else move

    def question(self, state: State, names: Sequence[Text]) -> Text:
        seat = state.agenda[-1].seat
        key = "draft" if state.rules.draft else "own" if seat == self.follower else "rival"
        return say(f"ask.{key}", name=names[seat], cards=len(HANDS[state.players][0]))

    def claims(self, state: State) -> Sequence[Any]:
        kind = state.agenda[-1].kind
        return [*map(Rondel, range(len(RONDEL)))] if kind == "rondel" else self.options(state)

    def as_before(self, state: State, earlier: State) -> State:
        if DRAW in (state.agenda[-1].kind, earlier.agenda[-1].kind):
            return earlier
        table = earlier.copy()
        for name in _AT_THE_DECISION:
            setattr(table, name, getattr(state, name))
        is_same_turn = self.stage(state) == self.stage(earlier) and earlier.phase == "maneuver"
        table.ready = earlier.ready if is_same_turn else earlier.forces[state.nation]
        return table
