"""The coached game of Heart of Africa: a few rounds against two bots."""

from mcnb.course.coach import CoachedGame
from mcnb.games.heart_of_africa.coach.decisions import on_decision
from mcnb.games.heart_of_africa.coach.events import on_event
from mcnb.games.heart_of_africa.coach.words import say

_ROUNDS = 6

COACHED_GAME = CoachedGame(
    name="africa-coached-game",
    title=say("title"),
    about=say("about", rounds=_ROUNDS),
    game="heart-of-africa",
    bots=(None, "standard", "standard"),
    rules={"round_limit": _ROUNDS},
    seed=10,  # the learner lands first and bids last
    on_event=on_event,
    on_decision=on_decision,
    always_waits=frozenset(),
    farewell=say("farewell"),
)
