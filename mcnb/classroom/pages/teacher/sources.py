"""Where a teacher gets a position from: a file, a game saved on this computer, or bots."""

from collections.abc import Callable
from random import Random

from mcnb.analysis.bots import bot
from mcnb.classroom import say
from mcnb.classroom.settings import last_round
from mcnb.core import files, saves
from mcnb.core.errors import at
from mcnb.core.game import Game
from mcnb.core.loading import from_bytes, new_game
from mcnb.ui import autosave
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button, open_button

_LATEST = 8  # the round of an example


class PositionSources(Responder):
    """Answers the buttons of `choices`, and gives the game to `take`."""

    def __init__(self, take: Callable[[Game], None]) -> None:
        self._give = take

    def _take(self, game: Game) -> None:
        if game.tree.own_rules.missing:
            raise game.tree.own_rules.lack
        self._give(game)

    @action("open", timely=True)
    def _take_file(self, action: Action) -> None:
        with at(action.value):
            files.check_size(action.size, saves.MAX_BYTES)
            game = from_bytes(action.file, action.value)
        self._take(game)

    @action("saved", timely=True, once=True)
    def _take_saved(self, action: Action) -> None:
        self._take(autosave.Autosave.open(action.value)[1])

    @action("example", timely=True, once=True)
    def _take_example(self, action: Action) -> None:
        self._take(_example(action.value))


def _example(name: str) -> Game:
    """At the start of a round in mid-game, or a few moves into it."""
    game, random = new_game(name), Random()
    engine, standard = game.tree.engine, bot("standard")
    round = random.randint(2, max(min(last_round(engine, engine.printed_rules) // 2, _LATEST), 2))
    while game.decision and game.state.round < round:
        game.play(standard(game.view()))
    for _ in range(random.randrange(2 * len(game.players))):
        if game.decision:
            game.play(standard(game.view()))
    if not game.decision:  # a very short game
        game.undo()
    return game


def choices(name: str) -> Content:
    saved = [
        el(
            "li",
            el("span", el("strong", each.players), el("small", each.status, " · ", each.time)),
            button("", say("source.take"), "saved", each.id),
        )
        for each in autosave.recent()
    ]
    buttons = [
        button(".primary", say("source.example"), "example", name),
        open_button("", say("source.file"), saves.MAX_BYTES),
    ]
    return el(
        ".resume.sources",
        el(".buttons", buttons),
        el("p.note", say("source.about")),
        bool(saved) and [el("h3", say("source.saved")), el("ul", saved)],
    )
