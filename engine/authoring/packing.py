"""`bulkhead pack`: puts a scenario, its tests and the libraries that it names into one zip."""

import io
import os
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from engine.authoring.testing.test_files import cases_of
from engine.core import BulkheadError
from engine.loading.file_names import PACKED_LIBRARIES, shown_path
from engine.loading.folders import find_scenario, home
from engine.loading.validating import Loaded, load_files

_SIGNATURE = b"Written by bulkhead pack"


def pack(source: str | Path) -> bytes:
    """The same files always give the same bytes. Raises `ScenarioError` if the scenario or its tests have errors."""
    main = find_scenario(source)
    packed = io.BytesIO()
    with ZipFile(packed, "w") as zipped:
        zipped.comment = _SIGNATURE
        for name, file in sorted(dict(_files(main, load_files(main))).items()):
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            zipped.writestr(entry, file.read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()


def is_pack(content: bytes) -> bool:
    try:
        with ZipFile(io.BytesIO(content)) as zipped:
            return zipped.comment == _SIGNATURE
    except (BadZipFile, ValueError, NotImplementedError):
        return False


def _files(main: Path, loaded: Loaded) -> Iterator[tuple[str, Path]]:
    """Each file with its name in the zip. Files that the scenario does not use, such as notes, stay behind."""
    folder = main.parent
    cases = cases_of(main, loaded.adventure)
    tests = [file for case in cases for file in (case.source.path, case.approved) if file and file.is_file()]
    for file in (*(source.path for source in loaded.draft.own), *tests):
        if file:
            if file in tests and not file.resolve().is_relative_to(folder.resolve()):
                raise BulkheadError("pack-outside", file=str(shown_path(file)))
            yield _name(file, folder), file
    for file in (source.path for source in loaded.draft.named_libraries):
        if file:
            libraries = folder / PACKED_LIBRARIES if folder / PACKED_LIBRARIES in file.parents else home() / "libraries"
            yield f"{PACKED_LIBRARIES}/{_name(file, libraries)}", file


def _name(file: Path, folder: Path) -> str:
    """An `include` that leaves the folder and comes back, or is absolute, would not work inside a zip."""
    name = Path(os.path.relpath(file, folder))
    if folder not in file.parents or os.path.normpath(file.relative_to(folder)) != str(name):
        raise BulkheadError("pack-outside", file=str(shown_path(file)))
    return name.as_posix()
