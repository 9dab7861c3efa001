"""The `mcnb` command, as a browser meets it."""

import json
import signal
import socket
from collections.abc import Iterator
from contextlib import suppress
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from playwright.sync_api import Page, expect

from tests.harness import PATIENCE, Server, eventually, serve
from tests.serve.delays import DELAYS
from tests.ui.browsing import click


def visit(page: Page, server: Server) -> psutil.Process:
    """Open the dashboard and return its kernel."""
    earlier = server.kernels()
    page.goto(server.url)
    await_dashboard(page)
    [kernel] = [kernel for kernel in server.kernels() if kernel not in earlier]
    return kernel


def await_dashboard(page: Page) -> None:
    expect(page.locator(".mcnb")).to_be_visible()
    expect(page.locator("#splash")).to_have_count(0)


def gone(kernel: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return not kernel.is_running() or kernel.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture(scope="module")
def server(tmp_path_factory) -> Iterator[Server]:
    """A server for someone whose own kernel and Voila settings would break the dashboard."""
    folder = tmp_path_factory.mktemp("user")
    (folder / "kernels/python3").mkdir(parents=True)
    foreign = {"argv": ["no-such-python"], "display_name": "Another Python", "language": "python"}
    (folder / "kernels/python3/kernel.json").write_text(json.dumps(foreign))
    (folder / "voila.json").write_text(json.dumps({"Voila": {"base_url": "/elsewhere/"}}))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_PATH", str(folder))
        with serve("--lang", "de", home=folder, cwd=folder) as running:
            patch.undo()
            yield running
    assert len(running.output().splitlines()) == 2, "It should print its address and nothing else."


def test_it_listens_on_loopback_only(server):
    connections = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in connections if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


@pytest.mark.parametrize("path", ["/", "/?token=wrong"])
def test_without_the_token_no_kernel_starts(server, page, path):
    earlier = set(server.kernels())
    response = page.request.get(server.at(path))
    assert response.status == 403
    assert "token" in response.text()
    assert set(server.kernels()) <= earlier


@pytest.mark.parametrize("path", ["/dashboard.ipynb", "/voila/files/dashboard.ipynb", "/api/contents"])
def test_no_files_are_served(server, page, path):
    token = server.url.partition("?")[2]
    assert page.request.get(server.at(f"{path}?{token}")).status == 404


def test_the_page_is_the_widget_and_nothing_else(server, page):
    asked = []
    page.add_init_script("delete AbortSignal.any")  # as in the oldest browsers that we name
    page.on("request", lambda request: asked.append(request.url))
    environment = visit(page, server).environ()
    assert page.title() == "mcnb"
    assert "width=device-width" in page.locator("meta[name=viewport]").get_attribute("content")
    assert page.evaluate("document.body.innerText.trim() == document.querySelector('.mcnb').innerText.trim()")
    box = page.locator(".mcnb").bounding_box()
    assert (box["x"], box["y"], box["width"]) == (0, 0, 1280)
    assert not [url for url in asked if "jupyterlab-plotly" in url]
    assert page.get_attribute(".mcnb", "lang") == "de", "--lang counts for more than an English browser."

    plotly = page.request.get(server.at(environment["MCNB_PLOTLY_URL"]))
    assert "plotly.js" in plotly.text()[:200]
    assert plotly.headers["content-type"].startswith("text/javascript")
    assert "max-age" in plotly.headers["cache-control"]


def test_a_browser_that_is_too_old_is_told_so_in_both_languages(server, page):
    visit(page, server)
    style = page.locator("style:has(+ #old-browser)")
    rules = style.text_content()
    for lacking in ("color-mix", ":has"):
        style.evaluate("(style, text) => style.textContent = text", rules.replace(lacking, f"{lacking}-not"))
        on_top = page.evaluate("document.elementFromPoint(640, 700).innerText")
        assert "too old for mcnb" in on_top and "zu alt für mcnb" in on_top


@pytest.mark.parametrize("delay", DELAYS)
def test_on_a_busy_computer_the_page_draws_and_answers_at_the_first_load(server, page, delay):
    page.add_init_script(DELAYS[delay])
    page.goto(server.url)
    expect(page.locator(".mcnb").or_(page.get_by_text("Error displaying widget"))).to_be_visible()
    assert page.locator(".mcnb").count(), "The widget is lost."
    click(page, "[data-act=lang][data-value=en]")
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    assert page.evaluate("sessionStorage.delays") == "1"


def test_a_reload_and_a_closed_tab_leave_no_kernel(server, page):
    first = visit(page, server)
    page.reload()
    await_dashboard(page)
    eventually(lambda: gone(first), "the first kernel to end")
    page.close()
    eventually(lambda: not server.kernels(), "the second kernel to end")


def test_a_tab_closed_in_the_middle_of_long_work_ends_its_kernel_quietly(server, page):
    page.goto(f"{server.url}&course=lab/inequality")
    page.wait_for_selector("progress")
    page.close()
    eventually(lambda: not server.kernels(), "the kernel to end")
    assert "Interrupt" not in server.output()


def test_a_tab_closed_while_it_loads_leaves_no_kernel(server):
    earlier = server.kernels()
    with build_opener(ProxyHandler({})).open(server.url, timeout=PATIENCE):
        [kernel] = eventually(lambda: [k for k in server.kernels() if k not in earlier], "a kernel")
    eventually(lambda: gone(kernel), "the kernel to end")


def test_a_tab_that_vanishes_without_a_word_leaves_no_kernel(server, page):
    page.add_init_script("navigator.sendBeacon = () => true")
    kernel = visit(page, server)
    page.close()
    eventually(lambda: gone(kernel), "the kernel to end")


def test_stopping_leaves_no_kernel_and_the_tab_comes_back_after_a_restart(home, page):
    with serve(home=home) as first:
        kernel = visit(page, first)
        assert "MCNB_LANG" not in kernel.environ()
        page.evaluate("history.replaceState(null, '', '/')")  # so that only the cookie lets it back in
        assert first.stop() == 0
        assert gone(kernel)
    with serve("--port", str(first.port), home=home) as second:
        assert second.url == first.url
        old_kernel = page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').text).kernelId")
        assert page.request.get(second.at(f"/api/kernels/{old_kernel}/channels")).status == 404
        page.reload()
        await_dashboard(page)
        [kernel] = second.kernels()
        assert second.stop(signal.SIGTERM) == 0
        assert gone(kernel)
    assert len(second.output().splitlines()) == 2, "It should print its address and nothing else."


def test_a_busy_port_moves_to_the_next_and_the_browser_chooses_the_language(home, browser):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with serve("--port", str(port), home=home) as server:
            assert port < server.port < port + 10  # a neighbour may be busy too
            with browser.new_page(
                extra_http_headers={"Accept-Language": "fr-CH, de-AT;q=0.9, en;q=0.8"}
            ) as page:
                page.set_default_timeout(PATIENCE * 1000)
                for more, lang in (("", "de"), ("&lang=en", "en")):
                    page.goto(server.url + more)
                    assert page.get_attribute(".mcnb", "lang") == lang
