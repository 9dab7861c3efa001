import mcnb

lang = "en"

# %% investments
import plotly.express as px

table = mcnb.experiment("ownership-and-control", seed=1).table
bonds = table[table.what == "investment"].copy()
bonds["back"] = (bonds.interest + bonds.coupon * bonds.factor) / bonds.cost
mcnb.Chart(px.scatter(bonds, x="round", y="back", color="factor", opacity=0.6))

# %% takeover
table = mcnb.experiment("ownership-and-control", goal="lead").table
columns = ["paid_to_investors", "in_factories", "in_treasury", "ann", "ben", "cy"]
table[table.what == "takeover"].groupby(["warning", "plan"])[columns].mean().round(1)
