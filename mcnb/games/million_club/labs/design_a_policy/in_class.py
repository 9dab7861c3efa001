"""What a class's tables built and where their pawns went, under the policies of groups A and B."""

from math import inf
from operator import attrgetter

from mcnb.games.million_club.engine.components import DISCS
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.labs.design_a_policy.model import Figures, figures, placements
from mcnb.games.million_club.labs.design_a_policy.report import FORMS, OUTCOMES, policies_in_words
from mcnb.teach import (
    ClassData,
    ClassTable,
    Finding,
    Measure,
    Plot,
    Result,
    Settings,
    Sheet,
    class_result,
    joined,
    observed,
    series,
    statistics,
    verdict,
    wording,
)

say = wording(__file__)

_MEASURES = (*OUTCOMES, "points", "payouts", "revenue")


def students_pawns(table: ClassTable) -> list[str]:
    return [disc for seat, disc in placements(table.game.events) if seat not in table.bots]


def result(data: ClassData, settings: Settings) -> Result:
    ends = observed(data, lambda table: [figures(table.end, table.game.events)])
    pawns, groups = observed(data, students_pawns), data.groups()
    shares = {disc: pawns.share(disc.__eq__) for disc in DISCS}
    measures = {
        key: ends.mean(attrgetter(key), FORMS[key], (-inf if key in ("payouts", "revenue") else 0, inf))
        for key in _MEASURES
    }
    by_disc = [
        series(name, [*map(word, DISCS)], [shares[disc].at(*tables) for disc in DISCS])
        for name, tables in groups
    ]
    rows = [
        [say(f"measure.{key}"), *(measure.at(*tables).text for _, tables in groups)]
        for key, measure in measures.items()
    ]
    policies = [
        say("class.policy", group=name, policies=policies_in_words(tables[0].end.rules))
        for name, tables in groups
    ]
    compared = [_compared(data, key, measures[key]) for key in OUTCOMES if groups[1:]]
    return class_result(
        data,
        say,
        exhibits=[
            Plot("dots", say("class.pawns"), None, say("class.share"), by_disc, percent=("y",)),
            Sheet(say("class.sheet"), [say("sheet.measure"), *(name for name, _ in groups)], rows),
        ],
        findings=[Finding("policy", joined(" ", *policies)), *(compared or [say.class_finding("one-group")])],
        headline=shares["exchange"],
        columns=Figures._fields,
        rows=ends,
    )


def _compared(data: ClassData, key: str, measure: Measure) -> Finding:
    a, b = (measure.at(*data.under(treatment).tables) for treatment in data.treatments)
    return say.judged(key, verdict(statistics.difference(b.estimate, a.estimate)), a=a.text, b=b.text)
