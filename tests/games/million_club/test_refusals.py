"""A move that isn't allowed is refused with its rule and its cause, and changes nothing."""

import pytest

import mcnb
from tests.games.tables import RULE_IDS, intrigue, place, play, player, random_steps, refused, table

YELLOW = player("factories:1 factories:4 transport:2", "asia africa")
BLUE = player("factories:1 factories:2 factories:3 raw-materials:4", "asia india")
RED = player("transport:1", "oceania")


def placing():
    return place(table(YELLOW, BLUE), "colonies", "colonies")


def lobby():
    return place(table(YELLOW, BLUE, round=2), "lobby factories", "colonies", "lobby factories", "colonies")


def draft(disc, *cards):
    game = table(player(cash=1), BLUE, decks={disc: list(cards)})
    return place(game, disc, *["exchange transport"] * 3)


def card(name, *moves):
    return lambda: play(intrigue(name, YELLOW, BLUE, RED, player()), *moves)


def takeover():
    return place(
        table(player(), BLUE), "exchange factories", "industries", "exchange factories", "industries"
    )


def round_end():
    return place(table(YELLOW, BLUE), *["exchange factories"] * 4)


def setup():
    return mcnb.new_game("million-club", 6, seed=1, rules={"roles": True})


@pytest.mark.parametrize(
    ("make", "move", "rule", "cause"),
    [
        (placing, "place lobby factories", "MC-3.1", "Lobby is closed in round 1"),
        (placing, "place colonies", "MC-3.3", "All 2 seats on Colonies are taken"),
        (placing, "place intrigue factories", "MC-3.3", "seats, not sectors"),
        (placing, "place exchange", "MC-3.4", "needs a sector"),
        (placing, "develop factories:1", "MC-3.2", "doesn’t fit this decision"),
        (lobby, "develop factories:4", "MC-2.2", "Level 4 is the highest"),
        (lobby, "withdraw factories:1", "MC-2.2", "Level 1 is the lowest"),
        (lobby, "develop factories:2", "MC-4.1", "Yellow has no card Factories level 2"),
        (lobby, "withdraw transport:2", "MC-4.1", "only for Factories"),
        (lambda: play(lobby(), "pass"), "move transport to industries", "MC-4.2", "no pawn"),
        (lambda: draft("intrigue", "racket", "dumping"), "pick expansion", "MC-5.1", "not among the cards"),
        (card("capital-increase"), "boost transport:1", "MC-5.3", "Yellow has no card"),
        (card("colonial-unrest"), "inspect Yellow", "MC-5.4", "Choose a rival"),
        (card("colonial-unrest"), "inspect White", "MC-5.4", "White has no colonies"),
        (card("colonial-unrest", "inspect Blue"), "swap asia for asia", "MC-5.4", "two different regions"),
        (card("colonial-unrest", "inspect Blue"), "swap india for asia", "MC-5.4", "Yellow has no card"),
        (card("colonial-contract", "inspect Blue"), "buy oceania", "MC-5.5", "Blue has no card Oceania"),
        (card("unfair-competition"), "develop factories:4", "MC-2.2", "Level 4 is the highest"),
        (card("unfair-competition"), "withdraw factories:4", "MC-5.6", "doesn’t fit"),
        (card("unfair-competition", "develop factories:1"), "lower Blue factories:1", "MC-5.6", "lowest"),
        (card("unfair-competition", "develop factories:1"), "lower Red transport:1", "MC-5.6", "Blue’s"),
        (card("dumping"), "swap factories:1 for Blue factories:3", "MC-5.7", "1 and 3 differ by 2"),
        (card("dumping"), "swap factories:1 for Yellow transport:2", "MC-5.7", "Choose a rival"),
        (card("expansion", "develop factories:1"), "develop transport:2", "MC-5.8", "the same industry"),
        (lambda: draft("colonies", "asia", "india"), "buy asia", "MC-6.1", "costs 2 M, and you have 1 M"),
        (lambda: draft("colonies", "asia", "india"), "discard africa", "MC-6.1", "not among the cards"),
        (lambda: draft("industries", "factories", "transport"), "pass", "MC-8.1", "can’t pass"),
        (takeover, "takeover Blue raw-materials:4", "MC-7.4", "costs 12 M, and you have 11 M"),
        (takeover, "takeover Blue transport:1", "MC-7.4", "Blue has no card"),
        (round_end, "develop raw-materials:1", "MC-3.7", "Yellow has no card"),
        (setup, "choose asia", "MC-10.2", "no card Asia"),
        (lambda: play(setup(), "choose factories"), "pass", "MC-10.5", "can’t pass"),
        (lambda: table(YELLOW, BLUE, finished=True), "pass", "MC-9.8", "The game is over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_rule_and_the_cause(make, move, rule, cause):
    error = refused(make(), move)
    assert error.rule == rule
    assert cause in str(error)
    assert error.text("de") != error.text("en")


def test_any_move_is_an_option_or_refused_without_giving_away_a_secret():
    game = setup()
    met, tables = set(), {}
    for _ in random_steps(game, 1):
        met |= set(game.decision.options)
        tables[game.decision.kind] = game.copy()
    for real in tables.values():
        imagined = real.view().imagine(1)
        for move in sorted(met - set(real.decision.options))[::2]:
            refusals = []
            for each in (real, imagined):
                with pytest.raises(mcnb.IllegalMove) as caught:
                    each.play(move)
                refusals.append((caught.value.rule, caught.value.text("en"), caught.value.text("de")))
            assert refusals[0] == refusals[1]
            assert refusals[0][0] in RULE_IDS
