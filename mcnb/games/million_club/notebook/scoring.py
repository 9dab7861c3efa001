import mcnb

lang = "en"

# %% position
position = {
    "game": "million-club",
    "finished": True,
    "players": [
        {"cash": 15, "industries": ["factories:4", "factories:2+1"], "colonies": ["asia", "asia", "india"]},
        {"cash": 6, "industries": ["factories:3", "raw-materials:2", "transport:4"], "colonies": ["india"]},
    ],
}

# %% scores
import pandas as pd

scores = mcnb.load(position).scores()
pd.DataFrame({name: {**score.parts, "total": score.total} for name, score in scores.items()})
