"""Links to games: what one holds for a choice of cards, and the page that it opens on."""

from typing import Any

from mcnb.core import game_links
from mcnb.core.formats import Data
from mcnb.core.game import Game
from mcnb.core.game_links import Shared, position_only
from mcnb.core.text import Text
from mcnb.core.twins import seed_for, twin_of
from mcnb.ui.history import EVERYTHING, Viewer
from mcnb.ui.links import say
from mcnb.ui.links.opening import Opener
from mcnb.ui.links.subjects import Link, Table
from mcnb.ui.what_if.page import has_lines
from mcnb.ui.what_if.study import IMAGINED, Origin, Study


def link_to(table: Table, viewer: Viewer, *, with_lines: bool) -> Link:
    game = table.imagined or table.game
    if not with_lines:
        game = position_only(game)
    elif table.latest is not None:
        game = Game(game.tree, table.latest, game.bots)
    if viewer == EVERYTHING:
        shared = Shared(game, all_cards=True, is_studied=table.is_studied)
        return Link(game_links.pack(shared), [_about(shared, "holds")])
    # An earlier release imagined a study's cards from the game's seed. Those must stay behind.
    if table.imagined and game.seed == seed_for(table.game.seat_view(viewer), IMAGINED):
        twin = twin_of(position_only(table.game), viewer)
        study = game if len(game.tree.nodes) > 1 or has_lines(game) else None
    else:
        twin, study = twin_of(game, viewer, table.imagined and table.game.tree.start), None
    shared = Shared(twin.game, viewer, False, study, table.is_studied)
    notes = [_about(shared, "holds")]
    if not twin.has_past:
        notes.append(say("holds.no-past", round=max(twin.game.tree.start.round, 1)))
    if twin.cut_lines:
        notes.append(say("holds.cut", count=twin.cut_lines))
    return Link(game_links.pack(shared), notes)


def _about(shared: Shared, key: str) -> Text:
    tree = shared.game.tree
    if shared.all_cards or not tree.engine.has_secrets:
        return say(f"{key}.all" if shared.all_cards else f"{key}.open")
    if shared.seat is None:
        return say(f"{key}.onlooker")
    return say(f"{key}.seat", name=tree.narrator.names[shared.seat])


def _show(app: Any, data: Data) -> None:
    """As a new game or study, beside those that are stored."""
    shared = game_links.read(data)
    game, seat = shared.game, shared.seat
    if seat is not None:
        bots = game.bots or [None] * len(game.players)
        game.bots = tuple(None if each == seat else bot or "standard" for each, bot in enumerate(bots))
    is_made_up = game.tree.engine.has_secrets and not shared.all_cards
    remark = _about(shared, "opened") if is_made_up else None
    if not shared.is_studied:
        app.open_game(game, remark, is_studied=False)
        return
    if shared.study:
        study = Study(shared.study, Origin(game, game.current, seat), is_imagined=True)
    elif is_made_up and not has_lines(game) and game.decision:
        study = Study.of(Origin(game, game.current, seat))
    else:
        study = Study(game)
    study.has_work = True
    app.open_study(study, remark)


OPENER = Opener(game_links.KIND, _show)
