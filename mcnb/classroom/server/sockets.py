"""The websockets of students' phones and of the teacher's pages."""

from urllib.parse import urlsplit

from mcnb.classroom import say
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.student.app import StudentApp
from mcnb.classroom.pages.teacher.app import TeacherApp
from mcnb.classroom.server.broadcaster import Broadcaster, student_at
from mcnb.classroom.settings import MAX_PAGES
from mcnb.serve import access
from mcnb.serve.plain.page_socket import A, PageSocket


class _ClassSocket(PageSocket[A]):
    @property
    def broadcaster(self) -> Broadcaster:
        broadcaster: Broadcaster = self.settings["broadcaster"]
        return broadcaster


class StudentSocket(_ClassSocket[StudentApp]):
    """docs/classroom.md lists the limits."""

    APP = StudentApp
    LARGEST_MESSAGE = 4 * 1024
    PHONES = 5  # pages of one student
    STRANGERS = 1000  # pages that haven't joined

    def check_origin(self, origin: str) -> bool:
        """A proxy may not pass on the host that the page was asked from."""
        given = urlsplit(self.broadcaster.server.join_address.given_url or "")
        return super().check_origin(origin) or origin.lower() == f"{given.scheme}://{given.netloc}".lower()

    def open(self, *args: str, **kwargs: str) -> None:
        super().open()
        self.broadcaster.students.append(self)
        strangers = [each for each in self.broadcaster.students if not student_at(each)]
        if len(strangers) > self.STRANGERS:
            strangers[0].refuse(say("socket.crowded"))

    def greet(self, address: dict[str, str], key: str) -> StudentApp:
        server = self.broadcaster.server
        address = {"lang": access.browsers_language(self.request, server.lang)} | address
        app = self.APP(server, address, key, self.request.remote_ip or "")
        if (student := app.member.student) and student.phones > self.PHONES:
            oldest = next(each for each in self.broadcaster.students if student_at(each) is student)
            oldest.refuse(say("socket.elsewhere"))
        self._make_room()
        return app

    def _make_room(self) -> None:
        """A seat's spare page gives way, or else the oldest that hasn't joined. Every seat keeps one."""
        pages = [each for each in self.broadcaster.students if each.app]
        if len(pages) < MAX_PAGES:
            return
        if spare := next((each for each in pages if (its := student_at(each)) and its.phones > 1), None):
            spare.refuse(say("socket.elsewhere"))
        elif stranger := next((each for each in pages if not student_at(each)), None):
            stranger.refuse(say("socket.crowded"))

    def answer(self) -> None:
        self.broadcaster.flush(self)

    def on_close(self) -> None:
        if self in self.broadcaster.students:
            self.broadcaster.students.remove(self)
        super().on_close()


class TeacherSocket(_ClassSocket[ClassApp]):
    """The guard has checked the token."""

    APP: type[ClassApp] = TeacherApp

    def greet(self, address: dict[str, str], key: str) -> ClassApp:
        self.broadcaster.teachers.append(self)
        server = self.broadcaster.server
        return self.APP(
            server, {"lang": server.given_lang or access.browsers_language(self.request)} | address
        )

    def on_close(self) -> None:
        if self in self.broadcaster.teachers:
            self.broadcaster.teachers.remove(self)
        super().on_close()
