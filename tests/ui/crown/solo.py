"""Two rounds of a solo game of 1710, with the AI cards and the dice from the box."""

from tests.games.crown.tables import C, V

FIRST_ROUND = {
    "setup": {f"office.{office}": C for office in ("chairman", "director", "military", "madras")}
    | {"card": 3},  # Stag, without debt
    "family": {"cash": 9, "writers.crown.madras": 1},
    "hiring": {"holdings.shares.crown": 3, "holdings.shares.you": 2},
    "chairman": {"card": 1, "standing": 4, "balance": 15},  # Bull
    "director": {"closed.punjab": True, "route.bombay": 3, "route.madras": 2, "route.bengal": 4}
    | {"ships.madras": 1, "fleet.madras.crown": 1},
    "military": {"regiments.bombay": 1, "regiments.bengal": 1, "new_officers.you": 1},
    "madras": {"treasury.madras": 7, "trade_value.madras.0": 5, "dice": [1]},
    "bengal": {"writers_placed": 1},
    "revenue": {"balance": 14},
    "parliament": {"dice": [1], "law": "ship-subsidy", "holdings.shipyards.crown": 2, "cash": 16},
}

SECOND_ROUND = {
    "season": {"office.military": V, "office.bengal": V, "pensioners": 1, "on_display.1": False},
    "family": {"free_space.1": True, "free_space.5": False},
    "hiring": {"holdings.shares.crown": 4, "candidate.crown": "officer"},
    "chairman": {"card": 4, "port_open.bombay": False},  # Bull
    "director": {"closed.bombay": True, "dice": [1], "route.bombay": 0}
    | {"ships.bombay": 1, "fleet.bombay.you": 1, "writers.you.bengal": 1},
    "military": {"ships.madras": 2, "new_officers.you": 1},
    "madras": {"trade_value.madras.0": 4, "trade_value.madras.1": 9, "dice": [1]},
    "bengal": {"treasury.bengal": 6, "trade_value.bengal.0": 6, "trade_value.bengal.1": 11, "dice": [1]},
    "revenue": {"balance": 19},
    "parliament": {"dice": [2], "law": "calico-acts", "holdings.workshops.you": 1, "cash": 14, "tax_due": 2},
}


def play_two_rounds(player):
    """With a favour, an undo, an override and a reload. Returns the work of the second."""
    player.begin(deck="table")
    player.new_round(FIRST_ROUND)

    player.play_to("debt")
    borrows, borrows_less = "3 steps to 3, and add £15", "2 steps to 2, and add £10"
    player.tap("crown-favour", "JC-6.3b")
    assert borrows in player.screen.text and borrows_less in player.screen.text
    player.tap("crown-take")
    assert borrows not in player.screen.text and player.screen.cubes == [4, 8]
    player.tap("crown-undo")
    assert borrows_less not in player.screen.text and player.screen.cubes == [6, 6]
    player.tap("crown-favour", "JC-6.3b")
    player.tap("crown-take")

    player.play_to("budget")
    assert "Director of Trade gets £3." in player.screen.text
    player.tap("crown-override")
    player.set("treasury.director", 2)
    player.tap("crown-next")
    player.play_to("envoy")
    assert "The Crown sends no envoy." in player.screen.text

    before = player.screen.text
    player.reload()
    assert player.screen.text == before

    player.play_to("dividends")
    assert "Pay 2 dividends: £10 in all, which leaves £4" in player.screen.text
    player.finish_round()
    assert player.screen.cubes == [5, 7]  # one for placing the Crown's writer

    player.new_round(SECOND_ROUND)
    player.play_to("retirements")
    assert "to the £8 prize" in player.screen.text  # half of £16
    player.play_to("transfers")
    assert "Move your ship from Bombay to Bengal." in player.screen.text
    player.play_to("vote")
    assert "6 votes against the law" in player.screen.text  # 3 shipyards, and 3 for £14
    player.finish_round()
    assert player.screen.round == 3
    return player.work
