"""The websockets of students' phones and of the teacher's pages."""

from urllib.parse import urlsplit

from mcnb.classroom import limits
from mcnb.classroom.pages.student.phone import Phone
from mcnb.classroom.pages.teacher.desk import Desk
from mcnb.classroom.roster import Student
from mcnb.classroom.server.hub import Hub
from mcnb.classroom.words import say
from mcnb.serve import access
from mcnb.serve.plain.line import Line


class _ClassLine(Line):
    @property
    def hub(self) -> Hub:
        hub: Hub = self.settings["hub"]
        return hub


class StudentsLine(_ClassLine):
    LARGEST_MESSAGE = limits.STUDENT_MESSAGE
    visitor: Phone | None

    @property
    def student(self) -> Student | None:
        return self.visitor.student if self.visitor else None

    def check_origin(self, origin: str) -> bool:
        """A proxy may not pass on the host that the page was asked from."""
        given = urlsplit(self.hub.school.whereabouts.given_url or "")
        return super().check_origin(origin) or origin.lower() == f"{given.scheme}://{given.netloc}".lower()

    def open(self, *args: str, **kwargs: str) -> None:
        super().open()
        self.hub.phones.append(self)
        strangers = [line for line in self.hub.phones if not line.student]
        if len(strangers) > limits.STRANGERS:
            strangers[0].refuse(say("line.crowded"))

    def greet(self, address: dict[str, str], key: str) -> Phone:
        address = {"lang": access.browsers_language(self.request, self.hub.school.lang)} | address
        phone = Phone(self.hub.school, address, key, self.request.remote_ip or "")
        if phone.student and phone.student.phones > limits.PHONES:
            next(line for line in self.hub.phones if line.student is phone.student).refuse(
                say("line.elsewhere")
            )
        self._make_room()
        return phone

    def _make_room(self) -> None:
        """A seat's spare page gives way, or else the oldest that hasn't joined. Every seat keeps one."""
        lines = [line for line in self.hub.phones if line.visitor]
        if len(lines) < limits.PAGES:
            return
        if spare := next((line for line in lines if line.student and line.student.phones > 1), None):
            spare.refuse(say("line.elsewhere"))
        elif stranger := next((line for line in lines if not line.student), None):
            stranger.refuse(say("line.crowded"))

    def answer(self) -> None:
        self.hub.flush(self)

    def on_close(self) -> None:
        if self in self.hub.phones:
            self.hub.phones.remove(self)
        super().on_close()


class TeachersLine(_ClassLine):
    """The gate has checked the token."""

    def greet(self, address: dict[str, str], key: str) -> Desk:
        self.hub.desks.append(self)
        school = self.hub.school
        return Desk(school, {"lang": school.given_lang or access.browsers_language(self.request)} | address)

    def on_close(self) -> None:
        if self in self.hub.desks:
            self.hub.desks.remove(self)
        super().on_close()
