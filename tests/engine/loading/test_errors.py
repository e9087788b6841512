"""Each error, with the place that it points at (between ⟦ and ⟧) and words that its message or hint must have."""

import json
import re
from pathlib import Path

import pytest

import engine
from engine.authoring.check.checker import WARNINGS
from engine.loading.diagnostics.faults import describe
from engine.rulesets.registry import RULESETS, rulebook
from engine.text.catalogues import catalogue
from tests.drafts import BODY, HEAD, HULK, LAUNCH, bulkhead, check, codes, pointed_at, save, trigger
from tests.engine.campaign.test_tools import MISTAKES as CAMPAIGN_MISTAKES
from tests.engine.loading.test_mechanisms import MISTAKES

ZONE = HULK + '[zones.bay]\nname = "bay"\n'
VARS = HULK + "[vars]\npower = false  # silence: variable-never-read\ncount = 0  # silence: variable-never-read\n"
THING = HULK + '[things.safe]\nname = "safe"\nzone = "hold"\n'
YEAR_ZERO = HULK.replace("2d20", "year-zero")
LOOP = """
[vars]
count = 0
[triggers.start]
on = "started"
repeat = "once"
do = [{ add = "count" }]
[triggers.⟦again⟧]
on = "changed"
var = "count"
repeat = "always"
do = [{ add = "count" }]
"""


def when(condition):
    return VARS + trigger(more=f'when = "{condition}"')


def table(id_, *draws):
    effects = ", ".join(f'{{ draw = "{other}" }}' for other in draws)
    return f"[tables.{id_}]\nrows = [{{ do = [{effects}] }}]\n"


