"""What holds on any table, tried on seeded random ones."""

from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

import pytest

from mcnb import Error, crown
from mcnb.crown import Assistant, Facts
from mcnb.games.crown.assistant import bargains, flow
from mcnb.games.crown.assistant.answer import Deal, Step
from mcnb.games.crown.assistant.facts import KEYS
from mcnb.games.crown.assistant.favours import FAVOURS, rule_of
from mcnb.games.crown.assistant.rulebook import RULES, RULINGS
from mcnb.games.crown.assistant.tables import SCENARIOS
from mcnb.games.crown.assistant.terms import DIFFICULTIES
from tests.games.crown.tables import CLIMATES, C, P, V, Y, presidents

FIXED = ("players", "scenario", "round", "cubes.you", "cubes.partner")


def random_value(random, key, players):
    field = KEYS[key]
    if field.options:
        return random.choice([each for each in field.options if players == 2 or each != P])
    if isinstance(field.default, bool):
        return random.random() < 0.5
    usual = min(field.high, 16 if field.is_money else 10 if key == "card" else 3)
    return field.high if random.random() < 0.02 else random.randint(max(field.low, -3), usual)


@cache
def random_table(seed):
    random, players = Random(seed), 1 + seed % 2
    values = {key: random_value(random, key, players) for key in KEYS if key not in FIXED}
    return Facts(players=players, round=2).changed(values)


def random_deals(random, answer, count):
    offers = random.choices(answer.offers, k=count) if answer.offers else []
    return tuple(
        Deal(each.favour, tuple(map(random.choice, each.choices.values())), random.choice(each.players))
        for each in offers
    )


def with_and_without_favours(decision, tables=40):
    for seed in range(tables):
        for climate, answer in crown.five_climates(decision, facts := random_table(seed)).items():
            yield facts, answer
            yield facts, decision(facts.but(climate=climate), deals=random_deals(Random(seed), answer, 2))


def test_a_budget_sums_to_the_balance():
    for facts, answer in with_and_without_favours(crown.budget):
        assert sum(answer.value.values()) == facts.balance and min(answer.value.values()) >= 0


@pytest.mark.parametrize("decision", [crown.transfers, crown.army_transfers])
def test_no_transfer_undoes_another(decision):
    plans = [answer.value for _, answer in with_and_without_favours(decision)]
    assert {len(moves) for moves in plans} == {0, 1, 2}
    assert not [move for moves in plans for move in moves if (move.piece, move.target, move.origin) in moves]


@pytest.mark.parametrize(
    ("decision", "favour"), [(crown.transfers, "JC-7.3b"), (crown.army_transfers, "JC-9.2a")]
)
def test_no_transfer_undoes_another_even_if_its_reverse_is_dictated(decision, favour):
    tried = 0
    for seed, climate, turn in product(range(20), CLIMATES, "12"):
        facts = random_table(seed).but(climate=climate)
        for piece, origin, target in decision(facts).value[:1]:
            moves = decision(facts, deals=[Deal(favour, (turn, piece, target, origin))]).value
            assert not {(piece, origin, target), (piece, target, origin)} <= set(moves)
            tried += 1
    assert tried > 50


@pytest.mark.parametrize("cubes", [(0, 0), (1, 11), (4, 4), (11, 0), (12, 0)])
def test_no_price_moves_a_cube_that_isnt_there(cubes):
    facts = Facts(players=2, cubes=cubes)
    yours, crowns = cubes[0], 12 - sum(cubes)
    for price in range(-12, 13):
        after, count = bargains.moved(facts, Y, price)
        assert count == (min(price, crowns) if price > 0 else -min(-price, yours))
        assert (after.cubes[Y], after.cubes[P], after.crown_cubes) == (
            yours + count,
            cubes[1],
            crowns - count,
        )


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("end", ["low", "high"])
def test_every_legal_set_of_facts_includes_an_empty_table_and_a_full_one(players, end):
    numbers = {key: getattr(field, end) for key, field in KEYS.items() if field.high and key not in FIXED}
    crowned = {"office": C, "commander": C, "governor": C, "prime_minister": C, "deregulated": True}
    facts = Facts(players=players, round=2, climate="lion", **crowned).changed(numbers)
    for kind, stage in flow.STAGES.items():
        answer = flow.task(facts, Step(kind, stage.places[0]), (), 1, 0).answer
        assert "{" not in answer.text()
        facts.changed(answer.effects)


