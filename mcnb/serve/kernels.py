"""Kernels that end when their page is gone.

Jupyter's own culling goes by the last activity, so it would spare a game on autoplay in a closed tab for
good, and could hit a quiet notebook in the middle of a reload.
"""

import asyncio
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

import zmq
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager, ServerKernelManager
from traitlets import Float

from mcnb.course import catalogue

started: ContextVar[str | None] = ContextVar("started", default=None)  # the kernel of the request in hand


class Kernel(ServerKernelManager):  # type: ignore[misc]
    async def _async_interrupt_kernel(self) -> None:
        """Jupyter does this before it ends a kernel, which would cut off a last move before it is saved."""


class Kernels(AsyncMappingKernelManager):  # type: ignore[misc]
    grace = Float(15, help="Seconds for which a kernel waits for its page to connect again.").tag(config=True)
    patience = Float(10, help="Seconds after which a server that stops kills its kernels.").tag(config=True)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.kernel_manager_class = f"{__name__}.Kernel"
        self.transport_encryption = "auto" if zmq.has("curve") else "disabled"
        self._countdowns: dict[str, asyncio.Task[None]] = {}
        self._endings: dict[str, asyncio.Future[None]] = {}

    async def start_kernel(self, **kwargs: Any) -> str:
        if (folder := catalogue.OWN.folder) and kwargs.get("kernel_name") in (None, "", "python3"):
            code = f"from mcnb.course.own.folder import add_course as _; _({str(folder)!a}); del _"
            kwargs["extra_arguments"] = ["-c", code]  # the server's course is its kernels' too
        kernel_id: str = await super().start_kernel(**kwargs)
        started.set(kernel_id)
        return kernel_id

    async def shutdown_kernel(
        self, kernel_id: str, now: bool | None = False, restart: bool | None = False
    ) -> None:
        """End the kernel once, however many ask: its page, its countdown and Ctrl-C may all do so."""
        if kernel_id in self and kernel_id not in self._endings:
            ending = asyncio.ensure_future(super().shutdown_kernel(kernel_id, now, restart))
            ending.add_done_callback(lambda _: self._endings.pop(kernel_id))
            self._endings[kernel_id] = ending
        if kernel_id in self._endings:
            await asyncio.shield(self._endings[kernel_id])

    async def shutdown_all(self, now: bool = False) -> None:
        """Jupyter would wait for ever for a kernel that never got ready."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self.patience):
                await asyncio.gather(*(self.shutdown_kernel(each, now) for each in self.list_kernel_ids()))
                await super().shutdown_all(now)  # those that were still starting
        if stuck := self.list_kernel_ids():
            for kernel_id in stuck:
                self.stop_watching_activity(kernel_id)
                if (kernel := self.get_kernel(kernel_id)).has_kernel:
                    await kernel.provisioner.kill()
            self.context.destroy(linger=0)  # the garbage collector would wait for their sockets for ever

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        self.expect_page(kernel_id, within=self.grace)

    def expect_page(self, kernel_id: str, within: float) -> None:
        """End the kernel unless a page is connected in that many seconds. Work in hand may finish."""
        if earlier := self._countdowns.get(kernel_id):
            earlier.cancel()
        self._countdowns[kernel_id] = asyncio.create_task(self._count_down(kernel_id, within))

    async def _count_down(self, kernel_id: str, seconds: float) -> None:
        await asyncio.sleep(seconds)
        while kernel_id in self and not self._kernel_connections.get(kernel_id):
            if self.get_kernel(kernel_id).execution_state == "busy":
                await asyncio.sleep(self.grace)
            else:
                await self.shutdown_kernel(kernel_id)
        del self._countdowns[kernel_id]
