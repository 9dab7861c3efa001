import mcnb

lang = "en"

# %% deal
game = mcnb.new_game("imperial-2030", 4, seed=1)
for event in game.events:
    print(event.rule, event.text(lang))
