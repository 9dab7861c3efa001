"""The question that each kind of decision asks, and the rule that asks it."""

from functools import cache, lru_cache

from mcnb.core.text import Text
from mcnb.games.million_club.engine import words
from mcnb.games.million_club.engine.components import ACTION_RULES, INTRIGUES, ROLES
from mcnb.games.million_club.engine.rules.rotations import granting_rule
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import Names, say, word

_RULES = {
    **ACTION_RULES,
    **INTRIGUES,
    "place": "MC-3.2",
    "lobbyist": "MC-4.2",
    "swap-colony": "MC-5.4",
    "buy-contract": "MC-5.5",
    "lower": "MC-5.6",
    "acquisition": "MC-6.2",
    "takeover": "MC-7.4",
    "opportunity": "MC-8.2",
}


def prompt(state: State, names: Names) -> Text:
    return _wording("prompt", state, names)


def title(state: State, names: Names) -> Text:
    """The decision in two or three words."""
    return _wording("title", state, names)


def _wording(section: str, state: State, names: Names) -> Text:
    step = state.agenda[-1]
    if step.kind == "place":
        return _plain(section, "place.first" if is_first_pawn(state) else "place.second")
    if step.kind == "rotation":
        return _in_the_lobby(section, step.sector, step.left) if step.sector else _plain(section, "rotation")
    key = f"{section}.{step.kind}"
    match step.kind:
        case "expansion" if step.industry:
            return say(key + ".second", card=words.industry(step.industry))
        case "lower":
            return say(key, rival=names[step.rival], type=word(step.sector))
        case "swap-colony" | "buy-contract" | "colonial-contract":
            return say(key, rival=names[step.rival], cost=state.rules.contract_cost)
        case "colonies" | "acquisition" | "industries" | "opportunity":
            return say(key, cost=state.rules.card_cost(state.phase))
        case "takeover":
            return say(key, factor=state.rules.takeover_factor)
    return say(key)


@cache
def _plain(section: str, name: str) -> Text:
    return say(f"{section}.{name}")


@lru_cache(maxsize=256)
def _in_the_lobby(section: str, sector: str, left: int) -> Text:
    return say(f"{section}.rotation.lobby", type=word(sector), left=left)


def is_first_pawn(state: State) -> bool:
    return sum(map(len, state.pawns.values())) < len(state.cash)


def rule(state: State) -> str:
    """The id of the rule behind the decision at hand."""
    step = state.agenda[-1]
    if step.kind == "rotation":
        return granting_rule(step)
    return ROLES[state.roles[step.seat]] if state.phase == "setup" else _RULES[step.kind]
