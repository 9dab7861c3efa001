"""The rules, a module for each chapter, and which function does each step of the agenda."""

from collections.abc import Callable
from typing import Any

from mcnb.games.million_club.engine.moves import Move
from mcnb.games.million_club.engine.rules import drafts, exchange, intrigue, lobby, rotations, rounds, setup
from mcnb.games.million_club.engine.state import State, Step

# Steps that need no choice.
AUTOMATIC: dict[str, Callable[[State, Step], None]] = {
    "deal": setup.deal,
    "schemer-looks": setup.schemer_looks,
    "take-seats": setup.take_seats,
    "begin-round": rounds.begin_round,
    "resolve-lobby": lobby.resolve,
    "lobby-turn": lobby.grant_rotations,
    "resolve-intrigue": intrigue.resolve,
    "machiavelli": intrigue.machiavelli,
    "resolve-colonies": drafts.resolve_colonies,
    "resolve-exchange": exchange.resolve,
    "resolve-industries": drafts.resolve_industries,
    "no-card": drafts.no_card,
    "extra-card": drafts.draw_extra_card,
    "end-draft": drafts.end_draft,
    "privilege": rounds.award_privilege,
    "end-round": rounds.end_round,
    "next-round": rounds.next_round,
    "score": rounds.score,
}

# Decisions by their kind: the function that lists the options, and the one that plays one.
DECISIONS: dict[str, tuple[Callable[[State, Step], tuple[Move, ...]], Callable[[State, Step, Any], None]]] = {
    "choose-industry": (setup.industry_choices, setup.choose_industry),
    "choose-colony": (setup.colony_choices, setup.choose_colony),
    "start-player": (setup.start_choices, setup.name_start_player),
    "place": (rounds.placements, rounds.place),
    "rotation": (rotations.rotations, rotations.rotate),
    "lobbyist": (lobby.relocations, lobby.relocate),
    "intrigue": (intrigue.picks, intrigue.pick),
    "capital-increase": (intrigue.boosts, intrigue.boost),
    "colonial-unrest": (intrigue.inspections, intrigue.inspect),
    "colonial-contract": (intrigue.inspections, intrigue.inspect),
    "swap-colony": (intrigue.colony_swaps, intrigue.swap_colonies),
    "buy-contract": (intrigue.contracts, intrigue.buy_contract),
    "unfair-competition": (intrigue.raises, intrigue.compete_unfairly),
    "lower": (intrigue.lowerings, intrigue.lower),
    "dumping": (intrigue.dumps, intrigue.dump),
    "expansion": (rotations.rotations, rotations.rotate),
    "colonies": (drafts.purchases, drafts.take),
    "acquisition": (drafts.purchases, drafts.take),
    "takeover": (exchange.takeovers, exchange.take_over),
    "industries": (drafts.purchases, drafts.take),
    "opportunity": (drafts.purchases, drafts.take),
}
