"""A stake stays secret until both are in."""

import pytest

import mcnb
from mcnb.games.heart_of_africa.engine import moves, previews
from tests.games.heart_of_africa.tables import adas_palavers, player, stake
from tests.games.tables import holdings, open_save, play, refused, save_data, told

STAKES = [
    (lambda game: stake(game)),
    (lambda game: stake(game, 7, "recruit", "bonus gold:2")),
    (lambda game: stake(game, 12, "bonus once:3", retreat=True)),
]


def palaver():
    ada = player("heart 2", markers=["recruit"], bonuses=["gold", "once"])
    return adas_palavers(ada, player("heart 2", bonuses=["post"]), player())


def all_that_is_known(view):
    shown = [previews.preview(view.state, move, view.spoken_names) for move in view.moves.values()]
    return (
        view.position(),
        view.state.palaver,
        [(event.fact, event.audience, event.text("de")) for event in view.events],
        (view.decision.kind, view.decision.options, str(view.decision.prompt)),
        [[*map(str, preview.lines), str(preview.caution)] for preview in shown],
        [view.imagine(seed).state.palaver for seed in range(3)],
    )


@pytest.mark.parametrize("name", ["Ben", "Cy"])
def test_the_others_know_the_same_whatever_was_staked(name):
    first, *others = [all_that_is_known(choose(palaver()).view(name)) for choose in STAKES]
    assert others == [first, first]


def test_the_rivals_bot_and_refusals_are_the_same_whatever_was_staked():
    games = [choose(palaver()) for choose in STAKES]
    for seed in range(5):
        bot = mcnb.bot("standard", seed=seed)
        assert len({(bot(game.view()), str(bot.explain(game.view()))) for game in games}) == 1
    assert len({str(refused(game, "stake 13")) for game in games}) == 1


def test_the_staker_sees_the_own_stake():
    view = STAKES[1](palaver()).view("Ada")
    assert view.state.palaver.stakes == ((7, ("recruit",), (("gold", 2),), False), None)
    assert "Ada secretly stakes 7 influence." in [event.text() for event in view.events]


def test_no_part_of_a_stake_is_a_public_move_and_no_prompt_names_a_bonus_marker():
    game = palaver()
    while game.decision.kind.startswith("stake"):
        assert not any(map(moves.is_public, game.view().moves.values()))
        assert "VP" not in str(game.decision.prompt)
        assert game.view("Cy").decision.options == ()
        game.play(game.decision.options[0])


def test_both_stakes_are_told_to_all_once_both_are_in():
    game = stake(STAKES[1](palaver()), 2)
    texts = [event.text() for event in game.view("Cy").events]
    assert "Ada: 2 traders × reputation 2 + 7 influence × 3 + 2 markers × 9 = 43." in " ".join(texts)
    assert any("2 VP per gold region" in text for text in texts)


def test_imagined_stakes_and_hands_vary_and_fit_what_the_rival_holds():
    view = STAKES[0](palaver()).view("Ben")
    tables = [view.imagined_state(seed) for seed in range(40)]
    stakes = [state.palaver.stakes[0] for state in tables]
    assert len({each.influence for each in stakes}) > 3 and {each.retreat for each in stakes} == {True, False}
    assert len({state.bonuses[0] for state in tables}) > 10
    for state, staked in zip(tables, stakes, strict=True):
        assert staked.influence <= 12 and set(staked.bonuses) <= set(state.bonuses[0]) - {("post", 2)}


def test_a_bonus_marker_that_changed_hands_is_known_to_all():
    game = stake(STAKES[1](palaver()), retreat=True)
    assert holdings(game.view("Cy"), "bonuses") == [["?"], ["?", "gold:2"], []]
    assert all(("gold", 2) in game.view("Cy").imagined_state(seed).bonuses[1] for seed in range(10))


def test_a_save_between_two_stakes_keeps_the_first_and_keeps_it_secret():
    game = STAKES[1](palaver())
    loaded = open_save(save_data(game))
    assert all_that_is_known(loaded.view("Ben")) == all_that_is_known(STAKES[0](palaver()).view("Ben"))
    assert told(stake(loaded, 3)) == told(stake(game, 3))


def test_a_stake_can_be_taken_back():
    game = play(palaver(), "stake 7")
    game.undo()
    assert stake(game).state.palaver.stakes[0] == (0, (), (), False)
