import mcnb

lang = "en"

# %% shock
result = mcnb.experiment("supply-chains", raw_materials=0, transport=-2, pass_through=75, lang=lang)
result

# %% table
changes = result.table.query("sector != 'all'")
changes.pivot_table("value", "sector", ["measure", "source"], aggfunc="sum", margins=True).iloc[:, :-1]

# %% game
game = mcnb.new_game("million-club", 4, seed=1, rules={"reverse_cycle": False})
bot = mcnb.bot("standard", seed=1)
while game.decision:
    game.play(bot(game.view()))

mcnb.Chart(mcnb.price_chart(game, "margins", lang=lang))

# %% chain
shock, pass_through, stages = 4, 0.75, 6
[round(shock * pass_through**stage, 2) for stage in range(stages + 1)]
