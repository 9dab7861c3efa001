"""The order in which a hall's pages are drawn."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from mcnb.classroom.server.broadcaster import Broadcaster
from tests.classroom.rooms import names


class Line:
    """Stands in for a socket."""

    def __init__(self, app, drawn):
        self.app, self.drawn, self.is_stale = app, drawn, False

    def push(self):
        self.draw()

    def draw(self):
        self.is_stale = False
        self.drawn.append(self.app.member.student)


def test_a_move_does_not_wait_for_the_whole_hall_and_each_page_is_drawn_once(site):
    site.start(*names(40))
    room, broadcaster, drawn = site.room, Broadcaster(site.server), []
    broadcaster.students = [Line(phone.app, drawn) for phone in site.phones.values()]

    async def run():
        room.changes.note_for_all()
        broadcaster.flush()
        first = [*drawn]
        table = next(each for each in room.tables if not set(each.seats) & set(first))
        room.changes.note(*table.seats)
        broadcaster.flush()
        assert set(drawn[len(first) :]) == set(table.seats)
        for _ in room.roster:
            await asyncio.sleep(0)

    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, run()).result()  # Playwright may be running a loop in this one
    assert len(drawn) == len(set(drawn)) == 40