ERRORS = [
    ("syntax", ZONE + "⟦=⟧ 3", "key = value"),
    ("code-fence", "⟦```toml⟧\n" + HULK, "Delete it"),
    ("curly-quotes", ZONE + "text = ⟦“⟧Dark.”", "word processor"),
    ("curly-quotes", ZONE + 'text = "Dark.⟦”⟧\n', "straight"),
    ("curly-quotes", when("visited(⟦‘⟧hold’)"), "straight"),
    ("decimal-comma", HULK + "[director]\nambient_chance = ⟦0,5⟧", "point"),
    ("decimal-comma", HULK + '[director]\nambient_chance = "⟦0,5⟧"', "point"),
    ("duplicate-key", ZONE + '⟦name⟧ = "again"\n', "already"),
    ("unclosed-text", ZONE + 'text = ⟦"⟧Dark.\ndeck = 2\n', "never closed"),
    ("unclosed-text", ZONE + 'text = ⟦"⟧""Dark.\n\ndeck = 2\n', "never closed"),
    ("backslash", ZONE + 'text = "C:⟦\\⟧ship"', "Double it"),
    ("control-character", ZONE + 'text = "a⟦\x1b⟧[31m"', "invisible"),
    ("unclosed-list", ZONE + 'features = ["dark" ⟦"⟧dim"]', "comma"),
    ("unclosed-table", ZONE + 'text = { en = "a" ⟦e⟧s = "b" }', "comma"),
    ("bad-header", HULK + "[zones.cargo ⟦b⟧ay]", "no spaces"),
    ("no-equals", ZONE + 'text⟦:⟧ "Dark."', "`=`"),
    ("bad-value", ZONE + "text = ⟦D⟧ark", "quotes"),
    ("trailing-text", ZONE + 'text = "It says "⟦k⟧eep out"."', "triple"),
    ("trailing-text", ZONE + 'text = ""⟦ñ⟧u. # """', "triple"),
    ("newer-format", HULK.replace("format = 1", "format = ⟦2⟧"), "newer Bulkhead"),
    ("unknown-word", HULK.replace('"2d20"', '"⟦yearzero⟧"'), "Did you mean `year-zero`?"),
    ("not-a-list-of-text", 'include = ⟦"more.toml"⟧\n' + HULK, 'include = ["…"]'),
    ("no-such-file", 'include = ["⟦more.toml⟧"]\n' + HULK, "no file `more.toml`"),
    ("include-outside", 'include = ["⟦../more.toml⟧"]\n' + HULK, "library"),
    ("no-such-library", 'libraries = ["⟦beasts⟧"]\n' + HULK, "libraries"),
    ("unknown-key", ZONE + '⟦txet⟧ = "Dark."', "Did you mean `text`?"),
    ("unknown-key", HULK + '[zones.bay]\n⟦nmae⟧ = "bay"', "Did you mean `name`?"),
    ("unknown-key", HULK + '[⟦zone⟧.bay]\nname = "bay"', "Did you mean `zones`?"),
    ("unknown-key", ZONE + '⟦smell⟧ = "oil"', "name, text, verbs, variants"),
    ("unknown-key", HULK + trigger('{ noise = "loud", ⟦zoen⟧ = "hold" }'), "Did you mean `zone`?"),
    ("unknown-key", ZONE + '⟦description⟧ = "Dark."', "Did you mean `text`?"),
    ("unknown-key", ZONE + '⟦exits⟧ = ["dock"]', "Did you mean `[[borders]]`?"),
    ("unknown-key", HULK + trigger().replace('repeat = "once"', "⟦once⟧ = true"), 'Did you mean `repeat = "once"`?'),
    ("unknown-key", HULK + trigger('{ end = "away", ⟦if⟧ = "true" }'), "Did you mean `when`?"),
    ("unknown-key", HULK.replace('kind = "door"', "⟦locked⟧ = true"), 'Did you mean `state = "locked"`?'),
    ("unknown-key", YEAR_ZERO + '[zones.bay]\nname = "bay"\nhazards.⟦water⟧ = true', "Did you mean `flooded`?"),
    ("unknown-word", YEAR_ZERO + '[crew.bo]\nname = "Bo"\nskills.⟦stealth⟧ = 1', "Did you mean `mobility`?"),
    ("unknown-effect", HULK + trigger('{ ⟦unlock⟧ = "hold" }'), 'Did you mean `door = ["…", "…"], to = "shut"`?'),
    ("unknown-effect", HULK + trigger('{ ⟦start_timer⟧ = "air" }'), "Did you mean `start`?"),
    ("unknown-effect", HULK + trigger("{ ⟦juggle⟧ = 3 }"), "say, set, add"),
    ("unknown-reference", ZONE + 'items = ["⟦crowbar⟧"]', "Did you mean `pry-bar`?"),
    ("unknown-reference", ZONE + 'items = ["⟦pistol⟧"]', "`sidearm`"),
    ("unknown-reference", ZONE + 'items = ["⟦axolotl⟧"]', "lists the library"),
    ("unknown-reference", THING.replace('zone = "hold"', 'zone = "⟦lifeboat⟧"'), "Did you mean `boat`?"),
    ("unknown-reference", YEAR_ZERO + '[crew.bo]\nname = "Bo"\ngear = ["⟦pistol⟧"]', "`service-pistol`"),
    ("unknown-parent", YEAR_ZERO + '[npcs.it]\nlike = "⟦gorgon⟧"', "stalker"),
    ("wrong-type", THING + 'contains = ⟦"knife"⟧', 'Write it as `["knife"]`'),
    ("wrong-type", THING + 'success = ⟦{ say = "Hm." }⟧', "Write it as `[{…}]`"),
    ("wrong-type", THING + "keypad.code = ⟦417⟧", 'Write it as `"417"`'),
    ("wrong-type", THING + 'check = ⟦"reason"⟧', "{ attribute = …, discipline = … }"),
    ("wrong-type", THING.replace("2d20", "year-zero") + 'check = ⟦"comtech"⟧', '{ skill = "comtech" }'),
    ("act-by-id", when("act == '⟦b⟧'") + '[acts.a]\ntitle = "A"\n[acts.b]\ntitle = "B"', "`act == 2`"),
    (
        "keypad-code",
        THING + 'keypad.code = "pin"\n[vars]\npin = ""\n' + trigger('{ pick = "pin", among = ["1", "⟦blue⟧"] }'),
        "digits",
    ),
    ("misplaced-key", HEAD + '[vars]\n⟦include⟧ = ["decks.toml"]', "above the first table"),
    ("misplaced-key", HEAD + '[zones.bay]\n⟦libraries⟧ = ["beasts"]', "above the first table"),
    ("misplaced-key", ZONE + '⟦intro⟧ = "Hello."', "above the first table"),
    ("missing-key", HULK + '[zones.⟦bay⟧]\ntext = "Dark."', "`bay` needs `name`"),
    ("unknown-word", ZONE + 'features = ["dim", "⟦drak⟧"]', "Did you mean `dark`?"),
    ("unknown-word", HULK + trigger(on="⟦enter⟧"), "Did you mean `entered`?"),
    ("wrong-type", ZONE + 'features = ⟦"dark"⟧', "a list in square brackets, and this is text"),
    ("wrong-type", ZONE + "deck = ⟦1.5⟧", "a whole number"),
    ("wrong-type", ZONE + "deck = ⟦true⟧", "this is true or false"),
    ("needless-quotes", ZONE + 'deck = "⟦2⟧"', "Remove the quotes"),
    ("needless-quotes", THING + 'quick = "⟦true⟧"', "Remove the quotes"),
    ("too-low", HULK + "[rules]\nzones_per_turn = ⟦0⟧", "at least 1, and is 0"),
    ("too-high", HULK + "[rules]\nzones_per_turn = ⟦11⟧", "at most 10, and is 11"),
    ("too-few", ZONE + '[[borders]]\nbetween = ⟦["bay"]⟧', "at least 2"),
    ("too-many", ZONE + '[[borders]]\nbetween = ⟦["bay", "dock", "hold"]⟧', "at most 2"),
    ("invalid-value", YEAR_ZERO + '[items.rock]\nname = "rock"\nweight = ⟦0.3⟧', "0.25"),
    ("superhuman", YEAR_ZERO + '[crew.⟦bo⟧]\nname = "Bo"\nattributes.strength = 6', "`strength` is above 5"),
    ("not-a-language", 'language = "⟦french⟧"\n' + HULK, '"pt-BR"'),
    ("not-text", ZONE + "text = ⟦3⟧", "in quotes"),
    ("unknown-language", ZONE + 'text = { en = "Dark.", ⟦french⟧ = "Noir." }', "en, es"),
    ("unknown-language", ZONE + 'text.en = "Dark."\ntext.⟦french⟧ = "Noir."', "en, es"),
    ("unknown-reference", THING.replace('zone = "hold"', 'zone = "⟦hodl⟧"'), "Did you mean `hold`?"),
    ("unknown-reference", ZONE + 'items = ["⟦sidarm⟧"]', "Did you mean `sidearm`?"),
    ("unknown-reference", when("visited('⟦hodl⟧')"), "Did you mean `hold`?"),
    ("not-an-effect", HULK + trigger('⟦"say"⟧'), "is a table"),
    ("unknown-effect", HULK + trigger('{ ⟦spwan⟧ = "lurker" }'), "Did you mean `spawn`?"),
    ("two-effects", HULK + trigger('{ say = "Go.", ⟦end⟧ = "away" }'), "own braces"),
    ("like-not-an-id", HULK + '[npcs.rat]\nlike = ⟦["lurker"]⟧', "one id"),
    ("unknown-parent", HULK + '[npcs.rat]\nlike = "⟦lurkr⟧"', "Did you mean `lurker`?"),
    ("like-cycle", HULK + '[npcs.a]\nlike = "b"\n[npcs.b]\nlike = ⟦"a"⟧', "a → b → a"),
    ("not-a-condition", HULK + trigger(more="when = ⟦3⟧"), "in quotes"),
    ("condition-syntax", when("⟦(power and⟧"), "brackets"),
    ("condition-equals", when("count ⟦=⟧ 3"), "`==`"),
    ("condition-symbol", when("power ⟦&&⟧ power"), "`and`"),
    ("condition-not-allowed", when("⟦count * 2⟧ > 3"), "It may use"),
    ("condition-not-allowed", when("⟦__import__('os').getpid()⟧ > 0"), "cannot hold"),
    ("condition-type", when("power and ⟦count⟧"), "a number, where true or false is needed"),
    ("condition-arguments", when("⟦visited⟧(hold)"), "visited('…')"),
    ("unknown-name", when("not ⟦powr⟧"), "Did you mean `power`?"),
    ("bad-scenario-id", HULK.replace('"hulk"', '"⟦../hulk⟧"'), "names its saves"),
    ("bad-id", HULK + '[items."⟦a:b⟧"]\nname = "x"', "cannot be an id"),
    ("shared-id", HULK + '[npcs.⟦ada⟧]\nlike = "lurker"', "both"),
    ("wrong-type", YEAR_ZERO + '[crew.bo]\nname = "Bo"\nattributes.strength = ⟦4.0⟧', "Write it as `4`"),
    ("wrong-type", THING + 'quick = ⟦"no"⟧', "Write it as `false`"),
    ("wrong-type", THING + "quick = ⟦1⟧", "Write it as `true`"),
    ("cannot-start", HULK + LOOP, "setting each other off: start, again"),
    ("cannot-start", HULK + LOOP + "when = \"difficulty == 'hard'\"", "cannot start"),
    ("reserved-name", HULK + "[vars]\n⟦turn⟧ = 0", "already means"),
    ("bad-variable-name", HULK + "[vars]\n⟦power-on⟧ = true", "underscores"),
    ("set-type", VARS + trigger('{ set = "power", to = ⟦1⟧ }'), "holds true or false"),
    ("add-type", VARS + trigger('{ add = "⟦power⟧" }'), "holds a number"),
    ("self-border", HULK + '[[borders]]\nbetween = ⟦["dock", "dock"]⟧', "itself"),
    ("duplicate-border", HULK + '[[borders]]\nbetween = ⟦["hold", "dock"]⟧', "already"),
    (
        "same-place",
        'silence = ["unreachable-zone"]\n' + ZONE + 'at = [1, 1]\n[zones.cay]\nname = "cay"\nat = ⟦[1, 1]⟧',
        "`bay` and `cay`",
    ),
    ("no-such-door", HULK + trigger('{ door = ⟦["hold", "boat"]⟧, to = "locked" }'), "no door"),
    ("no-such-door", HULK + '[circuits.c]\nname = "c"\ndoors = [⟦["hold", "boat"]⟧]', "no door"),
    ("no-such-lift", HULK + '[circuits.c]\nname = "c"\nlifts = [⟦["hold", "dock"]⟧]', "no lift"),
    ("not-a-turret", HULK + '[things.t]\nname = "t"\nzone = "dock"\ncontrols.turrets = ["⟦t⟧"]', "not a turret"),
    ("no-crew", HULK.replace('zone = "dock"', "").replace("[crew.", "[⟦crew⟧."), "a `zone`"),
    ("aimless-objective", HULK + '[objectives.⟦win⟧]\ntext = "Win."', "done_when"),
    ("two-targets", HULK + '[objectives.o]\ntext = "Go."\nreach = "boat"\n⟦get⟧ = "sidearm"', "one target"),
    ("no-such-role", HULK + trigger(more='⟦zone⟧ = "hold"'), "`turn-ended` does not supply a `zone`"),
    ("all-dead-wins", HULK + '[endings.all-dead]\noutcome = ⟦"win"⟧', "cannot be a win"),
    ("empty-placeholder", HULK + trigger('{ say = "Run, ⟦{who}⟧." }'), "`turn-ended` does not supply"),
    ("unknown-placeholder", VARS + trigger('{ say = "Only ⟦{cuont}⟧ left." }'), "Did you mean `{count}`?"),
    ("keypad-code", THING + 'keypad = { code = "⟦12a⟧" }', "digits"),
    ("draw-cycle", HULK + table("⟦a⟧", "b") + table("b", "a"), "a → b → a"),
    ("too-many-draws", HULK + table("⟦a⟧", *"b" * 101) + table("b"), "100"),
]
OF_WHOLE_FILES = {
    "no-such-scenario",
    "no-main-file",
    "not-main-file",
    "unreadable",
    "encoding",
    "not-plain-text",
    "no-ruleset",
}
TESTED_ELSEWHERE = {
    "test_tools": {"no-such-campaign", *(code for _, _, code in CAMPAIGN_MISTAKES)},
    "test_conversation": {"unknown-subject", "no-keyword"},
    "test_mechanisms": {code for code, _ in MISTAKES if code not in WARNINGS},
    "test_files": {*OF_WHOLE_FILES, "set-twice"},
    "test_limits": {"too-large", "too-many-files", "too-many-values", "too-many-zones", "too-many-actors"}
    | {
        "too-many-entries",
        "key-too-deep",
        "nested-too-deep",
        "like-too-deep",
        "condition-too-long",
        "condition-too-deep",
    },
    "test_zips": {"bad-zip", "unusual-zip", "zip-outside", "no-scenario-in-zip", "several-in-zip"},
    "test_languages": {"catalogue-syntax", "catalogue-unreadable", "catalogue-reference"},
    "test_dead_ends": {"unwinnable"},
    "test_scripts": {"bad-test-name", "needs-key"},
}


