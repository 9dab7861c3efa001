"""Million Club, a game by Arnaud Ladagnous (Playad Games, 2016). Rule ids are those of texts/rules.toml."""
