"""What passes through the pipes between a referee and the process of an entrant."""

import io
import json
import pickle
from typing import IO, Any, NamedTuple

from mcnb.analysis.portable import Pickler
from mcnb.arena.entrants import Code
from mcnb.core.engine import Engine
from mcnb.core.text import LANGUAGES, Text, as_text

SEATING = b"!"  # in front of a packed `Seating`, which begins anew

_HEADER = 4  # bytes, for the length


class Seating(NamedTuple):
    """Asks for a bot that has never seen a game. All that follows, until the next one, are its views."""

    code: Code
    engine: Engine[Any, Any]
    lot: int  # for its random numbers


class Answer(NamedTuple):
    """A move, or the kind of a fault with its cause. It travels as JSON, so reading it runs no code."""

    move: str = ""
    fault: str = ""
    cause: Text = as_text("")

    def dump(self) -> bytes:
        return json.dumps(
            [self.move, self.fault, {lang: self.cause.text(lang) for lang in LANGUAGES}]
        ).encode()

    @classmethod
    def load(cls, data: bytes) -> "Answer":
        move, fault, cause = json.loads(data)
        return cls(move, fault, Text({lang: f"{{{lang}}}" for lang in LANGUAGES}, cause))


def send(pipe: IO[bytes], data: bytes) -> None:
    pipe.write(len(data).to_bytes(_HEADER) + data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """Nothing if the other end is gone."""
    size = int.from_bytes(pipe.read(_HEADER))
    data = pipe.read(size)
    return data if len(data) == size else b""


class Packer:
    """Within one seating, it only refers to what it has packed before: the earlier events, above all."""

    def __init__(self) -> None:
        self._buffer = io.BytesIO()
        self._pickler = Pickler(self._buffer)

    def pack(self, message: object) -> bytes:
        self._buffer.seek(0)
        self._buffer.truncate()
        self._pickler.dump(message)
        return self._buffer.getvalue()


class Unpacker:
    def __init__(self) -> None:
        self._buffer = io.BytesIO()
        self._unpickler = pickle.Unpickler(self._buffer)

    def unpack(self, data: bytes) -> Any:
        self._buffer.seek(0)
        self._buffer.truncate()
        self._buffer.write(data)
        self._buffer.seek(0)
        return self._unpickler.load()
