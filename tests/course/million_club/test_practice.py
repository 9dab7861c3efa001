"""Generated tasks, each answer worked out again from the rules and the table that the learner sees."""

from collections import Counter
from functools import cache

import pytest

import mcnb
from mcnb.course.lessons.runner import Attempt
from mcnb.games.million_club.engine.components import Industry
from mcnb.games.million_club.practice import PRACTICE

SEEDS = range(5)
TYPES, REGIONS = (
    ("factories", "raw-materials", "transport"),
    ("africa", "america", "asia", "india", "oceania"),
)
SUPPLIER = {"factories": "raw-materials", "raw-materials": "transport", "transport": "factories"}
DRILLS = {
    drill.name: drill for kind in (*PRACTICE.kinds.values(), PRACTICE.remedial) for drill in kind.drills
}


@cache
def step_of(drill, seed):
    return DRILLS[drill].make(seed)


def attempts(drill, seeds=SEEDS):
    """Each with the table on the screen."""
    for seed in seeds:
        attempt = Attempt(step_of(drill, seed))
        yield attempt, attempt.step_run.view().state


def is_accepted(attempt, answer):
    attempt.answer(str(answer))
    for lang in ("en", "de"):
        assert (
            attempt.verdict.why.text(lang)
            and attempt.step.question.text(lang)
            and attempt.step.hint.text(lang)
        )
    return attempt.verdict.kind == "right"


def price(table, type):
    return sum(card.level + card.increases for own in table.industries for card in own if card.type == type)


def parts(table, seat):
    types = [[card.type for card in own] for own in table.industries]

    def majorities(cards):
        rivals = [own for other, own in enumerate(cards) if other != seat]
        return sum(
            n for kind, n in Counter(cards[seat]).items() if all(n > own.count(kind) for own in rivals)
        )

    return {
        "industries": sum(card.level + card.increases for card in table.industries[seat]),
        "market_leader": majorities(types),
        "consortium": 2 * min(map(types[seat].count, TYPES)),
        "colonies": len(table.colonies[seat]),
        "dominance": majorities(table.colonies),
        "globalisation": 2 * min(map(table.colonies[seat].count, REGIONS)),
        "wealth": table.cash[seat] // 4,
    }


def total(table, seat):
    return sum(parts(table, seat).values())


@pytest.mark.parametrize(
    ("drill", "is_as_named"),
    [
        ("gain", lambda margins, cash: len(margins) == 1 and margins[0] > 0),
        ("loss", lambda margins, cash: -cash <= sum(margins) < 0),
        ("two-pawns", lambda margins, cash: margins[0] * margins[1] > 0),
        ("netting", lambda margins, cash: margins[0] * margins[1] < 0),
        ("debt", lambda margins, cash: 0 < cash < -sum(margins)),
    ],
)
def test_a_payout_is_the_netted_margins_and_no_more_than_ones_cash(drill, is_as_named):
    for attempt, table in attempts(drill):
        seat = attempt.step.seat
        sectors = [pawn.sector for pawn in table.pawns["exchange"] if pawn.seat == seat]
        margins = [price(table, sector) - price(table, SUPPLIER[sector]) for sector in sectors]
        change = max(sum(margins), -table.cash[seat])
        assert is_as_named(margins, table.cash[seat])
        assert not any(event.rule == "MC-7.2" for event in attempt.step_run.view().events)
        assert not is_accepted(attempt, -change) and is_accepted(attempt, change)


def test_a_pawn_in_the_lobby_gets_a_rotation_for_each_in_its_sector():
    for attempt, table in attempts("rotations"):
        owners = table.pawns_in(*attempt.step.marks[0].split())
        assert is_accepted(attempt, owners.count(attempt.step.seat) * len(owners))


def test_a_withdrawal_pays_the_value():
    for attempt, table in attempts("withdrawal"):
        own, question = table.industries[int(attempt.step.marks[0][-1])], str(attempt.step.question).lower()
        (card,) = [card for card in own if card.type.replace("-", " ") in question]
        assert is_accepted(attempt, card.level + card.increases)


@pytest.mark.parametrize("disc", ["intrigue", "colonies", "industries"])
def test_a_hand_has_one_card_more_than_there_are_pawns(disc):
    for attempt, table in attempts(f"hand-{disc}", range(3)):
        assert is_accepted(attempt, len(table.pawns[disc]) + 1)


def test_a_price_is_the_sum_of_everyones_values():
    for attempt, table in attempts("price"):
        (type,) = [each for each in TYPES if each.replace("-", " ") in str(attempt.step.question).lower()]
        assert not is_accepted(attempt, price(table, type) + 1) and is_accepted(attempt, price(table, type))


@pytest.mark.parametrize("drill", ["majority", "tie", "sectors"])
def test_a_privilege_goes_to_who_alone_has_most_pawns_in_all_sectors(drill):
    for attempt, table in attempts(drill):
        pawns = table.pawns[attempt.step.marks[0]]
        (first, most), (_, next_most) = [*Counter(pawn.seat for pawn in pawns).most_common(), (None, 0)][:2]
        holder = first if most > next_most else "nobody"
        assert (holder == "nobody") == (drill == "tie")
        assert drill != "sectors" or len({pawn.sector for pawn in pawns if pawn.seat == holder}) == 2
        assert [each for each in attempt.step.choices if is_accepted(Attempt(attempt.step), each)] == [holder]


