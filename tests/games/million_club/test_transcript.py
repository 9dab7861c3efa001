"""One whole game in words, so that a change to a rule, a shuffle or a sentence shows as a diff.

After a change that is meant, write the file anew with `python -m tests.games.million_club.test_transcript`.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import mcnb

GOLDEN = Path(__file__).with_name("transcript.txt")


def transcript():
    game, bot = mcnb.new_game("million-club", 3, seed=7, rules={"roles": True}), mcnb.bot("random", seed=7)
    lines, shown = [], 0
    while True:
        lines += [f"{event.rule:8} {event}" for event in game.events[shown:]]
        shown = len(game.events)
        if not game.decision:
            return "\n".join(lines) + "\n"
        move = bot(game.view())
        lines.append(f"> {game.decision.player}: {move}  (of {len(game.decision.options)})")
        game.play(move)


def test_a_whole_game_reads_as_recorded():
    assert transcript().splitlines() == GOLDEN.read_text("utf-8").splitlines()


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_game_in_a_fresh_process(hash_seed):
    code = "from tests.games.million_club.test_transcript import transcript; print(end=transcript())"
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", code],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
    )
    assert printed == transcript()


if __name__ == "__main__":
    GOLDEN.write_text(transcript(), "utf-8", newline="\n")
