"""The editor's side panel."""

from __future__ import annotations

from mcnb.games.imperial.engine import words
from mcnb.games.imperial.engine.components import ARMY, FLEET, MAX_POWER, NATIONS
from mcnb.games.imperial.engine.notation import SPACES
from mcnb.games.imperial.ui import pieces
from mcnb.games.imperial.ui.style import badge
from mcnb.games.imperial.ui.what_if import edits, say
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import field, select
from mcnb.ui.what_if.editor.counters import number_field
from mcnb.ui.what_if.editor.drawing import EditorTab, name_field, names
from mcnb.ui.what_if.tab import Workspace


class PieceEditor(EditorTab):
    """What the fields need of the editor."""

    def __init__(self, page: Workspace) -> None:
        super().__init__(page)
        self.nation = NATIONS[0]  # whose figures and pieces are being edited
        self.tool = edits.TOOLS[0]  # what a click on the map does

    @property
    def is_on_the_table(self) -> bool:
        """Whether the table shows the draft, and not what moves have made of it."""
        return not self.draft.get("moves")


def turn(tab: PieceEditor) -> Content:
    draft = tab.draft
    governed = edits.governments(draft) or NATIONS
    nations: dict[str, Content] = {nation: words.word(nation) for nation in governed}
    on_turn = select("position-turn", nations, draft["turn"], data_change=tab.act_of("turn"))
    return [number_field(tab, say("round"), "round", draft["round"], (1, None)), field(say("turn"), on_turn)]


def player(tab: PieceEditor) -> Content:
    seats: dict[int, Content] = dict(enumerate(names(tab)))
    holder = [each["name"] for each in tab.draft["players"]].index(tab.draft["investor"])
    card = select("position-investor", seats, holder, data_change=tab.act_of("investor"))
    cash = number_field(tab, say("cash"), f"cash {tab.seat}", tab.player["cash"])
    return [
        el(".fields", name_field(tab), cash, field(say("investor"), card)),
        tab.is_on_the_table and el("p.note", say("bonds", name=seats[tab.seat])),
    ]


def nation(tab: PieceEditor) -> Content:
    chosen, entry = tab.nation, tab.draft["nations"][tab.nation]
    picker = [
        tab.button(
            "",
            [badge(each), each == chosen and words.word(each)],
            "nation",
            each,
            aria_pressed=str(each == chosen).lower(),
            aria_label=words.word(each),
        )
        for each in NATIONS
    ]
    spaces: dict[str, Content] = {"": "–", **{id: words.space(index) for index, id in enumerate(SPACES)}}
    change = {"data_change": tab.act_of("rondel"), "data_value": chosen}
    marker = select(f"position-rondel-{chosen}", spaces, entry.get("rondel", ""), **change)
    return [
        el(".seat-picker.imperial-nations", picker, role="group", aria_label=say("nation")),
        el(
            ".fields",
            number_field(tab, say("treasury"), f"treasury {chosen}", entry["treasury"]),
            number_field(tab, say("power"), f"power {chosen}", entry["power"], (0, MAX_POWER)),
            field(say("rondel"), marker),
        ),
        _government(tab),
    ]


def _government(tab: PieceEditor) -> Content:
    """It is a choice only between creditors who are level."""
    nation, level = tab.nation, edits.top_creditors(tab.draft, tab.nation)
    if len(level) < 2:
        return None
    seats: dict[int, Content] = {seat: names(tab)[seat] for seat in level}
    change = {"data_change": tab.act_of("government"), "data_value": nation}
    control = select(f"position-government-{nation}", seats, edits.governments(tab.draft)[nation], **change)
    return field(say("government"), control)


def tools(tab: PieceEditor) -> Content:
    if not tab.is_on_the_table:
        return el("p.note", say("after-moves"), " ", tab.button("", say("take-back"), "keep-moves", 0))
    nation = tab.nation
    faces = {
        ARMY: pieces.unit(nation, ARMY),
        "hostile": pieces.unit(nation, ARMY, "hostile"),
        FLEET: pieces.unit(nation, FLEET),
        "flag": pieces.flag(nation),
        "factory": pieces.city(ARMY, has_factory=True),
        "remove": pieces.CROSS,
    }
    buttons = [
        tab.button(
            "",
            [pieces.icon(face), say(f"tool.{tool}")],
            "tool",
            tool,
            aria_pressed=str(tool == tab.tool).lower(),
        )
        for tool, face in faces.items()
    ]
    return [
        el(".seat-picker.imperial-tools", buttons, role="group", aria_label=say("tools")),
        el("p.note", say(f"use.{tab.tool}", adjective=words.adjective(nation))),
    ]
