"""The course's home page, which leads to every lesson and lab."""

from mcnb.ui.course.page import CoursePage, Frame
from mcnb.ui.html import Content, el


class Contents(CoursePage):
    def draw(self, frame: Frame) -> Content:
        return el("main.contents")
