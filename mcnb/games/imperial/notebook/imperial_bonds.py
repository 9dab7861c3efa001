import mcnb

lang = "en"

# %% contest
position = {
    "game": "imperial-2030",
    "investor": "Ann",
    "players": [{"cash": 4, "bonds": ["india 6"]}, {"cash": 2, "bonds": ["india 2", "india 9"]}],
    "nations": {"india": {"treasury": 17}},
}
game = mcnb.load(position)
game.play("rondel investor")
for move in game.decision.options:
    if "india" in move:
        trial = game.copy()
        trial.play(move)
        print(move, "→", trial.view().nations["india"].government)
