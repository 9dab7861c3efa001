import mcnb

lang = "en"

# %% game
game = mcnb.new_game("imperial-2030", 3, seed=1, rules={"power_to_end": 15})
mcnb.Table(game, bots={"Ben": "standard", "Cy": "standard"}, lang=lang)
