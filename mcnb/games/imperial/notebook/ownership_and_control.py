import mcnb

lang = "en"

# %% turns
import pandas as pd

from mcnb import teach

games, bonus = 3, True


def payments(seed):
    game = mcnb.new_game("imperial-2030", 4, seed=seed, rules={"tax_bonus": bonus})
    bot, turns = mcnb.bot("veteran", seed=seed), []
    while game.decision:
        view = game.view()
        if view.decision.kind == "rondel":
            credits = view.nation.credits
            d = credits[view.player] / sum(credits.values())
            turns.append({"event": len(view.events), "government": view.player, "d": d})
        game.play(bot(view))
    book = pd.merge_asof(mcnb.ledger(game), pd.DataFrame(turns), on="event")
    return book[book.account.isin(game.players)]


books = [payments(seed) for seed in teach.quick.seeds(1, games)]
books[0].query("source == 'interest'").head()


# %% premium
def premiums(book):
    own = book[book.account == book.government]
    paid = book[book.source.isin(["interest", "bonus"])]
    P, R = paid.amount.sum(), own.amount[own.source.isin(["interest", "bonus"])].sum()
    F, C = -own.amount[own.source.isin(["fee", "gift"])].sum(), -own.amount[own.source == "cover"].sum()
    d = (paid.d * paid.amount).sum() / P
    return {"gross": 100 * (R / P - d), "net": 100 * ((R - F - C) / (P - F) - d)}


gamma = pd.DataFrame(map(premiums, books))
gamma.round(1)

# %% compare
lab = mcnb.experiment("ownership-and-control", seed=1, bonus=bonus, games=games).figures["plot-1"]
comparison = pd.DataFrame({"rebuilt": gamma.mean(), "lab": lab.data[0].y[1:]})
comparison.round(1)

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
