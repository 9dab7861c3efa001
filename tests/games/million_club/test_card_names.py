"""In a German sentence a card's name is quoted, since some names are phrases of their own."""

import mcnb
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.words import word


def test_an_intrigues_name_is_quoted_in_german_headlines():
    game, bot = mcnb.new_game("million-club", 6, seed=2), mcnb.bot("random", seed=1)
    while game.decision:
        game.play(bot(game.view()))
    picks = [e for e in game.events if isinstance(e.fact, facts.Took) and e.fact.deck == "intrigue"]
    assert "colonial-contract" in {event.fact.card for event in picks}
    for event in picks:
        assert f"„{word(event.fact.card).text('de')}“" in event.story.headline.text("de")