@pytest.mark.parametrize(("code", "marked", "words"), ERRORS, ids=[case[0] for case in ERRORS])
def test_an_error_points_at_its_cause_and_says_what_to_do(tmp_path, code, marked, words):
    diagnostic = pointed_at(tmp_path, marked)
    assert (diagnostic.code, diagnostic.severity) == (code, "error")
    assert words in f"{diagnostic.message('en')} {diagnostic.hint('en')}"


@pytest.mark.parametrize(
    "marked",
    [
        YEAR_ZERO + '[npcs.rat]\nname = "rat"\nhealth = ⟦"twelve"⟧',
        YEAR_ZERO + '[npcs.rat]\nname = "rat"\nhealth = ⟦4.5⟧',
        YEAR_ZERO + '[npcs.rat]\nname = "rat"\nhealth = ⟦inf⟧',
        HULK + '[director]\nambient_chance = ⟦"often"⟧',
        THING + 'quick = ⟦"never"⟧',
    ],
    ids=lambda marked: marked.rpartition("\n")[2],
)
def test_a_hint_makes_up_no_value(tmp_path, marked):
    assert pointed_at(tmp_path, marked).hint("en") is None


def test_no_error_is_without_a_case():
    messages = catalogue("en", *(rulebook(ruleset).locales for ruleset in RULESETS)).sources
    worded = {key.removeprefix("fault-") for key in messages if key.startswith("fault-")}
    fragments = set(re.findall(r"\{ fault-([\w-]+) \}", "".join(messages.values())))
    assert worded - fragments - set(WARNINGS) == {case[0] for case in ERRORS}.union(*TESTED_ELSEWHERE.values())
    source = "".join(file.read_text("utf-8") for file in Path(engine.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'\b(?:FaultError|Fault|fault|warning)\(\s*"([\w-]+)"', source)) <= worded


