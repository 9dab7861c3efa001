"""Games make many small objects and hardly a cycle, so looking for cycles as often as usual is wasted."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEW_OBJECTS = 100_000  # between two looks; a user's bot may make cycles, so they don't stop altogether


@contextmanager
def seldom_collected() -> Iterator[None]:
    """Where threads overlap, the one that changed the setting puts it back."""
    usual, *older = gc.get_threshold()
    if not 0 < usual < _NEW_OBJECTS:
        yield
        return
    gc.set_threshold(_NEW_OBJECTS, *older)
    try:
        yield
    finally:
        gc.set_threshold(usual, *older)
