"""`mcnb class` over real sockets on loopback: nothing is lost, and nobody is let in."""

import base64
import gzip
import json
import random
import re
import signal
import sqlite3
from contextlib import closing
from html import unescape
from itertools import cycle

import psutil
import pytest
import websocket

from mcnb.classroom.server.app import allow_many_sockets
from mcnb.classroom.server.sockets import StudentSocket
from mcnb.classroom.state import WRONG_CODES
from mcnb.cli import main
from mcnb.core import saves
from mcnb.serve.plain.page_socket import REFUSED, PageSocket
from tests.classroom.sockets import Client, code_on, cookies, get, seated, serve_class, teacher_of, turn_of
from tests.games.tables import player, position_text
from tests.harness import eventually

KERNEL = "/api/kernels/00000000-0000-0000-0000-000000000000"
PROXY = "https://school.example"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve_class(tmp_path_factory.mktemp("class"), "--url", f"{PROXY}/game") as server:
        yield server
    assert len(server.output().splitlines()) == 3, server.output()


def stored_moves(home):
    (path,) = home.rglob("class.sqlite")
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT student, move FROM moves ORDER BY number").fetchall()


def mover(phones):
    return next((phone for phone in phones if phone.catch_up().moves), None)


def status_of_line(server, path, **options):
    with pytest.raises(websocket.WebSocketBadStatusException) as refusal:
        Client(server, path, **options)
    return refusal.value.status_code


def test_after_a_kill_every_acknowledged_move_is_there_and_none_is_played_twice(home):
    rng, played = random.Random(1), 0
    with serve_class(home) as first:
        phones = seated(first, teacher_of(first), "Ann", "Ben", size="2", rounds="2", seconds="0")
        while True:
            phone = mover(phones)
            turn, move = turn_of(phone.html), rng.choice(phone.moves)
            phone.send("move", move).until(lambda phone=phone, turn=turn: turn_of(phone.html) != turn)
            played += 1
            if "Round 2 of 2" in phone.html and turn_of(phone.html) == "table" and move.startswith("place"):
                break
        first.stop(signal.SIGKILL)
    assert len(stored_moves(home)) == played

    with serve_class(home, "--port", str(first.port)) as second:
        assert second.url == first.url
        again = Client(second, key=phone.key)
        assert re.findall("<li .*</li>", again.html) == re.findall("<li .*</li>", phone.html) != []
        assert "moved on" in again.act("move", move, turn=turn).html and len(stored_moves(home)) == played
        phones = [Client(second, key=each.key) for each in phones]
        while phone := mover(phones):
            phone.act("move", rng.choice(phone.moves))
        assert "All tables have finished" in teacher_of(second).html


def test_a_dead_worker_is_replaced_and_workers_end_with_a_server_that_is_killed(home):
    with serve_class(home) as server:
        teacher = teacher_of(server).act("form", rounds="1", experiment=True, **{"B-start_cash": "9"})
        teacher.until(lambda: "simulated games" in teacher.html)
        children = psutil.Process(server.process.pid).children(recursive=True)
        worker, *others = [each for each in children if "popen_loky" in " ".join(each.cmdline())]
        worker.kill()
        psutil.wait_procs([worker, *others])
        teacher.act("form", **{"B-start_cash": "0"}).until(lambda: "simulated games" in teacher.html)
        children = psutil.Process(server.process.pid).children(recursive=True)
        server.stop(signal.SIGKILL)

    def is_gone(child):
        return not child.is_running() or child.status() == psutil.STATUS_ZOMBIE

    assert children and eventually(lambda: all(map(is_gone, children)), "the workers to end")


def test_a_page_is_sent_what_it_lacks_and_then_reads_as_a_new_one(server):
    phones = seated(server, teacher_of(server), "Ann", "Ben", "Cem", size="3", seconds="0")
    for _ in range(4):
        phone = mover(phones)
        phone.act("move", phone.moves[0])
    waiting = next(each for each in phones if each is not phone and not each.catch_up().moves)
    anew = Client(
        server, key=waiting.key, address=unescape(re.search('data-address="(.*?)"', waiting.html)[1])
    )
    assert anew.html == waiting.html and waiting.last_size < anew.last_size / 2


