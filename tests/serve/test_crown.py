"""`mcnb crown`, which lets in whoever has its key."""

import io
import sys
from urllib.parse import urlsplit

import pytest
import websocket

from mcnb import GameSpec, cli
from mcnb.core.registry import GAMES, register
from mcnb.serve import assistant
from mcnb.serve.plain.page_socket import REFUSED
from mcnb.ui.actions import Action, action
from mcnb.ui.html import el
from mcnb.ui.pages.named import AssistantPage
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


class Counter(AssistantPage):
    def draw(self, frame):
        return el("main", f"Count: {int(self.name or 0)}")

    def show_rules(self):
        pass

    @action("add")
    def _add(self, action):
        self.name = str(int(self.name or 0) + 1)


COUNTING = GameSpec("counting", "100% Counting", page=Counter, page_name="count")


def test_any_game_with_a_page_gets_a_command_and_is_served(monkeypatch, capsys, request):
    clashing = GameSpec("clashing", "Clashing", page=Counter, page_name="score")
    request.addfinalizer(GAMES.reset)
    for spec in (COUNTING, clashing):
        register(spec)
    served = []
    monkeypatch.setattr(assistant, "serve", lambda spec, **options: served.append(spec))
    assert cli.main(["count"]) == 0 and served == [COUNTING]
    with pytest.raises(SystemExit):
        cli.main(["--help"])
    assistant.announce(COUNTING, ["http://127.0.0.1:8855/count"], "de")
    printed = " ".join(capsys.readouterr().out.split())
    assert "serve the assistant for 100% Counting" in printed and "Company's Crown assistant" in printed
    assert "Der Assistent für 100% Counting" in printed and "Clashing" not in printed
    app = assistant.AssistantApp(COUNTING, {"count": "4"}, "en")
    app.act(Action("add"))
    assert "Count: 5" in app.draw()[0] and app.address == {"lang": "en", "count": "5"}


def test_a_page_that_fails_to_be_drawn_leaves_no_memo_and_has_a_way_out():
    app = assistant.AssistantApp(COUNTING, {"count": "many"}, "en")
    assert "a fault in mcnb (ValueError)" in app.draw_safely()[0] and not app.drawn_memo
    app.act(Action("page", ""))
    assert "Count: 0" in app.draw_safely()[0] and app.drawn_memo


def test_a_game_that_is_gone_gives_a_notice_over_the_set_up():
    app = assistant.AssistantApp(GAMES["john-company"], {"crown": "gone"}, "en")
    assert app.notice and 'data-act="crown-example"' in app.draw()[0]
