import mcnb

lang = "en"

# %% view
view = mcnb.new_game("million-club", 3, seed=1).view()
view.player, view.options

# %% position
view.position()["players"]


# %% bot
def my_bot(view, reserve=0):
    me = next(player for player in view.position()["players"] if player["name"] == view.player)
    wishes = ["buy", "develop", "pick capitalisation", "pick racket"]
    if me["cash"] < reserve:
        wishes.append("place intrigue")
    for wish in [*wishes, "place colonies", "place industries"]:
        for move in view.options:
            if move.startswith(wish):
                return move
    return view.options[-1]


my_bot(view)

# %% tournament
results = mcnb.simulate("million-club", [my_bot, "random", "random"], games=36, seed=1, lang=lang)
mcnb.win_rates(results).round(2)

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
    me = next(player for player in view.position()["players"] if player["name"] == view.player)
    if me["cash"] >= 8 and "place industries" in view.options:
        return "place industries"
    return saver(view)


results = mcnb.simulate("million-club", [challenger, saver, saver], games=18, seed=3, lang=lang)
mcnb.Chart(mcnb.win_chart(results, lang=lang))
