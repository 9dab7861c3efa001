"""The lessons' wording."""

from pathlib import Path

from mcnb.teach import Script

say = Script(*sorted(Path(__file__).with_name("texts").glob("*.toml")))
wording, lesson, reading = say.wording, say.lesson, say.reading

MILLIONS, POINTS = say("unit.millions"), say("unit.points")
