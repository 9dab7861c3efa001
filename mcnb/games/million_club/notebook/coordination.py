import mcnb

lang = "en"

# %% payoffs
import pandas as pd

margin = 16

u = pd.Series(
    {
        ("enter", "enter"): 2,
        ("enter", "stay-out"): 1 + margin / 4,
        ("stay-out", "enter"): margin / 4,
        ("stay-out", "stay-out"): margin / 4,
    }
)
u.unstack()

# %% mixed
edge = u["enter"] - u["stay-out"]
if edge["enter"] * edge["stay-out"] < 0:
    print(f"q* = {edge['stay-out'] / (edge['stay-out'] - edge['enter']):.0%}")

# %% compare
lab = mcnb.experiment("coordination", margin=margin).table
lab = lab.query("game == 'entry' and player == 'Yellow'").set_index(["yellow", "blue"])
comparison = pd.DataFrame({"rebuilt": u, "lab": lab.points})
comparison

# %% matrix
table = mcnb.experiment("coordination", margin=16, privileges=True).table
entry = table[table.game == "entry"]
entry.pivot_table(index="yellow", columns=["blue", "player"], values="points")

# %% margins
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
