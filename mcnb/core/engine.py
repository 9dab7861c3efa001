"""What a game gives the core, and the loop that works through its agenda."""

from __future__ import annotations

import dataclasses
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property
from numbers import Integral
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, cast

from mcnb.core import typed
from mcnb.core.backstory import Backstory
from mcnb.core.chance import Chance
from mcnb.core.errors import Error, IllegalMove, quoted
from mcnb.core.events import Event, Memory, Story
from mcnb.core.names import checked_names
from mcnb.core.payments import Account, Payment
from mcnb.core.plain_search_model import PlainSearchModel
from mcnb.core.scores import Score
from mcnb.core.search_model import Chooser, SearchModel
from mcnb.core.set_right import Figure
from mcnb.core.spec import GameSpec
from mcnb.core.state import State
from mcnb.core.text import Text, as_text, say

if TYPE_CHECKING:
    from mcnb.core.base_state import BaseState

_COLOURS = {
    "Yellow": "Gelb",
    "Blue": "Blau",
    "Red": "Rot",
    "White": "Weiß",
    "Black": "Schwarz",
    "Green": "Grün",
}
LEVEL_NAMES = tuple(f"level-{number}" for number in range(1, 9))  # of bots, the weakest first


S = TypeVar("S", bound=State)
M = TypeVar("M", bound=Hashable)


