"""The `mcnb lab` command, as a browser meets it."""

import socket

from playwright.sync_api import expect

from mcnb.serve.notebooks import SHIPPED, shipped
from tests.harness import eventually, serve


def test_lab_opens_the_copies_offline_and_leaves_no_kernel(home, tmp_path, page):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with serve("lab", "my notebooks", "--port", str(port), home=home, cwd=tmp_path) as lab:
            assert lab.port > port
            assert page.request.get(lab.at("/api/contents")).status == 403
            page.goto(lab.url)
            files = page.locator(".jp-DirListing-itemText")
            expect(files).to_contain_text(["de", "labs", "lessons", "course.ipynb", "dashboard.ipynb"])
            files.get_by_text("dashboard.ipynb").dblclick()
            expect(page.get_by_text("Python 3 (mcnb) | Idle")).to_be_visible()
            assert not page.get_by_text("Jupyter news").count()
            [kernel] = eventually(lab.kernels, "a kernel")

            page.goto(lab.at("/voila/render/dashboard.ipynb"))  # Voila as an extension, as on Binder
            expect(page.locator(".mcnb")).to_be_visible()
            page.close()
            assert lab.stop() == 0
            assert not kernel.is_running()
    assert len(lab.output().splitlines()) == 3, "It should print its address and nothing else."


def test_lab_never_overwrites_an_edited_notebook(home, tmp_path):
    edited = tmp_path / "mcnb-notebooks" / "dashboard.ipynb"
    edited.parent.mkdir()
    edited.write_text("mine")
    with serve("lab", home=home, cwd=tmp_path):
        assert edited.read_text() == "mine"
        assert all((edited.parent / each.relative_to(SHIPPED)).exists() for each in shipped())