@pytest.mark.parametrize(
    "drill",
    [
        "industries",
        "market_leader",
        "consortium",
        "colonies",
        "dominance",
        "globalisation",
        "wealth",
        "total",
    ],
)
def test_each_part_of_a_score_and_the_total(drill):
    answers = []
    for attempt, table in attempts(drill):
        seat = attempt.step.seat
        answers.append(total(table, seat) if drill == "total" else parts(table, seat)[drill])
        assert not is_accepted(attempt, answers[-1] + 2) and is_accepted(attempt, answers[-1])
    assert max(answers) > 0


def test_the_winner_has_most_points_and_then_most_cash():
    ties = 0
    for attempt, table in attempts("tie-break"):
        standings = [(total(table, seat), table.cash[seat]) for seat in range(table.players)]
        winner = standings.index(max(standings)) if standings.count(max(standings)) == 1 else "nobody"
        ties += [points for points, _ in standings].count(max(standings)[0]) > 1
        assert [each for each in attempt.step.choices if is_accepted(Attempt(attempt.step), each)] == [winner]
    assert ties


def after(table, seat, move):
    """The holdings after a move, by the rules."""
    table, verb = table.copy(), type(move).__name__
    cards = table.industries = [list(own) for own in table.industries]
    if verb == "Takeover":
        cards[move.rival].remove(move.industry)
        cards[seat].append(move.industry)
        table.cash[seat] -= 3 * move.industry.value
    elif verb == "Dump":
        cards[seat][cards[seat].index(move.industry)] = move.target
        cards[move.rival][cards[move.rival].index(move.target)] = move.industry
    elif verb == "Buy" and move.card in REGIONS:
        table.colonies[seat] += (move.card,)
        table.cash[seat] -= 2
    elif verb == "Buy":
        cards[seat].append(Industry(move.card, 1, 0))
        table.cash[seat] -= 4
    return table


def verdicts(step):
    """On each move."""
    attempt, kinds = Attempt(step), {}
    for move in attempt.step_run.view().moves:
        attempt.play(move)
        assert not attempt.step_run.is_open and attempt.verdict.why.text("de")
        kinds[move] = attempt.verdict.kind
        if attempt.is_solved:
            attempt = Attempt(step)
        attempt.take_back()
    return kinds


@pytest.mark.parametrize("drill", ["takeover", "dumping", "buy-industry", "buy-colony"])
def test_every_move_that_brings_most_points_is_right_and_no_other(drill):
    for attempt, table in attempts(drill, range(3)):
        seat = attempt.step.seat
        points = {
            text: total(after(table, seat, move), seat)
            for text, move in attempt.step_run.view().moves.items()
        }
        expected = {move: "right" if points[move] == max(points.values()) else "wrong" for move in points}
        assert verdicts(attempt.step) == expected
        assert 3 * list(expected.values()).count("right") <= len(expected)


@pytest.mark.parametrize("drill", ["takeover", "dumping", "buy-industry", "buy-colony"])
def test_a_wrong_move_counts_only_against_a_bonus_that_it_misses(drill):
    bonuses = {
        "MC-9.2": "market_leader",
        "MC-9.3": "consortium",
        "MC-9.5": "dominance",
        "MC-9.6": "globalisation",
    }
    for attempt, table in attempts(drill, range(3)):
        seat = attempt.step.seat
        scores = [parts(after(table, seat, move), seat) for move in attempt.step_run.view().moves.values()]
        best = max(scores, key=lambda each: sum(each.values()))
        wrong = [each for each in scores if sum(each.values()) < sum(best.values())]
        for rule in set(attempt.step.rules) - {"MC-9.8"}:  # which is named where none is counted
            assert all(each[bonuses[rule]] < best[bonuses[rule]] for each in wrong)


def test_a_rule_that_a_drill_uses_comes_back_as_a_fresh_task_and_clicking_not_at_all():
    taught = [step.position for lesson in PRACTICE.lessons for step in lesson.steps]
    for rule in ("MC-7.1", "MC-3.4", "MC-2.1", "MC-2.2", "MC-4.1", "MC-8.1"):
        for seed in range(3):
            (step,) = PRACTICE.task_on(rule, seed).lesson.steps
            assert rule in step.rules and step.position not in taught
    assert not PRACTICE.can_practise("MC-1.1")


def test_a_longer_search_on_other_cards_agrees_on_the_last_pawn():
    for attempt, _ in attempts("last-pawn", range(2)):
        kinds = verdicts(attempt.step)
        assert kinds[mcnb.advise(attempt.step_run.view(), playouts=900, seed=99).best] == "right"
        assert list(kinds.values()).count("right") <= 2


@pytest.mark.parametrize("kind", ["mixed", "exchange", "privilege", "scoring"])
def test_a_seed_gives_the_same_task_again_and_the_next_seed_another(kind):
    first, again, other = (PRACTICE.task(kind, seed).lesson.steps[0] for seed in (1, 1, 2))
    assert (first.position, str(first.question)) == (again.position, str(again.question))
    assert first.position != other.position


def test_every_rule_that_an_answer_can_count_against_can_be_practised():
    asked = {rule for lesson in PRACTICE.lessons for step in lesson.steps for rule in step.rules}
    for rule in asked | {rule for drill in DRILLS.values() for rule in drill.rules}:
        task = PRACTICE.task_on(rule, 0)
        assert task.is_tallied and rule in task.lesson.steps[0].rules
