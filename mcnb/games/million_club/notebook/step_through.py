import mcnb

lang = "en"

# %% game
game = mcnb.new_game("million-club", ["Ann", "Ben", "Cem"], seed=4)
bot = mcnb.bot("standard", seed=1)
while game.decision:
    game.play(bot(game.view()))
{name: score.total for name, score in game.scores().items()}

# %% parts
import ipywidgets as ipw

from mcnb import widgets as w

model = w.Model(game, viewer=mcnb.EVERYONE, lang=lang)
slider = ipw.IntSlider(min=1, max=9, description={"en": "Round", "de": "Runde"}[lang])
ipw.link((slider, "value"), (model, "round"))

ipw.VBox(
    [
        ipw.HBox([slider, w.Stepper(model)], layout={"align_items": "center"}),
        ipw.HBox([w.CycleChart(model), w.PriceChart(model)]),
        w.Log(model, layout={"height": "240px"}),
    ]
)

# %% code
model.round = 6
dict(model.view.margins)

# %% viewer
model.viewer = "Ann"
w.Players(model)
