"""Positions whose best move follows from the rules."""

from random import Random

import pytest

import mcnb
from tests.games.tables import TYPES, place, play, player, table


def advice_for(game, playouts=200):
    return mcnb.advise(game.view(), playouts=playouts, seed=1)


def tie_break():
    """Blue ends on 8 + 2 = 10 points, with 4 M at most. Yellow has 8 + 1 = 9 and one more rotation."""
    yellow, blue = player("factories:4+4", cash=0), player("raw-materials:4 raw-materials:4", cash=0)
    game = table(yellow, blue, round=9, rules={"privileges": False})
    return place(game, *["exchange factories"] * 4)  # a margin of 8 - 8


def test_withdrawing_wins_on_the_tie_break():
    advice = advice_for(tie_break())
    assert advice.best == "withdraw factories:4+4"
    withdraw, passing = advice.moves
    assert (withdraw.win, withdraw.high, withdraw.points, withdraw.is_best) == (1, 1, 7 + 1 + 2, True)
    assert (passing.win, passing.low, passing.points, passing.is_best) == (0, 0, 8 + 1, False)


def test_the_why_names_the_parts_and_the_cash_that_differ():
    passing = advice_for(tie_break())["pass"]
    assert str(passing.why).endswith(
        "at the end: Wealth −2.0, Industries +1.0. Cash −8.0 M, which scores as Wealth."
    )
    assert "Vermögen −2,0; Industrien +1,0" in passing.why.text("de")


def test_two_winning_moves_are_equally_good():
    """Blue's development makes 3 + 1 points. Yellow has 2 + 2 and less cash, so it needs one more."""
    yellow, blue = player("factories:1 transport:1", cash=0), player("raw-materials:2", cash=3)
    game = table(yellow, blue, round=9, rules={"privileges": False})
    place(game, *["exchange transport"] * 4)  # a margin of 1 - 1
    advice = advice_for(game)
    assert {each.move: (each.win, each.is_best) for each in advice.moves} == {
        "develop factories:1": (1, True),
        "develop transport:1": (1, True),
        "pass": (0, False),
    }


def takeover():
    """Yellow places last, and needs Blue's only raw materials: 3 M for 1 point, a lead and a consortium."""
    yellow = player("factories:4 transport:4", cash=0)  # 8 + 2
    blue = player("raw-materials:1", "asia asia asia asia asia asia", cash=0)  # 1 + 1 + 6 + 6
    game = table(yellow, blue, round=9, start_player="Blue", rules={"open_colonies": True})
    return place(game, "industries", "exchange transport", "industries")


def test_a_win_that_needs_a_later_takeover_shows_as_certain():
    """Factories pay 4 - 1 = 3 M. Yellow then develops the card and has 10 + 3 + 2, Blue 12 with 3 M."""
    advice = advice_for(takeover())
    assert advice.best == "place exchange factories"
    assert advice.moves[0].win == 1
    assert advice["place exchange transport"].win == 0
    continuation = advice.moves[0].continuation()
    assert continuation.decision is None
    assert [score.total for score in continuation.scores().values()] == [15, 12]
    assert any(event.rule == "MC-7.4" for event in continuation.events)


@pytest.mark.parametrize("position", [tie_break, takeover])
def test_expert_finds_the_win(position):
    game = position()
    expert, rival = mcnb.bot("expert", seed=1), mcnb.bot("standard", seed=1)
    while decision := game.decision:
        game.play((expert if decision.player == "Yellow" else rival)(game.view()))
    assert game.scores()["Yellow"].rank == 1


def without_cards(seed):
    """Yellow places the last pawn of a game, and all others stand where no card is drawn."""
    random = Random(seed)

    def somebody():
        cards = [f"{random.choice(TYPES)}:{random.randint(1, 4)}" for _ in range(2)]
        return player(" ".join(cards), cash=random.randint(0, 6))

    game = table(somebody(), somebody(), start_player="Blue", rules={"closed_discs": [2]})
    return place(game, *(f"{random.choice(['lobby', 'exchange'])} {random.choice(TYPES)}" for _ in range(3)))


def draws_no_card(move):
    return "colonies" not in move and "industries" not in move


def is_forced_win(game):
    """By trying everything. A line in which Blue could draw a card proves nothing."""
    if game.decision is None:
        return game.scores()["Blue"].rank > 1
    if game.decision.player == "Yellow":
        return any(is_forced_win(play(game.copy(), m)) for m in game.decision.options if draws_no_card(m))
    return all(draws_no_card(m) and is_forced_win(play(game.copy(), m)) for m in game.decision.options)


def test_each_win_that_trying_everything_proves_shows_as_certain():
    proven = 0
    for seed in range(12):
        game = without_cards(seed)
        advice = advice_for(game, playouts=16)
        for move in filter(draws_no_card, game.decision.options):
            if is_forced_win(play(game.copy(), move)):
                proven += 1
                assert advice[move].win == 1, (seed, move)
    assert proven >= 10
