import mcnb

lang = "en"

# %% position
card = "racket"

position = {
    "game": "million-club",
    "round": 3,
    "players": [
        {"cash": 5, "industries": ["factories:2", "transport:3"], "colonies": ["asia", "india"]},
        {"cash": 2, "industries": ["factories:3", "raw-materials:1"], "colonies": ["africa", "asia"]},
    ],
    "decks": {"intrigue": [card]},
    "moves": ["place intrigue", "place industries", "place industries", "place intrigue"],
}

# %% table
mcnb.Table(mcnb.load(position), lang=lang)
