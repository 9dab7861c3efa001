"""A tab's copy of the files in the browser's store."""

from typing import Protocol

from mcnb.core.storage import MemoryStorage


class Buffer(Protocol):
    """Bytes that JavaScript holds."""

    def to_bytes(self) -> bytes: ...


class BrowserStorage(MemoryStorage):
    """The worker brings it up to date before each action, and stores the `changes` after it.

    Both happen in one transaction, so no other tab can write in between.
    """

    def __init__(self) -> None:
        super().__init__()
        self._changed: set[str] = set()

    def write(self, name: str, data: bytes) -> None:
        super().write(name, data)
        self._changed.add(name)

    def delete(self, name: str) -> None:
        super().delete(name)
        self._changed.add(name)

    def receive(self, name: str, data: Buffer | None, time: float) -> None:
        """A file as another tab has left it. Without `data` it has been deleted."""
        if data is None:
            self._files.pop(name, None)
        else:
            self._files[name] = data.to_bytes(), time

    def changes(self) -> list[tuple[str, bytes | None, float]]:
        """Since this was last asked, each with its content and its time."""
        changed, self._changed = self._changed, set()
        return [(name, *self._files[name]) if name in self._files else (name, None, 0) for name in changed]
