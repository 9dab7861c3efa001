"""Where a teacher gets a position from: a file, a game saved on this computer, or bots."""

from random import Random

from mcnb.analysis.bots import bot
from mcnb.classroom.pages.teacher.page import uploaded_game
from mcnb.classroom.settings import last_round
from mcnb.classroom.words import say
from mcnb.core import saves
from mcnb.core.game import Game
from mcnb.core.loading import new_game
from mcnb.ui import autosave
from mcnb.ui.actions import Action
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button, open_button

_LATEST = 8  # the round of an example


def chosen(action: Action) -> Game | None:
    match action.act:
        case "open":
            return uploaded_game(action)
        case "saved":
            return autosave.Autosave.open(action.value)[1]
        case "example":
            return _example(action.value)
    return None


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
