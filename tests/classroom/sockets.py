"""A page without a browser: it speaks to a real server on loopback, and keeps every frame."""

import json
import re
import time
from contextlib import contextmanager
from html import unescape
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlsplit

import websocket

from mcnb.serve.plain.page_socket import PageSocket
from mcnb.serve.plain.rate_limiter import RateLimiter
from tests.harness import PATIENCE, serve


@contextmanager
def serve_class(home, *args):
    with serve("class", "--host", "127.0.0.1", *args, home=home) as server:
        yield server


def get(server, path, method="GET", **headers):
    """The response, with its `body`. Redirects are not followed."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def cookies(server):
    address = urlsplit(server.url)
    jar = SimpleCookie()
    for each in get(server, f"{address.path}?{address.query}").headers.get_all("Set-Cookie"):
        jar.load(each)
    return "; ".join(f"{name}={each.coded_value}" for name, each in jar.items())


def values(html, act):
    return [unescape(each) for each in re.findall(f'data-act="{act}" data-value="([^"]*)"', html)]


def turn_of(html):
    return unescape(re.search('data-turn="([^"]*)"', html)[1])


def put_together(sent, last):
    """The pieces of a drawing, as page_socket.js gets them from what was sent and the last one's."""
    return [last[each] if type(each) is int else each for each in sent]


class Client:
    def __init__(self, server, path="/join/line", key="", address="", **options):
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{server.port}{path}", timeout=PATIENCE, **options
        )
        self.frames, self.html, self.key, self.refusal, self.closed_with = [], "", key, None, None
        self.pieces, self.last_size = [], 0  # of the last drawing, and its bytes as sent
        self.rate = RateLimiter(PageSocket.MESSAGES, PageSocket.MESSAGE_SECONDS)  # it keeps well within this
        self.socket.send(json.dumps({"act": "hello", "key": key, "value": address}))
        self.until(lambda: self.html)

    def receive(self):
        kind, data = self.socket.recv_data()
        if kind == websocket.ABNF.OPCODE_CLOSE:
            self.closed_with = int.from_bytes(data[:2])
            return None
        message = json.loads(data)
        if "html" in message:
            self.last_size = len(data)
            self.pieces = put_together(message["html"], self.pieces)
            charts = {name: text and json.loads(text) for name, text in message["charts"].items()}
            message |= {"html": "".join(self.pieces), "charts": charts}
        self.frames.append(json.dumps(message, ensure_ascii=False))
        self.html, self.key = message.get("html", self.html), message.get("key", self.key)
        self.refusal = message.get("refusal", self.refusal)
        return message

    def until(self, is_there):
        while not is_there():
            self.receive()
        return self

    def catch_up(self):
        """Read all that the server has sent so far."""
        while self.rate.left < PageSocket.MESSAGES / 2:
            time.sleep(0.01)
        self.rate.take()
        self.socket.send('{"act": "ping"}')
        while self.receive():
            pass
        return self

    def send(self, act, value="", *, turn=None, more=None, **form):
        message = {"act": act, "value": value, "turn": turn or turn_of(self.html), "form": form}
        self.rate.take()
        self.socket.send(json.dumps(message | (more or {})))
        return self

    def act(self, act, value="", **form):
        return self.send(act, value, **form).catch_up()

    @property
    def moves(self):
        return values(self.html, "move")


def teacher_of(server):
    return Client(server, "/class/line", cookie=cookies(server))


def code_on(html):
    return re.search(r"\?code=(\d+)", html)[1]


def seated(server, teacher, *names, **form):
    """Opens a class, and starts it with these students."""
    teacher.act("page", "classes").act("create", **form)
    assert "?code=" in teacher.html, re.findall('"notice".*?</span>', teacher.html)
    code = code_on(teacher.html)
    phones = [Client(server).act("join", code=code, name=name) for name in names]
    teacher.act("start")
    return [phone.catch_up() for phone in phones]
