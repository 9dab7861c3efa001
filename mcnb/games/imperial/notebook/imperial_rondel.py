import mcnb

lang = "en"

# %% fees
position = {
    "game": "imperial-2030",
    "players": [{"cash": 10, "bonds": ["china 9"]}, {"cash": 2, "bonds": ["india 9"]}],
    "nations": {"china": {"treasury": 9, "power": 11, "rondel": "investor"}},
}
game = mcnb.load(position)
for move in game.decision.options:
    trial = game.copy()
    trial.play(move)
    print(trial.events[len(game.events)].text(lang))
