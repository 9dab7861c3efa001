"""Users' own lessons and labs: a lesson from a TOML file, a lab from one function, and a folder of both."""

from pathlib import Path

from mcnb.core.wording import Wording

say = Wording("own", Path(__file__).with_name("texts.toml"))
