import mcnb

lang = "en"


# %% lorenz
import numpy as np


def lorenz(amounts):
    return np.cumsum(sorted(amounts)) / sum(amounts)


def gini(amounts):
    gaps = sum(abs(a - b) for a in amounts for b in amounts)
    return gaps / (2 * len(amounts) * sum(amounts))


lorenz([5, 10, 15, 50]), gini([5, 10, 15, 50]), gini([0, 0, 0, 40])

# %% heir
import pandas as pd

from mcnb import teach

heir, deals = 11, 12


def play(seed, seat, cash):
    position = mcnb.new_game("million-club", 4, seed=seed).position() | {"seed": seed}
    position["players"][seat]["cash"] = cash
    game, bot = mcnb.load(position), mcnb.bot("veteran", seed=seed)
    while game.decision:
        game.play(bot(game.view()))
    return game


purses, wins = [], []
for number, seed in enumerate(teach.quick.seeds(1, deals)):
    seat = number % 4
    purses.append([player.cash for player in play(seed, seat, 7).view().seats.values()])
    ranks = [score.rank for score in play(seed, seat, heir).scores().values()]
    wins.append((ranks[seat] == 1) / ranks.count(1))

curve = np.mean([lorenz(cash) for cash in purses], axis=0)
print(f"G = {np.mean([gini(cash) for cash in purses]):.2f}, p = {np.mean(wins):.0%}")

# %% compare
lab = mcnb.experiment("inequality", seed=1, heir=heir, games=deals).figures
comparison = pd.DataFrame(
    {"rebuilt": [*curve, np.mean(wins)], "lab": [*lab["plot-1"].data[0].y[1:], lab["plot-2"].data[0].y[-1]]},
    index=["L(1/4)", "L(2/4)", "L(3/4)", "L(1)", "p"],
)
comparison.round(3)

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
