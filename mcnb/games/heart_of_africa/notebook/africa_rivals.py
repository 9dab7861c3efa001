import mcnb

lang = "en"

# %% position
position = {
    "game": "heart-of-africa",
    "queue": ["1, 2"],
    "players": [
        {"points": 7, "influence": 4, "reputation": 2, "traders": {"lake-chad": 3}},
        {"points": 8, "influence": 4, "reputation": 3, "traders": {"lake-chad": 2}},
    ],
    "moves": ["pass", "pass", "neutral horn", "done"],
}
mcnb.load(position)

# %% stakes
import pandas as pd


def winner(yellow, blue):
    game = mcnb.load(position)
    for move in [f"stake {yellow}", "stand", f"stake {blue}", "stand"]:
        game.play(move)
    return next(event.player for event in game.events if event.rule == "HA-7.4")


pd.DataFrame([[winner(yellow, blue) for blue in range(5)] for yellow in range(5)])
