import mcnb

lang = "en"

# %% reach
europe = {"armies": ["rome"], "fleets": ["north-atlantic", "caribbean-sea"]}
players = [{"cash": 2, "bonds": ["europe 9"]}, {"cash": 2}]
game = mcnb.load({"game": "imperial-2030", "players": players, "nations": {"europe": europe}})
for move in ["rondel maneuver-1", "pass", "pick army rome"]:
    game.play(move)
mcnb.Table(game, lang=lang)
