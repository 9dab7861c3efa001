import mcnb

lang = "en"

# %% position
position = {
    "game": "million-club",
    "round": 2,
    "players": [
        {"cash": 4, "industries": ["factories:1", "transport:1"]},
        {"cash": 4, "industries": ["factories:2"]},
    ],
}

# %% pawns
game = mcnb.load(position)
for place in ["lobby factories", "lobby factories", "lobby transport", "colonies"]:
    game.play(f"place {place}")

mcnb.Table(game, lang=lang)
