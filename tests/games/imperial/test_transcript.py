"""The opening of one game in words, so that a change to a rule, the deal or a sentence shows as a diff.

After a change that is meant, write the file anew with `python -m tests.games.imperial.test_transcript`.
"""

import os
import subprocess
import sys
from pathlib import Path

import mcnb

GOLDEN = Path(__file__).with_name("transcript.txt")


def transcript():
    game = mcnb.new_game("imperial-2030", 4, seed=7, rules={"round_limit": 6})
    bot = mcnb.bot("standard", seed=7)
    while game.decision:
        game.play(bot(game.view()))
    return "".join(f"{event.rule:8} {event}\n" for event in game.events)


def test_a_seed_gives_the_recorded_game_in_a_fresh_process():
    printed = subprocess.check_output(
        [sys.executable, "-c", "from tests.games.imperial.test_transcript import *; print(end=transcript())"],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "PYTHONHASHSEED": "random", "PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
    )
    assert printed.splitlines() == GOLDEN.read_text("utf-8").splitlines()


if __name__ == "__main__":
    GOLDEN.write_text(transcript(), "utf-8", newline="\n")
