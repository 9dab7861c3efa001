"""The lesson on what a turn scores. Each table adds a part to the one before."""

from collections.abc import Sequence
from typing import Any

from mcnb.games.heart_of_africa.engine import facts, words
from mcnb.games.heart_of_africa.engine.rules.rounds import is_won
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.lessons.words import POINTS, lesson, reading, say, wording
from mcnb.games.heart_of_africa.tables import YOU, acting, player
from mcnb.teach import EventFilter, Outcome, Play, Position, Predict, Reader, Reading, after


def _regions(outcome: Outcome) -> Reading:
    tally: facts.Tally = outcome.event.fact.tally
    traders = outcome.before.traders[outcome.seat]
    slips = {"traders": sum(value * traders[region.id] for region, value in tally.values)}
    terms = [say("region-value", region=region.name, value=value) for region, value in tally.values]
    return reading("regions", tally.total, slips, terms=terms)


def _heart_and_neutrals(outcome: Outcome) -> Reading:
    tally: facts.Tally = outcome.event.fact.tally
    state: State = outcome.before
    slips = {
        "neutrals": tally.total - tally.neutrals,
        "value": tally.total - state.value(state.components.heart),
    }
    return reading(
        "heart", tally.total, slips, regions=tally.regions, heart=tally.heart, cost=-tally.neutrals
    )


def _posts(outcome: Outcome) -> Reading:
    tally: facts.Tally = outcome.event.fact.tally
    rest = tally.total - tally.posts - tally.most_posts
    slips = {"most": tally.total - tally.most_posts, "each": tally.total - tally.posts}
    return reading("posts", tally.total, slips, rest=rest, posts=tally.posts, most=tally.most_posts)


def _best_bonus(outcome: Outcome) -> Reading:
    if not (played := outcome.found(facts.BonusPlayed)):
        return Reading(0, say("bonus.not"))
    return Reading(played.points, say("bonus", bonus=words.bonus(played.bonus), points=played.points))


def _wins(outcome: Outcome) -> Reading:
    scored: facts.Scored = outcome.event.fact
    has_won, values = (
        is_won(outcome.after),
        {"total": scored.tally.total, "target": outcome.after.rules.target},
    )
    return Reading(
        has_won, say("won" if has_won else "won.not", before=scored.before, after=scored.after, **values)
    )


_BLUE = player(20, 16, {"cape": 2, "limpopo": 3})
_RED = player(18, 20, {"swahili-coast": 5})
_PRICES = {"gold": 3, "diamonds": 1, "ivory": 2, "bananas": 0, "africa": 1}
_WEST = {"niger-bend": 1, "lake-chad": 3, "niger-delta": 2}


def _table(regions: dict[str, int], neutrals: int, bonuses: Sequence[str] = (), **more: Any) -> Position:
    you = player(15, 0, regions, bonuses=bonuses)
    cleared = {"niger-bend": neutrals, "lake-chad": 0}
    return acting(you, _BLUE, _RED, neutrals=cleared, prices=_PRICES, round=12, **more)


def _prediction(key: str, position: Position, measure: Reader, *rules: str, mentions: str = "") -> Predict:
    return Predict(
        **wording(f"africa-scoring.{key}"),
        position=position,
        script=("done", "done"),
        until=EventFilter(facts.Scored),
        measure=measure,
        unit=POINTS,
        rules=rules,
        mentions=tuple(mentions.split()),
        marks=("exchange", *(f"region {id}" for id in position["players"][YOU]["traders"])),
        hidden_parts=("tally",),
    )


_WITH_HEART = _WEST | {"heart": 1}
_POSTS = ["lake-chad", "niger-delta", "cape"]

SCORING = lesson(
    "africa-scoring",
    _prediction("regions", _table(_WEST, 0), _regions, "HA-9.1", mentions="HA-1.2 HA-9.7"),
    _prediction("heart", _table(_WITH_HEART, 2), _heart_and_neutrals, "HA-9.3", "HA-9.2"),
    _prediction("posts", _table(_WITH_HEART, 2, posts=_POSTS), _posts, "HA-9.4", "HA-9.5"),
    Play(
        **wording("africa-scoring.bonus"),
        position=after(_table(_WITH_HEART, 2, ["gold:2", "inland:1", "post:2"], posts=_POSTS), "done"),
        until=EventFilter(facts.Scored),
        measure=_best_bonus,
        rules=("HA-9.6",),
        marks=("turn",),
    ),
    Play(
        **wording("africa-scoring.win"),
        position=acting(
            player(32, 0, {"niger-bend": 1, "lake-chad": 2, "niger-delta": 1}),
            player(40, 16, {"cape": 2, "limpopo": 3}),
            player(38, 20, {"swahili-coast": 5}),
            neutrals={"niger-bend": 0, "lake-chad": 0},
            prices=_PRICES,
            round=18,
        ),
        script=("done", "done"),
        until=EventFilter(facts.Scored),
        measure=_wins,
        rules=("HA-10.2",),
        marks=(f"player {YOU}",),
    ),
)
