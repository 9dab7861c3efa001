"""IM-11: the end of the game."""

from mcnb.games.imperial.engine import facts, scoring
from mcnb.games.imperial.engine.state import State, Step


def end(state: State, nation: str | None) -> None:
    """IM-11.1: whatever was still to be done is dropped. Without a nation, the round limit ends the game."""
    state.agenda.clear()
    state.phase = "scoring"
    if not state.log:
        return
    state.log.add("IM-11.1", None, facts.Ended(nation, max(state.power.values())))
    _announce_scores(state)


def finish(state: State, step: Step) -> None:
    """For a position file of a finished game."""
    strongest = scoring.by_strength(state)[0]
    if state.power[strongest] >= state.rules.power_to_end:
        end(state, strongest)
    elif state.round == state.rules.round_limit:
        end(state, None)
    else:
        state.phase = "scoring"
        _announce_scores(state)


def _announce_scores(state: State) -> None:
    if not state.log:
        return
    for seat, cash in enumerate(state.cash):
        state.log.add("IM-11.2", seat, facts.Scored(cash, scoring.holdings(state, seat)))
    scores, tie_break = scoring.scores(state), scoring.tie_break(state)
    totals, ranks = tuple(score.total for score in scores), tuple(score.rank for score in scores)
    state.log.add("IM-11.3" if tie_break else "IM-11.2", None, facts.Finished(totals, ranks, tie_break))
