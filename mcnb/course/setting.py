"""The note on a game's historical setting, which every page for teachers carries."""

from pathlib import Path

from mcnb.core.text import Catalog


class Setting:
    def __init__(self, path: Path) -> None:
        say = Catalog(path)
        self.title, self.note = say("title"), say("note")
        self.questions = tuple(say(key) for key in say.templates if key.startswith("question."))
