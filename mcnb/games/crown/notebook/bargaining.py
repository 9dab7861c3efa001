import mcnb

lang = "en"

# %% retries
prize, loss = 18, 0

table = mcnb.experiment("bargaining").table
odds = table[table.source == "dice"].set_index("dice")
one_try = prize * odds.success - loss * odds.catastrophe - odds.index
one_try.to_frame("one_try").assign(retried=one_try / (1 - odds.failure)).round(2)

# %% prices
prices = table[table.source == "favours"].pivot(index="favour", columns="climate", values="cubes")
prices = prices[["bull", "stag", "lion", "bear", "peacock"]]
prices[prices.nunique(axis="columns", dropna=False) > 1]
