"""Files as people save them, several files to a scenario, and libraries."""

import unicodedata
from pathlib import Path

import pytest

from engine.loading.loader import load, load_text, restore
from engine.loading.scenario_list import listings
from engine.loading.toml.syntax import parse
from tests.drafts import HULK, check, codes, pointed_at, save, trigger

ACCENTED = (
    HULK
    + """
[vars]
"energía" = false

[zones."camarón"]
name = "cámara frigorífica"
text = '''
Niños, «no» — ¿vale?
Cuesta 3 €.'''
features = ["dark"]

[[borders]]
between = ["hold", "camarón"]
opens_when = "not energía"

[things.panel]
name = "panel"
zone = "camarón"
check = { attribute = "reason", discipline = "engineering" }
success = [{ set = "energía", to = true }]
"""
)
SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "two-boms": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16-without-bom": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "decomposed-once": lambda text: text.replace("camarón", "camaro\u0301n", 1),
    "bare-accented-keys": lambda text: text.replace('."camarón"', ".camarón").replace('"energía" =', "energía ="),
    "no-break-spaces": lambda text: text.replace(" = ", "\u00a0=\u00a0"),
    "tabs": lambda text: text.replace(" = ", "\t=\t"),
    "dos-end-mark": lambda text: text + "\x1a",
    "no-last-newline": str.rstrip,
    "python-booleans": lambda text: text.replace("false", "False").replace("true", "TRUE"),
    "capital-keys": lambda text: text.replace("name =", "Name =").replace("[zones.", "[Zones.").replace("set", "SET"),
    "capital-keywords": lambda text: text.replace("dark", "Dark").replace("2d20", "2D20").replace("not ", "NOT "),
    "capital-references": lambda text: text.replace('zone = "camarón"', 'zone = "CAMARÓN"'),
    "full-width-keywords": lambda text: text.replace("dark", "ｄａｒｋ"),
    "mixed-line-ends": lambda text: text.replace("]\n", "]  \r\n"),
    "hyphenated-keys": lambda text: text.replace("opens_when", "opens-when"),
}


def essence(adventure):
    """The scenario but for its conditions, which are closures and so are never equal."""
    scenario = adventure.scenario
    borders = [(border.between, border.opens_when and border.opens_when.reads) for border in scenario.borders]
    return scenario.vars, scenario.zones, scenario.things, scenario.crew, scenario.triggers, borders


@pytest.mark.parametrize("way", SAVED)
def test_a_file_gives_the_same_scenario_however_it_is_saved(tmp_path, way):
    adventure = load(save(tmp_path, SAVED[way](ACCENTED)))
    assert adventure.scenario.zones["camarón"].text.by_language == {"": "Niños, «no» — ¿vale?\nCuesta 3 €."}
    assert essence(adventure) == essence(restore(adventure.document)) == essence(load_text(ACCENTED))


def test_only_a_value_is_taken_for_true_or_false():
    text = "TRUE = [True]\n[a . False]\nTrue.x = FALSE"
    assert parse(text)[0] == {"TRUE": [True], "a": {"False": {"True": {"x": False}}}}


@pytest.mark.parametrize("spelling", ["heavy_machinery", "Heavy Machinery", "HEAVY-MACHINERY"])
def test_a_skill_may_be_spelt_with_any_case_spaces_or_underscores(spelling):
    text = HULK.replace("2d20", "year-zero") + f'[crew.bo]\nname = "Bo"\nskills = {{ "{spelling}" = 2 }}\n'
    scenario = load_text(text + f'[things.a]\nname = "a"\nzone = "hold"\ncheck.skill = "{spelling}"').scenario
    assert (scenario.crew["bo"].skills, scenario.things["a"].check.skill) == ({"heavy-machinery": 2}, "heavy-machinery")


@pytest.mark.parametrize("way", ["bom", "crlf", "utf-16", "windows-1252", "decomposed"])
def test_lines_and_columns_are_those_that_the_editor_shows(tmp_path, way):
    text = HULK + '[things.a]\nname = "á"\nzone = "hold"\nsuccess = [{ say = "Ñandú" }, { end = "awya" }]'
    spot = check(save(tmp_path, SAVED[way](text)))[0].spot
    assert (spot.line, spot.column) == (text.count("\n") + 1, 40)


@pytest.mark.parametrize(
    ("saved", "code"),
    [
        ("# é\n".encode() + "# é\n".encode("cp1252") + HULK.encode(), "encoding"),
        (b"{\\rtf1\\ansi " + HULK.encode(), "not-plain-text"),
        (b"PK\x03\x04\x00\x00word/document.xml", "not-plain-text"),
        (b"", "no-ruleset"),
    ],
)
def test_a_file_that_is_no_scenario_is_refused_by_name(tmp_path, saved, code):
    file = save(tmp_path, saved)
    assert [(found.code, found.spot.file) for found in check(file)] == [(code, str(file))]


