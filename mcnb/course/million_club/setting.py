"""The note on the game's colonial setting, which every page for teachers carries."""

from pathlib import Path

from mcnb.core.text import Catalog

_say = Catalog(Path(__file__).with_name("setting.toml"))

TITLE = _say("title")
NOTE = _say("note")
QUESTIONS = tuple(_say(key) for key in _say.templates if key.startswith("question."))