def test_a_diagnostic_shows_its_line_with_a_caret(tmp_path):
    file = save(tmp_path, HULK.replace('zone = "dock"', 'zone = "dcok"'))
    assert describe(check(file), "en").split("\n") == [
        f"{file}:24:9: error[unknown-reference]: There is no `dcok` in `[zones]`.",
        '  24 | zone = "dcok"',
        "     |         ^^^^",
        "     = Did you mean `dock`?",
    ]


def test_the_caret_stays_under_its_word_far_along_a_line(tmp_path):
    file = save(tmp_path, HULK + trigger(f'{{ say = "{"la " * 200}" }}, {{ end = "awya" }}'))
    source, carets = describe(check(file), "en").split("\n")[1:3]
    assert (source[carets.index("^") :][:4], carets.count("^")) == ("awya", 4)
    assert len(source) < 120


def test_control_characters_in_a_faulty_line_do_not_reach_the_terminal(tmp_path):
    shown = describe(check(save(tmp_path, ZONE + '"\\u001b[2J" = 1  # \u009b2J')), "en")
    assert "unknown-key" in shown
    assert not {"\x1b", "\x9b"} & set(shown)


def test_one_run_finds_faults_of_every_stage_in_the_order_of_the_file(tmp_path):
    text = ZONE + 'txet = "x"\n[npcs.rat]\nlike = "lurkr"\n[[borders]]\nbetween = ["dock", "dock"]\n'
    text += trigger('{ say = "{who}" }') + trigger(more='when = "powr"', id_="u")
    expected = ["unknown-key", "unknown-parent", "self-border", "empty-placeholder", "unknown-name"]
    assert codes(save(tmp_path, text)) == expected


