"""Whole games over websockets on loopback, for one table and a lecture hall, or as in `classroom:30,300`."""

import asyncio
import gc
import json
import sqlite3
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import psutil
from playwright.sync_api import sync_playwright
from tornado import httpclient, websocket

from mcnb.classroom.server.app import allow_many_sockets
from tests.classroom.sockets import code_on, cookies, put_together, serve_class, teacher_of, turn_of, values
from tests.harness import Server, launch_chromium
from tools.benchmarks.result import Result

TABLE, HALL = 4, 1000
GAMES_ALONE = 3  # one has too few moves for a percentile. Each has its own server, and they hardly ever meet
THINKING = (1, 3)  # seconds
MAX_RATIO, MAX_MEGABYTES, MAX_KILOBYTES = 5, 1, 300


class Page:
    """A connection that is always being read, as a browser's is."""

    async def connect(self, server: Server, path: str, address: str = "", **headers: str) -> "Page":
        request = httpclient.HTTPRequest(f"ws://127.0.0.1:{server.port}{path}", headers=headers)
        self.arrivals: asyncio.Queue[tuple[float, str]] = asyncio.Queue()
        self.pieces: list[str] = []
        self.socket = await websocket.websocket_connect(
            request,
            compression_options={},
            on_message_callback=lambda text: self.arrivals.put_nowait((time.perf_counter(), text)),
        )
        self.socket.write_message(json.dumps({"act": "hello", "value": address}))
        await self.receive()
        return self

    async def receive(self) -> float:
        when, text = await self.arrivals.get()
        self.pieces = put_together(json.loads(text)["html"], self.pieces)
        self.html = "".join(self.pieces)
        return when

    async def until(self, part: str) -> None:
        while part not in self.html:
            await self.receive()

    def send(self, act: str, value: str = "", **form: str) -> None:
        self.socket.write_message(
            json.dumps({"act": act, "value": value, "turn": turn_of(self.html), "form": form})
        )


def last_event(html: str) -> int:
    """The number of the log's newest entry, which is the same for all seats of a table."""
    return int(html.partition('class="entries"')[2].partition('data-key="')[2].partition('"')[0])


class Lesson:
    def __init__(self, server: Server, seed: int) -> None:
        self.server, self.random = server, Random(seed)
        self.sent: dict[int, list[tuple[int, float]]] = defaultdict(list)  # by student: event, time
        self.seen: dict[int, list[tuple[int, float]]] = defaultdict(list)

    async def hold(self, students: int) -> None:
        """With the teacher's page and the projector open."""
        cookie = cookies(self.server)
        teacher = await Page().connect(self.server, "/class/line", "page=classes", Cookie=cookie)
        teacher.send("create")
        await teacher.until("?code=")
        projector = await Page().connect(self.server, "/class/line", "page=projector", Cookie=cookie)
        phones = [await Page().connect(self.server, "/join/line") for _ in range(students)]
        for number, phone in enumerate(phones, start=1):
            phone.send("join", code=code_on(teacher.html), name=f"Student {number}")
            await phone.until('class="lesson')
        process = psutil.Process(self.server.process.pid)
        before = sum(process.cpu_times()[:2])
        teacher.send("start")
        await asyncio.gather(*(self.play(number, phone) for number, phone in enumerate(phones, start=1)))
        self.megabytes, self.seconds = (
            process.memory_info().rss / 2**20,
            sum(process.cpu_times()[:2]) - before,
        )
        for page in (teacher, projector, *phones):
            page.socket.close()

    async def play(self, student: int, phone: Page) -> None:
        await phone.until('class="play"')
        turn = ""
        while "<dialog" not in phone.html:
            if (moves := values(phone.html, "move")) and turn != (turn := turn_of(phone.html)):
                await asyncio.sleep(self.random.uniform(*THINKING))
                self.sent[student].append((last_event(phone.html), time.perf_counter()))
                phone.send("move", self.random.choice(moves))
            when = await phone.receive()
            self.seen[student].append((last_event(phone.html), when))

    def delays(self, tables: list[list[int]]) -> list[float]:
        """From each move until the last seat of its table has a page with a later event."""
        return [
            max(next(when for later, when in self.seen[each] if later > event) for each in table) - start
            for table in tables
            for student in table
            for event, start in self.sent[student]
        ]


