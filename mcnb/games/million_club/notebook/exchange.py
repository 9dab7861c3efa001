import mcnb

lang = "en"

# %% position
position = {
    "game": "million-club",
    "round": 3,
    "players": [
        {"cash": 3, "industries": ["factories:4", "factories:3", "transport:1"]},
        {"cash": 5, "industries": ["raw-materials:2", "transport:3"]},
    ],
}
mcnb.Chart(mcnb.cycle_chart(mcnb.load(position), lang=lang))

# %% payouts
game = mcnb.load(position)
for sector in ["factories", "raw-materials", "transport", "raw-materials"]:
    game.play(f"place exchange {sector}")

for event in game.events:
    if event.rule.startswith("MC-7"):
        print(event.rule, event.text(lang))
