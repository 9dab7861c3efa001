"""A view's attributes, charts and tables: what they say, and that they hold only what the seat knows."""

import dataclasses
import gc
import pickle
import random
import weakref
from collections.abc import Mapping
from pathlib import Path

import pytest
from IPython.core.completer import IPCompleter, provisionalcompleter

import mcnb
from mcnb.core.attributes import read_only
from mcnb.core.loading import from_bytes
from mcnb.ui.history import EVERYTHING, History, known_steps
from tests.games.heart_of_africa import tables as africa
from tests.games.tables import complaint, loves_secrets, place, play, player, random_steps, table

SAMPLES = Path(__file__).parent.parent / "games"
MANUAL = (Path(__file__).parents[2] / "docs/views.md").read_text(encoding="utf-8")
GAMES = {
    "million-club": {"roles": True, "closed_discs": [1, 4, 5]},
    "imperial-2030": {"round_limit": 4},
    "heart-of-africa": {"round_limit": 6},
}
CHARTS = {
    "million-club": (mcnb.price_chart, ["prices", "margins", "points", "cash"]),
    "imperial-2030": (mcnb.imperial_chart, ["power", "worth", "debt", "money"]),
    "heart-of-africa": (mcnb.africa_chart, ["points", "influence", "prices", "bids", "pool"]),
}
each_game = pytest.mark.parametrize("name", GAMES)


def new_game(name):
    return mcnb.new_game(name, 3, seed=5, rules=GAMES[name])


def sample(folder, file, seed=1):
    text = (SAMPLES / folder / "samples" / file).read_text(encoding="utf-8")
    return from_bytes(f"seed = {seed}\n{text}".encode(), file)


def attributes(view):
    """Without `figures`, which are new for each caller and show a past that an imagined game lacks."""
    kind, kinds, names = type(view), (property, read_only), set(dir(view)) - {"figures"}
    return {name: getattr(view, name) for name in names if isinstance(getattr(kind, name, 0), kinds)}


def parts(value):
    """It, and all that is inside."""
    yield value
    if dataclasses.is_dataclass(value):
        value = tuple(getattr(value, each.name) for each in dataclasses.fields(value))
    for each in value.values() if isinstance(value, Mapping) else value if isinstance(value, tuple) else ():
        yield from parts(each)


def drawn(name, source):
    chart, shows = CHARTS[name]
    return [chart(source, show).to_plotly_json()["data"] for show in shows]


def market(**keys):
    ann = player("factories:3+1 transport:1", "asia india", 12, name="Ann")
    return table(ann, player("raw-materials:2", "africa", 5, name="Ben"), **keys)


def test_million_clubs_table():
    game = place(market(round=3), "exchange transport", "industries", "exchange factories")
    view = game.view("Ann")
    assert (view.round, view.last_round, view.phase, view.rules.takeover_factor) == (3, 9, "placement", 3)
    assert view.prices == {"factories": 4, "raw-materials": 2, "transport": 1}
    assert view.margins == {"factories": 4 - 2, "raw-materials": 2 - 1, "transport": 1 - 4}
    assert view.suppliers["transport"] == "factories"
    assert view.pawns["exchange"] == (("Ann", "transport"), ("Ann", "factories"))
    assert (view.pawns["industries"], view.pawns["lobby"]) == ((("Ben", None),), ())
    assert (view.privileges["exchange"], view.privileges["lobby"]) == ("Ann", None)
    assert (view.closed_disc, view.start_player, view.hand, view.choices) == ("colonies", "Ann", (), ())
    assert (view.me.cash, view.me.industries[0].value, view.me.colonies) == (12, 4, ("asia", "india"))
    assert (view.seats["Ben"].colonies, view.seats["Ben"].unplaced_pawns) == ((None,), 1)
    assert view.seats["Ben"].sure_points == 2 + 1 + 1 + 5 // 4  # industry, market leader, colony, wealth
    assert game.seat_view(None).me is None


def test_only_its_holder_sees_the_hand_and_what_each_card_costs():
    game = market(decks={"industries": ["transport", "factories"]}, rules={"industry_cost": 5})
    place(game, "industries", "exchange transport", "exchange transport", "exchange factories")
    takeovers = {each.industry.value: (each.player, each.cost) for each in game.view().choices if each.cost}
    assert takeovers == {1: ("Ann", 3)}
    view = play(game, "pass").view("Ann")
    assert (view.hand, game.view("Ben").hand) == (("factories", "transport"), (None, None))
    assert repr(view.choices[0]) == "Choice(move='buy factories', kind='buy', cost=5, card='factories')"
    game.play(view.choices[0])
    assert game.view("Ann").prices["factories"] == 5


