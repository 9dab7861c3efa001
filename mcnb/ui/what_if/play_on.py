"""Choosing a seat, to play on against bots from the What if page."""

from mcnb.core import typed
from mcnb.core.errors import Error
from mcnb.core.events import HIDDEN
from mcnb.core.following.game import followed_from
from mcnb.core.game import Game
from mcnb.ui.actions import Form
from mcnb.ui.board import Scene
from mcnb.ui.follow import say as follow_say
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button, field, seat_select, select, token
from mcnb.ui.setup_form import read_seat
from mcnb.ui.what_if import say
from mcnb.ui.what_if.open_study import OpenStudy


def seat_choices(page: OpenStudy, scene: Scene) -> Content:
    game = page.study.game
    if game.seat_to_move is None:
        return el("p", say("play-on.over"))
    if game.tree.own_rules.missing:
        return el("p", game.tree.own_rules.lack.message)
    if _is_private(page):
        return el("p", say("play-on.shared"))
    bots = game.tree.engine.bot_names
    seats = [
        el(
            "label.seat",
            token(seat, scene.initials[seat]),
            el("span", name),
            seat_select(f"play-{seat}", bots, None if seat == game.seat_to_move else page.bot),
        )
        for seat, name in enumerate(scene.names)
    ]
    start = button(".primary", say("play-on.start"), "play-on")
    about = el("p", say.of(game.tree.engine, "play-on.about"))
    return [about, el(".seats", seats), el(".buttons", start), _follow_offer(game, scene)]


def _follow_offer(game: Game, scene: Scene) -> Content:
    """At a round's start, which is all that a real table can be copied at."""
    engine = game.tree.engine
    if not (engine.spec.following and engine.at_round_start(game.state)):
        return None
    seats = range(len(game.players))
    sees_most = min(seats, key=lambda seat: str(game.seat_view(seat).position()).count(HIDDEN))
    me = field(follow_say("setup.me"), select("me", dict(enumerate(scene.names)), sees_most))
    begin = button("", follow_say("setup.from-here"), "follow-here")
    return [el("p", follow_say("setup.from-here.about")), el(".buttons.follow-here", me, begin)]


def game_to_follow(page: OpenStudy, form: Form) -> Game:
    study = page.study
    if _is_private(page):
        raise Error(say("play-on.shared"))
    seat = typed.whole_number(form.get("me", 0), 0, len(study.game.players) - 1)
    return followed_from(study.known(study.node), study.game.players[seat])


def game_to_play(page: OpenStudy, form: Form) -> tuple[Game, list[str | None]]:
    """And its bots. A game needs real cash and cards, so one with guesses begins anew on one deal of them."""
    game = page.study.game
    engine = game.tree.engine
    if _is_private(page):
        raise Error(say("play-on.shared"))
    bots = [read_seat(engine, form.get(f"play-{seat}")) for seat in range(len(game.players))]
    return game.open_view().imagine(game.seed) if engine.has_guesses(game.state) else game.copy(), bots


def _is_private(page: OpenStudy) -> bool:
    """A game of its own would be listed for everyone, with this player's real cards."""
    return bool(page.study.owner and page.study.owner.is_shared)
