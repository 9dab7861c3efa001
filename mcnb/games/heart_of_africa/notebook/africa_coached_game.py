import mcnb

lang = "en"

# %% game
game = mcnb.new_game("heart-of-africa", 3, seed=1, rules={"target_score": 30})
mcnb.Table(game, bots={"Blue": "standard", "Red": "expert"}, lang=lang)
