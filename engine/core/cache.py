"""Keeps on disk what is slow to work out."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import blake2b
from importlib.util import find_spec
from pathlib import Path
from typing import Generic, TypeVar
from zlib import crc32

import msgspec

from engine.core.user_folder import home

T = TypeVar("T")
Stamp = tuple[str, int, int]
"""A file's path, size and time of change."""

_DIGEST_SIZE = 16


class Cache(Generic[T]):
    """Plain data in a file. `key` is everything that the data depends on.

    The file begins with a digest of the key and the data. So one that is stale, damaged, half written by another
    process or unwritable only costs time.
    """

    def __init__(self, file: Path, kind: type[T], key: object) -> None:
        self._file = file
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
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.write_bytes(self._digest(data) + data)

    def _digest(self, data: bytes) -> bytes:
        return blake2b(self._key + data, digest_size=_DIGEST_SIZE).digest()


def beside(source: Path) -> Path:
    """The place for a cache of one of the program's own files: with the bytecode, or else in the user's folder."""
    folder = source.parent / "__pycache__"
    if os.access(folder if folder.is_dir() else source.parent, os.W_OK):
        return folder / f"{source.name}.msgpack"
    return home() / "cache" / f"{source.name}.{crc32(os.fsencode(source)):08x}.msgpack"


def stamps(files: Iterable[str | Path]) -> list[Stamp]:
    """What changes whenever one of the files does."""
    return [_stamp(str(file), Path(file).stat()) for file in files]


def stamps_under(folder: str | Path, suffixes: tuple[str, ...]) -> list[Stamp]:
    found = []
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.lower().endswith(suffixes) and entry.is_file():
                found.append(_stamp(entry.path, entry.stat()))
            elif entry.name != "__pycache__" and entry.is_dir():
                found += stamps_under(entry.path, suffixes)
    return sorted(found)


def _stamp(file: str, status: os.stat_result) -> Stamp:
    return file, status.st_size, status.st_mtime_ns


def library_files(*packages: str) -> Iterator[str]:
    """The main file of each installed package, which an upgrade replaces. The packages are not imported."""
    return (spec.origin for package in packages if (spec := find_spec(package)) and spec.origin)
