import mcnb

lang = "en"

# %% circle
import numpy as np
import pandas as pd

shocks = {"raw_materials": 3, "factories": 1, "transport": 0}

s = np.array(list(shocks.values()))
in_the_game = s - np.roll(s, 1)
in_the_game

# %% textbook
theta = 0.6

prices = [0]
for shock in s:
    prices.append(shock + theta * prices[-1])
in_a_textbook = np.diff(prices)
in_a_textbook

# %% compare
lab = mcnb.experiment("supply-chains", **shocks, pass_through=round(100 * theta)).table
lab = lab[lab.measure == "margin_change"].set_index(["source", "sector"])
comparison = pd.DataFrame({"rebuilt": [*in_the_game, *in_a_textbook], "lab": lab.value})
comparison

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