def test_no_frame_holds_another_seats_secret(server):
    """Blue has all Oceania, so Yellow can't draw one, and is alone in seeing Intrigue's cards."""
    position = position_text(
        player("factories:2", "asia", cash=9),
        player("transport:2", "oceania " * 6, cash=876),
        round=1,
        start_player="Yellow",
        decks={"intrigue": ["racket", "expansion", "dumping", "capital-increase"]},
    )
    teacher = teacher_of(server).act("page", "classes")
    teacher.send("open", "x.toml", more={"file": base64.b64encode(position.encode()).decode()})
    phones = seated(server, teacher, "Ann", "Ben", rounds="1", seconds="0")
    projector = Client(server, "/class/line", address="page=projector&show=1", cookie=cookies(server))
    yellow, blue = phones if phones[0].moves else phones[::-1]
    wishes = {
        yellow: ["place colonies", "place industries"],
        blue: ["place intrigue", "pick racket", "pick expansion"],
    }
    looks = cycle([("tab", "cash"), ("dialog", "log"), ("tab", "points"), ("dialog", "score")])
    while phone := mover(phones):
        for each in (*phones, projector):
            each.act(*next(looks))
        allowed = [move for move in phone.moves if move in wishes[phone]]
        phone.act("move", (allowed or phone.moves)[-1])

    def before_the_end(line):
        frames = [frame for frame in line.catch_up().frames if "Game over" not in frame]
        return re.sub("the next lacks [^<]*", "", " ".join(frames).lower())  # the seat's own missing regions

    for secret in ("oceania", "879 m", "dumping"):
        assert secret in before_the_end(blue)
        for line in (yellow, teacher, projector):
            assert not re.findall(f".{{80}}{secret}", before_the_end(line))
    token = server.url.partition("token=")[2]
    assert not [secret for secret in (blue.key, token) if secret in " ".join(yellow.frames)]
    assert "Oceania" in yellow.html


@pytest.mark.parametrize(
    "path",
    [
        *("/", "/?token=", "/?token=wrong", "/class", "/class/review/1", "/class/lab/inequality", "/login"),
        *(
            KERNEL,
            "/api/kernels",
            "/api/contents",
            "/voila/render/dashboard.ipynb",
            "/voila/files/tour.ipynb",
        ),
        *("/voila/static/voila.js", "/join/../class", "/join/files/../../token", "/token"),
    ],
)
def test_without_the_token_only_the_students_page_is_reached(server, path):
    for method in ("GET", "POST"):
        response = get(server, path, method, Cookie="mcnb-teacher=guess")
        assert response.status == 403 and b'href="/join"' in response.body
    assert get(server, "/join/files/..%2F..%2Ftoken").status == 404
    assert not server.kernels()


def test_the_token_is_swapped_for_a_cookie_and_leaves_the_address(server):
    response = get(server, "/class?lang=de&" + server.url.partition("?")[2])
    assert response.getheader("Location") == "/class?lang=de"
    assert all("HttpOnly" in each for each in response.headers.get_all("Set-Cookie") if "_xsrf" not in each)
    assert get(server, "/class", Cookie=cookies(server)).status == 200


def test_the_teachers_line_needs_the_token_and_a_seat_cannot_act_as_the_teacher(server):
    teacher = teacher_of(server)
    (phone,) = seated(server, teacher, "Ann", seconds="0")
    assert status_of_line(server, "/class/line", cookie=f"mcnb-teacher={phone.key}") == 403
    assert status_of_line(server, f"{KERNEL}/channels") == 403
    for act, value in (("pause", "yes"), ("finish", ""), ("page", "debrief"), ("export", "csv")):
        phone.act(act, value, turn=turn_of(teacher.html))
    assert "Pause all" in teacher.act("dismiss").html and "of 3" in teacher.html
    assert not [frame for frame in phone.frames if "download" in json.loads(frame)]


def test_websockets_check_their_origin(server):
    for path in ("/join/line", "/class/line"):
        for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null"):
            assert status_of_line(server, path, origin=origin, cookie=cookies(server)) == 403
    assert Client(server, origin=PROXY).html
    assert status_of_line(server, "/class/line", origin=PROXY, cookie=cookies(server)) == 403
    assert f"{PROXY}/game/join?code=" in teacher_of(server).act("page", "classes").act("create").html


