import mcnb

lang = "en"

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
