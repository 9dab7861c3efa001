"""What a warning changes, over all cases of the takeover. Nothing in it is left to chance."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from mcnb.games.imperial.labs.ownership_and_control.handover import ANN, BEN, CY, ENGINE, SEATS, Case, Plan
from mcnb.teach import Finding, Plot, Series, Text, joined, wording

say = wording(__file__)

Figure = Callable[[Plan], float]

NOTABLE = 2  # M: a smaller change in what she leaves counts as little

_PLANS = ("surprised", "forewarned")
_USES: Mapping[str, Figure] = {
    "paid_to_investors": lambda plan: plan.paid_out,
    "in_factories": lambda plan: plan.legacy.invested,
    "in_treasury": lambda plan: plan.legacy.treasury,
}
_POINTS: Mapping[str, Figure] = {
    "ann": lambda plan: plan.points[ANN],
    "ben": lambda plan: plan.points[BEN],
    "cy": lambda plan: plan.points[CY],
}

COLUMNS = ("plan", "warning", "space", "treasury", *_USES, *_POINTS)


def _left(plan: Plan) -> int:
    return plan.legacy.treasury + plan.legacy.invested


@dataclass(frozen=True)
class Drain:
    cases: Sequence[Case]

    def mean(self, figure: Figure, plan: str) -> float:
        return fmean(figure(getattr(case, plan)) for case in self.cases)

    def change(self, figure: Figure) -> float:
        return self.mean(figure, "forewarned") - self.mean(figure, "surprised")

    def plots(self) -> list[Plot]:
        uses = [say(f"uses.{key}") for key in _USES]
        money = [
            Series(say(f"uses.{plan}"), uses, [round(self.mean(each, plan), 1) for each in _USES.values()])
            for plan in _PLANS
        ]
        names: list[Text] = [ENGINE.seat_names[seat] for seat in SEATS]
        gains = Series(say("gains.y"), names, [round(self.change(each), 1) for each in _POINTS.values()])
        return [
            Plot("bars", say("uses"), None, say("uses.y"), money),
            Plot("bars", say("gains"), None, say("gains.y"), [gains], y_span=(-7, 3)),
        ]

    def finding(self) -> Finding:
        change = self.change(_left)
        claim = "drain-" + ("little" if abs(change) < NOTABLE else "less" if change < 0 else "more")
        figures = say(
            "drain",
            **{plan: self.mean(_left, plan) for plan in _PLANS},
            **{name: self.change(each) for name, each in _POINTS.items()},
            lead=self.change(lambda plan: plan.points[ANN] - plan.points[BEN]),
            poorer=sum(_left(case.forewarned) < _left(case.surprised) for case in self.cases),
            cases=len(self.cases),
        )
        return Finding(claim, joined(" ", say(claim.replace("-", ".")), figures))

    def rows(self) -> Iterator[dict[str, Any]]:
        for case in self.cases:
            for plan in _PLANS:
                figures = {key: each(getattr(case, plan)) for key, each in {**_USES, **_POINTS}.items()}
                start = {"warning": case.turns, "space": case.start.marker, "treasury": case.start.treasury}
                yield {"what": "takeover", "plan": plan, **start, **figures}
