import mcnb

lang = "en"

# %% position
position = {
    "game": "heart-of-africa",
    "rules": {"fixed_layout": True},
    "queue": ["1, 2"],
    "prices": {"gold": 3, "ivory": 2, "africa": 1},
    "neutrals": {"niger-bend": 2},
    "posts": ["lake-chad", "niger-delta", "cape"],
    "players": [
        {"points": 15, "influence": 4, "traders": {"niger-bend": 1, "lake-chad": 2, "niger-delta": 1}},
        {"points": 20, "influence": 20, "traders": {"cape": 3, "limpopo": 2}},
    ],
    "moves": ["pass", "pass", "neutral horn"],
}
mcnb.load(position)

# %% score
game = mcnb.load(position)
while "done" in game.decision.options:
    game.play("done")

for event in game.events:
    if event.rule.startswith("HA-9"):
        print(event.text(lang))
