"""A player's score with the arithmetic of each part."""

from collections.abc import Sequence

from mcnb.core.events import HIDDEN
from mcnb.core.explanations import Working
from mcnb.core.text import Text, joined
from mcnb.games.million_club.engine import scoring
from mcnb.games.million_club.engine.components import REGIONS, TYPES
from mcnb.games.million_club.engine.narration import colonies_text
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import cash, say, word


def workings(state: State, seat: int) -> list[Working]:
    least, most = scoring.sure_parts(state, seat), scoring.best_parts(state, seat)
    types, colonies = scoring.industry_types(state), state.colonies[seat]
    sure = scoring.sure_dominance(state, seat)
    possible = scoring.majorities(state.colonies, REGIONS, seat)
    unsure = {region: count for region, count in possible.items() if region not in sure}
    why = {
        "industries": say(
            "working.industries", values=[card.value for card in state.industries[seat]] or [0]
        ),
        "market_leader": _majorities(scoring.majorities(types, TYPES, seat)),
        "consortium": _sets(types[seat], TYPES),
        "colonies": say("working.colonies", colonies=colonies_text(colonies)),
        "dominance": joined(
            " ",
            _majorities(sure) if sure or not unsure else None,
            say("working.unsure", regions=_counted(unsure)) if unsure else None,
        ),
        "globalisation": _sets(colonies, REGIONS),
        "wealth": say("working.wealth", cash=cash(state, seat), rate=state.rules.cash_per_point),
    }
    if HIDDEN in colonies:
        why["dominance"] = why["globalisation"] = say("working.unseen")
    return [
        Working(say(f"part.{part}"), rule, least[part], most[part], why[part])
        for part, rule in scoring.PARTS.items()
    ]


def _majorities(counts: dict[str, int]) -> Text:
    return say("working.majorities", kinds=_counted(counts)) if counts else say("working.no-majority")


def _counted(counts: dict[str, int]) -> list[Text]:
    return [say("times", what=word(kind), count=count) for kind, count in counts.items()]


def _sets(own: Sequence[str], kinds: Sequence[str]) -> Text:
    sets = scoring.full_sets(own, kinds)
    missing = [word(kind) for kind in kinds if own.count(kind) == sets]
    return say("working.sets", sets=sets, each=scoring.SET_POINTS, missing=missing)
