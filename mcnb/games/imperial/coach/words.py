"""The coach's wording."""

from pathlib import Path

from mcnb.course.coach import Remarks

say = Remarks(Path(__file__).with_name("texts.toml"))
remark = say.remark