def test_one_run_finds_a_syntax_error_in_each_table(tmp_path):
    text = HEAD + BODY.replace('"dock"\n', "dock\n", 1).replace('"lifeboat"', "“lifeboat”") + LAUNCH + "when"
    assert codes(save(tmp_path, text)) == ["bad-value", "curly-quotes", "no-equals"]


def test_a_fault_that_is_inherited_is_told_once_where_it_is_written(tmp_path):
    heirs = '[npcs.b]\nlike = "a"\n[npcs.c]\nlike = "b"\n'
    assert pointed_at(tmp_path, HULK + '[npcs.a]\nname = "rat"\nside = "⟦hostil⟧"\n' + heirs).code == "unknown-word"


def test_check_gives_programs_the_same_as_json(tmp_path):
    file = save(tmp_path, HULK.replace('zone = "dock"', 'zone = "dcok"'))
    result = bulkhead("check", file, "--json")
    told = {"message": "There is no `dcok` in `[zones]`.", "hint": "Did you mean `dock`?"}
    place = {"file": str(file), "line": 24, "column": 9}
    assert json.loads(result.stdout) == {
        "diagnostics": [{"code": "unknown-reference", "severity": "error", **place, **told}]
    }
    assert result.exit_code == 1


@pytest.mark.parametrize("command", ["play", "sim", "map"])
def test_other_commands_show_the_errors_that_check_does(tmp_path, command):
    file = save(tmp_path, HULK.replace('zone = "dock"', 'zone = "dcok"'))
    result = bulkhead(command, file)
    assert (result.exit_code, result.stderr.strip()) == (1, describe(check(file), "en"))


def test_the_caret_allows_for_wide_characters(tmp_path):
    file = save(tmp_path, HULK + trigger('{ say = "船船" }, { end = "awya" }'))
    source, carets = describe(check(file), "en").split("\n")[1:3]
    assert carets.index("^") == source.index("awya") + 2
