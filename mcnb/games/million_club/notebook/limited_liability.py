import mcnb

lang = "en"

# %% payout
import pandas as pd

sigma, n = 8, 1


def expected(margins, cash):
    return sum(max(n * margin, -cash) for margin in margins) / len(margins)


purses = range(0, 12 * n + 1, n)
gamble = pd.Series({cash: expected([+sigma, -sigma], cash) for cash in purses})
safe = pd.Series({cash: expected([2, 2], cash) for cash in purses})

# %% threshold
print(f"c* = {gamble[gamble <= safe].index.min()}")

# %% compare
lab = mcnb.experiment("limited-liability", shock=sigma, pawns=n).table
lab = lab[lab.sector == "factories"].groupby("cash").amount.mean()
comparison = pd.DataFrame({"rebuilt": gamble, "lab": lab})
comparison

# %% average
import plotly.express as px

table = mcnb.experiment("limited-liability", seed=1, shock=10, debts="forgiven").table
shock = table[table.source == "shock"]
mcnb.Chart(px.line(shock.pivot_table(index="cash", columns="sector", values="amount"), markers=True))

# %% odds
chance_of_rise = 0.4
payouts = shock.pivot_table(index=["cash", "sector"], columns="factories", values="amount")
fall, rise = payouts[payouts.columns.min()], payouts[payouts.columns.max()]
mcnb.Chart(px.line((chance_of_rise * rise + (1 - chance_of_rise) * fall).unstack(), markers=True))

# %% caution
other = 0
utility = shock.assign(utility=(other + shock.cash + shock.amount).clip(lower=0) ** 0.5)
by_sector = utility.pivot_table(index="cash", columns="sector", values="utility")
by_sector.assign(best=by_sector.idxmax(axis="columns")).head(6).round(2)

# %% careless
events = mcnb.simulate("million-club", ["random"] * 4, games=5, seed=1, table="events", jobs=1, lang=lang)
events[events.rule == "MC-7.3"].text.head(8).tolist()
