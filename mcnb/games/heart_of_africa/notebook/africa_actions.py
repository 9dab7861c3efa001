import mcnb

lang = "en"

# %% position
position = {
    "game": "heart-of-africa",
    "rules": {"fixed_layout": True},
    "queue": ["4, build-post:3"],
    "players": [
        {"points": 7, "influence": 12, "traders": {"niger-delta": 5}},
        {"points": 8, "influence": 12, "traders": {"cape": 5}},
    ],
    "moves": ["pass", "bid 2", "neutral kalahari"],
}
mcnb.load(position)

# %% turn
game = mcnb.load(position)
start = len(game.events)
for move in ["play build-post", "place niger-delta", "move niger-delta to lake-chad", "raise ivory"]:
    game.play(move)

for event in game.events[start:]:
    print(event.rule, event.text(lang))
