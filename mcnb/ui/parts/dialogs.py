"""What opens over the table: saving, options, scores, the whole log, a rule."""

from typing import Any

from mcnb.core.game import Game
from mcnb.core.house_rules import changed_files, changed_rules
from mcnb.core.own_rules import describing
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.text import Text
from mcnb.ui import say
from mcnb.ui.board import Board, Scene
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import own_rules
from mcnb.ui.parts.controls import button, seat_select, token
from mcnb.ui.playback import Playback


def dialog(key: str, title: Text, content: Content) -> Element:
    close = button(".close", "×", "close", aria_label=say("close"))
    return el("dialog.panel", el(".heading", el("h2", title), close), content, data_key=key, aria_label=title)


def save_choices(board: Board, autosaved: bool) -> Content:
    """A game's board may word any of them in its own way."""

    def worded(key: str) -> Text:
        return board.say(key) if key in board.say.templates else say(key)

    choices = [
        button(
            ".export",
            [el("strong", worded(f"export.{kind}")), el("small", worded(f"export.{kind}.about"))],
            "export",
            kind,
        )
        for kind in board.exports
    ]
    return [el(".exports", choices), autosaved and el("p.note", say("export.autosaved"))]


def unsaved(game: Game) -> Content:
    """A note for each bot that a save turns into another."""
    notes = []
    for seat, own in game.own_bots.items():
        name, playouts = game.tree.narrator.names[seat], getattr(own.function, "playouts", None)
        if not own.is_built_in:
            notes.append(say("export.own-bot", name=name, bot=own.name))
        elif playouts and playouts != (usual := game.tree.engine.search_model.expert_playouts):
            notes.append(say("export.own-playouts", name=name, playouts=playouts, usual=usual))
    return [el("p.note", note) for note in notes]


def options(scene: Scene, playback: Playback, counting: bool) -> Content:
    bots = scene.view.engine.bot_names
    seats = [
        el(
            "label.seat",
            token(seat, scene.initials[seat]),
            el("span", name),
            seat_select(f"bot-{seat}", bots, bot, playback.own_bots.get(seat), data_change="seats"),
        )
        for seat, (name, bot) in enumerate(zip(scene.names, playback.seats, strict=True))
    ]
    count = el("input", type="checkbox", name="count", checked=counting, data_change="count")
    return [
        el(".seats", seats),
        scene.board.hides_cash and el("label.check", count, say("options.count")),
        el("p.note", say("options.seed", seed=str(playback.game.seed))),
        el("p.note", house_rules(scene.board, scene.view.state.rules)),
        own_rules.in_play(scene.own_rules),
    ]


def house_rules(board: Board, rules: Any) -> Text:
    changes = [
        say(
            "options.rule",
            rule=board.say(f"house.{key}"),
            value=say("yes" if value else "no") if isinstance(value, bool) else value,
        )
        for key, value in changed_rules(rules).items()
    ]
    changes += [
        say("options.rule", rule=board.say(f"house.{key}"), value=file.title)
        for key, file in changed_files(rules).items()
    ]
    changes += map(describing.summary, own_of(rules).values())
    return say("options.rules", rules=changes) if changes else say("options.printed")
