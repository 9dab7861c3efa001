import mcnb

lang = "en"

# %% bots
import plotly.express as px

table = mcnb.experiment("auctions", seed=1).table
auctions = table[table.what == "auction"]
mcnb.Chart(px.scatter(auctions, x="price", y="scored", color="place", opacity=0.6))

# %% reply
prize = 6
defender = table[(table.source == "contest") & (table.side == "defender")].set_index("stake").chance
{stake: round(float(prize * defender[defender.index < stake].sum() - stake), 2) for stake in range(9)}
