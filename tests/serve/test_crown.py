"""`mcnb crown`, which lets in whoever has its key."""

from urllib.parse import urlsplit

import pytest
import websocket

from mcnb.serve.plain.line import REFUSED
from tests.classroom.sockets import Line, get
from tests.harness import serve


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("crown")
    with serve("crown", "--host", "127.0.0.1", home=home) as running:
        running.token = (home / "token").read_text()
        yield running
    assert running.process.returncode == 0


def test_the_printed_address_opens_the_assistant_and_not_the_dashboard(server):
    assert "John Company" in Line(server, "/crown/line", address=urlsplit(server.url).query).html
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
        Line(server, "/crown/line", address=urlsplit(server.url).query, origin="http://elsewhere.example")
