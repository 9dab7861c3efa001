"""A class's own takeovers as the cases to decide, and how concentrated its markets became."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from mcnb.course.labs.words import say as shared_say
from mcnb.games.million_club.engine.moves import Takeover
from mcnb.games.million_club.labs.merger_review import docket
from mcnb.games.million_club.labs.merger_review.model import ENGINE, Case, concentration, review
from mcnb.games.million_club.labs.merger_review.report import ROW, SIDES, as_row, pricing_power
from mcnb.teach import (
    ClassData,
    ClassTable,
    Exhibit,
    Finding,
    Mark,
    Measure,
    Observed,
    Plot,
    Result,
    Row,
    Settings,
    Sheet,
    class_result,
    hhi,
    joined,
    observed,
    series,
    wording,
)

say = wording(__file__)

Cases = Observed[Case]
Concentration = Mapping[ClassTable, Mapping[int, float]]  # at the end of each round


class Entry(NamedTuple):
    """A case on the class's desk."""

    table: ClassTable
    case: Case


def takeovers(table: ClassTable) -> list[Case]:
    return [review(state, move) for state, _, move in table.moments() if isinstance(move, Takeover)]


def desk(cases: Cases) -> list[Entry]:
    """All takeovers, or if they are too many, some that differ in what they do to the HHI."""
    entries = [Entry(table, case) for table, own in cases.items() for case in own]
    if len(entries) <= docket.SIZE:
        return entries
    return docket.across(sorted(entries, key=lambda entry: entry.case.rise))


def result(data: ClassData, settings: Settings) -> Result:
    """A case beyond the last means the last."""
    number, rule = settings["case"], settings["rule"]
    cases, levels = observed(data, takeovers), {table: _by_round(table) for table in data.tables}
    final = _hhi(levels, {table: table.rounds[-1] for table in levels})
    exhibits: list[Exhibit] = [_concentration_plot(data, levels)]
    findings = [_takeovers(cases, rule), _trend(levels, final)]
    if entries := desk(cases):
        number = min(number, len(entries))
        table, case = entries[number - 1]
        shares = docket.shares(case, number)
        shares = replace(
            shares, title=joined(" · ", shared_say("class.table", number=table.number), shares.title)
        )
        points = {side: cases.mean(figure, "+.1f") for side, figure in SIDES.items()}
        exhibits = [
            shares,
            _overview(entries, rule),
            *exhibits,
            _points_plot(points),
            docket.prices(case, number),
        ]
        findings = [docket.finding(case, number, rule), *findings, _winners(points)]
        if len(entries) > 1:
            findings.append(pricing_power(cases.all))
    return class_result(
        data,
        say,
        exhibits=exhibits,
        findings=findings,
        headline=final,
        columns=["buyer", "buyer_is_bot", "seller", *ROW, "final_hhi"],
        rows={table: _rows(table, cases[table], final.at(table), entries, rule) for table in data.tables},
    )


def _by_round(table: ClassTable) -> dict[int, float]:
    """While nobody owns an industry there is no market."""
    return {round: concentration(end) for round, end in table.round_ends().items() if any(end.industries)}


def _hhi(levels: Concentration, rounds: Mapping[ClassTable, int]) -> Measure:
    """At the end of one round of each table."""
    known = {table: [levels[table][round]] for table, round in rounds.items() if round in levels[table]}
    return Measure(known, ".0f", (0, hhi([1])))


def _overview(entries: Sequence[Entry], rule: str) -> Sheet:
    sheet = docket.overview([entry.case for entry in entries], rule)
    rows = [
        [say("class.case", name=name, table=entry.table.number), *rest]
        for entry, (name, *rest) in zip(entries, sheet.rows, strict=True)
    ]
    return replace(sheet, title=say("class.docket"), rows=rows)


def _concentration_plot(data: ClassData, levels: Concentration) -> Plot:
    rounds = sorted({round for own in levels.values() for round in own})
    lines = [
        series(name, rounds, [_hhi(levels, dict.fromkeys(tables, round)) for round in rounds])
        for name, tables in data.groups()
    ]
    sizes = {len(table.game.players) for table in data.tables}
    equal = [Mark("y", hhi([1] * max(sizes)), say("concentration.equal"))] if len(sizes) == 1 else []
    return Plot("lines", say("concentration"), say("round"), say("concentration.axis"), lines, equal)


def _points_plot(points: Mapping[str, Measure]) -> Plot:
    means = series(say("points"), [say(f"points.{side}") for side in points], [*points.values()])
    return Plot("dots", say("points"), None, say("class.points"), [means])


def _takeovers(cases: Cases, rule: str) -> Finding:
    every = cases.all
    if not every:
        rules = [table.end.rules for table in cases]
        claim = "no-takeover" if any(each.has_privilege("exchange") for each in rules) else "not-allowed"
        return say.class_finding(claim)
    counts = say(
        "class.takeovers",
        count=len(every),
        by_bots=sum(case.buyer in table.bots for table, own in cases.items() for case in own),
        rising=sum(case.rise > 0 for case in every),
    )
    blocked = say("class.blocked", count=sum(case.is_blocked_by(rule) for case in every))
    return Finding("takeovers", joined(" ", counts, blocked if rule != "none" else None))


def _trend(levels: Concentration, final: Measure) -> Finding:
    """Of the tables that played more than one round."""
    first = _hhi(levels, {table: min(own) for table, own in levels.items() if len(own) > 1})
    change = final.less(first)
    last = final.at(*first.samples)
    return say.judged("trend", change.verdict, first=first.figure, last=last.figure, change=change.text)


def _winners(points: Mapping[str, Measure]) -> Finding:
    buyer, seller = points["buyer"], points["seller"]
    sides = say("finding.sides", buyer=buyer.text, seller=seller.text)
    return say.judged("sides", buyer.less(seller).verdict, sides=sides, all=points["all"].text)


def _rows(
    table: ClassTable, cases: Sequence[Case], final: Measure, entries: Sequence[Entry], rule: str
) -> list[Row]:
    names, shown = ENGINE.seat_names, [entry.case for entry in entries]
    rows: list[Row] = [
        {
            "buyer": str(names[case.buyer]),
            "buyer_is_bot": case.buyer in table.bots,
            "seller": str(names[case.seller]),
            **as_row(case, shown, rule),
        }
        for case in cases
    ]
    return [{**row, "final_hhi": round(final.estimate.value) if final else None} for row in rows or [{}]]
