"""The coach's wording."""

from pathlib import Path

from mcnb.core.game import View
from mcnb.core.text import Catalog
from mcnb.course.coach import Remark
from mcnb.games.million_club.engine import rulebook, words

say = Catalog(Path(__file__).with_name("texts.toml"))


def remark(view: View, topic: str, /, *rules: str, **values: object) -> Remark:
    """The catalog's text for `topic`. Without a title of its own it has that of its first rule."""
    has_title = f"{topic}.title" in say.templates
    title = say(f"{topic}.title") if has_title else words.say(f"rule.{rules[0]}.title")
    return Remark(topic, title, say(topic, **rulebook.numbers(view.state.rules) | values), rules)
