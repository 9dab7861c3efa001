"""A history that is carried on from move to move knows what a new one does."""

from random import Random

import mcnb
from mcnb.ui.history import History


def known(masked_step):
    view = masked_step.view()
    return view.events, view.position(), view.state.pawns, view.state.hand


def test_its_views_stay_right_through_moves_undos_and_looks_back():
    game, random = mcnb.new_game("million-club", 3, seed=4), Random(4)
    history = History(game)
    while game.decision:
        game.play(random.choice(game.decision.options))
        if random.random() < 0.15:
            history.masked_steps(1)[-1].view().events.clear()  # a view's list is its own
            game.undo()
        carried, fresh = history.masked_steps(1), History(game).masked_steps(1)
        assert len(carried) == len(fresh)
        for index in (random.randrange(len(fresh)), -1) if random.random() < 0.3 else (-1,):
            assert known(carried[index]) == known(fresh[index])
        assert carried[-1].view().position() == game.seat_view(1).position()
