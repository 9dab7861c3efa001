import mcnb

lang = "en"

# %% position
position = {
    "game": "million-club",
    "players": [{"cash": 7, "colonies": ["asia"]}, {"cash": 1, "colonies": ["india"]}],
    "decks": {"colonies": ["asia", "africa", "india"]},
    "moves": ["place colonies", "place colonies", "place industries", "place industries"],
}
game = mcnb.load(position)
game.decision.options

# %% secret
game = mcnb.load(position)
game.play(game.decision.options[0])

for player in game.players:
    print(player, [seat.colonies for seat in game.view(player).seats.values()])
