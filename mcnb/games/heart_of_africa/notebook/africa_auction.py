import mcnb

lang = "en"

# %% position
position = {
    "game": "heart-of-africa",
    "players": [
        {"points": 20, "influence": 6, "traders": {"niger-delta": 5}},
        {"points": 17, "influence": 9, "traders": {"cape": 5}},
        {"points": 12, "influence": 4, "traders": {"horn": 5}},
    ],
}
mcnb.load(position)

# %% bids
game = mcnb.load(position)
for move in ["bid 6", "bid 8", "bid 9"]:
    game.play(move)

for event in game.events:
    if event.rule.startswith("HA-4"):
        print(event.rule, event.text(lang))
