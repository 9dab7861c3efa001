import mcnb

lang = "en"

# %% task
seed, moves = 1, 60

game = mcnb.new_game("million-club", 3, seed=seed)
bot = mcnb.bot("standard", seed=seed)
for _ in range(moves):
    game.play(bot(game.view()))

mcnb.WhatIf(game.view(), lang=lang)
