"""The notebooks that ship with the kit."""

import ast
import json
import os
import re
from pathlib import Path

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel

import mcnb
from mcnb import teach
from mcnb.course import catalogue
from mcnb.serve.environment import JUPYTER_DATA
from mcnb.serve.notebooks import SHIPPED, shipped
from tests.harness import PATIENCE
from tools.authoring.course import notebooks

WRITTEN_BY_HAND = {"crown.ipynb", "dashboard.ipynb", "tour.ipynb", "what_if.ipynb"}
TRAINING = "01_train_an_agent.ipynb"
BRIEFLY = {"GAMES = 2500": "GAMES = 10"}  # as it is, it trains for a minute
# Without the freeze, all that earlier notebooks have imported would be searched for cycles again and again.
AFRESH = "import gc; gc.freeze(); gc.set_threshold(20_000)\n%reset -f"

NAMES = [path.relative_to(SHIPPED).as_posix() for path in sorted(shipped(), key=lambda path: path.name)]


def lab_of(path):
    return Path(path).stem.partition("_")[2].replace("_", "-")


LABS = [SHIPPED / name for name in NAMES if lab_of(name) in catalogue.lab_games()]
each_notebook = pytest.mark.parametrize("path", [SHIPPED / name for name in NAMES], ids=NAMES)


def with_few_games(source, path):
    """The labs' own tests play them at their full size."""
    most = 20 if path in LABS else 4
    if path in LABS and any(control.key == "games" for control in catalogue.lab(lab_of(path)).controls):
        source = re.sub(r'(mcnb\.experiment\("[\w-]+", )(?![^)]*games=)', r"\1games=20, ", source)
    return re.sub(r"\bgames=(\d+)", lambda match: f"games={min(int(match[1]), most)}", source)


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    """One for all notebooks: a start costs more than a lesson."""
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


def code_of(name):
    cells = json.loads((SHIPPED / name).read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def has_the_code_of_its_german_twin(name):
    return f"de/{name}" in NAMES and code_of(name) == [
        s.replace('"de"', '"en"') for s in code_of(f"de/{name}")
    ]


@pytest.mark.parametrize("name", [name for name in NAMES if not has_the_code_of_its_german_twin(name)])
def test_it_runs_without_errors_or_warnings(name, kernel):
    path, cells = SHIPPED / name, code_of(name)
    if path.name == TRAINING:
        for long, short in BRIEFLY.items():
            [place] = [place for place, source in enumerate(cells) if long in source]
            cells[place] = cells[place].replace(long, short)
    cells = [with_few_games(source, path) for source in cells]
    messages = []
    for source in [AFRESH, *cells]:
        reply = kernel.execute_interactive(source, output_hook=messages.append, timeout=PATIENCE)["content"]
        assert reply["status"] == "ok", "\n".join(reply["traceback"])
    assert not [each["content"]["text"] for each in messages if each["content"].get("name") == "stderr"]
    results = [each["content"]["data"] for each in messages if each["msg_type"] == "execute_result"]
    assert not [each for each in results if len(each) == 1 and " at 0x" in each.get("text/plain", "")]
    assert not cells or {"execute_result", "display_data"} & {each["msg_type"] for each in messages}
    if path in LABS:
        asked = {"figures": "comparison[['rebuilt', 'lab']].to_json(orient='values')"}
        reply = kernel.execute_interactive("", user_expressions=asked, timeout=PATIENCE)["content"]
        figures = ast.literal_eval(reply["user_expressions"]["figures"]["data"]["text/plain"])
        rebuilt, own = zip(*json.loads(figures), strict=True)
        assert None not in own and len(set(own)) > 1
        assert rebuilt == pytest.approx(own, abs=1e-4)  # a lab's data is rounded to four places


@pytest.mark.parametrize("path", LABS, ids=lambda path: path.relative_to(SHIPPED).as_posix())
def test_a_lab_states_its_model_and_rebuilds_its_result_without_asking_the_lab(path: Path):
    cells = [cell.source for cell in nbformat.read(path, as_version=4).cells]
    first = next(place for place, cell in enumerate(cells) if re.match(r"## (The model|Das Modell)", cell))
    last = next(place for place, cell in enumerate(cells) if "comparison = " in cell)
    model = "\n".join(cells[first:last])
    assert "$$" in model and model.count("$") % 2 == 0
    assert not re.search(r"mcnb\.experiment|\bresult\.", model) and "mcnb.experiment(" in cells[last]


@each_notebook
def test_it_imports_only_what_is_public(path: Path):
    code = "\n".join(code_of(path))
    names = re.findall(r"\bmcnb\.(\w+)", code) + re.findall(r"from mcnb import (\w+)", code)
    assert set(names) <= set(mcnb.__all__)
    assert set(re.findall(r"\bteach\.(\w+)", code)) <= set(teach.__all__)


@each_notebook
def test_its_links_lead_to_notebooks(path: Path):
    text = "\n".join(cell.source for cell in nbformat.read(path, as_version=4).cells)
    assert not [link for link in re.findall(r"\]\((.*?\.ipynb)\)", text) if not (path.parent / link).exists()]


def test_the_courses_notebooks_are_written_from_the_dashboards_texts():
    written = notebooks()
    assert len(LABS) == 2 * len(catalogue.lab_games())
    assert set(NAMES) - WRITTEN_BY_HAND == set(written)
    stale = [name for name, text in written.items() if (SHIPPED / name).read_text(encoding="utf-8") != text]
    assert not stale, "Run `python -m tools.authoring`."