def test_a_file_that_cannot_be_read_says_why(tmp_path, monkeypatch):
    def deny(*_):
        raise PermissionError(13, "Permission denied")

    file = save(tmp_path, HULK)
    monkeypatch.setattr(Path, "open", deny)
    (found,) = check(file)
    monkeypatch.undo()
    assert (found.code, found.message("en")) == ("unreadable", "The file cannot be read: Permission denied.")


def test_a_scenario_is_found_by_file_folder_or_name(home):
    file = save(home / "scenarios" / "Estación", HULK)
    for source in (file, file.parent, "estacio\u0301n", file.parent.with_name("ESTACIO\u0301N")):
        assert load(source).scenario.id == "hulk"
    (found,) = check("estacoin")
    assert (found.code, found.hint("en")) == ("no-such-scenario", "Did you mean `Estación`?")
    assert codes(home) == ["no-main-file"]


def test_included_files_add_to_the_scenario(tmp_path):
    save(tmp_path, '[zones.bay]\nname = "bay"\n[[borders]]\nbetween = ["bay", "hold"]', "decks/Contests.TOML")
    save(tmp_path, '[zones.dock]\nname.es = "muelle"', "Espan\u0303ol.toml")
    save(tmp_path, "[tests]", "decks/lower.tests.toml")
    scenario = load(save(tmp_path, 'include = ["decks\\\\*.toml", "español.toml", "scenario.toml"]\n' + HULK)).scenario
    assert [border.id for border in scenario.borders] == ["dock/hold", "hold/boat", "bay/hold"]
    assert {language: form.text for language, form in scenario.zones["dock"].name.items()} == {
        "en": "dock",
        "es": "muelle",
    }


def test_a_fault_in_an_included_file_is_located_there(tmp_path):
    save(tmp_path, 'include = ["more.toml"]\n' + HULK)
    assert pointed_at(tmp_path, '[[borders]]\nbetween = ["dock", "⟦baot⟧"]', "more.toml").code == "unknown-reference"
    assert pointed_at(tmp_path, "[vars]\nx = ⟦n⟧o", "more.toml").code == "bad-value"


def test_two_files_may_not_set_one_key(tmp_path):
    main = save(tmp_path, 'include = ["more.toml", "other.toml"]\n' + HULK)
    save(tmp_path, '[zones.hold]\ntext = "Dark."', "other.toml")
    found = pointed_at(tmp_path, '[zones.dock]\n⟦name⟧ = "pier"', "more.toml")
    assert (found.code, found.message("en")) == ("set-twice", f"`zones.dock.name` is also set in {main}.")


@pytest.mark.parametrize("way", ["../other.toml", "../*.toml", "../missing.toml", "{}/other.toml", "link.toml", "l*"])
def test_an_include_reaches_nothing_outside_the_scenarios_folder(tmp_path, way):
    other = save(tmp_path, "[vars]\nprivate = not toml", "other.toml")
    file = save(tmp_path / "hulk", f'include = ["{way.format(tmp_path)}"]\n' + HULK)
    (tmp_path / "hulk" / "link.toml").symlink_to(other)
    assert codes(file) == ["include-outside"]


@pytest.mark.parametrize("name", ["loop.toml", "folder", "a\\u0000b", "x" * 5000, ""])
def test_an_include_that_is_no_file_is_refused(tmp_path, name):
    (tmp_path / "loop.toml").symlink_to("loop.toml")
    (tmp_path / "folder").mkdir()
    assert codes(save(tmp_path, f'include = ["{name}"]\n' + HULK)) == ["no-such-file"]


def test_scenarios_share_a_library_and_may_change_what_they_take(tmp_path, home):
    save(home / "libraries" / "my-beasts", '[npcs.rat]\nlike = "lurker"\nname = "rat"\ncunning = 0.25', "rats.toml")
    save(home / "libraries", '[npcs.rat]\ntenacity = 0.1\n[items.cheese]\nname = "cheese"', "house.toml")
    text = 'libraries = ["My Beasts", "house"]\n' + HULK + '[npcs.king]\nlike = "rat"\nzone = "hold"\ncunning = 1.0'
    file = save(tmp_path / "hulk", text)
    npcs = load(file).scenario.npcs
    assert (npcs["king"].cunning, npcs["rat"].cunning, npcs["king"].tenacity) == (1, 0.25, 0.1)
    assert npcs["king"].attributes == npcs["lurker"].attributes
    assert codes(file) == []


