"""Homework without a server: an assignment in a link, a student's work, and the marking of hand-ins."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
