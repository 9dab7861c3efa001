"""The coached game of Million Club: three rounds against two bots."""

from mcnb.course.coach import CoachedGame
from mcnb.games.million_club.coach.decisions import on_decision
from mcnb.games.million_club.coach.events import on_event
from mcnb.games.million_club.coach.words import say
from mcnb.games.million_club.engine.components import INTRIGUES

COACHED_GAME = CoachedGame(
    name="coached-game",
    title=say("title"),
    about=say("about"),
    game="million-club",
    bots=(None, "standard", "standard"),
    # The Exchange has little to pay in round 1, and a bought industry little time to grow in round 3.
    # Every disc is open at least twice, and Intrigue, with the most to explain, always.
    rules={"closed_discs": [4, 3, 5]},
    seed=12,  # the bots go to every disc, and play many different intrigues
    on_event=on_event,
    on_decision=on_decision,
    always_waits=frozenset(INTRIGUES.values()),
    farewell=say("farewell"),
)
