"""What each lab's result has in common when it comes from a class's games."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from mcnb.analysis.statistics import difference
from mcnb.core.text import Catalog, Text, joined
from mcnb.course.labs.class_data import ClassData, ClassTable
from mcnb.course.labs.exhibits import Exhibit, Plot, Sheet
from mcnb.course.labs.lab import Result, Row
from mcnb.course.labs.measure import FEWEST, Measure, verdict
from mcnb.course.labs.words import Finding, say

Rows = Mapping[ClassTable, Sequence["Row | NamedTuple"]]


def class_result(
    data: ClassData,
    lab_say: Catalog,
    *,
    exhibits: Sequence[Exhibit],
    findings: Sequence[Finding],
    headline: Measure,
    columns: Sequence[str],
    rows: Rows,
) -> Result:
    """Adds the `headline` by table and by treatment, and what is left out. Empty plots are dropped."""
    name = lab_say("class.headline")
    return Result(
        exhibits=[*filter(_has_content, exhibits), _by_table(data, name, headline)],
        findings=[
            *findings,
            *([_by_treatment(data, name, headline)] if len(data.treatments) > 1 else []),
            Finding("left-out", lab_say("class.left-out")),
        ],
        rows=list(_rows(data, dict.fromkeys(columns), rows)),
        method=joined(" ", lab_say("class.method"), say("class.method", fewest=FEWEST)),
    )


def _has_content(exhibit: Exhibit) -> bool:
    return not isinstance(exhibit, Plot) or any(each.y for each in exhibit.series)


def _by_table(data: ClassData, name: Text, headline: Measure) -> Sheet:
    has_treatments = len(data.treatments) > 1
    rows: list[list[Text | int]] = [
        [
            say("class.table.treated" if has_treatments else "class.table", **table._asdict()),
            len(table.game.players),
            len(table.bots),
            len(table.rounds),
            headline.at(table).figure,
        ]
        for table in data.tables
    ]
    columns = [say(f"class.sheet.{key}") for key in ("table", "seats", "bots", "rounds")]
    return Sheet(say("class.sheet"), [*columns, name], rows)


def _by_treatment(data: ClassData, name: Text, headline: Measure) -> Finding:
    a, b = (headline.at(*data.under(treatment).tables) for treatment in data.treatments)
    found = verdict(difference(b.estimate, a.estimate)) if a and b else "too-few"
    figures = say("class.treatments", name=name, a=a.text, b=b.text)
    return Finding(f"treatments-{found}", joined(" ", figures, say(f"class.treatments.{found}")))


def _rows(data: ClassData, empty: Row, rows: Rows) -> Iterator[Row]:
    """A table at which nothing of the kind happened has a row too."""
    for table in data.tables:
        where = {
            "class": " ".join(data.title.split()),
            "rehearsal": data.is_rehearsal,
            "table": table.number,
            "treatment": table.treatment,
        }
        for row in rows[table] or [empty]:
            yield {**where, **empty, **(row if isinstance(row, Mapping) else row._asdict())}
