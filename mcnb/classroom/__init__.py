"""Shared tables for a class: the room and its store, the pages, and the server."""

from pathlib import Path

from mcnb.core.wording import Wording

say = Wording("classroom", *sorted(Path(__file__).with_name("texts").glob("*.toml")))
