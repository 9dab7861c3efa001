"""Shared tables for a class: the room and its store, the pages, and the server."""

from pathlib import Path

from mcnb.core.wording import Wording
from mcnb.ui.debrief import TEXTS

TEXT_FILES = (TEXTS, *sorted(Path(__file__).with_name("texts").glob("*.toml")))

say = Wording("classroom", *TEXT_FILES)
