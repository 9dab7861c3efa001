"""The installer that these tests use, and the programs that `.ci/run --all` has put in place for them."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PINS = ROOT / "constraints.txt"
PROGRAMS = ROOT / "build/platforms"


def uv(*args: str | Path, cwd: Path) -> subprocess.CompletedProcess[str]:
    """Run uv with no settings but `args`, and never let it fetch a Python."""
    command = [sys.executable, "-m", "uv", "--no-config", "--no-python-downloads", "--quiet", *args]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True)


def install(*args: str | Path, cwd: Path) -> None:
    """Install the kit as a user would, from wheels alone."""
    done = uv("pip", "install", "--only-binary=:all:", "--no-binary=mcnb", ROOT, *args, cwd=cwd)
    assert not done.returncode, done.stderr