def test_a_message_that_is_too_large_ends_only_its_own_line(server):
    line = Client(server).act("page", "x" * (StudentSocket.LARGEST_MESSAGE - 200))
    assert line.closed_with is None
    assert (
        line.send("page", "x" * StudentSocket.LARGEST_MESSAGE).until(lambda: line.closed_with).closed_with
        == 1009
    )
    assert Client(server).html


def test_the_teacher_may_send_a_whole_save_but_no_more(server):
    teacher = teacher_of(server).act("page", "classes")
    largest = {"file": base64.b64encode(b" " * saves.MAX_BYTES).decode()}
    assert "The file is empty" in teacher.send("open", "x.json", more=largest).catch_up().html
    teacher.socket.sock.sendall(
        b"\x81\xff" + (PageSocket.LARGEST_MESSAGE + 1).to_bytes(8) + bytes(4)
    )  # a frame's head
    assert teacher.until(lambda: teacher.closed_with).closed_with == 1009


def test_of_too_many_pages_that_have_not_joined_the_oldest_gives_way(server):
    allow_many_sockets()
    (student,), oldest = seated(server, teacher_of(server), "Ann", seconds="0"), Client(server)
    others = [Client(server) for _ in range(StudentSocket.STRANGERS)]
    assert "Too many pages" in oldest.until(lambda: oldest.closed_with).refusal
    assert student.catch_up().closed_with is others[0].catch_up().closed_with is None
    for line in others:
        line.socket.close()


def test_a_flood_of_messages_is_refused_in_words(server):
    line = Client(server)
    line.socket.sock.sendall(
        websocket.ABNF.create_frame('{"act": "ping"}', websocket.ABNF.OPCODE_TEXT).format()
        * 2
        * PageSocket.MESSAGES
    )
    assert line.until(lambda: line.closed_with).closed_with == REFUSED and "too many messages" in line.refusal


@pytest.mark.parametrize(
    "text", ["", "[]", "[" * 4000, '{"form": 3}', '{"size": 1e999}', '{"value": "\\ud800"}'], ids=range(6)
)
def test_rubbish_is_refused_in_words(server, text):
    line = Client(server)
    line.socket.send(text)
    assert "can’t read" in line.until(lambda: line.closed_with).refusal


def test_wrong_codes_are_counted_over_all_lines_of_an_address(home):
    with serve_class(home) as server:
        code = code_on(teacher_of(server).act("create").html)
        notices = []
        for _ in range(WRONG_CODES // 10 + 5):
            line = Client(server)
            notices += [line.act("join", code="x", name="Eve").html for _ in range(10)]
        assert all("not this class" in each for each in notices[:WRONG_CODES])
        assert any("Too many wrong codes" in each for each in notices) and code not in "".join(notices)


def test_a_seat_may_be_open_on_a_few_pages_and_the_oldest_gives_way(server):
    (oldest,) = seated(server, teacher_of(server), "Ann", seconds="0")
    others = [Client(server, key=oldest.key) for _ in range(StudentSocket.PHONES)]
    assert "too many other pages" in oldest.until(lambda: oldest.closed_with).refusal
    assert all(each.catch_up().closed_with is None for each in others)


def test_the_students_page_has_only_relative_addresses_and_its_files_are_kept(server):
    page = get(server, "/join")
    assert "default-src 'self'" in page.getheader("Content-Security-Policy")
    files = re.findall(r'(?:href|src|data-plotly)="(?:\./)?(?!data:)([^"]+)"', page.body.decode())
    assert len(files) == 4
    for file in files:
        packed = get(server, f"/{file}", **{"Accept-Encoding": "gzip"})
        assert gzip.decompress(packed.body) == get(server, f"/{file}").body
        assert "immutable" in packed.getheader("Cache-Control")
    assert get(server, "/join/?code=1").getheader("Location") == "../join?code=1"


def test_the_teachers_pages_begin_in_the_browsers_language(server):
    german = {"cookie": cookies(server), "header": ["Accept-Language: fr-CH, de;q=0.9, en;q=0.8"]}
    assert "Unterrichtsplan" in Client(server, "/class/line", **german).html
    assert "Lesson plan" in Client(server, "/class/line", address="lang=en", **german).html


def test_a_bad_url_gives_one_line(capsys):
    assert main(["class", "--host", "127.0.0.1", "--url", "my laptop"]) == 2
    assert (
        capsys.readouterr().err
        == 'mcnb: "my laptop" is not an address such as https://school.example/game.\n'
    )
