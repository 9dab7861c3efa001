"""What a class's debrief and the collected homework share: its charts, and the sheets of its export."""

from pathlib import Path

from mcnb.core.wording import Wording

TEXTS = Path(__file__).with_name("texts.toml")

say = Wording("classroom", TEXTS)  # a game words them once, for both
