"""Where pages keep their files: the user's data folder, unless a host supplies another place."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from mcnb.core import files


class Storage(ABC):
    """Files by names such as "games/a1.json". A method that is refused raises `OSError`."""

    @abstractmethod
    def read(self, name: str, limit: int) -> bytes | None:
        """The content, but no more than one byte beyond `limit`; None if there is no such file."""

    @abstractmethod
    def write(self, name: str, data: bytes) -> None:
        """In one step, so that a reader gets either the old content or the new."""

    @abstractmethod
    def list(self, folder: str) -> dict[str, float]:
        """The name of each file directly in `folder`, with the time at which it was written."""

    @abstractmethod
    def delete(self, name: str) -> None:
        """It need not exist."""

    @abstractmethod
    def lock(self, name: str) -> AbstractContextManager[object]:
        """Keeps other tabs waiting while this one reads the file and writes it back."""

    def exists(self, name: str) -> bool:
        return self.read(name, 0) is not None

    def place(self, name: str) -> str:
        """What a message calls a file or a folder."""
        return name


@dataclass(frozen=True)
class FolderStorage(Storage):
    root: Path
    patience: float = 2.0  # seconds to wait for a lock

    def read(self, name: str, limit: int) -> bytes | None:
        try:
            with (self.root / name).open("rb") as file:
                return file.read(limit + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, data: bytes) -> None:
        files.replace_content(self._prepared(name), data)

    def list(self, folder: str) -> dict[str, float]:
        return {
            path.relative_to(self.root).as_posix(): path.stat().st_mtime
            for path in (self.root / folder).glob("[!.]*")  # a write under way has a hidden file
            if path.is_file()
        }

    def delete(self, name: str) -> None:
        (self.root / name).unlink(missing_ok=True)

    def lock(self, name: str) -> AbstractContextManager[object]:
        from filelock import FileLock  # slow to import

        return FileLock(self._prepared(name).with_suffix(".lock"), self.patience).acquire(poll_interval=0.005)

    def exists(self, name: str) -> bool:
        return (self.root / name).exists()

    def place(self, name: str) -> str:
        return str(self.root / name)

    def _prepared(self, name: str) -> Path:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path


class MemoryStorage(Storage):
    """Lasts as long as the process."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[bytes, float]] = {}
        self._lock = threading.RLock()

    def read(self, name: str, limit: int) -> bytes | None:
        return self._files[name][0][: limit + 1] if name in self._files else None

    def write(self, name: str, data: bytes) -> None:
        self._files[name] = data, time.time()

    def list(self, folder: str) -> dict[str, float]:
        return {name: when for name, (_, when) in self._files.items() if name.rpartition("/")[0] == folder}

    def delete(self, name: str) -> None:
        self._files.pop(name, None)

    def lock(self, name: str) -> AbstractContextManager[object]:
        return self._lock


_supplied: list[Storage] = []


def current() -> Storage:
    return _supplied[-1] if _supplied else FolderStorage(files.home())


@contextmanager
def using(storage: Storage) -> Iterator[Storage]:
    """Let all pages of this process keep their files in `storage`."""
    _supplied.append(storage)
    try:
        yield storage
    finally:
        _supplied.pop()
