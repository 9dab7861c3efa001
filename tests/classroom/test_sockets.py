"""The server outlives any number of phones, and pages that go in mid-sentence."""

import asyncio
import gc
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection

from tornado import websocket

from mcnb.classroom.server.app import allow_many_sockets
from mcnb.serve import access, dashboard
from tests.classroom import windows
from tests.classroom.sockets import Client, code_on, serve_class, teacher_of
from tests.harness import PATIENCE


def test_on_windows_400_students_join_and_whatever_comes_beyond_is_refused_or_waits(home, monkeypatch):
    def on_windows(command, start=subprocess.Popen, **options):
        return start([command[0], windows.__file__, *command[3:]], **options)

    allow_many_sockets()
    monkeypatch.setattr(subprocess, "Popen", on_windows)
    with serve_class(home) as server, ExitStack() as sockets:

        def phone(**options):
            """It fetches the page as a browser does, which keeps the connection unless told otherwise."""
            files = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
            sockets.callback(files.close)
            files.request("GET", "/join")
            assert files.getresponse().read() and not files.sock
            line = Client(server, **options)
            sockets.callback(line.socket.shutdown)
            return line

        code = code_on(teacher_of(server).act("create").html)
        students = [phone().act("join", code=code, name=f"Student {number}") for number in range(400)]
        late = phone().act("join", code=code, name="Late")
        assert "You’re in" in students[-1].html and "it takes 400 students" in late.html

        again = [phone(key=students[0].key)]
        for _ in range(30):
            phone()
        assert "too many other pages" in students[0].until(lambda: students[0].closed_with).refusal
        assert "Too many pages" in late.until(lambda: late.closed_with).refusal

        idle = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(200)]
        assert all(each.catch_up().closed_with is None for each in (*again, *students[1:]))
        for each in idle:
            each.close()
        assert "You’re in as Student 1." in phone(key=students[1].key).html
    assert len(server.output().splitlines()) == 3, server.output()


def test_a_write_that_nobody_awaits_may_meet_a_closed_page_but_other_faults_are_logged(caplog, monkeypatch):
    async def fail(error):
        raise error

    async def run():
        serving = asyncio.create_task(dashboard.App(dashboard.NOTEBOOK, "token").run(listener))
        await asyncio.wait(
            [asyncio.create_task(fail(each())) for each in (websocket.WebSocketClosedError, KeyError)]
        )
        serving.cancel()

    monkeypatch.setattr(signal, "signal", lambda *_: None)
    with access.listen(0) as listener, ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, run()).result()  # Playwright may be running a loop in this one
    gc.collect()
    assert [record.exc_info[0] for record in caplog.records] == [KeyError]
