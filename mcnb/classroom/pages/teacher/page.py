"""What the teacher's pages have in common."""

from mcnb.analysis.debrief import Samples
from mcnb.classroom import debrief, say
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.room import Room
from mcnb.classroom.settings import Settings
from mcnb.classroom.table import Table
from mcnb.core.errors import Error
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui.actions import Form
from mcnb.ui.app import Page
from mcnb.ui.html import Content, Element, el


class TeacherPage(Page):
    needs_room = True

    def __init__(self, app: ClassApp) -> None:
        self.app, self.server = app, app.server

    @property
    def room(self) -> Room:
        if not self.server.room:
            raise Error(say("join.no-class"))
        return self.server.room

    @property
    def is_offered(self) -> bool:
        return bool(self.server.room or not self.needs_room)

    def note(self, form: Form) -> None:
        self.app.fields |= form

    def samples(self, settings: Settings) -> list[Samples] | None:
        """The simulated games of each treatment, once all are there."""
        keys = [debrief.simulation_key(settings, each) for each in range(len(settings.treatments))]
        found = [self.server.background.result(debrief.simulate, key) for key in keys]
        return [each for each in found if each] if all(found) else None


def link(label: Content, address: str, window: str = "_blank") -> Element:
    return el("a.button", label, href=address, target=window)


def table_title(room: Room, table: Table) -> Content:
    badge = room.settings.is_experiment and el("span.badge", TREATMENTS[table.treatment])
    return [el("span", say("table.title", number=table.number)), badge]


def ranges(tables: int, size: int) -> dict[str, Content]:
    """The names of so many tables at a time, by the count of those before them."""
    return {
        str(first): say("project.some", first=first + 1, last=min(first + size, tables))
        for first in range(0, tables, size)
    }
