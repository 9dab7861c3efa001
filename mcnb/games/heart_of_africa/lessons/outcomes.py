"""What several lessons read off the table."""

from mcnb.games.heart_of_africa.engine import facts, scoring
from mcnb.games.heart_of_africa.lessons.words import say
from mcnb.teach import Outcome, Text


def scores(outcome: Outcome, seat: int) -> tuple[int, int]:
    """What a turn of `seat` would score before the answer, and after it."""
    return scoring.tally(outcome.before, seat).total, scoring.tally(outcome.after, seat).total


def arithmetic(strength: facts.Strength) -> Text:
    """As in "4 × 2 + 3 × 3 = 17"."""
    factors = [strength.traders, strength.reputation, *[strength.factor] * (strength.factor > 1)]
    stakes = (strength.influence, strength.per_influence), (strength.markers, strength.per_marker)
    terms = [say("product", factors=each) for each in (factors, *stakes) if each[0]]
    return say("sum", terms=terms, number=strength.total)
