"""The coached game of Imperial 2030: a few rounds against two bots."""

from mcnb.course.coach import CoachedGame
from mcnb.games.imperial.coach.decisions import on_decision
from mcnb.games.imperial.coach.events import on_event
from mcnb.games.imperial.coach.words import say

_ROUNDS = 9  # in fewer, hardly a nation reaches a power factor, and bonds score nothing

COACHED_GAME = CoachedGame(
    name="imperial-coached-game",
    title=say("title"),
    about=say("about", rounds=_ROUNDS),
    game="imperial-2030",
    bots=(None, "standard", "standard"),
    rules={"round_limit": _ROUNDS},
    seed=3,
    on_event=on_event,
    on_decision=on_decision,
    always_waits=frozenset(),
    farewell=say("farewell"),
)
