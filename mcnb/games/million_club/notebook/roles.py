import mcnb

lang = "en"

# %% deal
game = mcnb.new_game("million-club", 6, seed=1, rules={"roles": True})
bot = mcnb.bot("standard", seed=1)
while game.decision.kind != "place":
    game.play(bot(game.view()))

for event in game.events:
    print(event.rule, event.text(lang))