class Engine(ABC, Generic[S, M]):
    """One game's rules, notation and files. It holds no state of its own.

    A game needs `decisions`, `setup` and `scores`. The rest has defaults, which take a table to be
    a `BaseState`. docs/game-spec.md says what each brings.
    """

    spec: GameSpec  # set by the registry
    min_players: int = 2
    max_players: int = len(_COLOURS)
    seat_names: tuple[Text, ...] = tuple(Text({"en": en, "de": de}) for en, de in _COLOURS.items())
    setup_only_rules: tuple[str, ...] = ()  # the house rules that change nothing once the game is set up
    setup_rule: str = ""  # the id cited by what happens outside the rules, such as a restored table
    end_rule: str = ""
    position_keys: tuple[str, ...] = ()  # beyond those that every position file has
    # Each a `bots.Strategy`, beside or in place of "standard" and "random".
    strategies: Mapping[str, Callable[[Any], Mapping[str, Text | str]]] = MappingProxyType({})
    blank_memory: Memory | None = None  # spares each view reading all of its events again in `recall`
    has_chance: bool = True  # False if the seed changes nothing
    always_ends: bool = False  # True if no way of playing can draw a game out, so bots need no limit
    decisions_a_round: int = 1  # of one player, about
    hooks: tuple[str, ...] = ()  # those of own rules that it calls; its house rules then have a field `own`
    short_game_from: int = 1  # the round at which a game of a few rounds had best begin
    follower: int | None = None  # in a `Following`, the seat whose sight of a real table is entered

    # By the kind of a step: what the engine does by itself, or a player's options and how one is played.
    automatic: Mapping[str, Callable[[S, Any], None]] = MappingProxyType({})
    decisions: Mapping[str, tuple[Callable[[S, Any], tuple[M, ...]], Callable[[S, Any, Any], None]]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.seat_names = tuple(map(as_text, cls.seat_names[: cls.max_players]))  # as many as can play

    @abstractmethod
    def setup(self, players: int, rules: Any, chance: Chance) -> S:
        """A table whose agenda begins with the set-up."""

    @abstractmethod
    def scores(self, state: S) -> list[Score]:
        """By seat, as if the game ended now."""

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def title(self) -> str:
        return self.spec.title

    def advance(self, state: S, choosers: Sequence[Chooser] = ()) -> tuple[M, ...]:
        """Do all that needs no choice. Returns the options of the next decision, or none at the end.

        With one of the `choosers` for each seat, it plays their moves too, and so reaches the end.
        """
        agenda, steps = state.agenda, self._steps
        own, forced = self.hooks and state.rules.own, 0
        while agenda:
            step = agenda[-1]
            list_options, play = steps[step.kind]
            if list_options is None:
                play(state, agenda.pop())
                continue
            options: tuple[M, ...] = list_options(state, step)
            if own:
                options, forced = own.before_a_decision(state, options, forced), forced + 1
            if len(options) < 2:
                if state.log:
                    state.log.forced += tuple(options)
                play(state, agenda.pop(), options[0])
            elif choosers:
                move, forced = choosers[step.seat](state, options), 0
                self._plays[step.kind](state, agenda.pop(), move)
            else:
                return options
        return ()

    @cached_property
    def _steps(self) -> Mapping[str, tuple[Any, Callable[..., None]]]:
        """Both kinds in one table. An automatic step has None to list its options."""
        return {**self.decisions, **{kind: (None, play) for kind, play in self.automatic.items()}}

    def with_steps(
        self,
        plays: Mapping[str, Callable[..., None]],
        options: Mapping[str, Callable[..., Any]] | None = None,
    ) -> Self:
        """These rules with other functions to do some kinds of step, or to list their `options`."""
        twin, options = object.__new__(type(self)), options or {}  # `copy` would give the registry's own
        vars(twin).update({key: each for key, each in vars(self).items() if key not in ("_steps", "_plays")})
        twin.automatic = {kind: plays.get(kind, play) for kind, play in self.automatic.items()}
        twin.decisions = {
            kind: (options.get(kind, list_options), plays.get(kind, play))
            for kind, (list_options, play) in self.decisions.items()
        }
        return twin

    def play(self, state: S, move: M) -> tuple[M, ...]:
        """Play one of the options, unchecked, and advance."""
        step = state.agenda.pop()
        self._plays[step.kind](state, step, move)
        return self.advance(state)

    @cached_property
    def _plays(self) -> Mapping[str, Callable[[S, Any, Any], None]]:
        """By the kind of a decision."""
        if hasattr(self.setup(self.default_players, self.printed_rules, Chance(0)), "round_of_last_move"):
            return dict.fromkeys(self.decisions, self._play_noted)
        return {kind: play for kind, (_, play) in self.decisions.items()}

    def _play_noted(self, state: Any, step: Any, move: M) -> None:
        """A move that reports nothing gets an event all the same."""
        state.round_of_last_move, told = state.round, state.log and len(state.log.noted)
        self.decisions[step.kind][1](state, step, move)
        if state.log and len(state.log.noted) == told:
            title = self.move_title(move, state.log.narrator.names)
            state.report("", "{player}: {move}", seat=step.seat, secret=self.has_secrets, move=title)

    def options(self, state: S) -> tuple[M, ...]:
        """The options of a state that stands at a decision or at the end."""
        if not state.agenda:
            return ()
        options = self.printed_options(state)
        return state.rules.own.options(state, options) if self.hooks and state.rules.own else options

    def printed_options(self, state: S) -> tuple[M, ...]:
        """Of a decision, with those that own rules take away."""
        step = state.agenda[-1]
        return self.decisions[step.kind][0](state, step)

    def gains(self, state: S, options: Sequence[M]) -> list[int]:
        """The points that each option, with all that it forces, brings its player."""
        seat = state.agenda[-1].seat
        tables = [_with_chance(state, Chance(0)) for _ in options]
        for table, move in zip(tables, options, strict=True):
            self.play(table, move)
        before = self.scores(state)[seat].total
        return [self.scores(table)[seat].total - before for table in tables]

    # Players

    @cached_property
    def default_players(self) -> int:
        return min(max(4, self.min_players), len(self.seat_names))

    @property
    def bot_names(self) -> list[str]:
        """The built-in bots that can play this game."""
        others = ["standard", "random", *self.strategies, "beginner", "veteran", "expert"]
        return list(dict.fromkeys([*others, *LEVEL_NAMES]))

    def player_names(self, players: object) -> tuple[str, ...]:
        """Checked names from a count or a list, in which None stands for the seat's default name."""
        if isinstance(players, Integral) and not isinstance(players, bool):
            players = int(players)
        if isinstance(players, bool) or not isinstance(players, int | list | tuple):
            raise Error(say("players.kind"))
        count = players if isinstance(players, int) else len(players)
        if not self.min_players <= count <= len(self.seat_names):
            low, high = self.min_players, len(self.seat_names)
            raise Error(say("players.count", game=self.title, count=count, low=low, high=high))
        given = [None] * count if isinstance(players, int) else players
        return checked_names([str(self.seat_names[i]) if n is None else n for i, n in enumerate(given)])

    @cached_property
    def search_model(self) -> SearchModel:
        """What the search needs beyond the rules."""
        return PlainSearchModel(self)

    # House rules and rounds

    @cached_property
    def printed_rules(self) -> Any:
        """A frozen dataclass, whose defaults are the printed game."""
        from mcnb.core.base_state import NoRules  # `import mcnb` is quicker without it

        return NoRules()

    def rounds(self, rules: Any) -> int | None:
        """The last round; None for a game that ends when a goal is reached."""
        return getattr(rules, "rounds", None)

    def shortened(self, rules: Any, rounds: int) -> Any:
        """The rules of a game that goes the same way, but is scored after that many rounds at the latest."""
        last = self.rounds(rules)
        return dataclasses.replace(rules, rounds=min(rounds, last)) if last else rules

    @property
    def can_be_shortened(self) -> bool:
        """A class needs that."""
        return self.rounds(self.shortened(self.printed_rules, 1)) == 1

    def at_round_start(self, state: S) -> bool:
        """Whether nobody has moved yet in this round. A position file can state only such a table."""
        table = _base(state)
        return bool(table.agenda) and table.round > table.round_of_last_move

    def steps_ahead(self, state: S, seat: int) -> list[Any]:
        """The decisions of this round that `seat` is sure to get and can settle early, the next one first."""
        return []

    # Figures

    def market(self, state: S) -> dict[str, int]:
        """The table's public figures, such as prices, as columns of a simulation's rows."""
        return {}

    def assets(self, state: S, seat: int) -> dict[str, int]:
        """What `seat` owns, as columns of a simulation's rows: perhaps "cash", and NAME_value by price."""
        return {}

    def choice(self, move: M) -> str | None:
        """Which of the game's main choices a move is, if any."""
        return None

    @cached_property
    def price_names(self) -> Mapping[str, Text]:
        """The figures of `market` that are charted and compared."""
        return {key: self.spec.label("figure", key) for key in self.market(self._first_table)}

    @cached_property
    def asset_keys(self) -> tuple[str, ...]:
        return tuple(self.assets(self._first_table, 0))

    @cached_property
    def choice_names(self) -> Mapping[str, Text]:
        """What `choice` tells apart."""
        return self.spec.words_under("choice")

    @property
    def _first_table(self) -> S:
        state = self.setup(self.default_players, self.printed_rules, Chance(0))
        self.advance(state)
        return state

    # Money

    def accounts(self, state: S) -> Mapping[Account, int | None]:
        """What each account holds, or None if that isn't known. In a game without "cash": the points."""
        scores = self.scores(state)
        if "cash" not in self.asset_keys:
            return {seat: score.total for seat, score in enumerate(scores)}
        return {seat: self.assets(state, seat)["cash"] for seat in range(len(scores))}

    def payments(self, event: Event) -> Sequence[Payment]:
        """What an event moves. Without this, a ledger compares the `accounts` before and after each."""
        return ()

    @cached_property
    def has_payments(self) -> bool:
        return type(self).payments is not Engine.payments

    @cached_property
    def source_names(self) -> Mapping[str, Text]:
        """What money is paid for."""
        return self.spec.words_under("source")

    @cached_property
    def income_sources(self) -> Sequence[str]:
        """Those that can change a player's own account."""
        return tuple(self.source_names)

    def cash(self, state: S) -> list[int]:
        """For own rules: the table's own list of each seat's money. Asking for it settles guessed cash."""
        table: Any = state
        return cast(list[int], table.cash)

    def transfer(self, state: S, payer: Account, payee: Account, amount: int) -> int:
        """An own rule's payment between seats and the bank, as far as the payer can. Returns what is paid."""
        cash = self.cash(state)
        if isinstance(payer, int):
            amount = min(amount, cash[payer])
            cash[payer] -= amount
        if isinstance(payee, int):
            cash[payee] += amount
        return amount

    def reprice(self, state: S) -> None:
        """Set the prices that own rules make, in a game with the hook `price`."""

    def money(self, amount: int) -> Text:
        """With its unit, if the game has the wording "money"."""
        return self.spec.word("money", amount=amount) if self.spec.has_word("money") else as_text(str(amount))

    def account_name(self, account: str) -> Text:
        return self.spec.label("account", account)

    def sure_points(self, state: S) -> list[int]:
        """By seat: what it would score now, whatever is hidden or guessed at this table."""
        return [score.total for score in self.scores(state)]

    # Notation and wording

    def write_move(self, move: M, names: tuple[str, ...]) -> str:
        """A text or a number as it is, and a dataclass such as `Take(3)` as "take 3"."""
        if not dataclasses.is_dataclass(move):
            return str(move)
        verb = re.sub("(?<!^)(?=[A-Z])", "-", type(move).__name__).lower()
        return " ".join([verb, *(str(getattr(move, each.name)) for each in dataclasses.fields(move))])

    def write_open_move(self, move: M, names: tuple[str, ...]) -> str:
        """For own rules: without a secret that it names, which a forced move would otherwise give away."""
        return self.write_move(move, names)

    def read_move(self, text: str, names: Sequence[Text]) -> Any:
        """The move that `text` means, legal or not. Raises `Error` if it means none."""
        return text  # for `completed` to look up

    def completed(self, state: S, move: Any) -> Any:
        """`move` with the words looked up that only the table knows. Raises `Error` for an unknown one."""
        if not isinstance(move, str):
            return move
        options = {typed.fold(self.write_move(each, ())): each for each in self.options(state)}
        return options.get(typed.fold(move), move)

    def refusal(self, state: S, move: M | None, names: Sequence[Text]) -> IllegalMove:
        """Why `move` is not among the options; for None, what is asked for instead."""
        spelt = tuple(map(str, names))
        options = [self.write_move(each, spelt) for each in self.options(state)]
        if move is None:
            return IllegalMove(say("options.are", options=options), "")
        return IllegalMove(say("options.not", move=quoted(self.write_move(move, spelt)), options=options), "")

    def why_not(self, state: S, move: M, names: Sequence[Text]) -> IllegalMove:
        """The `refusal`, unless it is an own rule that takes `move` away."""
        own = self.hooks and state.rules.own
        refusal = own and move in self.printed_options(state) and own.refusal(state, move)
        return refusal or self.refusal(state, move, names)

    def move_title(self, move: M, names: Sequence[Text]) -> Text:
        """For the default board and search model: the wording "move.VERB", filled with the move's fields."""
        notation = self.write_move(move, tuple(map(str, names)))
        if not self.spec.has_word(key := f"move.{notation.partition(' ')[0]}"):
            return as_text(notation[:1].upper() + notation[1:])
        return self.spec.word(key, **getattr(move, "__dict__", {}))

    def prompt(self, state: S, names: Sequence[Text]) -> Text | str:
        """The question put to the player to move. It holds no secret."""
        key = f"prompt.{state.agenda[-1].kind}"
        return self.spec.word(key, **self.market(state)) if self.spec.has_word(key) else say("options.choose")

    @staticmethod
    def tell(event: Event, names: tuple[Text, ...]) -> Story | tuple[str, str] | str:
        """An event in words. The default knows those of `BaseState`."""
        fact, player = event.fact, "" if event.seat is None else names[event.seat]
        return fact.story(player) if hasattr(fact, "story") else str(fact)

    # Secrets. Without them, all lies open but the chance to come.

    @cached_property
    def has_secrets(self) -> bool:
        return type(self).mask is not Engine.mask

    def mask(self, state: S, seat: int | None) -> S:
        """A copy without the seed, stand-ins or anything that `seat` can't see right now."""
        return _with_chance(state, Chance(0))

    def recall(self, masked: S, events: Sequence[Event]) -> S:
        """`masked` with the hidden cards filled in that its seat is sure of from its `events`."""
        return masked

    def dealer(self, masked: S, events: Sequence[Event]) -> Callable[[Chance, str], S]:
        """Makes whole tables that fit what the seat knows. A chance deals under a key, then runs the game.

        It also takes a table that is only `without_stand_ins`. Guesses get new stand-ins and stay open.
        """
        return lambda chance, key: _with_chance(masked, chance)

    def backstory(self, start: S, events: Sequence[Event], end: S, random: Random) -> Backstory | None:
        """Makes up what a seat hasn't seen on the way from one of its tables to another, with these events.

        Without it, a link for one seat of a game with secrets has the table, but not the moves before it.
        """
        return None

    def without_stand_ins(self, state: S) -> S:
        """The table as far as anyone knows it: `state` itself, unless a position has left guesses open.

        The rules run on a stand-in for each guess. It must reach no view, no screen and no file's position.
        """
        return state

    def settle(self, state: S, later: S | None = None) -> None:
        """Take the stand-ins for facts: all of them, or the cards that are no guess at the table `later`."""

    def has_guesses(self, state: S) -> bool:
        return self.without_stand_ins(state) is not state

    def figures(self, state: S, names: Sequence[Text]) -> Sequence[Figure]:
        """Those that can be set right on this table, in a game that can be followed."""
        following = self.spec.following and self.spec.load(self.spec.following)
        return following.list_figures(state, names) if following else ()

    # Files

    @cached_property
    def has_position_files(self) -> bool:
        return type(self).read_position is not Engine.read_position

    def position(self, state: S, names: Sequence[str]) -> dict[str, Any]:
        """The game's own keys of a position file. Without such files: its figures."""
        players = [
            {"name": name, **score.parts, **self.assets(state, seat)}
            for seat, (name, score) in enumerate(zip(names, self.scores(state), strict=True))
        ]
        return {"round": state.round, **self.market(state), "players": players}

    def decks(self, state: S) -> dict[str, Any]:
        """The keys of a position file that fix the chance of the round which begins at `state`."""
        return {}

    def read_position(self, data: dict[str, Any], rules: Any, chance: Chance) -> tuple[tuple[str, ...], S]:
        """The names and the table of a position file."""
        raise Error(say("position.none", game=self.title))

    def dump_state(self, state: S) -> dict[str, Any]:
        """The state as JSON data, without its rules and chance."""
        return _base(state).dump()

    def load_state(self, data: Any, players: int, rules: Any, chance: Chance) -> S:
        """The reverse of `dump_state`. Raises `Error` for a table that can't be."""
        state = self.setup(players, rules, chance)
        table = _base(state)
        table.restore(data)
        seats = {step.seat for step in table.agenda if step.kind not in self.automatic}
        if table.players != players or len(self.scores(state)) != players or not seats <= {*range(players)}:
            raise Error(say("save.inconsistent"))
        return state


def _with_chance(state: S, chance: Chance) -> S:
    twin: Any = state.copy()
    twin.chance = chance
    return cast(S, twin)


def _base(state: Any) -> BaseState:
    if not hasattr(state, "round_of_last_move"):
        raise Error(say("game.needs-base", name=type(state).__name__))
    return cast("BaseState", state)
