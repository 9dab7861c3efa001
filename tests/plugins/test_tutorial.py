"""The tutorial's cells end up as the example."""

import ast
from pathlib import Path

from tests.test_docs import CELL

ROOT = Path(__file__).parents[2]
TUTORIAL = (ROOT / "docs/tutorials/add-a-game.md").read_text(encoding="utf-8")
CELLS = CELL.findall(TUTORIAL)


def test_the_cells_hold_the_whole_example():
    def statements(source):
        return [ast.unparse(each) for each in ast.parse(source).body]

    _docstring, *example = statements((ROOT / "examples/commons/commons.py").read_text(encoding="utf-8"))
    assert not set(example) - {each for code, _ in CELLS for each in statements(code)}
    assert (ROOT / "examples/commons/pyproject.toml").read_text(encoding="utf-8") in TUTORIAL