def test_a_guess_is_no_fact():
    ann, ben = player("factories:1", "asia ?", "3-9", name="Ann"), player("", "? ?", 4, name="Ben")
    first, *others = [table(ann, ben, seed=seed).view("Ann") for seed in range(6)]
    assert (first.me.cash, first.me.cash_range, first.me.colonies) == (None, (3, 9), ("asia", None))
    assert all(attributes(other) == attributes(first) for other in others)
    assert drawn("million-club", others[0]) == drawn("million-club", first)
    first, *others = [sample("heart_of_africa", "position-format-1.toml", seed) for seed in range(6)]
    assert first.view("Jörg").me.bonuses == (None,)
    assert all(other.view("Jörg").seats == first.view("Jörg").seats for other in others)


def test_imperials_table():
    view = sample("imperial", "position.toml").view("Ann")
    russia = view.nations["russia"]
    assert (russia.government, russia.treasury, russia.power, russia.factor) == ("Ann", 6, 7, 1)
    assert (russia.credits, russia.flags) == ({"Ann": 9, "Ben": 0, "Cy": 4}, ("iran", "kazakhstan"))
    assert russia.taxation.revenue == 2 * 3 + 2
    assert (view.nation.name, view.investor, view.treasuries["india"]) == ("india", "Cy", 14)
    assert (view.rondel["taxation"], view.rondel["maneuver-2"]) == (("russia",), ("india",))
    assert view.bonds["russia"][:2] == (("russia", 2, 1, None), ("russia", 4, 2, "Cy"))
    assert (view.me.points, view.me.governs, view.seats["Cy"].is_swiss_bank) == (
        9,
        ("russia", "europe"),
        True,
    )
    delhi = view.regions["new-delhi"]
    assert (delhi.home, delhi.has_factory, delhi.is_blocked) == ("india", True, True)
    assert delhi.units == (("russia", "army", "new-delhi", True),)


def test_heart_of_africas_table():
    view = sample("heart_of_africa", "position-format-1.toml").view("Cy")
    assert (view.bids, view.high_bid, view.pool, view.active) == ({"Ann": 6, "Jörg": 9}, 9, 1, None)
    assert (view.standings, view.queue[0][0]) == (("Ann", "Jörg", "Cy"), ("plain", 4))
    ann, kalahari = view.seats["Ann"], view.regions["kalahari"]
    assert (ann.traders, ann.wholesaler) == ({"heart": 1, "lake-chad": 1, "niger-delta": 2}, "heart")
    assert (ann.bonuses, ann.markers, ann.bid_limit) == ((None,), ("shift-price",), 6)
    assert (kalahari.commodity, kalahari.value, kalahari.controller) == ("gold", 3, "Jörg")
    assert [each.amount for each in view.choices[:3]] == [None, 10, 11]


def test_a_stake_is_seen_by_its_owner_alone():
    ada, ben = africa.player("heart 2", bonuses=["gold"]), africa.player("heart 2")
    low, high = (africa.stake(africa.adas_palavers(ada, ben), amount) for amount in (0, 7))
    assert high.view("Ada").palaver.stakes["Ada"].influence == 7
    assert high.view("Ben").palaver.stakes["Ada"] is None
    assert attributes(low.view("Ben")) == attributes(high.view("Ben"))
    assert drawn("heart-of-africa", low.view("Ben")) == drawn("heart-of-africa", high.view("Ben"))


@each_game
def test_games_that_differ_only_in_secrets_give_equal_attributes(name):
    game, differed = new_game(name), 0
    for step, _ in enumerate(random_steps(game, 3, loves_secrets)):
        view = game.seat_view([0, 1, 2, None][step % 4])
        other = view.imagine(step)
        assert attributes(other.seat_view(view.seat)) == attributes(view)
        differed += other.open_view().seats != game.open_view().seats
    assert bool(differed) == game.tree.engine.has_secrets


@each_game
def test_nothing_can_be_changed_and_all_is_in_the_manual(name):
    game, names = new_game(name), set()
    for _ in random_steps(game, 4):
        view = game.view()
        assert tuple(each.move for each in view.choices) == view.options
        found = attributes(view)
        del found["rules"]  # check_game holds that they are frozen
        names |= set(found)
        for part in parts(tuple(found.values())):
            if dataclasses.is_dataclass(part):
                assert part.__dataclass_params__.frozen
                names |= set(vars(part))
            elif isinstance(part, Mapping):
                assert part.clear.__name__ == "_refuse"
            else:
                assert isinstance(part, tuple | str | int | None)
    for key in found:
        with pytest.raises(AttributeError):
            setattr(view, key, 1)
    assert not [each for each in names if f"`{each}`" not in MANUAL]
    assert attributes(pickle.loads(pickle.dumps(view))) == attributes(view)


