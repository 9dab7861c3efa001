"""Every check, as `python run.py test` runs them. `--quick` runs a part; other arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from tests.harness import launch_chromium

PYTHON = [sys.executable, "-m"]
STATIC_CHECKS = {
    "ruff check": [*PYTHON, "ruff", "check"],
    "ruff format": [*PYTHON, "ruff", "format", "--check"],
    "mypy": [*PYTHON, "mypy"],
    "import-linter": [
        sys.executable,
        "-c",
        "from importlinter.cli import lint_imports_command as run; run()",
    ],
}
DEBIAN_PACKAGES = ["chromium-headless-shell", "fonts-dejavu-core", "fonts-liberation"]
# A file's tests share a server. Those in a browser wait so much that two cores carry three processes.
PYTEST = [*PYTHON, "pytest", "--numprocesses=3", "--dist=loadfile", "--no-loadscope-reorder"]
# Every rule, and one way through each page without a browser.
QUICK = [
    *("tests/games/*/rules", "tests/games/million_club/test_scoring.py", "tests/test_journeys.py"),
    *(
        f"tests/games/crown/test_{each}.py"
        for each in ("basics", "london", "offices", "parliament", "presidencies")
    ),
]


def browser_starts() -> bool:
    with sync_playwright() as playwright:
        try:
            launch_chromium(playwright).close()
        except Error:
            return False
    return True


def apt_get() -> list[str] | None:
    """The command for Debian's installer, on a system that has it."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return None
    sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
    return [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes"]


def provide_browser() -> bool:
    """See to it that there is a Chromium: the system's, else Playwright's, else Debian's."""
    if browser_starts():
        return True
    print("== Installing Playwright's Chromium", flush=True)
    if (
        subprocess.call([*PYTHON, "playwright", "install", "--only-shell", "chromium"]) == 0
        and browser_starts()
    ):
        return True
    if apt := apt_get():
        print("== Installing Debian's Chromium", flush=True)
        subprocess.call([*apt, "update"])
        subprocess.call([*apt, "install", "--no-install-recommends", *DEBIAN_PACKAGES])
    return browser_starts()


def quietly(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def main(pytest_args: list[str]) -> None:
    if "--quick" in pytest_args:
        paths = [str(path) for pattern in QUICK for path in sorted(Path().glob(pattern))]
        sys.exit(
            subprocess.call([*PYTHON, "pytest", *paths, *(arg for arg in pytest_args if arg != "--quick")])
        )
    if not provide_browser():
        sys.exit("The tests need Chromium or Chrome, and none could be installed. Put one on the PATH.")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each server, kernel and worker compiles the kit anew
    with ThreadPoolExecutor() as beside:
        static = {name: beside.submit(quietly, command) for name, command in STATIC_CHECKS.items()}
        print("== pytest", flush=True)
        quietly([*PYTEST, "--collect-only", *pytest_args])  # or all three compile the same files side by side
        failed = ["pytest"] if subprocess.call([*PYTEST, *pytest_args]) else []
    for name, check in static.items():
        print(f"== {name}", flush=True)
        sys.stdout.buffer.write(check.result().stdout)
        if check.result().returncode:
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
