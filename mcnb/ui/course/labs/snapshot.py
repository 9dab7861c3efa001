"""A finished experiment in a notebook's output."""

from mcnb.course.experiments import LabReport
from mcnb.course.labs.exhibits import Plot
from mcnb.ui.app import Frame
from mcnb.ui.charts import Spec
from mcnb.ui.charts.lab_plot import lone_chart
from mcnb.ui.course.labs.exhibits import exhibits, findings
from mcnb.ui.course.labs.parts import settings_line
from mcnb.ui.html import el
from mcnb.ui.snapshot import Titled
from mcnb.ui.still import still


def snapshot(report: LabReport) -> str:
    specs: dict[str, Spec] = {}
    panel = el(
        ".panel.lab-report",
        el("h2", report.lab.say("title")),
        settings_line(report.lab, report.settings),
        exhibits(report.result.exhibits, Frame(report.lang, specs)),
        findings(report.result.findings),
        el("p.note", report.method),
    )
    return still(panel, report.lang, specs)


def charts(report: LabReport) -> dict[str, Titled]:
    """Numbered, since a title changes with the language and the settings."""
    plots = [each for each in report.result.exhibits if isinstance(each, Plot)]
    return {
        f"plot-{number}": Titled(lone_chart(plot, report.lang), plot.title.text(report.lang))
        for number, plot in enumerate(plots, 1)
    }