@pytest.mark.parametrize("name", ["million-club", "imperial-2030"])
def test_a_choice_costs_what_it_says(name):
    game, chooser, paid = mcnb.new_game(name, 3, seed=2), random.Random(1), set()
    while game.decision and game.state.round < 10:
        view = game.view()
        (choice,) = chooser.choices(view.choices, [1 + 5 * bool(each.cost) for each in view.choices])
        told = len(game.events)
        game.play(choice.move)
        if choice.cost and game.events[told].rule != "IM-9.9":  # a Swiss bank may yet stop the nation
            assert known_steps(game)[told].table.cash[view.seat] == view.me.cash - choice.cost
            paid.add(choice.kind)
            if len(paid) == 2:
                return
    raise AssertionError(f"only {paid} cost anything")


def test_an_unknown_key_names_the_nearest():
    view = market().view()
    assert view.prices["raw_materials"] == 2
    assert "Ben" in complaint(lambda: view.seats["Benn"])
    with pytest.raises(KeyError):
        view.prices["gold"]


def test_nothing_is_worked_out_until_it_is_read():
    view = market().view()
    assert set(vars(view)) == {
        *("engine", "names", "seat", "decision", "moves", "event_count"),
        *("_events", "_masked", "_memory"),
    }


@pytest.mark.parametrize(
    ("typed", "offered"), [("view.", "margins"), ("view.me.", "cash"), ("view.choices[0].", "cost")]
)
def test_the_tab_key_offers_them(typed, offered):
    completer = IPCompleter(namespace={"view": market().view()})
    with provisionalcompleter():
        assert offered in [each.name for each in completer._jedi_matches(len(typed), 0, typed)]


# Charts and tables


def test_charts_of_a_view_are_the_same_whatever_a_rival_holds_or_buys():
    def played(held, bought):
        ann, ben = player("factories:1", "asia", name="Ann"), player("transport:1", held, name="Ben")
        game = table(ann, ben, decks={"colonies": ["india", "africa"]}, rules={"privileges": False})
        return play(place(game, "industries", "colonies", *["exchange factories"] * 2), f"buy {bought}")

    first, second = played("asia", "india"), played("africa", "africa")
    assert drawn("million-club", first) != drawn("million-club", second)
    assert drawn("million-club", first.view("Ben")) != drawn("million-club", second.view("Ben"))
    assert drawn("million-club", first.view("Ann")) == drawn("million-club", second.view("Ann"))
    assert mcnb.price_history(first.view("Ann")) == mcnb.price_history(second.view("Ann"))
    assert first.view("Ann").figures == second.view("Ann").figures != {}
    assert mcnb.cycle_chart(first.view("Ann")) == mcnb.cycle_chart(second.view("Ann"))


@each_game
def test_a_views_charts_rest_on_its_own_events_and_end_where_it_was_taken(name):
    game = new_game(name)
    for step, _ in enumerate(random_steps(game, 6, loves_secrets)):
        if step == 30:
            view, then = game.seat_view(1), game.copy()
    assert [each.event for each in known_steps(view)] == view.events
    assert drawn(name, view) == drawn(name, then.seat_view(1))
    assert drawn(name, view)[0] == drawn(name, then)[0]  # the first chart is of public figures


@pytest.mark.parametrize("viewer", [0, None, EVERYTHING])
def test_a_view_at_an_event_has_the_moments_up_to_it(viewer):
    game = new_game("million-club")
    list(random_steps(game))
    steps = History(game).masked_steps(viewer)
    assert [each.event for each in known_steps(steps[21].view())] == [each.event for each in steps[:22]]


def test_an_open_view_for_the_seat_to_move_has_its_choices_and_everyones_past():
    game = market()
    view = game.open_view(is_to_move=True)
    assert (view.me.name, view.choices) == ("Ann", game.view().choices)
    assert view.seats["Ben"].colonies == ("africa",)
    assert [each.event for each in known_steps(view)] == game.events


def test_a_view_that_is_dropped_lets_its_game_go():
    view = market().view()
    tree = weakref.ref(known_steps(view)[0]._tree)
    del view
    gc.collect()
    assert tree() is None


def test_what_a_view_cannot_show_is_refused():
    view = market().view()
    assert "copy" in complaint(mcnb.price_chart, pickle.loads(pickle.dumps(view)))
    assert "Pass the game" in complaint(mcnb.lines_chart, view, "a", "b")
    assert "Imperial 2030" in complaint(mcnb.imperial_chart, view)
