import mcnb

lang = "en"

# %% taxation
russia = {
    "treasury": 3,
    "power": 6,
    "factories": ["moscow", "vladivostok", "novosibirsk"],
    "flags": ["iran", "kazakhstan", "mongolia", "sea-of-japan"],
    "armies": ["iran", "mongolia"],
    "fleets": ["sea-of-japan"],
}
players = [{"cash": 2, "bonds": ["russia 9"]}, {"cash": 2, "bonds": ["china 9"]}]
game = mcnb.load({"game": "imperial-2030", "players": players, "nations": {"russia": russia}})
game.play("rondel taxation")
for event in game.events:
    if event.rule.startswith("IM-10"):
        print(event.rule, event.text(lang))
