import mcnb

lang = "en"

# %% matrix
table = mcnb.experiment("coordination", margin=16, privileges=True).table
entry = table[table.game == "entry"]
entry.pivot_table(index="yellow", columns=["blue", "player"], values="points")

# %% margins
import pandas as pd

tables = [mcnb.experiment("coordination", margin=margin, cards="alike").table for margin in (2, 8, 12, 20)]
cells = pd.concat(tables).query("game == 'entry' and player == 'Yellow'")
cells.pivot(index="margin", columns=["yellow", "blue"], values="equilibrium")

# %% learning
import plotly.express as px


def crowd(share, **settings):
    table = mcnb.experiment("coordination", **settings).table
    points = table.query("game == 'entry' and player == 'Yellow'").set_index(["yellow", "blue"]).points
    for _ in range(60):
        yield share
        enter = share * points["enter", "enter"] + (1 - share) * points["enter", "stay-out"]
        stay = share * points["stay-out", "enter"] + (1 - share) * points["stay-out", "stay-out"]
        share = share * enter / (share * enter + (1 - share) * stay)


shares = pd.DataFrame({start: list(crowd(start, margin=16)) for start in (0.05, 0.45, 0.55, 0.95)})
mcnb.Chart(px.line(shares, labels={"index": "t", "value": "p", "variable": "p(0)"}))

# %% hunt
shares = pd.DataFrame({start: list(crowd(start, margin=6, privileges=False)) for start in shares})
mcnb.Chart(px.line(shares, labels={"index": "t", "value": "p", "variable": "p(0)"}))