def test_every_legal_set_of_facts_gets_an_answer_in_both_languages_that_reads_only_what_it_names():
    for seed in range(24):
        facts, random = random_table(seed), Random(seed)
        for kind, stage in flow.STAGES.items():
            step, roll = Step(kind, random.choice(stage.places)), random.choice([None, 1, 1, 3, 5])
            first = flow.task(facts, step, (), roll, seed).answer
            answer = flow.task(facts, step, random_deals(random, first, 2), roll, seed).answer
            assert "{" not in answer.text("en") + answer.text("de")
            assert {rule_of(each.rule) for each in answer.trace} <= set(RULES)
            assert set(answer.uncertain) <= set(RULINGS)
            facts.changed(answer.effects)
            other = random_table(seed + 2)
            unread = {key: other[key] for key in random.sample(ASKED, 60) if key not in first.used}
            assert (
                flow.task(facts.changed(unread), step, (), roll, seed).answer.instructions
                == first.instructions
            )


ASKED = [key for key, field in KEYS.items() if field.life in ("asked", "fresh")]


BUSY = {
    **{"round": 2, "card": 2, "deregulated": True, "cash": 9, "balance": 30, "treasury": 16},
    **{"firm_manager": 3, "firm_crown": 1, "writers": 1, "ships": 1, "unfitted": 1, "writers_placed": 1},
    **{"officers": 1, "new_officers": 1, "regiments": 6, "alliances": 2, "alliance_cost": [(2, 4)] * 3},
    **{"control": "bombay", "closed": True, "trade_value": 5, "china_open": True, "prime_minister": C},
}
# Who holds which posts. Those that a cast leaves out are yours.
CASTS = [
    {"office": C, "commander": C, "governor": C, "holdings": {"shares": (4, 1)}},
    {"office": {"director": C}, "china_open": False},
    {"office": {"director": C}, "governor_general": True},
    {"office": presidents(C, C, C), "commander": Y, "governor": Y, "officers": {C: 3}},
    {"commander": C, "control": "none"},
    {"office": presidents(C, C, C), "governor_general": True},
    {"office": V, "holdings": {"shares": (4, 1)}},
    {"office": V, "holdings": {"shares": (1, 4)}},
    {"office": presidents(V, V, V, director=C)},
]
ONLY_WITH = {1: {"JC-4.5b", "JC-5.4a", "JC-13.2a"}, 2: {"JC-4.4d", "JC-5.2c", "JC-5.4b"}}


@pytest.mark.parametrize("players", [1, 2])
def test_every_favour_comes_up_in_some_step_unless_it_is_for_the_other_number_of_players(players):
    offered = set()
    for cast, climate in product(CASTS, ("bull", "lion", "bear")):
        facts = Facts(players=players, climate=climate, **BUSY).but(**cast)
        for kind, stage in flow.STAGES.items():
            step = Step(kind, "bombay" if len(stage.places) > 1 else "")
            answers = [flow.task(facts, step, (), None, 0).answer]
            if answers[0].check or kind == "debt":
                answers.append(flow.task(facts, step, (Deal("JC-6.2b"),), 1, 0).answer)
            offered |= {each.favour for answer in answers for each in (*answer.offers, *answer.dues)}
    in_steps = {id for id in FAVOURS if rule_of(id) != "JC-2.4"}
    assert offered == in_steps - ONLY_WITH[3 - players]


def act_at_random(assistant, random):
    state, chance = assistant.state, random.random()
    if state.asks:
        assistant.confirm({key: random_value(random, key, state.facts.players) for key in state.asks})
    elif chance < 0.25 and assistant.favours:
        offer = random.choice(state.answer.offers or list(assistant.favours.values()))
        picks = map(random.choice, offer.choices.values())
        with suppress(Error):
            assistant.take(" ".join([offer.favour, *picks]), random.choice(offer.players))
    elif chance < 0.28 and assistant.can_undo:
        assistant.undo()
    elif chance < 0.31:
        assistant.override()
    elif state.awaits_roll:
        assistant.roll()
    else:
        assistant.done()


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize(("scenario", "difficulty"), list(zip(SCENARIOS, DIFFICULTIES, strict=True)))
def test_a_whole_game_ends_and_its_cubes_always_sum_to_12(players, scenario, difficulty):
    assistant, random = (
        Assistant(seed=players, players=players, scenario=scenario, difficulty=difficulty),
        Random(players),
    )
    while not assistant.is_over:
        before = assistant.state
        act_at_random(assistant, random)
        after = assistant.state
        news = [str(entry.title) for entry in after.log[len(before.log) :]]
        assert before.asks or "No longer holds" not in news  # only new facts undo a favour
        held = [after.facts.crown_cubes, *(after.facts.cubes[each] for each in after.facts.humans)]
        assert sum(held) == 12 and min(held) >= 0
        if after.log == before.log and after.agenda == before.agenda:  # no cube moves without a favour
            moved = sum(each.moved for each in after.bargains) - sum(each.moved for each in before.bargains)
            assert before.facts.crown_cubes - after.facts.crown_cubes == moved
    assert assistant.facts.round == SCENARIOS[scenario].last_round
    assert Assistant.from_bytes(assistant.to_bytes()).to_bytes() == assistant.to_bytes()
