"""The checks that every game must pass. docs/game-spec.md lists them."""

import dataclasses
import json
import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from mcnb.analysis.bots import bot
from mcnb.analysis.runaway import Limit, Runaway
from mcnb.core import typed
from mcnb.core.base_state import BaseState
from mcnb.core.chance import Chance
from mcnb.core.engine import LEVEL_NAMES
from mcnb.core.errors import Error, IllegalMove
from mcnb.core.events import Event
from mcnb.core.game import Game, View
from mcnb.core.house_rules import all_rules, file_rules
from mcnb.core.ledger import Ledger
from mcnb.core.levels import quick_levels
from mcnb.core.loading import from_bytes, new_game
from mcnb.core.payments import Account
from mcnb.core.registry import ENGINES
from mcnb.core.text import LANGUAGES, Text
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.html import render

Chooser = Callable[[Game, Random], str]

_SEED = 1_000_000  # far from the 0 that views have
_LOOKS = 6  # decisions spread over a game that get the slower checks, beside one of each kind
_COLUMNS = {"game", "seed", "round", "seats", "seat", "player", "bot", "win", "rank", "points"}


class CheckFailed(AssertionError):
    """`check` is the name of the one that a game has failed, and `game` stands where it did."""

    def __init__(self, message: str, check: str, game: Game | None) -> None:
        super().__init__(message)
        self.check, self.game = check, game


class _Fault(Exception):
    """What is wrong, and how to mend it."""


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise _Fault(fault)


def check_game(
    name: str,
    *,
    players: int | Sequence[str] | None = None,
    rules: Mapping[str, object] | None = None,
    seed: int = 0,
    choose: Chooser | None = None,
) -> None:
    """Play `name` at random, and check its rules, copies, seeds, saves, secrets, ledger, wording and views.

    It plays one game for `players`, or else one each for the fewest, the usual and the most.
    `choose(game, random)` can steer it towards moves that random play seldom reaches.
    Raises `CheckFailed`, which says what to mend, or `Error` if the game can't be loaded.
    """
    engine = typed.one_of(name, ENGINES)
    board_of(engine.name)
    counts = sorted({engine.min_players, engine.default_players, len(engine.seat_names)})
    for each in counts if players is None else [players]:
        _Trial(engine.name, each, rules, _SEED + seed, choose or _any_option).run()


def untested(name: str, folder: str | Path, others: Iterable[str] = ()) -> list[str]:
    """The game's rules and house rules, and the `others`, that no test below `folder` is named after.

    Rule CM-3 needs a `test_cm_3_...`, and the house rule `quota` a `test_house_rule_quota_...`.
    """
    engine = typed.one_of(name, ENGINES)
    source = "".join(file.read_text("utf-8") for file in Path(folder).rglob("test_*.py"))
    subjects = [
        *(rule.id for rule in board_of(engine.name).rulebook(engine.printed_rules)),
        *(f"house rule {key}" for key in all_rules(engine.printed_rules) | file_rules(engine.printed_rules)),
        *(f"policy {name}" for name in engine.spec.policies),
        *others,
    ]
    return [each for each in subjects if f"def test_{re.sub('[-. ]', '_', each.lower())}_" not in source]


def _any_option(game: Game, random: Random) -> str:
    return random.choice(list(game.node.options))


