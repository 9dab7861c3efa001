import mcnb

lang = "en"

# %% blockade
position = {
    "game": "imperial-2030",
    "players": [{"cash": 2, "bonds": ["russia 9"]}, {"cash": 2, "bonds": ["europe 9"]}],
    "nations": {"europe": {"armies": ["moscow hostile"]}},
}
game = mcnb.load(position)
game.play("rondel taxation")
next(event.text(lang) for event in game.events if event.rule == "IM-10.1")
