import mcnb

lang = "en"

# %% limit
import pandas as pd

v, n = 12, 4

lead = pd.Series({p: (v - p) - p // (n - 1) for p in range(v + 1)})
print(f"p* = {lead[lead >= 0].index.max()}")

# %% contest
V = 6

defence = pd.Series(dict.fromkeys(range(V), 1 / V))
{a: round(float(V * defence[defence.index < a].sum() - a), 2) for a in range(V + 3)}

# %% compare
lab = mcnb.experiment("auctions", players=n).table
gains = lab[lab.source == "price"].pivot(index="price", columns="side", values="gain")
stakes = lab.query("side == 'defender' and chance > 0").set_index("stake").chance
comparison = pd.DataFrame(
    {
        "rebuilt": pd.concat({"price": lead, "stake": defence}),
        "lab": pd.concat({"price": gains.winner - gains.loser, "stake": stakes}),
    }
)
comparison.round(2)

# %% bots
import plotly.express as px

table = mcnb.experiment("auctions", seed=1).table
auctions = table[table.what == "auction"]
mcnb.Chart(px.scatter(auctions, x="price", y="scored", color="place", opacity=0.6))

# %% reply
prize = 6
defender = table[(table.source == "contest") & (table.side == "defender")].set_index("stake").chance
{stake: round(float(prize * defender[defender.index < stake].sum() - stake), 2) for stake in range(9)}
