"""The position editor's state and actions."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any, ClassVar, NamedTuple

from mcnb import ui
from mcnb.core import positions, typed
from mcnb.core.chance import checked_seed
from mcnb.core.engine import Engine
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.core.house_rules import all_rules
from mcnb.core.loading import new_game
from mcnb.core.names import spoken_names
from mcnb.core.own_rules.in_play import OwnRules
from mcnb.core.own_rules.reading import written
from mcnb.core.own_rules.rule import Rule
from mcnb.core.text import Text, joined
from mcnb.core.tree import ROOT
from mcnb.ui.actions import ANY, Action, Form, action
from mcnb.ui.autosave import Autosave
from mcnb.ui.parts.rule_fields import RuleFields
from mcnb.ui.what_if.editor import say
from mcnb.ui.what_if.editor.draft import (
    TYPED_NAMES,
    Draft,
    classes_of,
    game_of,
    moves_since,
    number_or_text,
    own_rules_of,
    round_start,
    tidied,
)
from mcnb.ui.what_if.study import Study
from mcnb.ui.what_if.tab import PreviewState, Tab, Workspace

_MAX_UNDOS = 100
_LABELS = {
    "players": ui.say("setup.players"),
    "seed": ui.say("setup.seed"),
    **{key: say(key) for key in ("decks", "moves", "rules")},
}


class _Before(NamedTuple):
    draft: Draft
    problem: Text | None
    source: Draft | None
    study: Study
    file: Autosave


class DraftTab(Tab):
    """Each edit that leaves the draft possible puts a new study on the page.

    The study before it stays in its file, unless the editor made it and nothing was added.
    """

    name = "position"
    title = say("title")
    name_keys: ClassVar[tuple[str, ...]] = ()  # the keys of a position file whose value is a player's name
    labels: ClassVar[Mapping[str, Text]] = {}  # what its fields call the keys of a position file
    setup_rules: ClassVar[tuple[str, ...]] = ()  # the house rules that can't change a position

    def __init__(self, page: Workspace) -> None:
        super().__init__(page)
        self.draft: Draft = {}
        self.problem: Text | None = None  # why the draft is impossible
        self.seat = 0  # whose holdings are being edited
        self.undos: list[_Before] = []
        self._source: Draft | None = None  # what the study on the page was made from, if it was made here
        self._known_rules: dict[str, Rule] = {}  # one that was switched off can be ticked again

    @abstractmethod
    def edit(self, draft: Draft, verb: str, value: str, form: Form) -> None:
        """Change `draft` for an action of those fields."""

    @abstractmethod
    def new_player(self) -> dict[str, Any]:
        """The holdings of a player who is added."""

    @abstractmethod
    def describe(self, game: Game, start: int | None) -> Draft:
        """The table on the page as a draft. `start` is its `round_start`."""

    @property
    def engine(self) -> Engine[Any, Any]:
        return self.study.tree.engine

    @property
    def player(self) -> dict[str, Any]:
        player: dict[str, Any] = self.draft["players"][self.seat]
        return player

    @property
    def rule_fields(self) -> RuleFields:
        self._known_rules |= self.study.tree.own_rules
        return RuleFields(self.engine, "position-own-{}", self._known_rules)

    def arrive(self) -> None:
        if self.problem:
            return
        tree, node = self.study.tree, self.study.node
        start = round_start(tree, node)
        if self._source and start == ROOT:
            self._take(self._source | {"moves": moves_since(tree, ROOT, node)})
        else:
            self._take(self.describe(self.study.game, start))

    def _take(self, draft: Draft) -> None:
        self.draft, self.seat = draft, min(self.seat, len(draft["players"]) - 1)

    def warning(self) -> Text | None:
        return say("impossible.warning") if self.problem else None

    def preview_state(self) -> PreviewState | None:
        return (
            PreviewState(self.study.game.state, say("impossible"), say("impossible.about"))
            if self.problem
            else None
        )

    @action("seat")
    def _choose_seat(self, action: Action) -> None:
        self.seat = min(int(action.value), len(self.draft["players"]) - 1)

    @action("undo")
    def _take_back(self, action: Action) -> None:
        if self.undos:
            self._undo(self.undos.pop())

    @action("export")
    def _export(self, action: Action) -> None:
        draft, fields = self.draft, self.rule_fields
        position = tidied(draft, self.engine, self.page.board, fields)
        content = positions.write(position, self.engine, classes_of(draft, fields))
        self.page.download(f"{self.engine.name}-position.toml", content)

    @action("new")
    def _deal_anew(self, action: Action) -> None:
        self._change(self.describe(new_game(self.engine.name), ROOT))

    @action(ANY)
    def _apply(self, action: Action) -> None:
        draft = deepcopy(self.draft)
        self._edit(draft, action.act, action.value, action.form)
        if draft != self.draft:
            self._change(draft)

    def _edit(self, draft: Draft, verb: str, value: str, form: Form) -> None:
        match verb:
            case "players":
                limits = self.engine.min_players, len(self.engine.seat_names)
                self._seat_players(draft, typed.whole_number(form["position-players"], *limits))
            case "name":
                self._rename(draft, int(value), str(form[f"position-name-{value}"]).strip())
            case "rule":
                rules, given = draft.setdefault("rules", {}), form[f"position-rule-{value}"]
                rules[value] = given if isinstance(given, bool) else number_or_text(given)
                if rules[value] in ("", all_rules(self.engine.printed_rules)[value]):
                    del rules[value]
            case "own":
                self._set_own_rules(draft, form)
            case "seed":
                draft["seed"] = number_or_text(form["position-seed"])
            case "shuffle":
                draft["seed"] = checked_seed(None)
            case "keep-moves":
                draft["moves"] = draft.get("moves", [])[: int(value)]
            case _:
                self.edit(draft, verb, value, form)

    def _set_own_rules(self, draft: Draft, form: Form) -> None:
        """Those that were there keep their order, which is the one in which they are asked."""
        fields = self.rule_fields
        before = own_rules_of(draft, fields)
        wanted = fields.typed(fields.filled(before) | dict(form))
        for key, values in wanted.items():
            with suppress(Error):  # what can be read is kept as in a file, so that no change is no edit
                wanted[key] = written(OwnRules({key: fields.rule(key, values)}, self.engine))[key]
        if wanted != before:
            rules = draft.get("rules", {}) | wanted
            draft["rules"] = {key: each for key, each in rules.items() if key in wanted or key not in before}

    def _seat_players(self, draft: Draft, count: int) -> None:
        players = draft["players"] = draft["players"][:count]
        draft.pop(TYPED_NAMES, None)
        for seat in range(len(players), count):
            defaults = [str(name) for name in self.engine.seat_names]
            free = [
                name for name in (defaults[seat], *defaults) if all(name != each["name"] for each in players)
            ]
            players.append({"name": free[0], **self.new_player()})
        for key in self.name_keys:
            if all(draft[key] != each["name"] for each in players):
                draft[key] = players[0]["name"]

    def _rename(self, draft: Draft, seat: int, name: str) -> None:
        """All else refers to players by name, so names are taken over only when they are all distinct."""
        old = tuple(each["name"] for each in draft["players"])
        new = draft.pop(TYPED_NAMES, list(old))
        new[seat] = name[:200] or str(self.engine.seat_names[seat])
        try:
            names = self.engine.player_names(new)
        except Error:
            draft[TYPED_NAMES] = new
            return
        for key in self.name_keys:
            draft[key] = names[old.index(draft[key])]
        for player, each in zip(draft["players"], names, strict=True):
            player["name"] = each
        for number, move in enumerate(draft.get("moves", [])):
            with suppress(Error):  # it names a player who has been removed
                meant = self.engine.read_move(move, spoken_names(old, self.engine.seat_names))
                draft["moves"][number] = self.engine.write_move(meant, names)

    def _change(self, draft: Draft) -> None:
        before = _Before(self.draft, self.problem, self._source, self.study, self.page.file)
        self.undos = [*self.undos[-_MAX_UNDOS:], before]
        self._take(draft)
        if game := self._checked():
            study = Study(game)
            study.has_work, study.owner = True, self.study.owner
            self.page.show(study, by=self, file=self.page.file if self._is_replaceable() else None)
            self._source = draft

    def _checked(self) -> Game | None:
        try:
            game = game_of(self.draft, self.engine, self.page.board, self.rule_fields)
        except Error as error:
            places = [self.label(place) if isinstance(place, str) else place for place in error.places]
            self.problem = joined(": ", *places, error.cause)
            return None
        self.problem = None
        return game

    def label(self, key: str) -> Text | str:
        """What the screen calls a key of the position file."""
        if key in all_rules(self.engine.printed_rules):
            return self.page.board.say(f"house.{key}")
        return self.labels.get(key) or _LABELS.get(key, key)

    def _is_replaceable(self) -> bool:
        tree = self.study.tree
        is_one_line = len(tree.nodes) == len(tree.line(self.study.node))
        is_bare = is_one_line and round_start(tree, self.study.node) == ROOT
        return bool(self._source) and is_bare and not (tree.line_names or tree.comments)

    def _undo(self, before: _Before) -> None:
        if before.study is not self.study:
            is_kept = before.file is self.page.file and not self._is_replaceable()
            if before.file is not self.page.file and self._is_replaceable():
                self.study.has_work = False  # it holds nothing but the edit that is undone
            self.page.show(before.study, by=self, file=None if is_kept else before.file)
        self._take(before.draft)
        self.problem, self._source = before.problem, before.source

    def dump(self) -> Any:
        return {"impossible": self.problem and self.draft, "source": self._source, "seat": self.seat}

    def restore(self, data: Any) -> None:
        self._source, self.seat = data["source"], data["seat"]
        if data["impossible"]:
            self._take(data["impossible"])
            self._checked()
