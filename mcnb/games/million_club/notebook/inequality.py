import mcnb

lang = "en"


# %% gini
def gini(amounts):
    gaps = sum(abs(a - b) for a in amounts for b in amounts)
    return gaps / (2 * len(amounts) * sum(amounts))


gini([10, 10, 10, 10]), gini([5, 10, 15, 50]), gini([0, 0, 0, 40])

# %% run
result = mcnb.experiment("inequality", seed=1, heir=11, players=4, games=60)
for finding in result.findings:
    print(finding.text(lang))

# %% tables
import plotly.express as px

seats = result.table.query("bots != 'mixed'")
ginis = seats.query("heir_cash == 7").groupby(["bots", "game"], as_index=False)["cash"].agg(gini)
mcnb.Chart(px.box(ginis, x="bots", y="cash", points="all", labels={"cash": "Gini"}))

# %% running
heirs = seats.query("favoured and heir_cash == heir_cash.max()").copy()
heirs["games"] = heirs.groupby("bots").cumcount() + 1
heirs["win_rate"] = heirs.groupby("bots")["win"].cumsum() / heirs["games"]
mcnb.Chart(px.line(heirs, x="games", y="win_rate", color="bots", line_dash="bots"))
