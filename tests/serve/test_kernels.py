"""The end of a server's kernels."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import psutil

from mcnb.serve import environment, kernels
from tests.harness import PATIENCE


def test_a_kernel_that_cannot_be_shut_down_is_killed_and_does_not_hold_up_the_end(tmp_path, monkeypatch):
    async def for_ever(*_, **__):
        await asyncio.Event().wait()

    async def start_and_stop():
        manager = kernels.Kernels(patience=0.1, connection_dir=str(tmp_path))
        kernel = manager.get_kernel(await manager.start_kernel(kernel_name="python3"))
        kernel.stop_restarter()
        process = psutil.Process(kernel.provisioner.pid)
        monkeypatch.setattr(kernel, "shutdown_kernel", for_ever)
        await asyncio.wait_for(manager.shutdown_all(now=True), PATIENCE)
        assert manager.context.closed
        return process

    monkeypatch.setenv("JUPYTER_PATH", str(environment.JUPYTER_DATA))
    with ThreadPoolExecutor() as thread:  # Playwright may be running a loop in this one
        process = thread.submit(asyncio.run, start_and_stop()).result()
    process.wait(PATIENCE)
    assert not process.is_running()
