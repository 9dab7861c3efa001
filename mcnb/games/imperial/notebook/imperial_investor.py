import mcnb

lang = "en"

# %% position
position = {
    "game": "imperial-2030",
    "players": [
        {"cash": 7, "bonds": ["china 9", "europe 16"]},
        {"cash": 2, "bonds": ["europe 20"]},
    ],
    "nations": {"china": {"power": 14}, "europe": {"power": 21}},
}
{name: score.total for name, score in mcnb.load(position).scores().items()}
