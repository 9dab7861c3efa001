"""`mcnb friends`: an evening at one table, on the classroom's server, store and phones."""

from pathlib import Path

from mcnb import classroom
from mcnb.core.wording import Wording

# A key of the classroom's that stands here too is said in these words.
say = Wording(classroom.say.name, *classroom.TEXT_FILES, Path(__file__).with_name("texts.toml"))
