"""The rules, a module for each chapter, and which function does each step of the agenda."""

from collections.abc import Callable
from typing import Any

from mcnb.games.imperial.engine.moves import Move
from mcnb.games.imperial.engine.rules import (
    battles,
    building,
    ending,
    flags,
    investor,
    maneuver,
    occupation,
    rondel,
    setup,
)
from mcnb.games.imperial.engine.state import State, Step

# Steps that need no choice.
AUTOMATIC: dict[str, Callable[[State, Step], None]] = {
    "deal": setup.deal,
    "end-draft": setup.end_draft,
    "take-seats": setup.take_seats,
    "next-round": rondel.next_round,
    "begin-round": rondel.begin_round,
    "next-turn": rondel.next_turn,
    "flags": flags.flag_step,
    "passed-investor": investor.pass_over,
    "check-governments": investor.check_governments,
    "finish": ending.finish,
}

# Decisions by their kind: the function that lists the options, and the one that plays one.
DECISIONS: dict[str, tuple[Callable[[State, Step], tuple[Move, ...]], Callable[[State, Step, Any], None]]] = {
    "draft": (setup.draft_options, setup.draft),
    "rondel": (rondel.spaces, rondel.announce),
    "forced-stop": (rondel.stop_options, rondel.answer_stop),
    "factory": (building.sites, building.build),
    "production": (building.products, building.produce),
    "import": (building.imports, building.import_unit),
    "fleets": (maneuver.fleets, maneuver.pick),
    "armies": (maneuver.armies, maneuver.pick),
    "destination": (maneuver.destinations, maneuver.order),
    "route": (maneuver.convoys, maneuver.choose_convoy),
    "canal": (maneuver.permissions, maneuver.answer_canal),
    "stance": (occupation.stances, occupation.declare),
    "battle": (battles.attacks, battles.attack_or_pass),
    "defence": (battles.defences, battles.defend),
    "sacrifice": (occupation.sacrifices, occupation.sacrifice),
    "flag": (flags.unflagged, flags.place),
    "invest": (investor.investments, investor.invest),
}