class _Trial:
    """One random game, and the checks on it."""

    def __init__(
        self,
        name: str,
        players: int | Sequence[str],
        rules: Mapping[str, object] | None,
        seed: int,
        choose: Chooser,
    ) -> None:
        self.engine, self.board, self.choose = ENGINES[name], board_of(name), choose
        self.players, self.rules, self.seed = players, rules, seed
        self.game: Game | None = None  # the one that is being looked at
        self.moves: list[str] = []
        self.tables: list[Any] = []  # as stored, before each move and at the end
        self.kinds: dict[tuple[str, str], int] = {}  # by phase and kind: the number of the last such decision

    def run(self) -> None:
        for name, check in {
            "rules": self._check_rules,
            "seeds": self._check_seeds,
            "copies": self._check_copies,
            "saves": self._check_saves,
            "secrets": self._check_secrets,
            "ledger": self._check_ledger,
            "wording": self._check_wording,
            "views": self._check_views,
        }.items():
            with self._reporting(name):
                check()

    @contextmanager
    def _reporting(self, check: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            is_ours = isinstance(error, _Fault)
            cause = error if isinstance(error, _Fault | Error) else f"It raised {error!r}; see above where."
            where = "in the set-up"
            if self.game:
                where = f"after {len(self.game.tree.line(self.game.current)) - 1} moves"
            count = self.players if isinstance(self.players, int) else len(self.players)
            message = f'{self.engine.name} fails the check "{check}" with {count} players, {where}. {cause}'
            raise CheckFailed(message, check, self.game) from (error.__cause__ if is_ours else error)

    def _new_game(self) -> Game:
        self.game = new_game(self.engine.name, self.players, seed=self.seed, rules=self.rules)
        return self.game

    def _stored(self, state: Any) -> Any:
        try:
            return json.loads(json.dumps(self.engine.dump_state(state)))
        except TypeError as error:
            raise _Fault(
                f"The table can't be saved: {error}. Keep numbers, texts, and lists, dicts or dataclasses "
                "of these in it, or write dump_state and load_state."
            ) from error

    def _looks(self) -> Iterator[tuple[int, Game]]:
        """A game of its own at some of the decisions, with the number of moves made."""
        spread = range(0, len(self.moves), len(self.moves) // _LOOKS + 1)
        chosen, game = {*spread, *self.kinds.values()}, self._new_game()
        for number, move in enumerate(self.moves):
            if number in chosen:
                self.game = game.copy()
                yield number, self.game
            game.play(move)

    # Rules

    def _check_rules(self) -> None:
        engine, random, limit = self.engine, Random(self.seed), Limit(self.engine)
        game = self.whole = self._new_game()
        _require(game.decision, "The game is over before anyone has a choice. Schedule a step in setup.")
        _require(game.events, "Nothing is reported before the first decision. Call state.begin_round.")
        figures, last = self._figures(game), engine.rounds(game.state.rules)
        while decision := game.decision:
            try:
                limit.count(game.state)
            except Runaway:
                raise _Fault(
                    "The game doesn't end. Its agenda must run empty, even in random play."
                ) from None
            _require(
                not last or game.state.round <= last, f"The game goes on after round {last}, its last one."
            )
            options = engine.options(game.state)
            _require(len(set(options)) == len(options), f"An option is listed twice: {options}.")
            _require(
                len(set(decision.options)) == len(options),
                f"Two options have the same notation: {options}. Tell them apart in write_move.",
            )
            self.kinds[game.state.phase, decision.kind] = len(self.moves)
            self.tables.append(self._stored(game.state))
            self.moves.append(self.choose(game, random))
            game.play(self.moves[-1])
        self.tables.append(self._stored(game.state))
        _require(self._figures(game) == figures, "scores, market and assets must always have the same keys.")

    def _figures(self, game: Game) -> list[list[str]]:
        engine, state, seats = self.engine, game.state, range(len(game.players))
        scores = engine.scores(state)
        _require(len(scores) == len(seats), "scores must return one Score for each seat.")
        _require(min(score.rank for score in scores) == 1, "Nobody has rank 1. Use mcnb.Score.ranked.")
        market, assets = engine.market(state), engine.assets(state, 0)
        taken = _COLUMNS & {*market, *assets, *scores[0].parts}
        taken |= {key for key, points in scores[0].parts.items() if assets.get(key, points) != points}
        _require(not taken, f"Rename the figure {', '.join(sorted(taken))}: simulations have such a column.")
        return [[*market], *([*scores[seat].parts, *engine.assets(state, seat)] for seat in seats)]

    # Seeds

    def _check_seeds(self) -> None:
        fault = (
            "The same seed and moves gave another game. Draw only from state.chance, and keep all that "
            "changes in the state."
        )
        game = self._new_game()
        for move, table in zip(self.moves, self.tables, strict=False):
            _require(self._stored(game.state) == table and move in game.node.options, fault)
            game.play(move)
        _require(self._stored(game.state) == self.tables[-1] and game.events == self.whole.events, fault)

    # Copies

    def _check_copies(self) -> None:
        game = self._new_game()
        for number, move in enumerate(self.moves):
            twin = game.state.copy()
            self.engine.play(twin, game.node.options[move])
            _require(
                self._stored(game.state) == self.tables[number],
                "A move on a copy of the table changed the original. copy must share no list or dict.",
            )
            _require(
                self._stored(twin) == self.tables[number + 1],
                f'"{move}" went differently on a copy that has no log. copy must keep every field, and '
                "no rule may depend on state.log.",
            )
            game.play(move)
        for table in reversed(self.tables[-_LOOKS:-1]):
            game.undo()
            _require(self._stored(game.state) == table, "Undo led to another table than the earlier one.")

    # Saves

    def _check_saves(self) -> None:
        engine, game = self.engine, self._new_game()
        for move, table in zip([*self.moves, None], self.tables, strict=True):
            state = game.state
            loaded = engine.load_state(table, len(game.players), state.rules, state.chance)
            lost = [
                key
                for key in (vars(state) if isinstance(state, BaseState) else ())
                if key != "lot" and getattr(loaded, key, None) != getattr(state, key)
            ]
            _require(not lost, f"A save loses {', '.join(lost)}. Declare it as a field, with its exact type.")
            is_comparable = dataclasses.is_dataclass(state)
            _require(
                self._stored(loaded) == table and (loaded == state or not is_comparable),
                "load_state doesn't give back the table that dump_state was given.",
            )
            if move:
                game.play(move)
        for number, game in self._looks():
            saved = game.as_save()
            loaded = from_bytes(saved, "game.json", rules=game.tree.own_rules.classes)
            _require(
                (loaded.as_save(), loaded.events) == (saved, game.events),
                "A saved game opens as another one. write_move must give each move a notation of its own.",
            )
            twins = {"A saved game": loaded}
            if engine.has_position_files and _has_begun_a_round(game):
                twins["A position file"] = from_bytes(
                    game.as_position(), "game.toml", rules=game.tree.own_rules.classes
                )
            later = self.moves[number:][: len(self.moves) // _LOOKS + 1]
            ends = {what: _played(twin, later).position() for what, twin in twins.items()}
            for what, end in ends.items():
                _require(end == _played(game.copy(), later).position(), f"{what} goes on differently.")

    # Secrets

    def _check_secrets(self) -> None:
        engine = self.engine
        _require(
            engine.has_secrets or all(event.audience is None for event in self.whole.events),
            "An event is secret, but the table lies open. Write mask and dealer.",
        )
        for number, game in self._looks():
            for seat in {game.seat_to_move, number % len(game.players), None}:
                view = game.seat_view(seat)
                _require(
                    view.state.chance.seed != self.seed and not view.state.chance.orders,
                    "A view holds the seed, from which all chance follows. mask must set mcnb.Chance(0).",
                )
                imagined = view.imagine(number)
                _require(
                    self._seen(imagined, seat) == self._seen(game, seat),
                    "An imagined table looks different to the seat that imagined it. mask must hide all "
                    "that dealer deals, and dealer must leave the rest alone.",
                )
                try:
                    _play_a_round(imagined, Random(number))
                except Exception as error:
                    raise _Fault(
                        f"An imagined table can't be played on: {error!r}. dealer must fill in all that "
                        "mask hides."
                    ) from error

    def _seen(self, game: Game, seat: int | None) -> Any:
        view = game.seat_view(seat)
        return view.position(), view.options, self.engine.dump_state(self.engine.mask(game.state, seat))

    # Ledger

    def _check_ledger(self) -> None:
        engine, game, booked = self.engine, self._new_game(), Counter[Account]()
        waiting = deque(Ledger.of(self.whole).entries)
        events = 0
        for move in [*self.moves, None]:
            events += len(game.node.events)
            while waiting and waiting[0].event < max(events, 1):
                entry = waiting.popleft()
                booked[entry.account] += entry.amount or 0
            held = engine.accounts(game.state)
            for account in {*held, *booked}:
                _require(
                    booked[account] == held.get(account),
                    f"The payments of the account {account!r} add up to {booked[account]}, but it holds "
                    f"{held.get(account)}. payments must list all that an event moves between the accounts.",
                )
            if move:
                game.play(move)

    # Wording

    def _check_wording(self) -> None:
        self.game, rules = self.whole, self.whole.state.rules
        for event in self.whole.events:
            for each in (event, event.seen_by(None)):
                self._reads(each, f"The event {event.fact!r}")
            self._cites(event.rule)
        self._cites(self.engine.setup_rule, self.engine.end_rule)
        for rule in self.board.rules_in_play(rules):
            self._reads(rule.body, f"Rule {rule.id}")
        for sentence in self.board.overview(rules):
            self._reads(sentence, "The overview")
        for number, game in self._looks():
            self._check_decision(game, game.view(), number)

    def _check_decision(self, game: Game, view: View, number: int) -> None:
        assert view.decision
        self._reads(view.decision.prompt, f"The prompt for {view.decision.kind}")
        for notation, move in list(view.moves.items())[:: len(view.moves) // _LOOKS + 1]:
            try:
                meant = game.tree.legal_move(game.current, f" {notation} ")
            except IllegalMove:
                meant = None
            _require(meant == move, f'read_move doesn\'t read "{notation}" as the move that it stands for.')
            title, lines, rule, caution = self.board.preview(view, move)
            for text in filter(None, (title, *lines, caution)):
                self._reads(text, f'The preview of "{notation}"')
            self._cites(rule)
        searching = {"expert", *LEVEL_NAMES} - {*quick_levels(self.engine)}
        for name in self.engine.bot_names:
            if name not in searching:
                move, reason = bot(name, seed=number).choose(view)
                _require(move in view.moves, f'The bot {name} plays "{move}", which is no option.')
                self._reads(reason, f"The reason of the bot {name}")
        for lang in LANGUAGES:
            render(self.board.table(Scene(self.board, view, view.events[-1])), lang)

    def _reads(self, text: Text | Event, what: str) -> None:
        for lang in LANGUAGES:
            try:
                words = text.text(lang)
            except (KeyError, IndexError, ValueError) as error:
                raise _Fault(
                    f"{what} can't be put into words: {error!r}. Give a value for each name in braces."
                ) from error
            _require(words.strip(" ."), f"{what} has no words.")

    @cached_property
    def _rule_ids(self) -> set[str]:
        return {rule.id for rule in self.board.rules_in_play(self.whole.state.rules)}

    def _cites(self, *ids: str) -> None:
        for id in filter(None, ids):
            _require(id in self._rule_ids, f'{id} is cited, but not on the rules page. Word "rule.{id}".')

    # Views

    def _check_views(self) -> None:
        def record(game: Game) -> object:
            events = [repr(event.fact) for event in game.events]
            return self._stored(game.state), events, list(game.node.options), repr(game.state.rules)

        for _, game in self._looks():
            before, view = record(game), game.view()
            held = _containers([view.state, view.events, view.position(), view.decision, view.moves], {})
            contents = [(each, each.copy()) for each in held.values()]
            try:
                for each in held.values():
                    with suppress(TypeError):
                        each.clear()
                is_same = record(game) == before
            except Exception:
                is_same = False
            finally:  # what is shared with the game may be shared with the next one too
                for each, content in contents:
                    if not each:
                        with suppress(TypeError):
                            each.extend(content) if isinstance(each, list) else each.update(content)
            _require(
                is_same,
                "A bot could change the game through its view. mask must copy each list, dict and set of "
                "the table, and events, moves and house rules may hold none: use tuples.",
            )


def _has_begun_a_round(game: Game) -> bool:
    tables = (game.tree.nodes[number].checkpoint for number in game.tree.line(game.current))
    return any(table and game.tree.engine.at_round_start(table) for table in tables)


def _played(game: Game, moves: Sequence[str]) -> Game:
    for move in moves:
        game.play(move)
    return game


def _play_a_round(game: Game, random: Random) -> None:
    engine, state = game.tree.engine, game.state.copy()
    options, round, limit = engine.options(state), state.round, Limit(engine)
    while options and state.round == round:
        limit.count(state)
        options = engine.play(state, random.choice(options))
    engine.scores(state)


def _containers(value: object, found: dict[int, Any]) -> dict[int, Any]:
    """Every list, dict and set that `value` leads to, by its id. Wording is left out."""
    if isinstance(value, Text) or id(value) in found:
        return found
    if isinstance(value, list | dict | set):
        found[id(value)] = value
    for each in _parts(value):
        _containers(each, found)
    return found


def _parts(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return [*value, *value.values()]
    if isinstance(value, list | tuple | set | frozenset):
        return value
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name) for field in dataclasses.fields(value)]
    return vars(value).values() if isinstance(value, Chance) else ()
