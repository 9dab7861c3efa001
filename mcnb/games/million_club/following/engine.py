"""Million Club's rules on a table whose hidden cards are "?"."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from mcnb.core import typed
from mcnb.core.backstory import Backstory
from mcnb.core.errors import IllegalMove
from mcnb.core.events import HIDDEN, Event
from mcnb.core.following import say as following_say
from mcnb.core.following.engine import DRAW, Draw, Entered, Following
from mcnb.core.payments import BANK, START, Payment
from mcnb.core.scores import Score
from mcnb.core.search_model import Chooser
from mcnb.core.text import Text
from mcnb.games.million_club.engine import facts, knowledge, prompts, rules, words
from mcnb.games.million_club.engine.components import DECKS, DISCS, EXTRA_CASH, SECTOR_DISCS, TYPES
from mcnb.games.million_club.engine.interface import MillionClub
from mcnb.games.million_club.engine.moves import (
    PASS,
    Buy,
    Develop,
    Discard,
    Move,
    Pick,
    Place,
    SwapColonies,
    Takeover,
    Withdraw,
)
from mcnb.games.million_club.engine.state import State, Step, distinct
from mcnb.games.million_club.engine.stored import PHASES
from mcnb.games.million_club.following import contradictions, figures, hidden_moves, questions, say
from mcnb.games.million_club.following.table import Options, Play, Table, after, is_possible

_PLACES = [Place(disc, sector) for disc in DISCS for sector in (TYPES if disc in SECTOR_DISCS else [""])]


def _then_asking(run: Callable[..., None]) -> Callable[..., None]:
    def step(table: Table, *arguments: Any) -> None:
        run(table, *arguments)
        questions.ask(table)

    return step


def _answer_alone(table: Table, step: Step, move: Draw) -> None:
    """With Machiavelli's card drawn from the deck, since that is what the clues go by."""
    questions.answer(table, step, move)
    if step.sector == questions.MACHIAVELLI:
        rules.AUTOMATIC["machiavelli"](table, table.agenda.pop())


def _trial(table: Table, step: Step) -> tuple[Play, str | None]:
    """How an entry is tried out, and the deck whose clues it must fit."""
    if step.kind == DRAW:
        return _answer_alone, questions.deck_of(table, step)
    return hidden_moves.DECISIONS[step.kind][1], hidden_moves.deck_of(table, step)


def _that_can_be_true(list_options: Options) -> Options:
    def options(table: Table, step: Step) -> tuple[Any, ...]:
        listed, (play, deck) = list_options(table, step), _trial(table, step)
        if not deck or len(listed) == 1 or not _has_unseen(table, step, deck):
            return listed
        tables = {move: after(table, play, move) for move in listed if _named_card(move)}
        ruled_out = {move for move, each in tables.items() if not is_possible(each, each.clues, deck)}
        if len(tables) - len(ruled_out) == 1 and step.kind == DRAW:  # so it needn't be asked
            ruled_out.add(Draw(HIDDEN))
        return tuple(move for move in listed if move not in ruled_out) or listed

    return options


def _has_unseen(table: Table, step: Step, deck: str) -> bool:
    if step.kind == DRAW or HIDDEN in table.hand:
        return True
    return step.rival >= 0 and HIDDEN in table.colonies[step.seat] + table.colonies[step.rival]


def _named_card(move: Any) -> str | None:
    card = move[0] if isinstance(move, Draw | Pick | Buy | Discard | SwapColonies) else HIDDEN
    return None if card == HIDDEN else str(card)


def _begin(table: Table, step: Step) -> None:
    if table.log:
        table.log.add("", None, Entered(following_say("began"), table.follower))


def _schemer_looks(table: Table, step: Step) -> None:
    rules.AUTOMATIC["schemer-looks"](table, step)
    if step.seat == table.follower:
        questions.ask_for_colonies(table, table.rivals(step.seat))


