"""As much of a WebSocket server as Socket Mode needs."""

import base64
import hashlib
import json
import struct
import threading
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedIOBase
from typing import Any

# From RFC 6455.
_HANDSHAKE_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10


def accept_key(key: str) -> str:
    return base64.b64encode(hashlib.sha1(f"{key}{_HANDSHAKE_SUFFIX}".encode()).digest()).decode()


class Socket:
    def __init__(self, incoming: BufferedIOBase, outgoing: BufferedIOBase) -> None:
        self._incoming, self._outgoing, self._writing = incoming, outgoing, threading.Lock()

    def send(self, message: dict[str, Any]) -> None:
        self._write(_TEXT, json.dumps(message).encode())

    def messages(self) -> Iterator[dict[str, Any]]:
        """Until the other side has gone."""
        with suppress(OSError, struct.error):
            while (frame := self._read())[0] != _CLOSE:
                if frame[0] == _PING:
                    self._write(_PONG, frame[1])
                elif frame[0] == _TEXT:
                    yield json.loads(frame[1])

    def _write(self, opcode: int, data: bytes) -> None:
        size = bytes([len(data)]) if len(data) < 126 else struct.pack("!BH", 126, len(data))
        with self._writing:
            self._outgoing.write(bytes([0x80 | opcode]) + size + data)

    def _read(self) -> tuple[int, bytes]:
        first, second = struct.unpack("BB", self._incoming.read(2))
        size = second & 0x7F
        if size >= 126:
            size = int.from_bytes(self._incoming.read(2 if size == 126 else 8))
        mask = self._incoming.read(4) if second & 0x80 else bytes(4)
        return first & 0x0F, bytes(byte ^ mask[index % 4] for index, byte in enumerate(self._incoming.read(size)))
