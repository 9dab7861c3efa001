"""Imperial 2030's position editor. Pieces and bonds are set by clicking on the table itself."""

from __future__ import annotations

from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from mcnb.core import positions, typed
from mcnb.core.game import Game
from mcnb.core.positions import position_of
from mcnb.games.imperial.engine import words
from mcnb.games.imperial.engine.components import INTEREST, NATIONS
from mcnb.games.imperial.ui.choices import NO_HANDLES, Handles
from mcnb.games.imperial.ui.table import table
from mcnb.games.imperial.ui.what_if import edits, fields, say
from mcnb.ui.actions import Action, Form, action
from mcnb.ui.html import Content
from mcnb.ui.parts.controls import selection
from mcnb.ui.what_if.editor.counters import field_name
from mcnb.ui.what_if.editor.draft import Draft, number_or_text
from mcnb.ui.what_if.editor.drawing import names
from mcnb.ui.what_if.tab import Canvas

if TYPE_CHECKING:
    from mcnb.core.text import Text


class ImperialEditor(fields.PieceEditor):
    name_keys = ("investor",)
    setup_rules = ("draft", "extra_cash")
    labels = MappingProxyType(
        {
            **{key: say(key) for key in ("round", "turn", "cash", "investor", "treasury", "power", "rondel")},
            **{key: say(f"pieces.{key}") for key in ("armies", "fleets", "flags", "factories")},
            **{f"nations.{nation}": words.word(nation) for nation in NATIONS},
        }
    )

    def describe(self, game: Game, start: int | None) -> Draft:
        if start is not None:
            return positions.describe(game.tree, game.current)
        now = position_of(self.engine, game.state, game.players)
        now.pop("partial", None)
        return {"format": positions.FORMAT, **now, "investor": now.get("investor", game.players[0])}

    def new_player(self) -> dict[str, Any]:
        return {"cash": 0, "bonds": []}

    @action("nation")
    def _choose_nation(self, action: Action) -> None:
        self.nation = typed.one_of(action.value, NATIONS)

    @action("tool")
    def _choose_tool(self, action: Action) -> None:
        self.tool = typed.one_of(action.value, edits.TOOLS)

    def _edit(self, draft: Draft, verb: str, value: str, form: Form) -> None:
        """Governments follow the bonds, and the players who are renamed or leave."""
        incumbents = edits.governments(draft)
        if verb == "government":
            incumbents[value] = int(form[f"position-government-{value}"])
        else:
            super()._edit(draft, verb, value, form)
        edits.settle(draft, incumbents)

    def _checked(self) -> Game | None:
        if any(player["bonds"] for player in self.draft["players"]):
            return super()._checked()
        self.problem = say("no-bonds")  # a file's message says what to type instead
        return None

    def edit(self, draft: Draft, verb: str, value: str, form: Form) -> None:
        match verb, value.split():
            case "region", _ if value in edits.sites(draft, self.tool, self.nation):
                edits.apply(draft, self.tool, self.nation, value)
            case "bond", _:
                edits.give_bond(draft, self.seat, value)
            case "investor", _:
                draft["investor"] = draft["players"][int(form["position-investor"])]["name"]
            case "turn", _:
                draft["turn"] = form["position-turn"]
            case "rondel", [nation]:
                draft["nations"][nation]["rondel"] = form[f"position-rondel-{nation}"]
            case "set", [key, *owner]:
                _entry(draft, key, *owner)[key] = number_or_text(form[field_name(verb, value)])
            case "add", [key, *owner, step] if isinstance(number := _entry(draft, key, *owner)[key], int):
                _entry(draft, key, *owner)[key] = max(0, number + int(step))
        if value.startswith(("round", "power")):
            draft.pop("finished", None)  # these decide anew whether the game is over

    def table(self, canvas: Canvas) -> Content:
        if not self.draft:
            self.arrive()
        return table(canvas.scene, self._handles() if self.is_on_the_table else NO_HANDLES)

    def _handles(self) -> Handles:
        name, tool = names(self)[self.seat], say(f"tool.{self.tool}")
        regions = {
            region: self._handle("region", region, say("on-map", tool=tool, region=words.word(region)))
            for region in edits.sites(self.draft, self.tool, self.nation)
        }
        bonds = {}
        for nation in NATIONS:
            for price in INTEREST:
                key = "bond.take" if f"{nation} {price}" in self.player["bonds"] else "bond.give"
                label = say(key, bond=words.bond(nation, price), name=name)
                bonds[nation, price] = self._handle("bond", f"{nation} {price}", label) | {"title": label}
        return Handles(regions, bonds)

    def _handle(self, verb: str, value: str, label: Text) -> dict[str, object]:
        plain = selection(value, label, is_selected=False)
        return plain | {"cls": "handle", "data_act": self.act_of(verb), "aria_pressed": None}

    def draw_table(self, canvas: Canvas) -> Content:
        return fields.turn(self)

    def draw_holdings(self, canvas: Canvas) -> Content:
        return [fields.player(self), fields.nation(self), fields.tools(self)]

    def draw_decks(self, canvas: Canvas) -> Content:
        return None  # chance ends with the set-up


def _entry(draft: Draft, key: str, owner: str = "") -> dict[str, Any]:
    """The table of the draft that has the figure `key`. Its `owner` is a seat or a nation."""
    if key == "round":
        return draft
    entry: dict[str, Any] = draft["players"][int(owner)] if key == "cash" else draft["nations"][owner]
    return entry
