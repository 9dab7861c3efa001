"""What a game's folder `notebook` holds: a script for each lesson and lab, texts, models and a layout."""

import json
import re
import tomllib
from pathlib import Path

from mcnb.core.registry import GAMES
from mcnb.core.text import Catalog, Text


class Source:
    def __init__(self, game: str, folder: Path) -> None:
        self.game, self._folder = game, folder
        self._layout = tomllib.loads((folder / "layout.toml").read_text(encoding="utf-8"))
        self.say = Catalog(folder / "texts.toml")

    def folder_of(self, kind: str) -> str:
        """Where its "lessons", "labs", "widgets" or "arena" go among the shipped notebooks."""
        return str(self._layout[kind])

    def built(self, kind: str) -> list[str]:
        """The scripts that build something: from "widgets", or for the "arena"."""
        return list(self._layout.get("built", {}).get(kind, ()))

    def cells(self, name: str) -> dict[str, str]:
        """The code after each line `# %% KEY` of a script."""
        script = (self._folder / f"{name.replace('-', '_')}.py").read_text(encoding="utf-8")
        _, *pieces = re.split(r"^# %% (\S+)$", script, flags=re.MULTILINE)
        return {key: code.strip() for key, code in zip(pieces[::2], pieces[1::2], strict=True)}

    def model(self, name: str, lang: str) -> dict[str, str]:
        """A lab's model in Markdown: the paragraphs under each heading `# KEY`, for the cell of that key.

        A paragraph that begins with "en: " or "de: " is for that language, and a formula is for both.
        """
        text = (self._folder / f"{name.replace('-', '_')}.md").read_text(encoding="utf-8")
        _, *pieces = re.split(r"^# (\S+)$", text, flags=re.MULTILINE)
        return {key: _in_language(body, lang) for key, body in zip(pieces[::2], pieces[1::2], strict=True)}

    def lesson_cells(self, name: str) -> list[tuple[Text, str]]:
        """Each with the words that lead to it. In a shared script, the lesson's own values are set."""
        shared = self._layout.get("shared", {})
        script = next((script for script, lessons in shared.items() if name in lessons), name)
        values = shared.get(script, {}).get(name, {})
        return [
            (self.say(f"cell.{script}.{key}"), _with(values, code))
            for key, code in self.cells(script).items()
        ]


def sources() -> list[Source]:
    """Of the games that have one."""
    folders = {name: spec.folder / "notebook" for name, spec in GAMES.items() if spec.folder}
    return [Source(name, folder) for name, folder in folders.items() if folder.is_dir()]


def _in_language(text: str, lang: str) -> str:
    paragraphs = [each for each in text.strip().split("\n\n") if each.startswith((f"{lang}: ", "$$"))]
    return "\n\n".join(each.removeprefix(f"{lang}: ") for each in paragraphs)


def _with(values: dict[str, str], code: str) -> str:
    for variable, value in values.items():
        code = re.sub(rf"^{variable} = .*", f"{variable} = {json.dumps(value)}", code, flags=re.MULTILINE)
    return code
