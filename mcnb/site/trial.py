"""What a build does on the browser's own Python: compile the archives, then start the dashboard from them.

trial.mjs runs it, with the build's scratch folder as /trial.
"""

import json
import marshal
import sys
import zipfile
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from pathlib import Path

FOLDER = Path("/trial")


def compile_archive(source: Path) -> None:
    """Compiling would take a browser longer than all the rest of its start."""
    optimize = 2 if source.stem.startswith("python_stdlib") else 0  # nothing reads its docstrings
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(FOLDER / "compiled" / source.name, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if name.endswith(".py") and not name.startswith("course/"):
                with suppress(SyntaxError):  # importing it will say so
                    code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                    name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            new.writestr(name, content)


def main() -> None:
    for source in sorted((FOLDER / "sources").iterdir()):
        compile_archive(source)
    home = Path.home() / "site"
    with zipfile.ZipFile(FOLDER / "compiled" / "mcnb.zip") as archive:
        archive.extractall(home)
    sys.path.insert(0, str(home))

    from mcnb.site import host

    late = json.loads((FOLDER / "late.json").read_bytes())
    host.prepare(home, late, lambda name: (FOLDER / "compiled" / name).read_bytes())
    (FOLDER / "result.json").write_text(json.dumps(host.first_pages()))


if __name__ == "__main__":
    main()
