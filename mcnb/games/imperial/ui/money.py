"""Who holds each nation's debt, and how money has flowed."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from mcnb.core.ledger import payments_of, source_name
from mcnb.core.payments import BANK, Account
from mcnb.core.registry import ENGINES
from mcnb.core.text import Text
from mcnb.games.imperial import SPEC
from mcnb.games.imperial.engine import words
from mcnb.games.imperial.engine.components import NATIONS, HouseRules
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.ui.style import LIVERIES, PAWNS, SEAT_LINES, say
from mcnb.ui import theme
from mcnb.ui.board import initials
from mcnb.ui.charts import Margin, Spec, axis, chart, legend, notice, plain, segments, told_apart
from mcnb.ui.history import MaskedStep

Ledger = Mapping[tuple[Account, Account, str], int]  # what has been paid, by payer, payee and reason
_Node = tuple[int, Account]  # a column, and whose money
_Links = Mapping[tuple[_Node, _Node], Mapping[str, int]]  # the amounts, by reason

_KEPT = "kept"  # stands for an account: where the money ends that the treasuries have not spent
_OTHER_COLOURS = {BANK: "#7fa095", _KEPT: theme.GOLD}


def ledger(masked_steps: Sequence[MaskedStep], index: int) -> Ledger:
    """Up to one of the masked steps. Each is entered once, however often the page is drawn."""
    known = index
    while known >= 0 and "ledger" not in masked_steps[known].notes:
        known -= 1
    paid: Ledger = masked_steps[known].notes["ledger"] if known >= 0 else {}
    for masked_step in masked_steps[known + 1 : index + 1]:
        for payer, payee, amount, reason, _ in payments_of(ENGINES[SPEC.name], masked_step.event):
            if amount:
                paid = {**paid, (payer, payee, reason): paid.get((payer, payee, reason), 0) + amount}
        masked_step.notes["ledger"] = paid
    return paid


def debt(state: State, names: Sequence[Text], lang: str) -> Spec:
    """A bar for each nation, stacked by creditor. A star marks the government."""
    credits, letters = [state.credits(nation) for nation in NATIONS], initials(names)
    short = told_apart([name.text(lang) for name in names], 10)
    legible = max(map(sum, credits)) / 16  # a shorter bar has no room for its label
    traces = []
    for seat, name in enumerate(names):
        amounts = [each[seat] for each in credits]
        stars = ["★" * (state.government[nation] == seat) for nation in NATIONS]
        letter = letters[seat].text(lang)
        shares = [
            say(
                "debt.share",
                name=name,
                credit=each[seat],
                total=sum(each),
                interest=state.interest(nation)[seat],
            )
            for nation, each in zip(NATIONS, credits, strict=True)
        ]
        captions = [
            f"{star}{letter} {amount}" if amount >= legible else star
            for star, amount in zip(stars, amounts, strict=True)
        ]
        hovers = [plain(each.text(lang), 40) for each in shares]
        traces.append(
            segments(amounts, PAWNS[seat], name=short[seat], captions=captions, hovers=hovers, ink=theme.INK)
        )
    return chart(
        traces,
        x=axis(grid=True, zero=theme.ZERO, rangemode="nonnegative"),
        y=axis(names=[f"{words.word(nation).text(lang)} " for nation in NATIONS], autorange="reversed"),
        legend=legend() | {"itemclick": False},
        margin=Margin(72, 10, 10, 22),
        barmode="stack",
    )


def flows(paid: Ledger, rules: HouseRules, names: Sequence[Text], lang: str) -> Spec:
    """Money runs in circles, so the bank and the players stand twice: paying, and being paid."""
    if not paid:
        return notice(say("chart.money.none").text(lang))
    links = _links(paid)
    spent, received = _through(links)
    accounts: list[Account] = [BANK, *NATIONS, *range(len(names)), _KEPT]
    used = {node for link in links for node in link}
    nodes = [(column, each) for column in range(3) for each in accounts if (column, each) in used]
    short, shorter = (told_apart([name.text(lang) for name in names], length) for length in (12, 7))

    @cache
    def label(account: Account) -> str:
        if isinstance(account, int):
            return plain(short[account])
        if account == _KEPT:
            return say("chart.money.kept").text(lang)
        return (words.say("bank") if account == BANK else words.word(account)).text(lang)

    def brief(account: Account) -> str:
        """On a phone two labels must fit between two columns."""
        if isinstance(account, int):
            return plain(shorter[account])
        return say("chart.money.kept.short").text(lang) if account == _KEPT else label(account)

    def total(node: _Node) -> int:
        """A treasury that began with savings may have paid more than it has received."""
        return max(spent[node], received[node])

    @cache
    def named(reason: str) -> str:
        return plain(source_name(ENGINES[SPEC.name], reason, rules).text(lang))

    def hover(payer: Account, payee: Account, reasons: Mapping[str, int]) -> str:
        parts = [f"{named(reason)} {amount}" if reason else str(amount) for reason, amount in reasons.items()]
        return "<br>".join([f"<b>{label(payer)} → {label(payee)}</b>", *parts])

    sankey: Spec = {
        "type": "sankey",
        "arrangement": "fixed",
        "valueformat": "d",
        "textfont": {"color": theme.INK},
        "node": {
            "label": [f"{label(node[1])} {total(node)}" for node in nodes],
            "color": [_colour(account) for _, account in nodes],
            "pad": 14,
            "thickness": 12,
            "line": {"width": 0},
            "hovertemplate": "%{label}<extra></extra>",
        },
        "link": {
            "source": [nodes.index(source) for source, _ in links],
            "target": [nodes.index(target) for _, target in links],
            "value": [sum(reasons.values()) for reasons in links.values()],
            "color": [
                _faint(_colour(target if target in NATIONS else source)) for (_, source), (_, target) in links
            ],
            "label": [hover(source[1], target[1], reasons) for (source, target), reasons in links.items()],
            "hovertemplate": "%{label}<extra></extra>",
        },
    }
    narrow = {
        "textfont": {"color": theme.INK, "size": 11},
        "node": sankey["node"] | {"label": [f"{brief(node[1])} {total(node)}" for node in nodes]},
    }
    return chart([sankey], margin=Margin(4, 4, 8, 10)) | {"narrow": [narrow]}


def _links(paid: Ledger) -> _Links:
    links = defaultdict[tuple[_Node, _Node], dict[str, int]](dict)
    for (payer, payee, reason), amount in paid.items():
        links[(int(payer in NATIONS), payer), (1 if payee in NATIONS else 2, payee)][reason] = amount
    spent, received = _through(links)
    for nation in NATIONS:
        if (kept := received[1, nation] - spent[1, nation]) > 0:
            links[(1, nation), (2, _KEPT)][""] = kept
    return links


def _through(links: _Links) -> tuple[Counter[_Node], Counter[_Node]]:
    """What leaves each node, and what reaches it."""
    spent, received = Counter[_Node](), Counter[_Node]()
    for (source, target), reasons in links.items():
        amount = sum(reasons.values())
        spent[source] += amount
        received[target] += amount
    return spent, received


def _colour(account: Account) -> str:
    if isinstance(account, int):
        return SEAT_LINES[account]
    return LIVERIES[account].line if account in NATIONS else _OTHER_COLOURS[account]


def _faint(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},0.3)"
