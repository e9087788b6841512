from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from engine.loading import listings, load
from engine.model.limits import MAX_BYTES, MAX_FILES
from tests.drafts import BODY, HEAD, HULK, LAUNCH, check, codes, save

MAIN = HEAD + 'include = ["parts/*.toml"]\n' + BODY


def zipped(archive, files, method=ZIP_DEFLATED):
    archive.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(archive, "w", method) as written:
        for name, content in files.items():
            written.writestr(name, content)
    return archive


@pytest.mark.parametrize(
    "files",
    [
        {"scenario.toml": MAIN, "parts/end.toml": LAUNCH},
        {"hulk/": "", "hulk/scenario.toml": MAIN, "hulk/parts/end.toml": LAUNCH, "readme.txt": "Enjoy."},
        {"hulk\\": "", "hulk\\Scenario.TOML": MAIN.encode("utf-16"), "hulk\\Parts\\end.toml": LAUNCH},
        {"./scenario.toml": MAIN, "./parts/end.toml": LAUNCH},
        {"../hulk/scenario.toml": MAIN, "../hulk/parts/end.toml": LAUNCH},
        {"/games/hulk/scenario.toml": MAIN, "/games/hulk/parts/end.toml": LAUNCH},
        {"h/scenario.toml": MAIN, "h/parts/end.toml": LAUNCH, "h/parts/._end.toml": "\0", "__MACOSX/h/x.toml": "\0"},
        {"hulk.toml": MAIN, "hulk.tests.toml": "[tests]", "parts/end.toml": LAUNCH},
        {"scenario.toml": MAIN, "parts/end.toml": LAUNCH, "old/scenario.toml": "[", "map.png": bytes(20_000_000)},
    ],
)
def test_a_zip_as_people_make_it_is_the_same_scenario_as_its_folder(files, tmp_path):
    save(tmp_path / "folder", MAIN)
    save(tmp_path / "folder", LAUNCH, "parts/end.toml")
    assert load(zipped(tmp_path / "hulk.zip", files)).document == load(tmp_path / "folder").document


def test_names_that_macos_wrote_in_utf_8_without_saying_so(tmp_path):
    archive = zipped(
        tmp_path / "hulk.zip", {"scenario.toml": HEAD + 'include = ["añ.toml"]' + BODY, "aXX.toml": LAUNCH}
    )
    archive.write_bytes(archive.read_bytes().replace(b"aXX.toml", "añ.toml".encode()))
    assert codes(archive) == []


def test_an_error_is_located_inside_the_zip(tmp_path):
    archive = zipped(tmp_path / "hulk.zip", {"h/scenario.toml": MAIN, "h/parts/end.toml": LAUNCH + "colour = 1"})
    (found,) = (one for one in check(archive) if one.severity == "error")
    assert (found.spot.file, found.spot.line) == (str(archive / "parts" / "end.toml"), 7)


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"notes.txt": "Hello."}, "no-scenario-in-zip"),
        ({"a/scenario.toml": HULK, "b/scenario.toml": HULK}, "several-in-zip"),
        ({"scenario.toml": HULK, "../beside.toml": ""}, "zip-outside"),
        ({"scenario.toml": HULK, "parts\\..\\..\\beside.toml": ""}, "zip-outside"),
        ({"scenario.toml": HEAD + 'include = ["../beside.toml"]' + BODY}, "include-outside"),
        ({"scenario.toml": HULK + "#" * MAX_BYTES}, "too-large"),
        ({"scenario.toml": HULK, "bomb.toml": bytes(6 * MAX_BYTES)}, "too-large"),
        ({"scenario.toml": MAIN} | {f"parts/{n}.toml": "" for n in range(MAX_FILES)}, "too-many-files"),
        ({"scenario.toml": HULK} | {f"{n:01000}.png": "" for n in range(2_000)}, "too-many-files"),
    ],
)
def test_what_is_refused(files, code, tmp_path):
    assert codes(zipped(tmp_path / "hulk.zip", files)) == [code]


def test_a_link_in_a_zip_is_not_followed(tmp_path):
    link = ZipInfo("parts/end.toml")
    link.external_attr = 0o120777 << 16
    archive = zipped(tmp_path / "hulk.zip", {"scenario.toml": MAIN, link: str(save(tmp_path, LAUNCH, "end.toml"))})
    assert codes(archive) == ["no-such-file"]


def test_a_damaged_or_unusual_zip_says_so(tmp_path):
    whole = zipped(tmp_path / "hulk.zip", {"scenario.toml": HULK}).read_bytes()
    assert codes(save(tmp_path, whole[:-30], "cut.zip")) == ["bad-zip"]
    assert codes(zipped(tmp_path / "odd.zip", {"scenario.toml": HULK}, ZIP_BZIP2)) == ["unusual-zip"]


def test_zips_in_the_users_folder_are_listed_and_played_by_name(home):
    archive = zipped(home / "scenarios" / "gift.zip", {"hulk/scenario.toml": HULK})
    save(home / "scenarios", "junk", "junk.zip")
    own = [(one.id, one.title["en"], one.ruleset, one.path) for one in listings() if not one.bundled]
    assert own == [("gift", "Hulk", "2d20", archive), ("junk", "junk", "", archive.with_name("junk.zip"))]
    assert load("gift").scenario.id == "hulk"
