"""Where each player's money came from and went, by source."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from mcnb.core.game import Game, View
from mcnb.core.ledger import Ledger, total
from mcnb.core.names import spoken_names
from mcnb.core.text import Text, language
from mcnb.ui import say, theme
from mcnb.ui.board import ChartCard, Scene
from mcnb.ui.charts import Margin, Spec, axis, chart, figure, legend, plain, segments, titled, told_apart
from mcnb.ui.history import MaskedStep

NAME = "sources"
TAB = NAME, say("sources.tab")

# A colour and a pattern for each source in turn. All are light enough for dark captions.
_LOOKS = (
    ("#d9d3c3", ""),
    ("#e6b335", ""),
    ("#8fc79a", "/"),
    ("#8db9e6", "."),
    ("#e59a8c", "\\"),
    ("#b9a3dc", "x"),
    ("#7fcfcf", "|"),
    ("#f0c9a0", "-"),
    ("#e6a8cb", "+"),
)


def money_chart(game: Game | View, *, lang: str = "en") -> Any:
    """Where each player's money came from and went so far, by source, as a Plotly figure.

    Of a view it shows what that seat knows.
    """
    ledger = Ledger.of(game)
    seats = range(len(ledger.names))
    drawn = _bars(ledger, seats, language(lang))
    drawn["layout"]["xaxis"] |= {
        "title": {"text": plain(_caption(ledger, seats).text(lang), 80)},
        "automargin": True,
    }
    return figure(drawn).update_layout(height=150 + 40 * len(seats))


def card(
    scene: Scene, masked_steps: Sequence[MaskedStep], cursor: int, tabs: Sequence[tuple[str, Text]], lang: str
) -> ChartCard:
    """The chart as at the `cursor`. Where rivals' cash is meant to be counted, it has only the viewer's."""
    engine, names = scene.view.engine, scene.view.names
    events = [each.event for each in masked_steps[: cursor + 1]]
    ledger = Ledger(engine, names, events, lambda number: masked_steps[number].table)
    is_open = scene.all_cash or not scene.board.hides_cash
    seats = [seat for seat in range(len(names)) if is_open or seat == scene.view.seat]
    spec = scene.cached(
        (NAME, scene.view.seat), (ledger.entries, seats, names, lang), lambda: _bars(ledger, seats, lang)
    )
    title = say.of(engine, "sources.title" if "cash" in engine.asset_keys else "sources.title.points")
    caption = _caption(ledger, seats)
    return ChartCard(NAME, title, caption, spec, tabs, legend=caption)


def _caption(ledger: Ledger, seats: Sequence[int]) -> Text:
    if len(seats) < len(ledger.names):
        return say("sources.own" if seats else "sources.hidden")
    return say(
        "sources.guessed" if any(each.amount is None for each in ledger.entries) else "sources.caption"
    )


def _bars(ledger: Ledger, seats: Sequence[int], lang: str) -> Spec:
    """A bar for each seat: what it received to the right of zero, and what it paid to the left."""
    sums = Counter[tuple[Any, str, bool]]()  # by account, source, and whether it came in
    for each in ledger.entries:
        if each.amount and each.account in seats:
            sums[each.account, each.source, each.amount > 0] += each.amount
    names = [name.text(lang) for name in spoken_names(tuple(ledger.names), ledger.engine.seat_names)]
    reaches = [
        [abs(sum(sums[seat, source, is_in] for source in ledger.sources)) for seat in seats]
        for is_in in (False, True)
    ]
    legible = sum(max(side, default=0) for side in reaches) / 16  # a shorter part has no room for its number
    traces: list[Spec] = []
    for place, source in enumerate(ledger.sources):
        label, (colour, pattern) = ledger.source_name(source).text(lang), _LOOKS[place % len(_LOOKS)]
        sides = [[sums[seat, source, is_in] for seat in seats] for is_in in (True, False)]
        for number, amounts in enumerate(filter(any, sides)):
            part = segments(
                amounts,
                colour,
                name=label,
                captions=[str(abs(each)) if abs(each) >= legible else "" for each in amounts],
                hovers=[
                    titled(plain(names[seat]), plain(f"{label}: {amount:+}"))
                    for seat, amount in zip(seats, amounts, strict=True)
                ],
                pattern=pattern,
                ink=theme.INK,
            )
            traces.append(part | {"legendgroup": source, "showlegend": not number})
    short = told_apart(names, 10)
    held = [total(each.amount for each in ledger.entries if each.account == seat) for seat in seats]
    rows = [f"{short[seat]} {'?' if now is None else now} " for seat, now in zip(seats, held, strict=True)]
    return chart(
        traces,
        x=axis(grid=True, zero=theme.ZERO, visible=bool(seats)),
        y=axis([len(seats) - 0.5, -0.5], names=rows, makes_room=True, visible=bool(seats)),
        legend=legend(toggles=False) | {"font": {"size": 11}, "tracegroupgap": 0},
        margin=Margin(40, 10, 10, 22),
        barmode="relative",
        bargap=0.12,
        uniformtext={"minsize": 10, "mode": "hide"},
    )
