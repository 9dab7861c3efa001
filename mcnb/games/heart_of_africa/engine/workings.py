"""A player's score with where each part came from."""

from mcnb.core.explanations import Working
from mcnb.games.heart_of_africa.engine import scoring, sums
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.engine.words import say


def workings(state: State, seat: int) -> list[Working]:
    parts, tally = scoring.scores(state)[seat].parts, scoring.tally(state, seat)
    values = {"total": tally.total, "tally": sums.tally(tally)}
    return [
        Working(say(f"part.{part}"), rule, parts[part], parts[part], say(f"working.{part}", **values))
        for part, rule in scoring.PARTS.items()
    ]
