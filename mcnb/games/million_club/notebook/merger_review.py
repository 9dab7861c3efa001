import mcnb

lang = "en"


# %% hhi
def hhi(sizes):
    return round(sum((100 * size / sum(sizes)) ** 2 for size in sizes))


hhi([4, 3, 2, 1]), hhi([6, 3, 1])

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
