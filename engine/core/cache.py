"""Keeps what is slow to work out from a bundled file beside it, in `__pycache__`, as Python does bytecode."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import blake2b
from importlib.util import find_spec
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

T = TypeVar("T")
Stamp = tuple[str, int, int]
"""A file's path, size and time of change."""

_DIGEST_SIZE = 16


class Cache(Generic[T]):
    """Plain data made from `source`. `key` is everything else that the data depends on.

    The file begins with a digest of the key and the data. So one that is stale, damaged, half written by another
    process or unwritable only costs time.
    """

    def __init__(self, source: Path, kind: type[T], key: object) -> None:
        self._file = source.parent / "__pycache__" / f"{source.name}.msgpack"
        self._kind = kind
        self._key = repr(key).encode(errors="backslashreplace")

    def read(self) -> T | None:
        with suppress(OSError):
            stored = self._file.read_bytes()
            digest, data = stored[:_DIGEST_SIZE], stored[_DIGEST_SIZE:]
            if digest == self._digest(data):
                return msgspec.msgpack.decode(data, type=self._kind)
        return None

    def write(self, value: T) -> None:
        data = msgspec.msgpack.encode(value)
        with suppress(OSError):
            self._file.parent.mkdir(exist_ok=True)
            self._file.write_bytes(self._digest(data) + data)

    def _digest(self, data: bytes) -> bytes:
        return blake2b(self._key + data, digest_size=_DIGEST_SIZE).digest()


def stamps(files: Iterable[str | Path]) -> list[Stamp]:
    """What changes whenever one of the files does. A missing file has no stamp."""
    found = []
    for file in files:
        with suppress(OSError):
            status = os.stat(file)  # noqa: PTH116 (a `Path` for each of hundreds of files would be slower than the call)
            found.append((str(file), status.st_size, status.st_mtime_ns))
    return sorted(found)


def files_under(folder: Path, suffixes: tuple[str, ...]) -> Iterator[str]:
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if name != "__pycache__"]
        yield from (f"{parent}{os.sep}{name}" for name in names if name.lower().endswith(suffixes))


def library_files(*packages: str) -> Iterator[str]:
    """The main file of each installed package, which an upgrade replaces. The packages are not imported."""
    return (spec.origin for package in packages if (spec := find_spec(package)) and spec.origin)
