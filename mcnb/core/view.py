"""`View` and `Decision` are in `mcnb.core.game`."""

from mcnb.core.game import Decision, View

__all__ = ["Decision", "View"]
