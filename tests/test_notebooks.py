"""The notebooks that ship with the kit."""

import os
import re
from pathlib import Path

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel

from mcnb.serve.environment import JUPYTER_DATA
from mcnb.serve.notebooks import SHIPPED, shipped
from tests.harness import PATIENCE
from tools.authoring.course import notebooks

WRITTEN_BY_HAND = {"crown.ipynb", "dashboard.ipynb", "tour.ipynb", "what_if.ipynb"}

NAMES = [path.relative_to(SHIPPED).as_posix() for path in sorted(shipped(), key=lambda path: path.name)]
each_notebook = pytest.mark.parametrize("path", [SHIPPED / name for name in NAMES], ids=NAMES)


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    """One for all notebooks: a start costs more than a lesson, and German reuses a lab's results."""
    folder = tmp_path_factory.mktemp("notebooks")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_PATH", str(JUPYTER_DATA), prepend=os.pathsep)
        patch.setenv("MCNB_HOME", str(folder))
        manager, client = start_new_kernel(PATIENCE, "python3", cwd=folder)
    yield client
    client.stop_channels()
    manager.shutdown_kernel()


@each_notebook
def test_it_is_stored_without_outputs(path: Path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert not [cell.id for cell in notebook.cells if cell.get("outputs") or cell.get("execution_count")]


@each_notebook
def test_it_runs_without_errors_or_warnings(path: Path, kernel):
    cells = [cell.source for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]
    messages = []
    for source in ["%reset -f", *cells]:
        reply = kernel.execute_interactive(source, output_hook=messages.append, timeout=PATIENCE)["content"]
        assert reply["status"] == "ok", "\n".join(reply["traceback"])
    assert not [each["content"]["text"] for each in messages if each["content"].get("name") == "stderr"]
    results = [each["content"]["data"] for each in messages if each["msg_type"] == "execute_result"]
    assert not [each for each in results if len(each) == 1 and " at 0x" in each.get("text/plain", "")]
    assert not cells or {"execute_result", "display_data"} & {each["msg_type"] for each in messages}


@each_notebook
def test_its_links_lead_to_notebooks(path: Path):
    text = "\n".join(cell.source for cell in nbformat.read(path, as_version=4).cells)
    assert not [link for link in re.findall(r"\]\((.*?\.ipynb)\)", text) if not (path.parent / link).exists()]


def test_the_courses_notebooks_are_written_from_the_dashboards_texts():
    written = notebooks()
    assert set(NAMES) - WRITTEN_BY_HAND == set(written)
    stale = [name for name, text in written.items() if (SHIPPED / name).read_text(encoding="utf-8") != text]
    assert not stale, "Run `python -m tools.authoring`."
