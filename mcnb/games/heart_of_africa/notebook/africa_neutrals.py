import mcnb

lang = "en"

# %% position
position = {
    "game": "heart-of-africa",
    "queue": ["1, 2"],
    "players": [
        {"points": 7, "influence": 1, "traders": {"lake-chad": 1}},
        {"points": 8, "influence": 12, "traders": {"cape": 5}},
    ],
    "moves": ["pass", "pass", "neutral horn", "done", "palaver lake-chad"],
}
mcnb.load({**position, "seed": 1})


# %% odds
def wins(seed):
    game = mcnb.load({**position, "seed": seed})
    if "pay" in game.decision.options:
        game.play("pay")
    return any(event.rule == "HA-8.3" for event in game.events)


sum(map(wins, range(200))) / 200
