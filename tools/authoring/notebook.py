"""A notebook that is written cell by cell, in one language."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from mcnb.core.text import Catalog, Text

say = Catalog(Path(__file__).with_name("texts.toml"))

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


class Notebook:
    def __init__(self, title: Text, lang: str) -> None:
        self.title, self.lang = title, lang
        self.cells: list[dict[str, Any]] = []

    def __call__(self, text: Text) -> str:
        """The wording as Markdown. Two dollar signs would start mathematics."""
        return text.text(self.lang).replace("$", r"\$")

    def heading(self, key: str) -> str:
        return f"## {self(say(key))}"

    def bullets(self, texts: Iterable[Text]) -> str:
        return "\n".join(f"- {self(each)}" for each in texts)

    def folded(self, summary: Text, text: Text) -> str:
        return f"<details><summary>{self(summary)}</summary>\n\n{self(text)}\n\n</details>"

    def markdown(self, *paragraphs: Text | str) -> None:
        source = "\n\n".join(each if isinstance(each, str) else self(each) for each in paragraphs)
        self._add("markdown", source)

    def lab_only(self, text: Text | str) -> None:
        """A cell that `mcnb serve` leaves out."""
        self.markdown(text)
        self.cells[-1]["metadata"] = {"tags": ["lab-only"]}

    def code(self, source: str) -> None:
        self._add("code", source, execution_count=None, outputs=[])

    def first_code(self, source: str) -> None:
        self.code(f'import mcnb\n\nlang = "{self.lang}"\n{source}')

    def _add(self, kind: str, source: str, **more: object) -> None:
        lines = source.splitlines(keepends=True)
        self.cells.append(
            {"cell_type": kind, "id": f"cell-{len(self.cells) + 1}", "metadata": {}, "source": lines, **more}
        )

    def dump(self) -> str:
        metadata = {**_METADATA, "title": self.title.text(self.lang)}
        content = {"cells": self.cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
        return json.dumps(content, indent=1, sort_keys=True, ensure_ascii=False) + "\n"
