"""The `mcnb lab` command, as a browser meets it."""

import socket

from playwright.sync_api import expect

from mcnb.serve.notebooks import SHIPPED, shipped
from tests.harness import eventually, serve
from tests.serve.delays import DELAYS
from tests.ui.browsing import click


def test_lab_opens_the_copies_offline_keeps_an_edited_one_and_leaves_no_kernel(home, tmp_path, page):
    edited = tmp_path / "my notebooks" / "tour.ipynb"
    edited.parent.mkdir()
    edited.write_text("mine")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with serve("lab", "my notebooks", "--port", str(port), home=home, cwd=tmp_path) as lab:
            assert lab.port > port
            assert edited.read_text() == "mine"
            assert all((edited.parent / each.relative_to(SHIPPED)).exists() for each in shipped())
            assert page.request.get(lab.at("/api/contents")).status == 403
            page.add_init_script(DELAYS["slow"])
            page.goto(lab.url)
            files = page.locator(".jp-DirListing-itemText")
            expect(files).to_contain_text(["de", "labs", "lessons", "course.ipynb", "dashboard.ipynb"])
            files.get_by_text("dashboard.ipynb").dblclick()
            expect(page.get_by_text("Python 3 (mcnb) | Idle")).to_be_visible()
            assert not page.get_by_text("Jupyter news").count()
            [kernel] = eventually(lab.kernels, "a kernel")
            page.locator(".jp-CodeCell .cm-content").click()
            page.keyboard.press("Shift+Enter")
            click(page, "[data-act=lang][data-value=de]")
            assert page.evaluate("sessionStorage.delays") == "1"

            page.goto(lab.at("/voila/render/dashboard.ipynb"))  # Voila as an extension, as on Binder
            expect(page.locator(".mcnb")).to_be_visible()
            page.close()
            assert lab.stop() == 0
            assert not kernel.is_running()
    assert len(lab.output().splitlines()) == 3, "It should print its address and nothing else."
