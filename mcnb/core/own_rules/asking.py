"""The calls by which an engine asks a game's own rules."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from mcnb.core import typed
from mcnb.core.errors import Error, quoted
from mcnb.core.frozen import FrozenDict
from mcnb.core.own_rules import say
from mcnb.core.own_rules.hooks import HOOKS, MAX_FORCED, MAX_NUMBER, RuleError, failure
from mcnb.core.own_rules.rule import Rule, hooks_of, title
from mcnb.core.own_rules.table import Order, RuleTable
from mcnb.core.text import Text, as_text

if TYPE_CHECKING:
    from mcnb.core.engine import Engine

M = TypeVar("M")
R = TypeVar("R")


@dataclass(frozen=True, repr=False)
class MissingRule(Rule):
    """Stands for a rule that a file names, while its class isn't at hand."""

    name: str
    values: tuple[tuple[str, Any], ...]

    def __repr__(self) -> str:
        return spelt_out(self)


def spelt_out(rule: Rule) -> str:
    """As in "Levy(percent=20)"."""
    name, values = (
        (rule.name, rule.values)
        if isinstance(rule, MissingRule)
        else (type(rule).__name__, vars(rule).items())
    )
    return f"{name}({', '.join(f'{key}={value!r}' for key, value in values)})"


def title_of(rule: Rule) -> Text:
    return as_text(rule.name) if isinstance(rule, MissingRule) else title(type(rule))


class AskedRules(FrozenDict[str, Rule]):
    """By their keys, in the order in which they are asked."""

    def __init__(
        self,
        rules: Mapping[str, Rule] | None = None,
        engine: Engine[Any, Any] | None = None,
        names: tuple[str, ...] = (),
    ) -> None:
        """Without `names`, the seats have their default ones."""
        super().__init__(rules or {})
        self.engine: Any = engine
        self.names = names
        self.missing = {key: rule for key, rule in self.items() if isinstance(rule, MissingRule)}
        self.titles = {key: title_of(rule) for key, rule in self.items()}
        self._keys = {
            hook: [key for key, rule in self.items() if key in self.missing or hook in hooks_of(type(rule))]
            for hook in HOOKS
        }
        if engine and "price" not in engine.hooks:
            self._keys["price"] = []
        self._default_names = tuple(map(str, engine.seat_names)) if engine else ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self), self.engine, self.names)

    def has(self, hook: str) -> bool:
        return bool(self._keys[hook])

    @property
    def paying(self) -> list[str]:
        """The keys of those that may pay."""
        hooks = ("round_start", "round_end", "after_payout")
        return [key for key in self if any(key in self._keys[hook] for hook in hooks)]

    @property
    def classes(self) -> dict[str, type[Rule]]:
        """What opens a file of this game again."""
        return {key: type(rule) for key, rule in self.items() if key not in self.missing}

    @property
    def lack(self) -> RuleError:
        """Says what it takes to play on. Only for a game with `missing` rules."""
        wanted = ", ".join(f'"{key}": {rule.name}' for key, rule in self.missing.items())
        return RuleError(say("missing", rules=[*map(repr, self.missing.values())], call=f"{{{wanted}}}"))

    # For the engine

    def before_a_decision(self, state: Any, options: tuple[M, ...], forced: int) -> tuple[M, ...]:
        """Sets the prices, and returns the `options`. So many decisions before it were `forced`."""
        if forced > MAX_FORCED:
            raise RuleError(say("endless"))
        if self._keys["price"]:
            self.engine.reprice(state)
        return self.options(state, options) if self._keys["allows"] else options

    def options(self, state: Any, options: tuple[M, ...]) -> tuple[M, ...]:
        """Those of a decision that the rules allow. They have no say in a draw at a real table."""
        is_choice = self and len(options) > 1 and state.agenda[-1].kind in self.engine.decisions
        for key in self._keys["allows"] if is_choice else ():
            taken = self._ask(state, key, "allows", None, self._taken, state, options) or ()
            options = (
                tuple([move for place, move in enumerate(options) if place not in taken]) or options[-1:]
            )
        return options

    def round_start(self, state: Any) -> None:
        self._paying(state, "round_start", "")

    def round_end(self, state: Any) -> None:
        self._paying(state, "round_end", "")

    def after_payout(self, state: Any, seat: int, amount: int, occasion: str = "") -> None:
        """`occasion` tells apart the payouts that one seat gets in one round."""
        if self._keys["after_payout"]:
            self._paying(state, "after_payout", f"{seat}/{occasion}", self._players(state)[seat], amount)

    def prices(self, state: Any, values: Mapping[str, int]) -> dict[str, tuple[int, str]] | None:
        """Where a rule makes a price other than its value: the price that counts, and the rule's key.

        None if only a missing rule could tell.
        """
        if self.missing and not (state.log and state.log.effects):
            return None
        counted: dict[str, tuple[int, str]] = {}
        for key in self._keys["price"]:
            so_far = {sector: counted.get(sector, (value,))[0] for sector, value in values.items()}
            changed = self._ask(state, key, "price", None, _prices, so_far) or {}
            counted |= {sector: (price, key) for sector, price in changed.items()}
        return counted

    # The calls themselves

    def _players(self, state: Any) -> tuple[str, ...]:
        return self.names or self._default_names[: state.players]

    def _paying(self, state: Any, hook: str, occasion: str, *arguments: object) -> None:
        if self._keys["price"] and hook != "after_payout":
            self.engine.reprice(state)
        for key in self._keys[hook]:
            self._ask(state, key, hook, f"{hook}/{occasion}", orders_of, hook, arguments)

    def _ask(
        self, state: Any, key: str, hook: str, occasion: str | None, ask: Callable[..., R], *arguments: object
    ) -> R | None:
        """One rule's answer, which is empty if it changes nothing. A missing rule answers as recorded."""
        effects = state.log.effects if state.log else None
        call = effects and effects.next_call(key, hook)
        table = RuleTable(self.engine, state, self._players(state), key, self.titles[key], occasion)
        if key not in self.missing:
            try:
                answer: R | None = ask(self[key], table, *arguments)
            except (Exception, SystemExit) as error:
                raise failure(key, getattr(self[key], hook), hook, state.round, error) from error
        elif effects:
            answer = effects.recorded.get(call)
            for order in effects.recorded.get(call, ()) if occasion else ():
                table._carry_out(Order(*order))
        elif occasion:
            raise self.lack
        else:
            return None
        if effects and answer:
            effects.answers[call] = answer
        return answer

    def _taken(self, rule: Rule, table: RuleTable, state: Any, options: Sequence[Any]) -> list[int]:
        """The places of the options that it refuses. A hook that returns nothing refuses nothing."""
        names, write = table.players, self.engine.write_open_move
        player = names[state.agenda[-1].seat]
        answers = [rule.allows(table, player, write(move, names)) for move in options]
        return [place for place, answer in enumerate(answers) if answer is not None and not answer]


def orders_of(rule: Rule, table: RuleTable, hook: str, arguments: tuple[object, ...]) -> list[Order]:
    returned = getattr(rule, hook)(table, *arguments)
    if returned and not table._orders:
        raise Error(say("returned", value=quoted(returned)))
    return table._orders


def _prices(rule: Rule, table: RuleTable, values: Mapping[str, int]) -> dict[str, int]:
    """A hook that returns nothing changes nothing."""
    changed = {}
    for sector, value in values.items():
        price = rule.price(table, sector, value)
        if price is not None and price != value:
            changed[sector] = typed.whole_number(price, 0, MAX_NUMBER)
    return changed
