"""What holds on any table, tried on seeded random ones."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest

from mcnb import Error, crown
from mcnb.crown import Assistant, Facts
from mcnb.games.crown import flow
from mcnb.games.crown.answer import Deal, Step
from mcnb.games.crown.facts import KEYS
from mcnb.games.crown.favours import FAVOURS, rule_of
from mcnb.games.crown.rulebook import RULES, RULINGS
from mcnb.games.crown.tables import SCENARIOS
from mcnb.games.crown.terms import DIFFICULTIES
from tests.games.crown.tables import P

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


def test_every_legal_set_of_facts_gets_an_answer_in_both_languages_that_reads_only_what_it_names():
    offered = set()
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
            offered |= {each.favour for each in (*first.offers, *first.dues)}
            other = random_table(seed + 2)
            unread = {key: other[key] for key in random.sample(ASKED, 60) if key not in first.used}
            assert (
                flow.task(facts.changed(unread), step, (), roll, seed).answer.instructions
                == first.instructions
            )
    assert len(offered) > len(FAVOURS) / 2


ASKED = [key for key, field in KEYS.items() if field.life in ("asked", "fresh")]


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
        held = [after.facts.crown_cubes, *(after.facts.cubes[each] for each in after.facts.humans)]
        assert sum(held) == 12 and min(held) >= 0
        if after.log == before.log and after.agenda == before.agenda:  # no cube moves without a favour
            moved = sum(each.moved for each in after.bargains) - sum(each.moved for each in before.bargains)
            assert before.facts.crown_cubes - after.facts.crown_cubes == moved
    assert assistant.facts.round == SCENARIOS[scenario].last_round
    assert Assistant.from_bytes(assistant.to_bytes()).to_bytes() == assistant.to_bytes()
