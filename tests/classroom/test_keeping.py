"""Classes on the disk."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

import mcnb
from mcnb.classroom.changes import Changes
from mcnb.classroom.repository import ClassRepository
from tests.classroom.rooms import csv_sheets, names

SAMPLE = Path(__file__).parent / "samples" / "class-format-1.sql"


def snapshot(site):
    return [
        (each.names, each.moves, each.plans, each.game.position(), [*map(str, each.game.events)])
        for each in site.room.tables
    ]


def tamper(site, statement):
    path = site.room.store.path
    site.server.close()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)
    site.boot()


def test_a_restart_at_any_moment_brings_every_table_back(site):
    table = site.start(*names(3), rounds=2, treatments=[{"roles": True}])
    while not table.is_over:
        site.play_until(lambda table=table, moves=table.moves: table.moves > moves + 2 or table.is_over)
        before = snapshot(site)
        site.restart()
        assert snapshot(site) == before
        table = site.room.tables[0]


def test_a_move_that_the_disk_refuses_is_not_played_and_only_the_teacher_learns_where(site, home):
    table = site.start("Ann", "Ben", size=2)
    phone, before = site.at(table, table.game.seat_to_move), snapshot(site)
    site.room.store._db.execute("PRAGMA query_only = ON")
    assert "teacher has been told" in phone.act("move", "place colonies").notice
    assert snapshot(site) == before and site.room.is_paused
    assert not [
        each for each in (phone, site.teacher_window(page="projector")) if home.name in each.page.text
    ]
    assert all(home.name in each.page.text for each in (site.teacher, site.teacher_window()))
    site.room.store._db.execute("PRAGMA query_only = OFF")
    assert home.name not in site.teacher.act("pause", "no").page.text
    assert not phone.act("move", "place colonies").notice


def test_a_full_disk_is_named_in_the_teachers_language(site):
    site.teacher.act("lang", "de")
    site.open().room.store._db.execute("PRAGMA max_page_count = 1")
    for name in names(200):
        if notice := site.join(name).notice:
            break
    assert "teacher has been told" in notice
    assert "Der Datenträger ist voll" in site.teacher.page.text


def test_a_class_is_kept_in_a_folder_whose_address_names_a_host_as_a_network_shares_does(site, monkeypatch):
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://server/share{path.as_posix()}")
    site.start("Ann")
    site.restart()
    assert site.phones["Ann"].app.member.place


def test_only_a_checkpoint_waits_for_a_macs_drive(site):
    db = site.open().room.store._db
    settings = [db.execute(f"PRAGMA {each}").fetchone()[0] for each in ("fullfsync", "checkpoint_fullfsync")]
    assert settings == [0, 1]


def test_next_week_the_class_comes_back_paused(site, home):
    site.start("Ann", "Ben", size=2)
    site.server.close()
    for file in home.rglob("class.sqlite*"):
        os.utime(file, (0, time.time() - 7 * 24 * 3600))
    site.boot()
    site.wait(1)
    assert site.room.is_paused and site.phone(site.keys["Ann"]).app.member.place


def test_another_class_can_be_taught_in_between(site):
    site.start("Ann", "Ben", size=2)
    first, before, ann = site.room.id, snapshot(site), site.phones["Ann"]
    site.teacher.act("page", "classes").act("create", title="Other")
    assert "closed your class" in ann.page.text
    site.teacher.act("page", "classes").act("resume", first)
    assert snapshot(site) == before and "Paused" in ann.page.text and not ann.notice
    assert [entry.is_open for entry in site.server.classes.entries] == [False, True]


def test_only_a_class_can_be_deleted(site, home):
    site.open()
    for id in ("..", "", "../classes", "lock"):
        assert "no such class" in site.teacher.act("page", "classes").act("delete", id).notice
    assert site.room.store.path.exists()


def test_two_servers_never_share_the_classes(site):
    with pytest.raises(mcnb.Error, match="Another “mcnb class” is running"):
        ClassRepository(Changes())


def test_nothing_but_a_name_is_stored_about_a_student(site, home):
    site.open().join("Ann").act("lang", "de")
    (row,) = site.room.store.rows("students")
    assert row.keys() == ["id", "name", "key_hash", "is_simulated"]
    stored = b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file())
    assert site.keys["Ann"].encode() not in stored and b"192.0.2.7" not in stored


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("PRAGMA user_version = 4", "format 4"),
        ("DROP TABLE students", "no such table"),
        ("UPDATE class SET settings = '[1'", "damaged"),
        ("UPDATE tables SET save = '{}'", "class.sqlite"),
    ],
)
def test_a_newer_or_damaged_class_says_why_and_the_others_go_on(site, statement, cause):
    site.start("Ann")
    id = site.room.id
    tamper(site, statement)
    assert cause in site.teacher.page.text and not site.server.room
    assert cause in site.teacher.act("resume", id).notice
    site.start("Ben")
    site.restart()
    assert [student.name for student in site.room.roster] == ["Ben"]


def test_a_move_that_no_longer_replays_stays_on_record_and_the_table_goes_on(site):
    table = site.start("Ann", "Ben", size=2, rounds=1)
    site.play(table, "place colonies", "place colonies", "place industries")
    tamper(site, "UPDATE moves SET move = 'place lobby factories' WHERE number = 2")
    site.restart()
    assert site.room.tables[0].moves == 3 and len(site.room.tables[0].game.tree.nodes) == 2
    site.finish()
    before = snapshot(site)
    site.restart()
    assert snapshot(site) == before


@pytest.mark.parametrize("was_unmarked", [False, True])
def test_a_table_that_has_gone_back_says_so_and_exports_only_the_moves_that_stand(site, was_unmarked):
    table = site.start("Ann", "Ben", size=2, rounds=1)
    site.play(table, "place colonies", "place colonies", "place industries")
    tamper(site, "UPDATE moves SET move = 'place lobby factories' WHERE number = 2")
    site.restart()
    assert "gone back by 2 moves" in site.teacher.page.text
    assert all("has gone back" in phone.page.text for phone in site.phones.values())
    site.finish()
    if was_unmarked:  # as an earlier release left it
        tamper(site, "UPDATE moves SET made_by = 'student'")
    site.restart()
    assert not [phone for phone in site.phones.values() if "has gone back" in phone.page.text]
    sheets, played = csv_sheets(site.teacher.download("csv")), len(site.room.tables[0].game.tree.nodes) - 1
    assert [int(row["number"]) for row in sheets["moves"]] == list(range(1, played + 1))
    assert "place lobby factories" not in [row["move"] for row in sheets["moves"][:2]]
    assert sum(int(row["moves"]) for row in sheets["seats"]) == played


def test_a_class_of_format_1_opens_whole_and_plays_on(site, home):
    site.server.close()
    (home / "classes" / "sample").mkdir()
    with closing(sqlite3.connect(home / "classes" / "sample" / "class.sqlite")) as db:
        db.executescript(SAMPLE.read_text(encoding="utf-8"))
    site.boot()
    room = site.room
    assert room.title == "10b" and [student.name for student in room.roster] == ["Änne", "Ben", "Cem"]
    assert room.settings.treatments == [{}, {"start_cash": 9}] and room.gate == 2
    assert [(table.round, table.moves) for table in room.tables] == [(2, 23), (2, 12)]
    assert [len(table.game.tree.nodes) - 1 for table in room.tables] == [table.moves for table in room.tables]
    assert [(each.kind, len(each.answers)) for each in room.questions] == [("lab", 1), ("position", 1)]
    assert site.phone("536RLfp4lglDiOS2nmICp7oWeeQVO-mf").app.member.student.name == "Änne"
    site.finish()
    assert site.teacher.download("xlsx")
