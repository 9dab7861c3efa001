import mcnb

lang = "en"

# %% view
view = mcnb.new_game("million-club", 3, seed=1).view()
view.player, view.choices

# %% position
view.me.cash, view.me.industries, view.seats["Blue"].colonies, view.prices, view.margins


# %% bot
def my_bot(view, reserve=0):
    wishes = ["buy", "develop", "capitalisation", "racket"]
    if view.me.cash < reserve:
        wishes.append("intrigue")
    wishes += ["colonies", "industries"]
    for wish in wishes:
        for choice in view.choices:
            if wish in (choice.kind, choice.card, choice.disc):
                return choice.move
    return view.options[-1]


my_bot(view)

# %% tournament
results = mcnb.simulate("million-club", [my_bot, "random", "random"], games=36, seed=1, lang=lang)
mcnb.win_rates(results).round(2)

# %% interval
import pandas as pd

wins = results[results.bot == "my_bot"].win
N, p, z = len(wins), wins.mean(), 1.96

centre = p + z**2 / (2 * N)
margin = z * (p * (1 - p) / N + z**2 / (4 * N**2)) ** 0.5
low, high = (centre - margin) / (1 + z**2 / N), (centre + margin) / (1 + z**2 / N)
print(f"{low:.0%} < p < {high:.0%}")

# %% compare
line = mcnb.experiment("your-own-strategy", seed=1, games=N).figures["plot-1"].data[0]
lab = [line.y[-1] - line.error_y.arrayminus[-1], line.y[-1], line.y[-1] + line.error_y.array[-1]]
comparison = pd.DataFrame({"rebuilt": [low, p, high], "lab": lab}, index=["low", "win", "high"])
comparison.round(3)

# %% diagnosis
results.groupby("bot")[["points", "industries", "colonies", "wealth", "cash"]].mean().round(1)


# %% improved
def saver(view):
    return my_bot(view, reserve=4)


results = mcnb.simulate("million-club", [saver, "random", "random"], games=36, seed=1, lang=lang)
mcnb.Chart(mcnb.win_chart(results, lang=lang))

# %% tuning
from functools import partial

candidates = {f"reserve={reserve}": partial(my_bot, reserve=reserve) for reserve in (12, 16, 20)}
trial = mcnb.simulate("million-club", candidates, games=6, seed=1, lang=lang)
mcnb.win_rates(trial).round(2)

# %% fresh
test = mcnb.simulate("million-club", candidates, games=36, seed=2, lang=lang)
mcnb.Chart(mcnb.win_chart(test, lang=lang))


# %% challenge
def challenger(view):
    if view.me.cash >= 8 and "place industries" in view.options:
        return "place industries"
    return saver(view)


results = mcnb.simulate("million-club", [challenger, saver, saver], games=18, seed=3, lang=lang)
mcnb.Chart(mcnb.win_chart(results, lang=lang))
