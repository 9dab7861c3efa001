import mcnb

lang = "en"


# %% index
def hhi(sizes):
    return round(sum((100 * size / sum(sizes)) ** 2 for size in sizes))


hhi([4, 3, 2, 1]), hhi([6, 3, 0, 1])

# %% ban
import pandas as pd

from mcnb import teach

deals, sweep = 20, {"takeovers": [True, False]}

ends = pd.concat(
    mcnb.simulate("million-club", ["veteran"] * 4, games=1, seed=seed, sweep=sweep, jobs=1, progress=False)
    for seed in teach.quick.seeds(1, deals)
)
markets = ends.groupby([*sweep, "seed"], sort=False)[
    ["factories_value", "raw_materials_value", "transport_value"]
]
H = markets.agg(lambda sizes: hhi(sizes) if sizes.any() else None).mean(axis="columns")
H = H.groupby(level=0, sort=False).mean()
print(f"δ = {H.iloc[1] / H.iloc[0] - 1:+.1%}")

# %% compare
lab = mcnb.experiment("merger-review", seed=1, rule="ban", games=deals).figures["plot-2"]
comparison = pd.DataFrame({"rebuilt": H, "lab": [line.y[-1] for line in lab.data]})
comparison.round()

# %% run
result = mcnb.experiment("merger-review", seed=1, rule="strict", bot="veteran", games=60)
print(result.findings[0].text(lang))
cases = result.table.dropna()
cases.head()

# %% rule
blocked = (cases["hhi_after"] > 5000) & (cases["hhi_after"] - cases["hhi_before"] > 500)
cases = cases.assign(blocked=blocked)
cases.groupby("blocked")[["buyer_points", "seller_points"]].agg(["mean", "count"]).round(1)

# %% chart
import plotly.express as px

mcnb.Chart(px.scatter(cases, x="hhi_before", y="hhi_after", color="blocked", symbol="blocked"))