def _score(table: Table, step: Step) -> None:
    """The colonies that nobody has named are guesses, so no part that rests on them is announced."""
    for seat, colonies in enumerate(table.colonies):
        table.set_guess(seat, table.guess(seat)._replace(colonies=(HIDDEN,) * colonies.count(HIDDEN)))
    table.estimate = bool(table.guesses)  # an earlier guess has been settled by the real table
    rules.AUTOMATIC["score"](table, step)


_ALL_LISTED: dict[str, tuple[Options, Play]] = {
    DRAW: (questions.answers, questions.answer),
    **hidden_moves.DECISIONS,
}
_OWN_STEPS = {"begin": _begin, "schemer-looks": _schemer_looks, "score": _score}
_AUTOMATIC = {kind: _then_asking(run) for kind, run in (*rules.AUTOMATIC.items(), *_OWN_STEPS.items())}
_DECISIONS: dict[str, Any] = {
    **{kind: (listed, _then_asking(play)) for kind, (listed, play) in rules.DECISIONS.items()},
    **{
        kind: (_that_can_be_true(listed), play if kind == DRAW else _then_asking(play))
        for kind, (listed, play) in _ALL_LISTED.items()
    },
}


class FollowedMillionClub(Following[State], MillionClub):  # type: ignore[misc]  # its notation is cached
    own_facts = (*Following.own_facts, facts.Shown, facts.InHand)

    automatic, decisions = _AUTOMATIC, _DECISIONS

    list_figures = staticmethod(figures.list_figures)

    def begin(self) -> Table:
        table = Table.of(self._known_at_first(), self.follower)
        if table.agenda[-1].kind == "deal":  # MC-1.3: that much needn't be asked
            table.cash = [table.rules.start_cash] * table.players
        table.schedule(Step("begin"))
        return table

    def _known_at_first(self) -> State:
        """Whoever has written a rival's colony into a position has seen it."""
        state = knowledge.without_stand_ins(self.first_table).copy()
        named = [tuple(card for card in cards if card != HIDDEN) for cards in state.colonies]
        named[self.follower] = state.seen_of(self.follower)
        state.seen, state.stacked = tuple(named) if any(named) else (), {}
        for seat in range(state.players):
            state.set_guess(seat, state.guess(seat)._replace(colonies=()))
        state.estimate = bool(state.guesses)
        return state

    def advance(self, state: Any, choosers: Sequence[Chooser] = ()) -> tuple[Move, ...]:
        options = super().advance(state, choosers)
        state.clues = state.all_clues()
        return options

    def payments(self, event: Event) -> Any:
        """The accounts are opened before the roles are known."""
        if isinstance(event.fact, facts.RoleDealt) and event.seat is not None:
            return [Payment(BANK, event.seat, EXTRA_CASH.get(event.fact.role, 0), START)]
        return self.plain.payments(event)

    def stage(self, state: State) -> tuple[int, ...]:
        return state.round, PHASES.index(state.phase)

    def subject(self, state: State) -> object:
        step = state.agenda[-1]
        return step.seat, step.kind, step.sector, step.kind == "place" and prompts.is_first_pawn(state)

    def question(self, state: Any, names: Sequence[Text]) -> Text:
        return questions.question(state, names)

    def card_names(self, state: Any) -> Mapping[str, Text]:
        return {card: questions.card_name(card) for card in questions.cards(state, state.agenda[-1])}

    # What can't be true

    def claims(self, state: Any) -> Sequence[Any]:
        step = state.agenda[-1]
        if step.kind == "place":
            return [each for each in _PLACES if state.is_open(each.disc)]
        if step.kind in ("rotation", "expansion"):
            cards = [step.industry] if step.industry else distinct(state.industries[step.seat])
            turning = [card for card in cards if step.sector in ("", card.type)]
            return [*(kind(card) for card in turning for kind in (Develop, Withdraw)), PASS]
        if step.kind == "takeover":
            rivals = state.rivals(step.seat)
            return [
                *(Takeover(each, card) for each in rivals for card in distinct(state.industries[each])),
                PASS,
            ]
        if _ALL_LISTED.get(step.kind) == _ALL_LISTED["colonies"]:
            return hidden_moves.offers(state, step)
        if step.kind == "intrigue" and step.seat != self.follower:
            return [*map(Pick, DECKS["intrigue"].cards)]
        return self.holdings_allow(state)

    def holdings_allow(self, state: Any) -> Sequence[Any]:
        step = state.agenda[-1]
        list_options = (_ALL_LISTED[step.kind] if step.kind in _ALL_LISTED else rules.DECISIONS[step.kind])[0]
        return list_options(state, step)

    def as_before(self, state: State, earlier: State) -> State:
        table, is_same_phase = state.copy(), self.stage(state) == self.stage(earlier)
        table.cash, table.guesses, table.industries = earlier.cash, earlier.guesses, earlier.industries
        table.colonies = earlier.colonies
        if is_same_phase:
            table.pawns, table.roles = earlier.pawns, earlier.roles
            table.hand = earlier.hand or table.hand
        elif state.hand:
            table.hand = facts.face_down(state.hand)
        return table

    def ruled_out_at(self, tables: Sequence[Any], move: Any) -> int | None:
        now, card = tables[-1], _named_card(move)
        if not card or move not in self.holdings_allow(now):
            return super().ruled_out_at(tables, move)
        play, deck = _trial(now, now.agenda[-1])
        return contradictions.ruled_out_at(tables, after(now, play, move), deck or "colonies", card)

    def refusal(self, state: State, move: Any, names: Sequence[Text]) -> IllegalMove:
        step = state.agenda[-1]
        reason = DRAW not in (step.kind, move and move[-1]) and self._reason(state, move, names[step.seat])
        return IllegalMove(reason, prompts.rule(state)) if reason else super().refusal(state, move, names)

    def _reason(self, state: State, move: Move | None, name: Text) -> Text | None:
        """Where the plain one would go by cards that aren't known, or take the follower for the player."""
        step, card, allowed = state.agenda[-1], _named_card(move), self.holdings_allow(state)
        if isinstance(move, Buy | Takeover) and move not in allowed and move in self.claims(state):
            house = state.rules
            cost = (
                house.card_cost(state.phase) if isinstance(move, Buy) else house.takeover_cost(move.industry)
            )
            return say("too-dear", name=name, cost=cost, cash=words.cash(state, step.seat))
        unseen = next((each for each in hidden_moves.UNSEEN if type(each) is type(move)), None)
        if card and move not in allowed and unseen in allowed and step.seat != self.follower:
            return say("unseen", move=self.write_move(unseen, ()), name=name)
        if card and (move in allowed or move in self.claims(state)):
            return following_say("no-such-card", card=words.word(card))
        if move in hidden_moves.UNSEEN and step.kind in hidden_moves.DECISIONS:
            return following_say(
                "answers", options=[self.write_move(each, ()) for each in self.options(state)]
            )
        return None

    def read_move(self, text: str, names: Sequence[Text]) -> Any:
        unseen = {typed.fold(self.write_move(move, ())): move for move in hidden_moves.UNSEEN}
        return unseen.get(typed.fold(text)) or super().read_move(text, names)

    # What is known

    def mask(self, state: State, seat: int | None) -> State:
        return knowledge.mask(State.copy(state), seat)

    def scores(self, state: State) -> list[Score]:
        is_estimate = not self.is_fully_known(state)
        return [Score(each.parts, each.rank, is_estimate) for each in self.plain.scores(state)]

    def is_fully_known(self, state: State) -> bool:
        return not (state.guesses or any(HIDDEN in cards for cards in state.colonies))

    def mark_estimate(self, first_table: State, is_estimate: bool) -> None:
        first_table.estimate = is_estimate

    def story_so_far(self, events: Sequence[Event], end: State, random: Random) -> Backstory | None:
        known = State.copy(end)
        known.stacked = {}
        return self.plain.backstory(self._known_at_first(), events, known, random)
