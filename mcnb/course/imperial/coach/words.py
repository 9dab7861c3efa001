"""The coach's wording."""

from pathlib import Path

from mcnb.core.text import Catalog
from mcnb.course.coach import Remark

say = Catalog(Path(__file__).with_name("texts.toml"))


def remark(topic: str, /, *rules: str, **values: object) -> Remark:
    return Remark(topic, say(f"{topic}.title"), say(topic, **values), rules)
