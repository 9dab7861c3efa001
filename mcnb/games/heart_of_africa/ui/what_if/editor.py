"""Heart of Africa's position editor: the map by clicking on it, and all else in the side panel."""

from types import MappingProxyType
from typing import Any, cast

from mcnb.core import positions
from mcnb.core.game import Game
from mcnb.core.positions import position_of
from mcnb.core.text import Text
from mcnb.games.heart_of_africa.engine import position_file
from mcnb.games.heart_of_africa.engine.components import EXCHANGE, Components
from mcnb.games.heart_of_africa.engine.moves import PASS, Bid
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.engine.words import word
from mcnb.games.heart_of_africa.ui.table import playing_area
from mcnb.games.heart_of_africa.ui.what_if import edits, fields, regions, say
from mcnb.ui.actions import Action, Form, action
from mcnb.ui.html import Content
from mcnb.ui.what_if.editor.counters import field_name
from mcnb.ui.what_if.editor.draft import Draft, number_or_text
from mcnb.ui.what_if.editor.drawing import EditorTab
from mcnb.ui.what_if.tab import Canvas


class HeartOfAfricaEditor(EditorTab):
    setup_rules = ("fixed_layout",)
    labels = MappingProxyType(
        {
            **{key: say(key) for key in ("round", "pool", "points", "influence", "reputation", "neutrals")},
            **{key: say(key) for key in ("prices", "markers", "bonuses", "stones", "tiles", "sold")},
            **{key: word(key) for key in (*EXCHANGE, "wholesaler")},
            "traders": say("ordinary"),
            "queue": say("queue.label"),
        }
    )
    region = ""  # the one whose pieces are being edited

    @property
    def _state(self) -> State:
        """The last one that was possible."""
        return cast("State", self.study.game.state)

    @property
    def _box(self) -> Components:
        return self._state.components

    @property
    def _shows_the_drafts_map(self) -> bool:
        return bool(self.problem) or not self.draft.get("moves") or self._state.phase == "auction"

    def describe(self, game: Game, start: int | None) -> Draft:
        state = cast("State", game.state)
        if start is not None and state.round:
            draft, node = positions.describe(game.tree, game.current), start
        else:
            draft, node = self._without_a_start(game, state), game.current
        before = cast("State", game.tree.state_at(node))
        markers, bonuses = before.named_tops()  # all beneath them stays open, but for what the moves draw
        drawn = before.bonus_stack[: len(before.bonus_stack) - len(state.bonus_stack)]
        draft |= position_file.write_tops(before, markers, max(bonuses, drawn, key=len))
        study = self.study
        if game is study.game and study.is_imagined:
            edits.forget_imagined(draft, study.known(node).position()["players"])
        elif game is not study.game or not (study.origin or game.tree.start.round):  # freshly dealt, face up
            for player in draft["players"]:
                edits.mark_shown(player)
        return draft

    def _without_a_start(self, game: Game, state: State) -> Draft:
        now = position_of(self.engine, state, game.players)
        now.pop("partial", None)
        bids = [
            self.engine.write_move(Bid(amount) if amount else PASS, game.players) for amount in state.bids
        ]
        return {"format": positions.FORMAT, **now, "seed": game.seed, "moves": bids}

    def _take(self, draft: Draft) -> None:
        """An empty table would be left out of the file, and that means the set-up's neutrals."""
        draft["neutrals"] = draft["neutrals"] or {self._box.heart: 0}
        super()._take(draft)

    def label(self, key: str) -> Text | str:
        return self._box.regions[key].name if key in self._box.regions else super().label(key)

    def new_player(self) -> dict[str, Any]:
        stock = self._box.start[self._state.players]
        numbers = {"points": min(stock.scores), "influence": stock.influence}
        return numbers | {
            "reputation": self._box.reputation.start,
            "traders": {},
            "markers": [],
            "bonuses": [],
        }

    @action("region")
    def _choose_region(self, action: Action) -> None:
        self.region = (
            action.value if action.value in self._box.regions and action.value != self.region else ""
        )

    def _edit(self, draft: Draft, verb: str, value: str, form: Form) -> None:
        """Whatever is edited, the standings follow the names and points, and the points decide the end."""
        order = edits.order_of(draft)
        if verb == "ahead":
            order.insert(max(order.index(self.seat) - 1, 0), order.pop(order.index(self.seat)))
        else:
            super()._edit(draft, verb, value, form)
        edits.rank(draft, order)
        if (draft["seed"], draft["round"]) != (self.draft["seed"], self.draft["round"]):
            edits.forget_stacks(draft)
        if draft["round"] != self.draft["round"]:
            draft.pop("sold", None)
        if draft != self.draft:
            draft.pop("finished", None)

    def edit(self, draft: Draft, verb: str, value: str, form: Form) -> None:
        player = draft["players"][self.seat]
        typed = form.get(field_name(verb, value))
        match verb, value.split():
            case "set", [key]:
                draft[key] = number_or_text(typed)
            case "set", [key, seat]:
                draft["players"][int(seat)][key] = number_or_text(typed)
            case "add", [key, amount]:
                edits.add(draft, key, int(amount))
            case "add", [key, seat, amount]:
                edits.add(draft["players"][int(seat)], key, int(amount))
            case "price", [name, amount]:
                edits.add(draft["prices"], name, int(amount))
            case "queue", [place, half]:
                edits.put_in_queue(draft, self._box, int(place), int(half), str(typed))
            case "give", ["markers"] if typed:
                edits.give_marker(draft, self._box, player, typed)
            case "give", ["bonuses"] if typed:
                edits.give_bonus(draft, self._box, player, typed)
            case "shown", _:
                edits.mark_shown(player, bool(form["position-shown"]))
            case "give", ["stones"] if typed:
                stone = self._box.stones[int(typed)]._asdict()
                draft.setdefault("decks", {}).setdefault("stones", []).append(stone)
            case "take", ["stones", place]:
                del draft["decks"]["stones"][int(place) : int(place) + 1]
            case "take", [hand, face]:
                edits.take_back(player, hand, face)
            case _ if self.region:
                regions.edit(draft, self.region, verb, value)

    def table(self, canvas: Canvas) -> Content:
        if not self.draft:
            self.arrive()
        if not self._shows_the_drafts_map:
            return super().table(canvas)
        region = self.region if self.region in self._box.regions else ""
        panel = regions.region_panel(self, canvas.scene, region) if region else None
        scene = canvas.scene
        return [
            playing_area(scene, regions.clickable_map(self, scene, region), panel),
            scene.board.players(scene),
        ]

    def guide(self) -> Text | None:
        return say("guide") if self._shows_the_drafts_map else None

    def draw_table(self, canvas: Canvas) -> Content:
        return fields.round_and_pool(self)

    def draw_holdings(self, canvas: Canvas) -> Content:
        return [
            fields.holdings(self, self._box),
            fields.map_note(self, self._shows_the_drafts_map),
            fields.prices(self, self._box),
            fields.queue(self, self._box),
        ]

    def draw_decks(self, canvas: Canvas) -> Content:
        return fields.stones(self, self._box)
