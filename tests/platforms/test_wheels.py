"""`python run.py` needs no compiler: all that it installs has a wheel, on each system and Python."""

import sys
import tomllib
import warnings

import pytest

from tests.platforms.tools import PINS, ROOT, uv

SYSTEMS = {
    "Windows x64": "x86_64-pc-windows-msvc",
    "Windows ARM": "aarch64-pc-windows-msvc",
    "macOS Intel": "x86_64-apple-darwin",
    "macOS Apple silicon": "aarch64-apple-darwin",
    "Linux x64": "x86_64-manylinux_2_28",
    "Linux ARM": "aarch64-manylinux_2_28",
}
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
# Where no version at all of a library has a wheel. docs/platforms.md names these.
WITHOUT_A_WHEEL = {("Windows ARM", "3.11"): "pyyaml"}


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_pins_have_wheels_wherever_there_are_any(system, python, tmp_path):
    def resolve(requirements, *options):
        (tmp_path / "wanted.txt").write_text("\n".join(requirements))
        target = (
            "--python",
            sys.executable,
            "--python-platform",
            SYSTEMS[system],
            "--python-version",
            python,
        )
        return uv("pip", "compile", "wanted.txt", "--only-binary=:all:", *target, *options, cwd=tmp_path)

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = [*project["project"]["dependencies"], *project["build-system"]["requires"], "editables"]
    options = ["--constraints", PINS]
    if library := WITHOUT_A_WHEEL.get((system, python)):
        assert "no usable wheels" in resolve([library]).stderr, f"{library} has a wheel now."
        warnings.warn(f"No {library} has a wheel for {system} with Python {python}.", stacklevel=1)
        options.append(f"--no-binary={library}")
    done = resolve(wanted, *options)
    assert not done.returncode, done.stderr
    chosen = {line for line in done.stdout.splitlines() if "==" in line and not line.lstrip().startswith("#")}
    assert chosen and chosen <= {line.split()[0] for line in PINS.read_text().splitlines()}
