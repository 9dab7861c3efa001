import mcnb

lang = "en"


# %% measures
from itertools import combinations

import numpy as np

from mcnb import teach


def measures(game):
    view = game.view()
    markets = [
        [sum(card.value for card in cards if card.type == kind) for cards in view.industries.values()]
        for kind in view.prices
    ]
    scores = game.scores().values()
    return {
        "Y": np.sum(markets) + sum(score.parts["colonies"] for score in scores),
        "G": np.mean([abs(a.total - b.total) for a, b in combinations(scores, 2)]),
        "H": np.mean([teach.hhi(values) for values in markets if any(values)]),
    }


# %% deals
import pandas as pd

rules, deals = {"exchange_tax": 50}, 10


def play(seed, rules):
    game, bot = mcnb.new_game("million-club", 4, seed=seed, rules=rules), mcnb.bot("veteran", seed=seed)
    while game.decision:
        game.play(bot(game.view()))
    return measures(game)


seeds = teach.quick.seeds(1, deals)
without, taxed = (pd.DataFrame([play(seed, each) for seed in seeds]) for each in ({}, rules))
effects = taxed.sum() / without.sum() - 1
effects.round(3)

# %% compare
lab = mcnb.experiment(mcnb.policy_lab(rules), seed=1, games=deals).figures
comparison = pd.DataFrame({"rebuilt": effects, "lab": lab["plot-1"].data[-1].y})
comparison.round(3)

# %% own
from dataclasses import dataclass


@dataclass(frozen=True)
class Levy(mcnb.Rule):
    """The poorest player gets a part of each Exchange gain."""

    percent: int = 40

    def after_payout(self, table, player, amount):
        if amount > 0:
            poorest = min(table.players, key=table.cash.get)
            table.pay(player, poorest, amount * self.percent // 100, why="Levy")


mcnb.experiment(mcnb.policy_lab({"levy": Levy(40)}), games=10, lang=lang)

# %% laffer
import plotly.express as px

tables = {
    rate: mcnb.experiment(mcnb.policy_lab({"exchange_tax": rate}), games=10).table for rate in (20, 60, 100)
}
games = pd.concat(tables, names=["rate"]).query("game != 'without'")
revenue = games.groupby(["rate", "game"])["revenue"].mean().reset_index()
mcnb.Chart(px.line(revenue, x="rate", y="revenue", color="game", line_dash="game", markers=True))
