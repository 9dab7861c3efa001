import mcnb

lang = "en"

# %% dice
import pandas as pd

V, unasked = 24, 3

w = pd.Series({k: V / 3 * (2 / 3) ** (k - 1) for k in range(unasked + 1, 11)})
w.round(2)

# %% partners
q, c = 1.5, 1

g, h = (w - q).clip(lower=0).sum(), (w - c).clip(lower=0).sum() / 2
print(f"k = {unasked} + {(w > q).sum()}, g = {g:.2f}, h = {h:.2f}")

# %% compare
lab = mcnb.experiment("bargaining", stake=V).figures
worths, gains = lab["plot-1"].data[0], lab["plot-3"].data
gains = [pd.Series(line.y, line.x).get(V) for line in gains]
comparison = pd.DataFrame({"rebuilt": [*w, g, h], "lab": [*worths.y[: len(w)], *gains]}, [*w.index, "g", "h"])
comparison.round(2)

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
