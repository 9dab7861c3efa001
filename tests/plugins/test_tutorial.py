"""The tutorial's cells print what it shows, and end up as the example."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
TUTORIAL = (ROOT / "docs/tutorials/add-a-game.md").read_text(encoding="utf-8")
CELLS = re.findall(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", TUTORIAL, re.DOTALL)


def test_each_cell_prints_what_is_shown(capsys):
    names = {"__name__": "notebook"}  # no worker can import it, so the game must travel with its code
    for code, shown in CELLS:
        exec(code, names)
        assert capsys.readouterr().out == shown
    assert names["game"].tree.engine.spec is names["SPEC"]


def test_the_cells_hold_the_whole_example():
    def statements(source):
        return [ast.unparse(each) for each in ast.parse(source).body]

    _docstring, *example = statements((ROOT / "examples/commons/commons.py").read_text(encoding="utf-8"))
    assert not set(example) - {each for code, _ in CELLS for each in statements(code)}
    assert (ROOT / "examples/commons/pyproject.toml").read_text(encoding="utf-8") in TUTORIAL
