"""The notebooks that ship with the kit."""

import os
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from mcnb.serve.environment import JUPYTER_DATA
from mcnb.serve.notebooks import shipped
from tests.harness import PATIENCE

each_notebook = pytest.mark.parametrize("path", shipped(), ids=lambda path: path.name)


@each_notebook
def test_it_is_stored_without_outputs(path: Path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert not [cell.id for cell in notebook.cells if cell.get("outputs") or cell.get("execution_count")]


@each_notebook
def test_it_runs_without_errors_or_warnings(path: Path, tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_PATH", str(JUPYTER_DATA), prepend=os.pathsep)
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, timeout=PATIENCE, startup_timeout=PATIENCE, store_widget_state=False)
    client.execute(cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert outputs
    assert not [output for output in outputs if output.get("name") == "stderr" or "ename" in output]
