"""A row for each nation: its government, its treasury, its power and its bonds."""

from mcnb.core.explanations import Preview
from mcnb.games.imperial.engine import facts, words
from mcnb.games.imperial.engine.components import INTEREST, MAX_POWER, NATIONS
from mcnb.games.imperial.engine.moves import Buy, Move, Upgrade
from mcnb.games.imperial.engine.rules.taxation import assess
from mcnb.games.imperial.engine.state import NOBODY, State
from mcnb.games.imperial.ui import choices, latest
from mcnb.games.imperial.ui.choices import Attributes, Handles
from mcnb.games.imperial.ui.style import LIVERIES, PAWNS, badge, say
from mcnb.ui.board import Scene
from mcnb.ui.html import Element, classes, el
from mcnb.ui.parts.controls import choice, preview_box, token


def nations(scene: Scene, handles: Handles) -> Element:
    offers = choices.on_bonds(scene)
    rows = [
        el(
            ".nation",
            _standing(scene, nation),
            _bonds(scene, nation, offers, handles),
            cls=classes(on_turn=_is_on_turn(scene, nation), marked=f"nation {nation}" in scene.marks),
        )
        for nation in NATIONS
    ]
    looks = classes(choosing=offers and not handles.bonds)
    return el(
        "section.panel.nations",
        _heading(scene),
        rows,
        cls=looks,
        data_in_sight=True,
        aria_label=say("nations"),
    )


def _is_on_turn(scene: Scene, nation: str) -> bool:
    state: State = scene.view.state
    if choices.decision(scene) == "draft":
        return nation == state.agenda[-1].nation
    return bool(state.round and state.agenda) and nation == state.nation


def _heading(scene: Scene) -> Element:
    def draw() -> Element:
        standing = el(
            ".affairs",
            el("span.ruler", say("heading.government")),
            el("span.treasury", say("heading.treasury")),
            el("span.power", say("heading.power"), cls=classes(marked="power" in scene.marks)),
        )
        interest = [el("span", say("signed", amount=amount)) for amount in INTEREST.values()]
        bonds = el(".bonds", el("span.caption", say("heading.bonds")), interest)
        return el(".nation.captions", standing, bonds).reused()

    return scene.cached("captions", scene.marks, draw)


def _standing(scene: Scene, nation: str) -> Element:
    state: State = scene.view.state
    fact = latest.fact(scene)
    gain = fact.after - fact.before if isinstance(fact, facts.PowerGained) and fact.nation == nation else 0
    is_new = isinstance(fact, facts.GovernmentFormed) and fact.nation == nation
    ruler, paid = state.government[nation], latest.balance(scene, nation)

    def draw() -> Element:
        government = el(
            "span.ruler",
            "–" if ruler == NOBODY else token(ruler, scene.initials[ruler]),
            title=ruler != NOBODY and say("governs", name=scene.names[ruler]),
            cls=classes(fresh=is_new, marked=f"government {nation}" in scene.marks),
        )
        treasury = el(
            "b.treasury",
            state.treasury[nation],
            latest.change(paid),
            cls=classes(marked=f"treasury {nation}" in scene.marks),
        )
        is_explained = not {"previews", "tax"} & set(scene.hidden_parts)
        return el(
            ".affairs",
            el("span.title", badge(nation), words.word(nation)),
            government,
            treasury,
            _power(scene, nation, gain),
            cls=is_explained and "explained",
            tabindex=is_explained and 0,
            data_preview=is_explained and preview_box(_outlook(scene, nation)),
        ).reused()

    holdings = state.treasury[nation], state.power[nation], ruler, state.bonds[nation], assess(state, nation)
    looks = gain, is_new, paid, scene.marks, scene.hidden_parts, scene.view.names
    return scene.cached(("standing", nation), (holdings, looks), draw)


def _power(scene: Scene, nation: str, gain: int) -> Element:
    """The nation's lane of the power track, with a notch where the factor rises."""
    state: State = scene.view.state
    power, goal = state.power[nation], state.rules.power_to_end
    lane = el(
        "span.lane",
        el("span", style=f"width:{100 * power // MAX_POWER}%;background:{LIVERIES[nation].line}"),
        goal < MAX_POWER and el("span.goal", style=f"left:{100 * goal // MAX_POWER}%"),
    )
    return el(
        "span.power",
        el("b", power, latest.change(gain)),
        lane,
        el("span.factor", "×", "?" if "factors" in scene.hidden_parts else state.factor(nation)),
        cls=classes(marked="power" in scene.marks or f"power {nation}" in scene.marks),
    )


def _outlook(scene: Scene, nation: str) -> Preview:
    """Who has lent to the nation, and what Investor and Taxation would do now."""
    state: State = scene.view.state
    tax, due, treasury = assess(state, nation), sum(state.interest(nation)), state.treasury[nation]
    credits = words.by_name(state.credits(nation), scene.names)
    lines = [
        say("outlook.credit", credits=credits) if credits else say("outlook.no-credit"),
        say("outlook.interest", due=due, treasury=treasury),
        say("outlook.tax", revenue=tax.revenue, power=tax.power, pay=tax.pay, bonus=tax.bonus),
    ]
    caution = say("outlook.short", amount=due - treasury) if due > treasury else None
    return Preview(words.word(nation), lines, "IM-1.6", caution)


def _bonds(scene: Scene, nation: str, offers: dict[tuple[str, int], Move], handles: Handles) -> Element:
    state: State = scene.view.state
    fact = latest.fact(scene)
    fresh = fact.price if isinstance(fact, facts.Invested) and fact.nation == nation else 0

    def draw() -> Element:
        cells = [
            _bond(
                scene,
                nation,
                price,
                classes(fresh=price == fresh, marked=f"bond {nation} {price}" in scene.marks),
                offers.get((nation, price)),
                handles.bonds.get((nation, price)) or _clicking(scene, nation, price, offers),
            )
            for price in INTEREST
        ]
        return el(".bonds", cells, cls=classes(marked=f"bonds {nation}" in scene.marks))

    if offers or handles.bonds:
        return draw()
    shown = state.bonds[nation], fresh, scene.marks, scene.view.names
    return scene.cached(("bonds", nation), shown, lambda: draw().reused())


def _clicking(scene: Scene, nation: str, price: int, offers: dict[tuple[str, int], Move]) -> Attributes:
    """A bond can be taken or handed back, or else it says why it can't be bought."""
    if offer := offers.get((nation, price)):
        return choice(scene, offer)
    if (nation, price) in choices.returnable(scene).values():
        return choices.handing_back(scene, nation, price)
    if offers and price not in scene.view.state.bonds[nation] and not choices.bond_to_return(scene):
        return choice(scene, Buy(nation, price)) | {"tabindex": -1}
    return {}


def _bond(
    scene: Scene, nation: str, price: int, looks: str, offer: Move | None, click: Attributes
) -> Element:
    holder = scene.view.state.bonds[nation].get(price)
    if holder is None:
        return el(f"span.bond {looks}", isinstance(offer, Upgrade) and "↑", price, **click)
    about = say("bond.held", bond=words.bond(nation, price), name=scene.names[holder])
    attributes = {"style": f"background:{PAWNS[holder]}", "title": about, **click}
    return el(f"span.bond.owned {looks}", price, el("small", scene.initials[holder]), **attributes)
