import mcnb

lang = "en"

# %% game
game = mcnb.new_game("million-club", 3, seed=1, rules={"closed_discs": [1, 2, 3, 4, 5]})
mcnb.Table(game, bots={"Blue": "standard", "Red": "expert"}, lang=lang)