def test_a_library_is_named_and_is_not_a_path(tmp_path, home):
    save(home / "libraries", "", "beasts.toml")
    save(home, "", "other.toml")
    assert codes(save(tmp_path, 'libraries = ["../other"]\n' + HULK)) == ["no-such-library"]
    assert check(save(tmp_path, 'libraries = ["baests"]\n' + HULK))[0].hint("en") == "Did you mean `beasts`?"
    save(home / "libraries", 'include = ["../other.toml"]', "beasts.toml")
    assert codes(save(tmp_path, 'libraries = ["beasts"]\n' + HULK)) == ["include-outside"]


def test_like_merges_tables_and_replaces_lists_and_texts():
    parent = (
        '[npcs.a]\nname = { en = "rat", es = "rata" }\nattributes = { daring = 11, fitness = 7 }\nroute = ["dock"]\n'
    )
    heir = '[npcs.b]\nlike = "a"\nname.en = "king"\nattributes.fitness = 12\nroute = ["hold"]\n'
    king = load_text(HULK + parent + heir).scenario.npcs["b"]
    assert (list(king.name), king.attributes.daring, king.attributes.fitness, king.route) == (["en"], 11, 12, ("hold",))


def test_the_shelf_lists_the_languages_that_a_scenario_is_complete_in(home):
    both = HULK.replace('title = "Hulk"', 'title = { en = "Hulk", es = "Pecio" }')
    for name in ("dock", "cargo hold", "lifeboat"):
        both = both.replace(f'name = "{name}"', f'name = {{ en = "{name}", es = "x" }}')
    save(home / "scenarios", both, "both.toml")
    save(home / "scenarios", both + trigger(), "half.toml")
    save(home / "scenarios", both + '[crew.bo]\nname = "Bo"\nlines.quiet = ["Hm."]', "talk.toml")
    save(home / "scenarios", both.replace("Pecio", ""), "blank.toml")
    save(home / "scenarios", "= =", "wreck.toml")
    listed = {listing.id: listing.languages for listing in listings() if not listing.bundled}
    assert listed == {"blank": ("en",), "both": ("en", "es"), "half": ("en",), "talk": ("en",), "wreck": ()}


def test_names_of_files_and_languages_may_be_in_capitals(home):
    folder = home / "scenarios" / "hulk"
    save(folder, 'Language = "ES"\nInclude = ["en.toml"]\n' + HULK, "Scenario.TOML")
    save(folder, '[zones.dock]\nname.EN = "pier"', "EN.TOML")
    assert {language: form.text for language, form in load("hulk").scenario.zones["dock"].name.items()} == {
        "es": "dock",
        "en": "pier",
    }


@pytest.mark.parametrize("part", ["story.toml", "decks/upper.toml", "tests.toml"])
def test_a_part_given_for_the_whole_names_the_whole(tmp_path, part):
    main = save(tmp_path, HULK)
    (found,) = check(save(tmp_path, "", part))
    assert (found.code, found.hint("en")) == ("not-main-file", f"Use the scenario's main file, which is {main}.")


def test_what_is_lacking_is_traced_to_a_file_that_is_not_included(tmp_path):
    save(tmp_path, HULK.replace('zone = "dock"', 'zone = "dock"\ngear = ["pass"]'))
    save(tmp_path, '[items.pass]\nname = "pass"', "parts/story.toml")
    assert [found.hint("en") for found in check(tmp_path)] == [
        "It is in `parts/story.toml`, which `include` leaves out."
    ]


def test_an_id_of_the_wrong_kind_is_traced_to_its_table_unless_it_looks_like_a_typo(tmp_path):
    text = HULK + '[objectives.go]\ntext = "Go."\nuse = "hold"\n'
    assert check(save(tmp_path, text))[0].hint("en").startswith("`hold` is in `[zones]`")
    text += '[things.holds]\nname = "holds"\nzone = "dock"\nlabel = "Climb"'
    assert check(save(tmp_path, text))[0].hint("en") == "Did you mean `holds`?"


def test_a_mistyped_folder_is_guessed(tmp_path):
    save(tmp_path, 'include = ["deck/*.toml"]\n' + HULK, "brine/scenario.toml")
    save(tmp_path, "", "brine/decks/upper.toml")
    assert check(tmp_path / "brine")[0].hint("en") == "Did you mean `decks/*.toml`?"
    assert check(tmp_path / "brin")[0].hint("en") == f"Did you mean `{tmp_path / 'brine'}`?"


def test_check_reads_the_tests_too_and_tells_each_fault_once(tmp_path):
    save(tmp_path, HULK)
    save(tmp_path, '[tests.a]\nsteps = [{ ending = "win" }]', "tests.toml")
    assert codes(tmp_path) == ["unknown-reference"]
