"""The ten-line bot that the lab's notebook starts from. A test holds the two copies together."""

from mcnb.core.game import View


def my_bot(view: View, reserve: int = 0) -> str:
    me = next(player for player in view.position()["players"] if player["name"] == view.player)
    wishes = ["buy", "develop", "pick capitalisation", "pick racket"]
    if me["cash"] < reserve:
        wishes.append("place intrigue")
    for wish in [*wishes, "place colonies", "place industries"]:
        for move in view.options:
            if move.startswith(wish):
                return move
    return view.options[-1]
