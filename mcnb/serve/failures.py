"""When a served notebook's code fails, the terminal says where and why, and the page only that it did."""

import os
import re
import sys
from contextvars import ContextVar
from typing import Any, Protocol

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbformat import NotebookNode, v4
from voila.execute import VoilaExecutor

from mcnb.core.errors import quoted
from mcnb.core.text import Text
from mcnb.serve import access, say

_COLOURS = re.compile(r"\x1b\[[\d;]*m")
# A traceback's entry for a cell: its line's number, and then that line with an arrow before it.
_IN_A_CELL = re.compile(r"\s*Cell In ?\[\d+\], line (\d+)(?:.*?\n-*> *\1 ([^\n]*))?", re.DOTALL)
_LONGEST_MESSAGE = 500


class Visit(Protocol):
    lang: str
    left: bool


visit: ContextVar[Visit] = ContextVar("visit")  # the page for which the notebook is being run


def complain(message: Text | str) -> None:
    """One line in the terminal."""
    words = message if isinstance(message, str) else message.text(os.environ.get("MCNB_LANG", "en"))
    print("mcnb:", *words.splitlines(), file=sys.stderr, flush=True)


class Executor(VoilaExecutor):  # type: ignore[misc]
    """Runs the cells while the page loads. Voila stops at the first that fails."""

    async def execute_cell(self, cell: NotebookNode, resources: Any, cell_index: int, **options: Any) -> Any:
        try:
            return await super().execute_cell(cell, resources, cell_index, **options)
        except CellExecutionError as error:
            if not any(output.output_type == "error" for output in cell.outputs):  # as for an unknown %magic
                cause = _cause({"ename": error.ename, "evalue": error.evalue})
                complain(say("failed.cell", cell=cell_index + 1, error=cause))
                cell.outputs.append(_output_for_cell(cell_index))
            raise
        except DeadKernelError:
            if not (visit.get().left or self.km.shutting_down):
                complain(say("failed.kernel", cell=cell_index + 1))
            cell.outputs.append(_output_for_cell(cell_index))
            raise CellExecutionError("", "", "") from None

    async def _async_check_alive(self) -> None:
        """Jupyter asks every second. A cell that never ends must not outlive its page."""
        if visit.get().left or not await self.kc.is_alive():
            raise DeadKernelError

    def output(self, outs: list[NotebookNode], msg: dict[str, Any], display_id: str, cell_index: int) -> Any:
        """This sees the errors that an `Output` widget catches, too."""
        if msg["msg_type"] == "error":
            complain(_in_cell(cell_index + 1, self.nb.cells[cell_index].source, msg["content"]))
            msg["content"] = _notice_for_cell(cell_index)
        return super().output(outs, msg, display_id, cell_index)

    def strip_code_cell_errors(self, cell: NotebookNode) -> None:
        """`output` has done so."""


class Connection(ZMQChannelsWebsocketConnection):  # type: ignore[misc]
    """Between the loaded page and its kernel, where only the functions that widgets call can fail."""

    def _on_error(self, channel: str, msg: dict[str, Any], msg_list: list[bytes]) -> None:
        msg["header"] = self.get_part("header", msg["header"], msg_list)
        if msg["header"]["msg_type"] == "error":
            complain(_in_callback(self.get_part("content", msg["content"], msg_list)))
            lang = os.environ.get("MCNB_LANG") or access.browsers_language(self.websocket_handler.request)
            msg["content"] = _notice(say("failed.callback-on-page").text(lang))
            msg_list[3] = self.session.pack(msg["content"])


def _notice(words: str) -> dict[str, Any]:
    return {"ename": "Error", "evalue": words, "traceback": [words]}


def _notice_for_cell(index: int) -> dict[str, Any]:
    return _notice(say("failed.cell-on-page", cell=index + 1).text(visit.get().lang))


def _output_for_cell(index: int) -> Any:
    return v4.new_output("error", **_notice_for_cell(index))  # type: ignore[no-untyped-call]


def _in_cell(number: int, source: str, error: dict[str, Any]) -> Text:
    lines = source.splitlines()
    blank = next(index for index, line in enumerate(lines) if line.strip())  # IPython doesn't count these
    frames = _frames(error)
    if not frames or lines[blank].startswith("%%") or (line := blank + int(frames[0][1])) > len(lines):
        return say("failed.cell", cell=number, error=_cause(error))
    code = quoted(lines[line - 1].strip())
    return say("failed.line", cell=number, line=line, code=code, error=_cause(error))


def _in_callback(error: dict[str, Any]) -> Text:
    if code := next((frame[2] for frame in reversed(_frames(error)) if frame[2]), None):
        return say("failed.callback-at", code=quoted(code.strip()), error=_cause(error))
    return say("failed.callback", error=_cause(error))


def _frames(error: dict[str, Any]) -> list[re.Match[str]]:
    """Those in the notebook's cells, outermost first. An error's causes come before its own frames."""
    frames: list[re.Match[str]] = []
    for entry in (_COLOURS.sub("", each) for each in error["traceback"]):
        if "Traceback (most recent call last)" in entry.partition("\n")[0]:
            frames = []
        elif frame := _IN_A_CELL.match(entry):
            frames.append(frame)
    return frames


def _cause(error: dict[str, Any]) -> str:
    message = re.sub(r" \(\w+\.py, line \d+\)$", "", error["evalue"])  # a SyntaxError names a temporary file
    if len(message) > _LONGEST_MESSAGE:
        message = f"{message[:_LONGEST_MESSAGE]}..."
    return f"{error['ename']}: {message}" if message else str(error["ename"])
