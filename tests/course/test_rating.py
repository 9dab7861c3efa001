"""A person's rating, tried on simulated players whose strength is known."""

from importlib import import_module
from math import log
from random import Random
from statistics import fmean

import pytest

from mcnb.analysis import levels
from mcnb.core.registry import ENGINES
from mcnb.course import catalogue, rating
from mcnb.course.rating import Rating, fitting_level, level_ratings, newcomer

GAME = "million-club"
LADDER = {name: 1000.0 + 100 * step for step, name in enumerate(levels.NAMES)}


@pytest.fixture
def ladder(monkeypatch):
    monkeypatch.setattr(levels, "rating_of", lambda game, bot: LADDER.get(bot))


def career(strengths, random):
    """The rating after each game against three of the suggested level. Gumbel noise gives the order."""
    known = None
    for strength in strengths:
        rival = LADDER[fitting_level(GAME, known or newcomer(GAME))]
        shown = [each - 400 / log(10) * log(random.expovariate(1)) for each in (strength, *[rival] * 3)]
        own, *others = (1 + sum(other > each for other in shown) for each in shown)
        known = (known or newcomer(GAME)).after(own, [(rank, rival) for rank in others])
        yield known


@pytest.mark.parametrize(("gain", "least"), [(0, 0.93), (5, 0.88)])
def test_the_interval_covers_the_true_strength_of_steady_and_of_improving_players(ladder, gain, least):
    random, covered, errors = Random(gain), [], []
    for _ in range(100):
        start = random.uniform(900, 1600)
        strengths = [start + gain * game for game in range(30)]
        pairs = list(zip(career(strengths, random), strengths, strict=True))
        covered += [abs(known.value - truth) <= known.margin for known, truth in pairs]
        errors.append(abs(pairs[-1][0].value - strengths[-1]))
    assert fmean(covered) >= least
    assert fmean(errors) < 75 and pairs[-1][0].margin < 150


def test_one_duel_moves_a_rating_as_elos_formula_says(monkeypatch):
    monkeypatch.setattr(rating, "DRIFT", 0)
    step = 10**2 * log(10) / 400  # the variance times the slope; an even duel is half won beforehand
    assert Rating(1500, 10).after(1, [(2, 1500)]).value == pytest.approx(1500 + step / 2, abs=0.01)
    assert Rating(1500, 10).after(2, [(1, 1900)]).value == pytest.approx(1500 - step / 11, abs=0.01)
    assert Rating(1500, 10).after(1, [(1, 1500)]).value == pytest.approx(1500)


def test_a_shared_place_lies_between_the_two_places():
    def after(rank, *ranks):
        return Rating(1200, 200).after(rank, [(each, 1100) for each in ranks]).value

    assert after(1, 2, 3, 4) > after(1, 1, 3, 4) > after(2, 1, 3, 4) > after(4, 1, 2, 3)


def test_a_newcomer_starts_low_and_an_unsure_rating_gets_a_lower_level(ladder):
    assert fitting_level(GAME, newcomer(GAME)) == "level-1"
    assert [fitting_level(GAME, Rating(1410, each)) for each in (50, 250)] == ["level-5", "level-3"]
    assert fitting_level(GAME, Rating(2500, 60)) == "level-8"
    assert level_ratings(GAME) == LADDER


@pytest.mark.parametrize("game", catalogue.taught())
def test_each_kind_of_decision_that_a_review_judges_has_a_lesson(game):
    syllabus, engine = catalogue.syllabus(game), ENGINES[game]
    taught = {kind: lesson for kinds in syllabus.skills.values() for kind, lesson in kinds.items()}
    kinds = import_module(f"{type(engine).__module__.partition('.engine')[0]}.engine.rules").DECISIONS
    assert taught.keys() == {kind for kind in kinds if engine.search_model.effort(kind)}
    assert set(taught.values()) <= syllabus.lessons.keys()
    assert syllabus.skills.keys() == engine.spec.words_under("skill").keys()
