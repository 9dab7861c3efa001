import mcnb

lang = "en"

# %% tie
position = {
    "game": "imperial-2030",
    "players": [
        {"cash": 7, "bonds": ["china 9", "europe 16"]},
        {"cash": 6, "bonds": ["china 20", "europe 12"]},
    ],
    "nations": {"china": {"power": 14}, "europe": {"power": 25}},
}
for event in mcnb.load(position).events:
    if event.rule.startswith("IM-11"):
        print(event.rule, event.text(lang))
