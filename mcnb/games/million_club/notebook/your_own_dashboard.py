import mcnb

lang = "en"

# %% model
import ipywidgets as ipw

from mcnb import widgets as w

game = mcnb.new_game("million-club", ["Ann", "Ben", "Cem"], seed=7)
model = w.Model(game, bots={"Ben": "standard", "Cem": "standard"}, viewer="Ann", lang=lang)
table = ipw.VBox([w.Board(model), w.Players(model)])

# %% own
import plotly.graph_objects as go

names = {
    "en": ["Factories", "Raw materials", "Transport"],
    "de": ["Fabriken", "Rohstoffe", "Transport"],
}[lang]


def margins(view):
    values = [view.margins[sector] for sector in ("factories", "raw-materials", "transport")]
    bars = go.Bar(x=names, y=values, text=values, marker_color="#234a40")
    return go.Figure(bars, {"template": "simple_white", "height": 300, "margin": {"t": 20, "b": 20}})


chart = w.Chart(margins(model.view))
link = ipw.dlink((model, "view"), (chart, "figure"), margins)

# %% controls
language = ipw.Dropdown(options=[("English", "en"), ("Deutsch", "de")], layout={"width": "8em"})
ipw.link((model, "lang"), (language, "value"))
controls = ipw.HBox([w.Stepper(model), language], layout={"align_items": "center"})

# %% together
tabs = ipw.Tab([w.Log(model), w.PriceChart(model), chart, w.Scores(model)])
titles = {"en": ["Log", "Prices", "Margins", "Points"], "de": ["Verlauf", "Kurse", "Spannen", "Punkte"]}
for index, title in enumerate(titles[lang]):
    tabs.set_title(index, title)
tabs.layout.width = "60%"

ipw.VBox([table, ipw.HBox([ipw.VBox([w.Turn(model), controls], layout={"width": "40%"}), tabs])])
