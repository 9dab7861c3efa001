"""`python -m mcnb` with the `select()` of Windows, which fails for more than 512 sockets."""

import asyncio
import runpy
import selectors
import sys
from importlib import reload
from unittest.mock import patch

from mcnb.serve.plain import network


class Selector(selectors.DefaultSelector):
    def select(self, timeout=None):
        if len(self.get_map()) > 512:
            raise ValueError("too many file descriptors in select()")
        return super().select(timeout)


if __name__ == "__main__":
    with patch.object(sys, "platform", "win32"):
        reload(network)
    asyncio.selector_events.selectors.DefaultSelector = Selector
    runpy.run_module("mcnb", run_name="__main__")
