"""Writes files atomically, replacing only what the caller may replace. A failure is a `SaveError` naming the file."""

import errno
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from zlib import crc32

from saves.errors import SaveError, failing_as
from saves.paths import claim

_LARGEST_OUTPUT = 64 * 2**20


def write_new(path: Path, text: str) -> Path:
    """Writes to `path` or, if that is taken, to the same name with a number. Returns the path used."""
    with failing_as("file-error", path):
        free = path if _is_stream(path) else claim(path)
    try:
        write_over(free, text)
    except BaseException:
        with suppress(OSError):
            if free.is_file():
                free.unlink()
        raise
    return free


def write_over(path: Path, text: str | bytes) -> None:
    """Replaces a file. Use it only for one that the user asked to change, or that only Bulkhead writes."""
    write_together({path: text})


def write_together(files: Mapping[Path, str | bytes]) -> None:
    """Like `write_over`, but no file is replaced until all have been written."""
    with ExitStack() as finishing:
        for path, text in files.items():
            finishing.enter_context(failing_as("file-error", path))
            target = path if _is_stream(path) else finishing.enter_context(replacing(path))
            target.write_bytes(text.encode(errors="replace") if isinstance(text, str) else text)


def write_markup(path: Path, markup: str, command: str) -> None:
    """Writes HTML or SVG, ending in a checksum comment by which `command` recognises its own unedited output."""
    check_markup_target(path, command)
    write_over(path, markup + _signature(markup.encode(errors="replace"), command))


def check_markup_target(path: Path, command: str) -> None:
    """Raises any error that `write_markup` would, except for a full disk, without leaving a file."""

    def is_signed(content: bytes) -> bool:
        body, opening, rest = content.replace(b"\r\n", b"\n").rpartition(b"<!--")
        return opening + rest == _signature(body, command).encode()

    if holds_other_than(path, is_signed):
        raise SaveError("file-not-ours", path, command=command)
    with failing_as("file-error", path):
        if not _is_stream(path):
            _new_draft(Path(os.path.realpath(path))).unlink()


def holds_other_than(path: Path, is_expected: Callable[[bytes], bool]) -> bool:
    """Whether the file holds unexpected content that a write would destroy. An empty file does not."""
    with failing_as("file-error", path):
        size = path.stat().st_size if path.is_file() else 0
        return size > _LARGEST_OUTPUT or (size > 0 and not is_expected(path.read_bytes()))


def make_folder_for(path: Path) -> None:
    with failing_as("file-error", path):
        path.parent.mkdir(parents=True, exist_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a temporary file that replaces `path` on success. A symbolic link and the file's mode are kept."""
    real = Path(os.path.realpath(path))
    draft = _new_draft(real)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # the file is new, or its disk has no modes
            shutil.copymode(real, draft)
        draft.replace(real)
    finally:
        draft.unlink(missing_ok=True)


def _is_stream(path: Path) -> bool:
    """Whether it is a device or pipe, such as /dev/stdout, which cannot be replaced."""
    return path.is_char_device() or path.is_fifo()


def _new_draft(path: Path) -> Path:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    if path.exists() and not os.access(path, os.W_OK):  # renaming over it would ignore that it is read-only
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return claim(path.with_name(f".bulkhead-{os.getpid()}.tmp"))


def _signature(body: bytes, command: str) -> str:
    return f"<!-- Written by bulkhead {command}, checksum {crc32(body):08x} -->\n"
