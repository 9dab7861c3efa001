"""A finished experiment in a notebook's output."""

from collections.abc import Sequence

from mcnb.course.experiments import LabReport
from mcnb.course.labs.exhibits import Exhibit, Plot
from mcnb.ui.app import Frame
from mcnb.ui.charts import Spec
from mcnb.ui.course.labs.exhibits import exhibits, findings
from mcnb.ui.course.labs.parts import settings_line
from mcnb.ui.html import Element, el
from mcnb.ui.snapshot import frame, still


def snapshot(report: LabReport) -> str:
    """Without the plots, which need a kernel."""
    tables = [each for each in report.result.exhibits if not isinstance(each, Plot)]
    return still(_panel(report, tables, {}), report.lang)


def picture(report: LabReport) -> tuple[Element, dict[str, Spec], str]:
    specs: dict[str, Spec] = {}
    return frame(_panel(report, report.result.exhibits, specs)), specs, report.lang


def _panel(report: LabReport, shown: Sequence[Exhibit], specs: dict[str, Spec]) -> Element:
    return el(
        ".panel.lab-report",
        el("h2", report.lab.say("title")),
        settings_line(report.lab, report.settings),
        exhibits(shown, Frame(report.lang, specs, "", "", is_projected=False)),
        findings(report.result.findings),
        el("p.note", report.method),
        lang=report.lang,
    )
