"""Running a notebook from its first cell to its last, in a kernel that ends with it."""

import asyncio
import os
import subprocess
from pathlib import Path
from typing import Any

import zmq
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbformat import NotebookNode

from mcnb.core.errors import Error
from mcnb.serve import environment, say

_LONGEST_MESSAGE = 500


def run(notebook: NotebookNode, folder: Path, lang: str | None) -> None:
    """Adds the outputs and the widgets' state. Raises `Error` for the first cell that fails."""
    environment.prepare(lang)
    asyncio.run(_run(NotebookClient(notebook, timeout=None, coalesce_streams=True), folder))


async def _run(client: NotebookClient, folder: Path) -> None:
    """nbclient's own loop would take Ctrl-C for a kernel's death."""
    client.reset_execution_trackers()
    client.km = kernel = client.create_kernel_manager()
    kernel.transport_encryption = "auto" if zmq.has("curve") else "disabled"
    # Plotly's other renderers would put a copy of its script into the outputs.
    variables = os.environ | {"PLOTLY_RENDERER": "plotly_mimetype"}
    quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    await client.async_start_new_kernel(cwd=str(folder), env=variables, **quiet)
    try:
        await client.async_start_new_kernel_client()
        for index, cell in enumerate(client.nb.cells):
            await _run_cell(client, cell, index)
        client.set_widgets_metadata()
    finally:
        if client.kc:
            client.kc.stop_channels()
        await kernel.shutdown_kernel(now=True)  # type: ignore[misc]


async def _run_cell(client: NotebookClient, cell: NotebookNode, index: int) -> None:
    try:
        await client.async_execute_cell(cell, index, execution_count=client.code_cells_executed + 1)
    except CellExecutionError as error:
        cause = ": ".join(filter(None, (error.ename, error.evalue[:_LONGEST_MESSAGE])))
        raise Error(say("failed.cell", cell=index + 1, error=cause)) from None
    except DeadKernelError:
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError from None
        raise Error(say("failed.kernel", cell=index + 1)) from None
