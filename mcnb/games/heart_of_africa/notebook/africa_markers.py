import mcnb

lang = "en"

# %% position
markers = ["build-post", "wholesaler", "recruit", "raise-reputation", "lower-reputation"]
markers += ["send-neutrals", "move-neutral", "shift-price", "draw-bonus"]
position = {
    "game": "heart-of-africa",
    "rules": {"fixed_layout": True},
    "queue": ["2, 3"],
    "players": [
        {"points": 7, "influence": 4, "traders": {"niger-delta": 5}, "markers": markers},
        {"points": 8, "influence": 20, "traders": {"lake-chad": 3, "upper-nile": 2}},
    ],
    "moves": ["pass", "pass", "neutral horn"],
}

# %% table
mcnb.Table(mcnb.load(position), bots={"Blue": "standard"}, lang=lang)
