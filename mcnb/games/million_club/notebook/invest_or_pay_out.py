import mcnb

lang = "en"

# %% gift
import pandas as pd

from mcnb import teach

t, gift, name = 1, 12, "veteran"


def play(game, until=None):
    bot = mcnb.bot(name, seed=game.seed)
    while game.decision and (view := game.view()).round != until:
        game.play(bot(view))
    return game


def worth(seed, half):
    game, gain = play(mcnb.new_game("million-club", 4, seed=seed), until=t), 0
    for lucky in (half, {0, 1, 2, 3} - half):
        position = game.position() | {"seed": seed}
        for seat in lucky:
            position["players"][seat]["cash"] += gift
        for seat, score in enumerate(play(mcnb.load(position)).scores().values()):
            gain += score.total if seat in lucky else -score.total
    return gain / (4 * gift)


# %% worth
deals = 10

seeds = teach.quick.seeds(1, deals)
w = pd.Series({seed: worth(seed, {0, 1 + number % 3}) for number, seed in enumerate(seeds)})
print(f"w = {w.mean():.2f}, v > {2 / w.mean():.1f}")

# %% compare
lab = mcnb.experiment("invest-or-pay-out", seed=1, bot=name, games=deals).table
lab = lab[lab["round"] == t].groupby("seed").points_per_million.mean()
comparison = pd.DataFrame({"rebuilt": w, "lab": lab})
comparison.round(2)

# %% run
result = mcnb.experiment("invest-or-pay-out", seed=1, start_cash=7, bot="veteran", games=60)
for finding in result.findings:
    print(finding.text(lang))

# %% rounds
pairs = result.table
pairs.groupby("round")[["cash", "points_per_million"]].mean().round(2)

# %% purses
purse = pd.cut(pairs["cash"], [0, 8, 20, 1000], right=False)
pairs.groupby(purse, observed=True)["points_per_million"].agg(["mean", "count"]).round(2)

# %% noise
import plotly.express as px

each_pair = pairs.groupby(["round", "seed"], as_index=False)["points_per_million"].mean()
mcnb.Chart(px.strip(each_pair, x="round", y="points_per_million"))
