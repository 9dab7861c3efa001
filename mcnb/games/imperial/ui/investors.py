"""The players: their cash and worth, what they govern, the investor card and the Swiss banks."""

from mcnb.core.explanations import Preview
from mcnb.core.text import joined
from mcnb.games.imperial.engine import scoring, workings
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.ui import latest
from mcnb.games.imperial.ui.style import badge, say
from mcnb.ui.board import Scene
from mcnb.ui.html import Element, classes, el
from mcnb.ui.parts.controls import preview_box, token


def investors(scene: Scene) -> Element:
    captions = el(
        ".investor.captions", el("span.cash", say("heading.cash")), el("span", say("heading.worth"))
    )
    rows = [_kept(scene, seat) for seat in range(len(scene.names))]
    return el("section.panel.investors", captions, rows, aria_label=say("investors"))


def _kept(scene: Scene, seat: int) -> Element:
    state: State = scene.view.state
    is_own = list(scene.bots).count(None) == 1 and scene.bots[seat] is None
    holdings = state.cash[seat], dict(state.bonds), dict(state.power), state.governed_by(seat), state.investor
    looks = is_own, scene.actor == seat, latest.balance(scene, seat), scene.marks, scene.hidden_parts
    shown = holdings, looks, scene.view.names
    return scene.cached(("investor", seat), shown, lambda: _investor(scene, seat, is_own=is_own).reused())


def _investor(scene: Scene, seat: int, *, is_own: bool) -> Element:
    state: State = scene.view.state
    card = classes(marked="investor-card" in scene.marks)
    offices = [
        [badge(nation) for nation in state.governed_by(seat)],
        seat in state.swiss_banks() and el("span.swiss", say("swiss-bank"), title=say("swiss-bank.about")),
        seat == state.investor and el("span.holder", say("investor-card"), cls=card, title=say("card.about")),
    ]
    is_explained = not {"worth", "previews"} & set(scene.hidden_parts)
    return el(
        ".investor",
        token(seat, scene.initials[seat]),
        el("span.who", el("b", scene.names[seat]), is_own and el("small", say("you"))),
        el(
            "b.cash",
            state.cash[seat],
            latest.change(latest.balance(scene, seat)),
            cls=classes(marked=f"cash {seat}" in scene.marks),
        ),
        el(
            "span.worth",
            "?" if "worth" in scene.hidden_parts else scoring.totals(state)[seat],
            cls=classes(marked=f"worth {seat}" in scene.marks),
        ),
        el("span.offices", offices),
        cls=classes(
            active=scene.actor == seat, marked=f"player {seat}" in scene.marks, explained=is_explained
        ),
        tabindex=is_explained and 0,
        data_preview=is_explained and preview_box(_reckoning(scene, seat)),
    )


def _reckoning(scene: Scene, seat: int) -> Preview:
    state: State = scene.view.state
    cash, *bonds = workings.workings(state, seat)
    held = [each for each, nation in zip(bonds, state.bonds, strict=True) if state.held(seat, nation)]
    lines = [joined(": ", each.label, each.why) for each in (cash, *held)]
    return Preview(say("worth", name=scene.names[seat], worth=scoring.totals(state)[seat]), lines, cash.rule)
