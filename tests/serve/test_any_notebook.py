"""`mcnb serve`, as a browser meets it. All tests share one server, and each writes the notebook anew."""

import json
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

from tests.harness import PATIENCE, eventually, serve_notebook, write_notebook

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="41" height="41"/>'
CONTROLS = """\
slider, echo = ipw.IntSlider(3), ipw.Label()
slider.observe(lambda change: setattr(echo, "value", f"Now {change.new}"), "value")

@ipw.interact(divisor=[2, 0])
def share(divisor):
    print("Share", 8 // divisor)

ipw.HBox([slider, echo])"""


@pytest.fixture(scope="module")
def notebook(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Für die Übung")
    (folder / "picture.svg").write_text(PICTURE)
    (folder / "marks.csv").write_text("name,mark\nAnn,17\n")
    return write_notebook(folder / ".week 1.ipynb.txt")


@pytest.fixture(scope="module")
def server(notebook, tmp_path_factory):
    with serve_notebook(notebook, home=tmp_path_factory.mktemp("home")) as running:
        yield running
    assert all(line.startswith("mcnb: ") for line in running.output().splitlines()[2:]), running.output()


def fetch(url, lang="en"):
    return build_opener(ProxyHandler({})).open(
        Request(url, None, {"Accept-Language": lang}), timeout=PATIENCE
    )


@contextmanager
def terminal(server):
    """The lines that are printed meanwhile."""
    before, lines = server.output(), []
    yield lines
    lines += server.output().removeprefix(before).splitlines()


def test_text_tables_figures_and_widgets_work_offline_on_a_page_that_scrolls(server, notebook, page):
    write_notebook(
        notebook,
        new_markdown_cell("# Week 1\n$x^2$ ![mine](picture.svg) ![lost](attachment:a.png) ![far](../b.png)"),
        "import ipywidgets as ipw, pandas as pd, plotly.graph_objects as go, mcnb\npd.read_csv('marks.csv')",
        "go.Figure(go.Bar(y=[1, 2, 3]))",
        "mcnb.Table(mcnb.new_game('million-club', 3, seed=1))",
        CONTROLS,
    )
    foreign = {"kernelspec": {"name": "conda-env-mine", "display_name": "Mine", "language": "python"}}
    notebook.write_text(json.dumps(json.loads(notebook.read_text()) | {"metadata": foreign}))
    page.goto(server.url)
    expect(page.get_by_role("cell", name="17")).to_be_visible()
    expect(page.locator("mjx-container")).to_be_visible()
    expect(page.locator("[cell-index='3'] .bars .point")).to_have_count(3)
    expect(page.locator(".mcnb .elastic").first).to_be_visible()
    expect(page.locator("#splash")).to_be_hidden()
    assert page.get_by_alt_text("mine").evaluate("picture => picture.naturalWidth") == 41
    assert "read_csv" not in page.content()

    assert not page.locator("body[data-voila]").count(), "Our widgets would each take the whole window."
    box = page.locator(".mcnb").first.bounding_box()
    assert 16 <= box["x"] <= 1280 - 16 - box["width"]
    page.keyboard.press("End")
    expect(page.get_by_text("Share 4")).to_be_in_viewport()

    page.get_by_role("slider").last.press("ArrowRight")
    expect(page.get_by_text("Now 4")).to_be_visible()
    with terminal(server) as lines:
        page.get_by_label("divisor").select_option("0")
        expect(page.get_by_text("That failed.")).to_be_visible()
    [line] = lines
    assert "8 // divisor" in line and "ZeroDivisionError" in line
    assert "ZeroDivisionError" not in page.content()

    page.close()
    eventually(lambda: not server.kernels(), "the kernel to end")


def test_a_page_can_run_no_code(server, notebook, page):
    write_notebook(notebook, "print('Ready')")
    page.goto(server.url)
    answers = page.evaluate("""() => new Promise((resolve) => {
      const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").text);
      const socket = new WebSocket(`ws://${location.host}/api/kernels/${kernelId}/channels?session_id=test`);
      const send = (msg_type, content) => socket.send(JSON.stringify({
        channel: "shell", content, metadata: {}, parent_header: {},
        header: { msg_id: msg_type, msg_type, session: "test", username: "", version: "5.3" },
      }));
      const answers = [];
      socket.onopen = () => {
        send("execute_request", { code: "open('ran', 'w')", silent: false });
        send("comm_info_request", {});
      };
      socket.onmessage = ({ data }) => {
        const { channel, header, parent_header } = JSON.parse(data);
        if (channel === "shell") answers.push(header.msg_type);
        if (channel === "shell" && parent_header.msg_id === "comm_info_request") resolve(answers);
      };
    })""")
    assert answers == ["comm_info_reply"]
    assert not notebook.with_name("ran").exists()


@pytest.mark.parametrize("path", ["/marks.csv", "/voila/files/picture.svg", "/voila/api/contents", "/files/"])
def test_no_file_beside_it_is_served(server, path):
    with pytest.raises(HTTPError, match="404"):
        fetch(server.at(f"{path}?{server.url.partition('?')[2]}"))


def test_without_the_token_nothing_is_shown(server):
    with pytest.raises(HTTPError, match="403"):
        fetch(server.at("/"))


def test_each_failure_is_one_line_in_the_terminal_and_a_notice_on_the_page(server, notebook):
    expected = {"tags": ["raises-exception"]}  # the run goes on after such a cell
    write_notebook(
        notebook,
        new_markdown_cell("Text counts as a cell."),
        "def mean(marks):\n    return sum(marks) / len(marks)",
        new_code_cell("\nmarks = []\nmean(marks)", metadata=expected),
        new_code_cell("try:\n    {}['Ann']\nexcept KeyError:\n    raise OSError('a\\nb')", metadata=expected),
        new_code_cell("marks = 1\nif marks\n    pass", metadata=expected),
        "%nothing",
        "print('Never reached')",
    )
    with terminal(server) as lines:
        html = fetch(server.url, "de").read().decode()
    assert lines == [
        'mcnb: Cell 3 failed in line 3, "mean(marks)": ZeroDivisionError: division by zero',
        "mcnb: Cell 4 failed in line 4, \"raise OSError('a\\nb')\": OSError: a b",
        "mcnb: Cell 5 failed in line 2, \"if marks\": SyntaxError: expected ':'",
        "mcnb: Cell 6 failed: UsageError: Line magic function `%nothing` not found.",
    ]
    assert all(f"Zelle {number} dieses Notebooks ist gescheitert" in html for number in (3, 4, 5, 6))
    assert not [word for word in ("Traceback", "division", "marks", "nothing`", "Never") if word in html]


def test_a_cell_that_ends_python_is_named(server, notebook):
    write_notebook(notebook, "import os", "os._exit(1)")
    with terminal(server) as lines:
        assert "Cell 2 of this notebook failed" in fetch(server.url).read().decode()
    assert lines == ["mcnb: Cell 2 failed: Python ended while it ran."]


def test_a_cell_that_never_ends_does_not_outlive_its_page(server, notebook):
    write_notebook(notebook, "import os, time\nopen(f'{os.getpid()}.pid', 'w')\nwhile True: time.sleep(1)")
    with terminal(server) as lines:
        with fetch(server.url):
            [sign] = eventually(lambda: [*notebook.parent.glob("*.pid")], "the cell to begin")
            [kernel] = [each for each in server.kernels() if each.pid == int(sign.stem)]
        eventually(lambda: kernel not in server.kernels(), "the kernel to end")
    assert not lines


def test_a_notebook_that_is_damaged_meanwhile_is_named_on_the_page(server, notebook):
    notebook.write_text("{")
    with terminal(server) as lines, pytest.raises(HTTPError) as refusal:
        fetch(server.url, "de")
    assert "beschädigt" in refusal.value.read().decode()
    assert [notebook.name in line and "damaged" in line for line in lines] == [True]
