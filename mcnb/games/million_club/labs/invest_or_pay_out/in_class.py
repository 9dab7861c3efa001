"""What a class did with its rotations, early and late."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mcnb.games.million_club.engine.moves import Develop, Move, Pass, Withdraw
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.labs.invest_or_pay_out.model import ENGINE
from mcnb.teach import (
    ClassData,
    ClassTable,
    Finding,
    Measure,
    Observed,
    Plot,
    Result,
    Series,
    Settings,
    categories,
    class_result,
    observed,
    wording,
)

say = wording(__file__)

_CHOICES = {Withdraw: "withdraw", Develop: "develop", Pass: "pass"}


class Rotation(NamedTuple):
    """One that a student decided on."""

    round: int
    is_last_round: bool
    colour: str
    cash: int
    could_withdraw: bool
    choice: str
    value: int | None  # of the card, before it was turned
    points_missed: int | None  # against the best option, if only the scoring was to come


def rotations(table: ClassTable) -> list[Rotation]:
    return [
        _rotation(state, options, move)
        for state, options, move in table.moments()
        if state.agenda[-1].kind in ("rotation", "expansion") and state.agenda[-1].seat not in table.bots
    ]


def _rotation(state: State, options: Sequence[Move], move: Develop | Withdraw | Pass) -> Rotation:
    seat, is_last_round = state.agenda[-1].seat, state.round == state.rules.rounds

    def points(option: Move) -> int:
        after = state.copy()
        ENGINE.play(after, option)
        return ENGINE.scores(after)[seat].total

    is_last = is_last_round and state.phase == "round-end"
    return Rotation(
        round=state.round,
        is_last_round=is_last_round,
        colour=str(ENGINE.seat_names[seat]),
        cash=state.cash[seat],
        could_withdraw=any(isinstance(option, Withdraw) for option in options),
        choice=_CHOICES[type(move)],
        value=None if isinstance(move, Pass) else move.industry.value,
        points_missed=max(map(points, options)) - points(move) if is_last else None,
    )


def result(data: ClassData, settings: Settings) -> Result:
    turned = observed(data, rotations)
    every = turned.all
    early = _withdrawals(turned, lambda each: not each.is_last_round)
    late = _withdrawals(turned, lambda each: each.is_last_round)
    gap = late.less(early)
    early, late = early.at(*gap.samples), late.at(*gap.samples)
    timing = say.judged("timing", gap.verdict, early=early.figure, late=late.figure, gap=gap.text)
    return class_result(
        data,
        say,
        exhibits=[_round_plot(every), _value_plot(every)],
        findings=[_choices(every), *([timing, _last_rotation(every)] if every else [])],
        headline=_withdrawals(turned, lambda each: True),
        columns=Rotation._fields,
        rows=turned,
    )


def _withdrawals(turned: Observed[Rotation], counts: Callable[[Rotation], bool]) -> Measure:
    """Their share of the rotations in which withdrawing was an option."""
    choices = turned.where(lambda each: each.could_withdraw and counts(each))
    return choices.share(lambda each: each.choice == "withdraw")


def _bars(counts: Counter[tuple[str, int]], choices: Sequence[str]) -> list[Series]:
    places = sorted({place for _, place in counts})
    labels = categories(places)
    return [Series(say(f"class.{key}"), labels, [counts[key, place] for place in places]) for key in choices]


def _round_plot(every: Sequence[Rotation]) -> Plot:
    bars = _bars(Counter((each.choice, each.round) for each in every), ("develop", "withdraw", "pass"))
    return Plot("bars", say("class.rounds"), say("round"), say("class.rotations"), bars)


def _value_plot(every: Sequence[Rotation]) -> Plot:
    bars = _bars(Counter((each.choice, each.value) for each in every if each.value), ("develop", "withdraw"))
    return Plot("bars", say("class.values"), say("rotation.value"), say("class.rotations"), bars)


def _choices(every: Sequence[Rotation]) -> Finding:
    if not every:
        return say.class_finding("no-rotation")
    counts = {choice: sum(each.choice == choice for each in every) for choice in _CHOICES.values()}
    could = sum(each.could_withdraw for each in every)
    return say.class_finding("choices", count=len(every), could=could, **counts)


def _last_rotation(every: Sequence[Rotation]) -> Finding:
    missed = [each.points_missed for each in every if each.points_missed is not None]
    claim = "points-missed" if any(missed) else "none-missed" if missed else "no-last-rotation"
    return say.class_finding(claim, count=len(missed), best=missed.count(0), points=sum(missed))