class Run(NamedTuple):
    delays: list[float]
    lost: int
    megabytes: float  # that the server has grown by
    seconds: float  # of the server's processor time, from the start of the games


def measured(students: int, seed: int = 1) -> Run:
    with tempfile.TemporaryDirectory() as home, serve_class(Path(home)) as server:
        teacher_of(server).socket.close()
        before, lesson = psutil.Process(server.process.pid).memory_info().rss / 2**20, Lesson(server, seed)
        asyncio.run(lesson.hold(students))
        (path,) = Path(home).rglob("class.sqlite")
        with closing(sqlite3.connect(path)) as db:
            seats = db.execute(
                "SELECT json_group_array(student) FROM seats WHERE student GROUP BY table_number"
            )
            delays = lesson.delays([json.loads(each) for (each,) in seats])
            ((stored,),) = db.execute("SELECT count(*) FROM moves WHERE made_by = 'student'")
    lost = abs(sum(map(len, lesson.sent.values())) - stored)
    return Run(delays, lost, lesson.megabytes - before, lesson.seconds)


def first_load() -> float:
    """Kilobytes until a phone shows its table: files as they travel, and messages before compression."""
    with (
        tempfile.TemporaryDirectory() as home,
        serve_class(Path(home)) as server,
        sync_playwright() as playwright,
    ):
        teacher, page, frames = teacher_of(server).act("create"), launch_chromium(playwright).new_page(), []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(len(text))))
        page.goto(server.at(f"/join?code={code_on(teacher.html)}"))
        page.fill("[name=name]", "Ann")
        page.click("[data-act=join]")
        page.wait_for_selector(".lesson")
        teacher.act("start")
        page.wait_for_selector(".play")
        files = page.evaluate("performance.getEntries().map((each) => [each.name, each.transferSize ?? 0])")
        return (sum(size for name, size in files if "plotly" not in name) + sum(frames)) / 1000


def run(sizes: str = str(HALL)) -> Iterator[Result]:
    kilobytes = first_load()
    yield Result(
        "A student's first load, before charts",
        f"{kilobytes:.0f} KB",
        f"under {MAX_KILOBYTES}",
        kilobytes < MAX_KILOBYTES,
    )
    allow_many_sockets()
    gc.disable()  # the students' process must not add its own pauses to the delays
    try:
        with ThreadPoolExecutor(GAMES_ALONE) as threads:
            tables = list(threads.map(measured, [TABLE] * GAMES_ALONE, range(GAMES_ALONE)))
        alone = [delay for each in tables for delay in each.delays]
        yield _lost(TABLE, sum(each.lost for each in tables), len(alone))
        yield Result(f"{TABLE} students, from a move to every seat's update", _described(alone))
        for students in map(int, sizes.split(",")):
            yield from _results(students, measured(students), _slow(alone))
    finally:
        gc.enable()


def _slow(delays: list[float]) -> float:
    return quantiles(delays, n=20)[-1]


def _described(delays: list[float]) -> str:
    return f"median {1000 * median(delays):.1f} ms, 95th percentile {1000 * _slow(delays):.1f} ms"


def _lost(students: int, lost: int, moves: int) -> Result:
    return Result(f"{students} students, moves lost", f"{lost} of {moves}", "none", not lost)


def _results(students: int, run: Run, slow_alone: float) -> Iterator[Result]:
    ratio, each, moves = _slow(run.delays) / slow_alone, run.megabytes / students, len(run.delays)
    yield _lost(students, run.lost, moves)
    yield Result(
        f"{students} students, from a move to every seat's update",
        f"{_described(run.delays)}, {ratio:.2f} times one table's",
        f"within {MAX_RATIO} times",
        ratio <= MAX_RATIO,
    )
    yield Result(
        f"{students} students, the server's processor time", f"{1000 * run.seconds / moves:.1f} ms a move"
    )
    yield Result(
        f"{students} students, the server's growth",
        f"{each:.2f} MB a student",
        f"under {MAX_MEGABYTES}",
        each < MAX_MEGABYTES,
    )
