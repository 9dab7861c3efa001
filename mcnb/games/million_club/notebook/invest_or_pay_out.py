import mcnb

lang = "en"

# %% run
result = mcnb.experiment("invest-or-pay-out", seed=1, start_cash=7, bot="veteran", games=60)
for finding in result.findings:
    print(finding.text(lang))

# %% rounds
pairs = result.table
pairs.groupby("round")[["cash", "points_per_million"]].mean().round(2)

# %% purses
import pandas as pd

purse = pd.cut(pairs["cash"], [0, 8, 20, 1000], right=False)
pairs.groupby(purse, observed=True)["points_per_million"].agg(["mean", "count"]).round(2)

# %% noise
import plotly.express as px

each_pair = pairs.groupby(["round", "seed"], as_index=False)["points_per_million"].mean()
mcnb.Chart(px.strip(each_pair, x="round", y="points_per_million"))
