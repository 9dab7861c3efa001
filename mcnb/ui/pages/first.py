"""The pages that are about a game before it is played: the first page, and the rules."""

from collections.abc import Sequence
from typing import Any

from mcnb.analysis import levels
from mcnb.core import typed
from mcnb.core.engine import Engine
from mcnb.core.errors import at
from mcnb.core.explanations import RuleEntry
from mcnb.core.game import Game
from mcnb.course import people
from mcnb.course.results import Results, Suggestion
from mcnb.ui import autosave
from mcnb.ui.actions import Action, Form, action
from mcnb.ui.app import Frame, Page
from mcnb.ui.better.parts import level_picker
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content
from mcnb.ui.pages.named import join_name, split_name
from mcnb.ui.parts import home, rules
from mcnb.ui.playback import Seat
from mcnb.ui.setup_form import read_rule_file, read_setup
from mcnb.ui.what_if import keeping

_LISTED_STUDIES = 4


class FirstPage(Page):
    def __init__(self, engine: Engine[Any, Any]) -> None:
        self._engine = engine
        self._form: dict[str, Any] = {}  # the set-up's fields, as they were last sent
        self._games: list[autosave.Summary] = []
        self._studies: list[autosave.Summary] = []
        self._has_more_studies = False
        self._suggestion = Suggestion(levels.NAMES[0], "first")
        self._level = ""  # that was chosen in place of the one that fits

    def arrive(self, engine: Engine[Any, Any]) -> None:
        """Of the form, only the names are carried over to another game."""
        if engine is not self._engine:
            self._form = {key: value for key, value in self._form.items() if key.startswith("name-")}
            self._level = ""
        self._engine, self._games = engine, autosave.recent()
        self._studies, self._has_more_studies = keeping.recent(_LISTED_STUDIES)
        self._suggestion = Results(engine.name).suggestion

    @property
    def game(self) -> str:
        return self._engine.name

    @property
    def form(self) -> Form:
        return home.usual_form(self._engine) | self._form

    def game_to_play(self) -> tuple[Game, Sequence[Seat]]:
        return read_setup(self._engine, board_of(self.game), self.form)

    @property
    def has_seed(self) -> bool:
        return bool(str(self.form["seed"]).strip())

    def take_level(self) -> str:
        """The one that was chosen, if any. The next game is at the level that fits again."""
        level, self._level = self._level, ""
        return level

    def note(self, form: Form) -> None:
        self._form |= form

    @property
    def address(self) -> str:
        """What has been changed in the form, but for an uploaded file."""
        usual = home.usual_form(self._engine)
        changed = [(key, value) for key, value in self._form.items() if usual.get(key, value) != value]
        return join_name(self._level, changed)

    def recall(self, address: str) -> None:
        usual = home.usual_form(self._engine)
        level, changed = split_name(address)
        self._level = level if level in levels.NAMES else ""
        for key, value in changed:
            if key in usual and (key != "players" or value in map(str, home.player_counts(self._engine))):
                self._form[key] = value == "True" if isinstance(usual[key], bool) else value

    @action("level")
    def _choose_level(self, action: Action) -> None:
        self._level = typed.one_of(action.value, levels.NAMES)

    @action("rule-file")
    def _take_rule_file(self, action: Action) -> None:
        with at(action.value):
            self._form |= read_rule_file(self._engine, action.act.partition("/")[2], action.size, action.file)

    @action("no-rule-file")
    def _drop_rule_file(self, action: Action) -> None:
        self._form.pop(f"file-{action.value}", None)

    @action("all-studies")
    def _list_all_studies(self, action: Action) -> None:
        self._studies, self._has_more_studies = keeping.recent(None)

    def draw(self, frame: Frame) -> Content:
        whose = people.People().named(people.current())
        resume = home.resume_panel(self._games, self._studies, self._has_more_studies, whose)
        has_kept = bool(self._games or self._studies)
        picker = level_picker(self._level, self._suggestion)
        return home.home_page(
            self._engine, board_of(self.game), self._form, picker, resume, resume_first=has_kept
        )


class RulesPage(Page):
    def __init__(self, engine: Engine[Any, Any], house_rules: Any) -> None:
        self._engine, self._house_rules = engine, house_rules

    @property
    def game(self) -> str:
        return self._engine.name

    def rulebook(self) -> Sequence[RuleEntry]:
        return board_of(self.game).rules_in_play(self._house_rules)

    def draw(self, frame: Frame) -> Content:
        board = board_of(self.game)
        return rules.rules_page(self.rulebook(), board.overview(self._house_rules), board.say("credit"))
