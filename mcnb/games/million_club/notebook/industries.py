import mcnb

lang = "en"

# %% position
position = {
    "game": "million-club",
    "round": 2,
    "players": [
        {"cash": 3, "industries": ["factories:1", "factories:3+1"]},
        {"cash": 5, "industries": ["factories:2", "transport:4"]},
    ],
    "moves": ["place lobby factories", "place colonies", "place industries", "place colonies"],
}
game = mcnb.load(position)
mcnb.Chart(mcnb.cycle_chart(game, lang=lang))

# %% options
for move in game.decision.options:
    line = game.copy()
    line.play(move)
    print(move, "→", line.events[len(game.events)].text(lang))
