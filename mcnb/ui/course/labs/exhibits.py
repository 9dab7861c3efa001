"""A result on the screen: its plots, matrices and sheets, and its findings."""

from collections.abc import Mapping, Sequence

from mcnb.core.text import Text
from mcnb.course.labs.exhibits import Ballot, Drawing, Exhibit, Matrix, Payoff, Plot, Sheet
from mcnb.course.labs.words import Finding
from mcnb.ui.app import Frame
from mcnb.ui.charts.lab_plot import plot_chart
from mcnb.ui.charts.looks import key as legend
from mcnb.ui.course.labs import say
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import button

Votes = Mapping[str, bool] | None

_LONGEST_FIGURE = 16  # letters; a column with longer entries is prose


def exhibits(shown: Sequence[Exhibit], frame: Frame, name: str = "exhibit", votes: Votes = None) -> Element:
    """Plots go into `frame.specs` as NAME-1, NAME-2 and so on. Ballots are drawn only with `votes`."""
    figures = [_figure(each, frame, f"{name}-{number}", votes) for number, each in enumerate(shown, 1)]
    return el(".exhibits", figures)


def findings(found: Sequence[Finding]) -> Element:
    return el("ul.conclusions", [el("li", each.text, data_claim=each.claim) for each in found])


def _figure(exhibit: Exhibit, frame: Frame, name: str, votes: Votes) -> Element:
    title = el("figcaption", exhibit.title)
    match exhibit:
        case Plot():
            frame.specs[name] = plot_chart(exhibit, frame.lang, is_bold=frame.is_projected)
            return el("figure.lab-plot", title, _plot(exhibit, name))
        case Drawing():
            frame.specs[name] = dict(exhibit.figure)
            chart = el(".chart", data_chart=name, role="img", aria_label=exhibit.title)
            return el("figure.lab-plot.lab-drawing", title, chart)
        case Matrix():
            return el("figure.lab-matrix", title, el(".scroll", _matrix(exhibit)), _matrix_key(exhibit))
        case Sheet():
            return el("figure.lab-sheet", title, el(".scroll", _sheet(exhibit, frame.lang, votes)))


def _plot(plot: Plot, name: str) -> Content:
    return [
        legend(plot),
        el("p.y-title", plot.y_title),
        el(".chart", data_chart=name, role="img", aria_label=plot.title),
        el("p.x-title", plot.x_title),
    ]


def _matrix(matrix: Matrix) -> Element:
    row_player, column_player = matrix.players
    heads = [
        el("tr", el("td"), el("th.across", column_player, colspan=len(matrix.columns), scope="colgroup")),
        el("tr", el("th.down", row_player), [el("th.across", each, scope="col") for each in matrix.columns]),
    ]
    rows = [
        el("tr", el("th.down", name, scope="row"), [_payoff(payoff) for payoff in payoffs])
        for name, payoffs in zip(matrix.rows, matrix.payoffs, strict=True)
    ]
    return el("table", el("thead", heads), el("tbody", rows))


def _payoff(payoff: Payoff) -> Element:
    down, across = (
        el("u" if is_best else "span", say("number", number=round(float(points), 2)), cls=side)
        for points, is_best, side in zip(payoff.points, payoff.is_best_reply, ("down", "across"), strict=True)
    )
    is_equilibrium = all(payoff.is_best_reply)
    star = is_equilibrium and el("i", "★", role="img", aria_label=say("equilibrium"))
    return el("td", down, " | ", across, star, cls=classes(equilibrium=is_equilibrium))


def _matrix_key(matrix: Matrix) -> Element:
    down, across = matrix.players
    return el(
        "ul.key",
        el("li", el("span", el("span.down", down), " | ", el("span.across", across))),
        el("li", el("u", say("best-reply"))),
        el("li", el("span.equilibrium", "★ ", say("equilibrium.key"))),
    )


def _sheet(sheet: Sheet, lang: str, votes: Votes) -> Element:
    rows = [
        [say("whole", number=cell) if isinstance(cell, int) else cell for cell in row] for row in sheet.rows
    ]
    kinds = ["prose", *(_kind(column, lang) for column in list(zip(*rows, strict=True))[1:])]
    head = [el("th", name, scope="col", cls=kind) for name, kind in zip(sheet.columns, kinds, strict=False)]
    body = [[el("td", cell, cls=kind) for cell, kind in zip(row, kinds, strict=True)] for row in rows]
    if (ballot := sheet.ballot) and votes is not None:
        head.append(el("th", ballot.heading, scope="col"))
        for cells, key in zip(body, ballot.keys, strict=True):
            cells.append(_vote(ballot, key, votes.get(key)))
    return el("table", el("thead", el("tr", head)), el("tbody", [el("tr", cells) for cells in body]))


def _vote(ballot: Ballot, key: str, vote: bool | None) -> Element:
    buttons = [
        button("", label, "vote", f"{key}={answer}", aria_pressed=str(vote is is_yes).lower())
        for label, answer, is_yes in ((ballot.yes, "yes", True), (ballot.no, "no", False))
    ]
    return el("td.vote", buttons)


def _kind(column: Sequence[Text], lang: str) -> str:
    """Figures stand to the right and stay on one line."""
    cells = [cell.text(lang) for cell in column]
    is_short = all(len(cell) <= _LONGEST_FIGURE for cell in cells)
    return "figures" if is_short and any(char.isdigit() for cell in cells for char in cell) else "prose"
