"""The page of a game in progress, and its tabs besides the step at hand."""

from mcnb.core import saves
from mcnb.games.crown.assistant.facts import matching
from mcnb.games.crown.assistant.rulebook import rulebook
from mcnb.games.crown.ui import journal, say
from mcnb.games.crown.ui.climates import five_climates
from mcnb.games.crown.ui.desk import TABS, Desk
from mcnb.games.crown.ui.now import now
from mcnb.games.crown.ui.status import status
from mcnb.ui import say as shared_say
from mcnb.ui.app import Frame
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, open_button
from mcnb.ui.parts.rules import rules_page

SECTIONS = {
    "game": """climate cubes button round card back upper_arrow deck difficulty scenario players guided
        season_gift""",
    "company": """office prime_minister last_chairman vacancies balance debt standing treasury deregulated
        governor_general china_open oversight extra_action free_space weak_shares failed""",
    "families": """cash pensioners discount upkeep earned_card card_votes holdings idle_workshops unavailable
        firm_manager firm_crown firm_value specials special_cost special_points""",
    "trade": "writers port_open route ships unfitted fleet trade_value",
    "armies": """commander officers regiments new_officers exhausted alliances alliance_cost alliance_strength
        alliance""",
    "regions": "control closed strength next_to governor governor_dice seniority taxed reinforced",
}


def game_page(desk: Desk, frame: Frame, turn: str) -> Element:
    state = desk.assistant.state
    match desk.tab:
        case "facts":
            body = _facts(desk)
        case "what-if":
            body = _leaf("five-climates", five_climates(desk))
        case "log":
            frame.specs["crown-history"] = journal.history_chart(state, frame.lang)
            body = _log(desk)
        case "rules":
            body = _rules()
        case "game":
            body = _game(desk)
        case _:
            body = now(desk, turn)
    links = [
        button("", say(f"tab.{tab}"), "crown-tab", tab, aria_current=tab == desk.tab and "page")
        for tab in TABS
    ]
    return el("main.crown", el("nav.leaves", links), status(state), body, tabindex=-1)


def rules() -> Element:
    """Before a game has begun."""
    back = button("", say("game.new"), "crown-tab", "now")
    return el(
        "main.crown",
        el("nav.leaves", back, button("", say("tab.rules"), "crown-tab", "rules", aria_current="page")),
        _rules(),
    )


def _rules() -> Element:
    page = rules_page(rulebook(), [say(f"overview.{number}") for number in "12345"], say("credit"))
    return el(".rules", page.children, data_key="rules")


def _leaf(name: str, *content: Content) -> Element:
    return el(f".leaf.{name}", content, data_key=name)


def _undo(desk: Desk) -> Element:
    return button("", shared_say("undo"), "crown-undo", disabled=not desk.assistant.can_undo)


def _facts(desk: Desk) -> Element:
    names = [name for name in SECTIONS[desk.section].split() if name != "button" or desk.facts.players == 2]
    sections = [
        button(
            "", say(f"section.{each}"), "crown-section", each, aria_pressed=str(each == desk.section).lower()
        )
        for each in SECTIONS
    ]
    sheet = desk.sheet.draw([key for name in names for key in matching(name)])
    about = el(".heading", el("p.note", say("facts.about")), _undo(desk))
    return _leaf("all-facts", el("section.panel", el(".chips", sections), about, sheet))


def _log(desk: Desk) -> Element:
    log = desk.assistant.log
    chart = el(".chart", data_chart="crown-history", aria_label=say("log.chart"))
    entries = journal.entries(log, with_reasons=True) if log else el("p.note", say("log.empty"))
    return _leaf(
        "history",
        el("section.panel.plotted", el("h2", say("log.chart")), chart),
        el("section.panel.written", el(".heading", el("h2", say("log.title")), _undo(desk)), entries),
    )


def _game(desk: Desk) -> Element:
    def panel(name: str, *buttons: Content) -> Element:
        return el(
            "section.panel",
            el("h2", say(f"game.{name}")),
            el("p", say(f"game.{name}.about")),
            el(".buttons", buttons),
        )

    save, open = (
        button(".primary", say("game.save"), "crown-export"),
        open_button("", say("game.open"), saves.MAX_BYTES),
    )
    ends = [button("", say(f"game.end.{how}"), "crown-end", how) for how in ("failed", "standing")]
    new = button("", say("game.new"), "crown-new")
    return _leaf("this-game", panel("files", save, open), panel("end", ends), panel("another", new))
