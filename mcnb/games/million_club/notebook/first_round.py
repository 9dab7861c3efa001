import mcnb

lang = "en"

# %% deal
game = mcnb.new_game("million-club", 3, seed=1)
game.decision.options

# %% round
bot = mcnb.bot("standard", seed=1)
while game.view().round == 1:
    game.play(bot(game.view()))

for event in game.events:
    print(event.rule, event.text(lang))
