"""Unpacks a zipped scenario into a temporary folder, from which it is loaded like any other."""

import atexit
import io
import re
import shutil
import stat
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engine.loading.diagnostics.faults import refusal
from engine.loading.file_names import MAIN_FILE, ZIPS, holds_tests
from engine.model.limits import MAX_BYTES, MAX_FILES

_SPARE = 5
"""A folder may hold tests and unused files besides what the limits count, so a zip may hold this many times as much."""
_MAX_INDEX = 2_000_000
"""Bytes in a zip's list of its files."""
_MAX_DEPTH = 30
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_SETS_RULESET = re.compile(rb"""^\W*ruleset["']?\s*=""", re.IGNORECASE)

_unpacked: dict[tuple[Path, int, int], Path] = {}


class _IndexTooLargeError(Exception):
    pass


class _ZipReader(io.BufferedReader):
    """`ZipFile` reads its whole index in one call, and would then take seconds over a million names."""

    is_indexed = False

    def read(self, size: int | None = -1, /) -> bytes:
        if not self.is_indexed and (size or 0) > _MAX_INDEX:
            raise _IndexTooLargeError
        return super().read(size)


def unpack(archive: Path) -> Path:
    """The main file of the zip's scenario. Its folder lasts until the program ends."""
    try:
        status = archive.stat()
        version = (archive.absolute(), status.st_mtime_ns, status.st_size)
        if version not in _unpacked:
            with _ZipReader(io.FileIO(archive)) as file, ZipFile(file) as zipped:
                file.is_indexed = True
                _unpacked[version] = _extract(archive, zipped)
    except _IndexTooLargeError:
        raise refusal("too-many-files", archive, limit=MAX_FILES) from None
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
        raise refusal("bad-zip", archive) from None
    except OSError as error:
        raise refusal("unreadable", archive, reason=error.strerror or str(error)) from None
    return _unpacked[version]


def _extract(archive: Path, zipped: ZipFile) -> Path:
    entries = {path: entry for entry in zipped.infolist() if _is_wanted(path := _path_of(entry), entry)}
    if len(entries) > _SPARE * MAX_FILES:
        raise refusal("too-many-files", archive, limit=MAX_FILES)
    if sum(entry.file_size for entry in entries.values()) > _SPARE * MAX_BYTES:
        raise refusal("too-large", archive, limit=MAX_BYTES)
    contents = {path: _read(archive, zipped, entry) for path, entry in entries.items()}
    main = _main_file(archive, contents)
    own = {path.relative_to(main.parent): raw for path, raw in contents.items() if path.is_relative_to(main.parent)}
    for path in own:
        if ".." in path.parts or ":" in str(path) or len(path.parts) > _MAX_DEPTH:
            raise refusal("zip-outside", archive, value=str(path))
    folder = Path(tempfile.mkdtemp(prefix="bulkhead-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    ZIPS[folder] = archive
    for path, raw in own.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(raw)
    return folder / main.name


def _path_of(entry: ZipInfo) -> PurePosixPath:
    """Windows tools may write backslashes, and macOS writes UTF-8 without saying so."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    return PurePosixPath(name.replace("\\", "/").lstrip("/"))


def _is_wanted(path: PurePosixPath, entry: ZipInfo) -> bool:
    """Only TOML and test transcripts are unpacked. Links are not, nor are the extra files that macOS adds."""
    is_text = path.suffix.lower() == ".toml" or (path.suffix == ".txt" and path.parent.name == "transcripts")
    is_extra = "__MACOSX" in path.parts or path.name.startswith("._")
    is_folder = entry.filename.endswith(("/", "\\"))
    return is_text and not is_extra and not is_folder and not stat.S_ISLNK(entry.external_attr >> 16)


def _read(archive: Path, zipped: ZipFile, entry: ZipInfo) -> bytes:
    """Reads no more than the size that the zip declares. With other methods, `zipfile` cannot keep to that."""
    if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise refusal("unusual-zip", archive)
    with zipped.open(entry) as file:
        return file.read(entry.file_size + 1)


def _main_file(archive: Path, contents: dict[PurePosixPath, bytes]) -> PurePosixPath:
    """The least deep `scenario.toml`, or a file above it that names a rule set."""

    def rank(path: PurePosixPath) -> tuple[int, bool]:
        return len(path.parts), path.name.lower() != MAIN_FILE

    files = [path for path in contents if path.suffix.lower() == ".toml" and not holds_tests(path)]
    mains = [path for path in files if path.name.lower() == MAIN_FILE or _sets_ruleset(contents[path])]
    candidates = mains or (files if len(files) == 1 else [])
    if not candidates:
        raise refusal("no-scenario-in-zip", archive)
    least = min(map(rank, candidates))
    best = [path for path in candidates if rank(path) == least]
    if len(best) > 1:
        raise refusal("several-in-zip", archive, value=", ".join(map(str, best)))
    return best[0]


def _sets_ruleset(raw: bytes) -> bool:
    lines = raw[:20_000].replace(b"\x00", b"").splitlines()  # the zeros are those of UTF-16
    return any(_SETS_RULESET.match(line) for line in lines)
