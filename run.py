"""Run mcnb from this folder, in an environment of its own that is set up on first use.

python run.py          opens the dashboard
python run.py test     runs every check
python run.py ...      passes anything else on to mcnb
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

LONGEST_ROOT = 80  # Windows allows a path 259 characters, and JupyterLab's files take most of them


def environment_for(root: Path, platform: str) -> Path:
    if platform == "win32" and len(str(root)) > LONGEST_ROOT:
        return Path.home() / ".mcnb" / hashlib.sha256(bytes(root)).hexdigest()[:8]
    return root / ".venv"


ROOT = Path(__file__).resolve().parent
VENV = environment_for(ROOT, sys.platform)
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
READY = VENV / "mcnb-ready.txt"  # what was installed; written last, so an interrupted set-up is redone


def set_up(extra: str) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("constraints.txt", "pyproject.toml"))
    wanted = hashlib.sha256(bytes(ROOT) + recipe).hexdigest() + extra
    if PYTHON.exists() and READY.exists() and READY.read_text().startswith(wanted):
        return
    print(f"Setting up {VENV}. This needs the internet and a few minutes, once.", file=sys.stderr)
    if not PYTHON.exists() or subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True).returncode:
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
    pins = dict.fromkeys(("PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"), "constraints.txt")
    install = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        *(["--no-compile"] if extra == "[test]" else []),  # the tests compile the little that they import
        "-e",
        f".{extra}",
    ]
    subprocess.run(install, cwd=ROOT, env=os.environ | pins, stdout=sys.stderr, check=True)
    # Python before 3.12.4 reads this file in Windows' code page, and so would miss a folder with an umlaut.
    for link in VENV.rglob("*_mcnb.pth"):
        link.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n")
    READY.write_text(wanted)


def main(args: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("mcnb needs Python 3.11 or later.")
    testing = args[:1] == ["test"]
    try:
        set_up(f"[{args[0]}]" if args[:1] in (["test"], ["site"]) else "")
    except (subprocess.CalledProcessError, OSError, KeyboardInterrupt) as error:
        sys.exit(f"The set-up did not finish; run this again to go on. {error}")
    if testing:
        os.chdir(ROOT)
    command = [str(PYTHON), *(["-m", "tests.check", *args[1:]] if testing else ["-P", "-m", "mcnb", *args])]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches mcnb too, which needs a moment to end
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(sys.argv[1:])
