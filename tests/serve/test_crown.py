"""`mcnb crown`, which lets in whoever has its key."""

import io
import sys
from urllib.parse import urlsplit

import pytest
import websocket

from mcnb.core.registry import GAMES
from mcnb.serve import assistant
from mcnb.serve.plain.page_socket import REFUSED
from tests.classroom.sockets import Client, get
from tests.harness import serve


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("crown")
    with serve("crown", "--host", "127.0.0.1", home=home) as running:
        running.token = (home / "token").read_text()
        yield running
    assert running.process.returncode == 0


def test_the_printed_address_opens_the_assistant_and_not_the_dashboard(server):
    assert "John Company" in Client(server, "/crown/line", address=urlsplit(server.url).query).html
    assert server.token[:12] not in server.output()
    assert get(server, "/").status == 404


@pytest.mark.parametrize("address", ["", "key=", "key=wrong", "key=%ff"])
def test_without_the_key_a_page_is_told_so_and_gets_nothing(server, address):
    socket = websocket.create_connection(f"ws://127.0.0.1:{server.port}/crown/line")
    socket.send(f'{{"act": "hello", "value": "{address}"}}')
    assert socket.recv().startswith('{"refusal":"To get in')
    assert int.from_bytes(socket.recv_data()[1][:2]) == REFUSED


def test_a_page_of_another_site_is_refused(server):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        Client(server, "/crown/line", address=urlsplit(server.url).query, origin="http://elsewhere.example")


def test_a_german_browser_gets_german(server):
    line = Client(
        server, "/crown/line", address=urlsplit(server.url).query, header=["Accept-Language: de-AT"]
    )
    assert line.html.startswith('<div lang="de"')


@pytest.mark.parametrize(
    ("encoding", "is_terminal", "code"),
    [
        ("utf-8", False, "█"),
        ("cp850", True, "█"),
        ("cp1252", True, "\x1b[7m"),
        ("cp1252", False, "type the address"),
    ],
)
def test_every_address_is_printed_and_the_code_as_the_output_allows(monkeypatch, encoding, is_terminal, code):
    output = io.TextIOWrapper(io.BytesIO(), encoding, "backslashreplace")
    output.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stdout", output)
    urls = [f"http://192.0.2.{number}:8855/crown?key=abc" for number in (1, 2)]
    assistant.announce(GAMES["john-company"], urls, "en")
    printed = output.buffer.getvalue().decode(encoding)
    assert all(each in printed for each in (*urls, code)) and "\\u" not in printed
