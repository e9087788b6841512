"""Each warning with the place that it points at, and a near miss: the least change that must make it go away."""

import re

import pytest

from engine.authoring.check import reachability
from engine.authoring.check.checker import WARNINGS
from tests.drafts import BODY, CHECK, HEAD, HULK, bulkhead, check, codes, pointed_at, save, trigger
from tests.engine.loading.test_mechanisms import MISTAKES

BAY = '[zones.bay]\nname = "bay"\n[[borders]]\nbetween = ["hold", "bay"]\n'
STRAY = BAY.replace("zones.bay", "zones.⟦bay⟧")
MEANT = 'silence = ["dead-end"]\n'
KEY = '[items.key]\nname = "key"\n'
LOCK = 'kind = "door"\nstate = "locked"\nkey = ⟦"key"⟧\n'
SAFE = '[things.safe]\nname = "safe"\nzone = "hold"\n'
RAT = '[npcs.rat]\nlike = "lurker"\n'
NOTE = '[logs.note]\nthing = "safe"\ntitle = "Note"\ntext = "12."\n'
DIAL = "[vars]\ndial = 0\n" + trigger('{ set = "dial", to = 2 }', id_="turns-it")
RAISE = '{ set = "up", to = true, when = "not up" }'
GAMBLE = HEAD + BODY + SAFE + f'⟦check⟧ = {CHECK}\nsuccess = [{{ end = "away" }}]\n'
READ_TO_WIN = HEAD + BODY + SAFE + f"⟦check⟧ = {CHECK}\n" + NOTE + "when = \"used('safe')\"\n"
READ_TO_WIN += '[objectives.o]\ntext = "Read it."\nread = "note"\n'
READ_TO_WIN += trigger('{ end = "away" }', "objective-done", 'objective = "o"')
SPANISH = HULK.replace('title = "Hulk"', 'title = { en = "Hulk", es = "Pecio" }')
SPANISH = SPANISH.replace('name = "dock"', 'name = { en = "dock", es = "muelle" }')
SPANISH = SPANISH.replace('name = "lifeboat"', 'name = { en = "lifeboat", es = "bote" }')
TESTED_ELSEWHERE = {
    "test_dead_ends": {"dead-end", "win-needs-hostile"},
    "test_mechanisms": {code for code, _ in MISTAKES if code in WARNINGS},
    "test_languages": {"no-catalogue", "missing-messages", "unknown-message"},
    "test_recasting": {"names-replaceable"},
}


def silent(**terms):
    return trigger(id_="⟦t⟧", **terms)


CASES = [
    ("unreachable-zone", HULK + STRAY + 'kind = "wall"', "no border", ('"wall"', '"duct"')),
    (
        "unreachable-zone",
        MEANT + HULK + STRAY + 'kind = "wall"\n' + trigger(),
        "`move`",
        ('say = "Hm."', 'move = "bay"'),
    ),
    ("unreachable-zone", HULK + DIAL + STRAY + 'opens_when = "dial == 3"', "`dial == 3`", ("== 3", "== 2")),
    (
        "unreachable-zone",
        HULK + KEY + STRAY.replace('"bay"\n[', '"bay"\nitems = ["key"]\n[') + "opens_when = \"has('key')\"",
        "can never hold",
        ('zone = "dock"', 'zone = "dock"\ngear = ["key"]'),
    ),
    (
        "key-behind-door",
        HULK + KEY + BAY.replace('"bay"\n[', '"bay"\nstashed = ["key"]\n[') + LOCK,
        "another way round",
        ("[items.key]", '[[borders]]\nbetween = ["dock", "bay"]\nkind = "duct"\n[items.key]'),
    ),
    ("key-nowhere", HULK + KEY + SAFE + BAY + LOCK, "nowhere", ('"safe"\n', '"safe"\ncontains = ["key"]\n')),
    (
        "unusable-thing",
        HULK + KEY + RAT + 'zone = "boat"\n' + SAFE.replace("s.safe", "s.⟦safe⟧") + 'label = "Open it"\nneeds = "key"',
        "the item `key`",
        ('"lurker"', '"lurker"\ngear = ["key"]'),
    ),
    (
        "unreachable-topic",
        HULK + RAT + '[topics.⟦hello⟧]\nnpc = "rat"\nlabel = "Hello"\n' + trigger(),
        "`rat` never comes onto the map",
        ('say = "Hm."', 'spawn = "rat", zone = "hold"'),
    ),
    (
        "unreadable-log",
        HULK + SAFE + '[logs.⟦note⟧]\nthing = "safe"\ntitle = "Note"\ntext = "Run."\nwhen = "used(\'safe\')"',
        "can never hold",
        ('name = "safe"', 'name = "safe"\nlabel = "Open it"'),
    ),
    ("trigger-never-fires", HULK + DIAL + silent(more='when = "dial > 2"'), "dial > 2", ("> 2", ">= 2")),
    (
        "trigger-never-fires",
        HULK + DIAL + silent(more='when = "dial > 99"'),
        "dial > 99",
        ('set = "dial", to = 2', 'add = "dial"'),
    ),
    ("trigger-never-fires", HULK + silent(more='when = "turn > 5 and turn < 6"'), "never hold", ("< 6", "< 7")),
    ("trigger-never-fires", HULK + silent(more="when = \"difficulty == 'hrad'\""), "hrad", ("hrad", "hard")),
    ("trigger-never-fires", HULK + silent(more="when = \"fired('t')\""), "never hold", ('"fired', '"not fired')),
    (
        "trigger-never-fires",
        HULK + SAFE + silent(on="examined", more='thing = "safe"'),
        "has no `text`",
        ('name = "safe"', 'name = "safe"\ntext = "Steel."'),
    ),
    (
        "impossible-objective",
        HULK + SAFE + '[objectives.⟦o⟧]\ntext = "Open it."\nuse = "safe"',
        "cannot be used",
        ('name = "safe"', 'name = "safe"\nlabel = "Open it"'),
    ),
    (
        "unreachable-act",
        HULK + '[acts.one]\ntitle = "One"\n[acts.⟦two⟧]\ntitle = "Two"\n' + trigger(),
        "no `act` effect",
        ('say = "Hm."', 'act = "two"'),
    ),
    (
        "timer-never-starts",
        HULK + "[timers.⟦air⟧]\nturns = 3\ndo = []",
        "`start`",
        ("do = []", "do = []\nrunning = true"),
    ),
    (
        "table-never-drawn",
        HULK + "[tables.⟦creaks⟧]\nrows = []\n[director]\n",
        "`draw`",
        ("[director]", '[director]\nambient = "creaks"'),
    ),
    (
        "unreachable-ending",
        HULK + '[endings.⟦late⟧]\noutcome = "loss"\n' + trigger(),
        "no `end` effect",
        ('say = "Hm."', 'end = "late"'),
    ),
    (
        "impossible-target",
        HULK + SAFE + '[objectives.o]\ntext = "Open it."\nuse = ⟦"safe"⟧\ndone_when = "turn > 3"',
        "cannot be used",
        ('name = "safe"', 'name = "safe"\nlabel = "Open it"'),
    ),
    (
        "code-never-known",
        HULK + SAFE + 'keypad = { code = "12", known_when = ⟦"read(\'note\')"⟧ }\n' + NOTE + "when = \"used('safe')\"",
        "this side of the keypad",
        ("used('safe')", "visited('boat')"),
    ),
    (
        "never-on-map",
        HULK + RAT + 'name = "rat"\n' + trigger('{ alert = "⟦rat⟧" }'),
        "`spawn`",
        ("{ alert", '{ spawn = "rat", zone = "hold" }, { alert'),
    ),
    ("never-on-map", HULK + trigger('{ fight = "⟦lurker⟧" }'), "`spawn`", ("fight", 'zone = "hold", spawn')),
    ("never-on-map", HULK + RAT.replace("rat", "⟦rat⟧"), "`spawn`", ("like", 'zone = "hold"\nlike')),
    ("never-on-map", HULK + '[crew.⟦bo⟧]\nname = "Bo"', "a `zone`", ("[crew.ada]", '[crew.ada]\nlike = "bo"')),
    (
        "effect-after-end",
        HULK + trigger('{ end = "away" }, ⟦{ say = "Hm." }⟧'),
        "ended with `away`",
        ('"away" },', '"away", when = "turn > 3" },'),
    ),
    (
        "set-overwritten",
        HULK + "[vars]\nup = false\n" + trigger(f'{RAISE}, {{ set = "up", to = false, when = ⟦"up"⟧ }}'),
        "just given `up`",
        ('when = "up"', 'when = "up and turn > 3"'),
    ),
    ("blank-name", HULK.replace('"cargo hold"', '⟦" "⟧'), "nothing to call it", ('" "', '"hold"')),
    ("name-has-article", HULK.replace('"cargo hold"', '"⟦The⟧ cargo hold"'), '"cargo hold"', ("cargo hold", "Pit")),
    ("win-hangs-on-roll", GAMBLE, "at `safe`", ('"engineering"', '"engineering", at_cost = true')),
    ("win-hangs-on-roll", READ_TO_WIN, "at `safe`", ("used('safe')", "visited('boat')")),
    ("no-win", HULK.replace('"win"', '"loss"').replace("[endings", "[⟦endings⟧"), "loss", ('"loss"', '"mixed"')),
    ("win-hangs-on-roll", GAMBLE, "at `safe`", ("success", "retry = true\nsuccess")),
    ("win-hangs-on-roll", GAMBLE, "at `safe`", ("success", 'failure = [{ end = "away" }]\nsuccess')),
    ("win-hangs-on-roll", GAMBLE, "at `safe`", ("[things.safe]", trigger('{ end = "away" }') + "[things.safe]")),
    (
        "variable-never-set",
        HULK + "[vars]\n⟦calm⟧ = true\n" + trigger(more='when = "calm"'),
        "nothing ever changes it",
        ('say = "Hm."', 'set = "calm", to = false'),
    ),
    ("variable-never-read", HULK + "[vars]\n⟦code⟧ = 0\n" + trigger(), "reads", ("Hm.", "It is {code}.")),
    ("unfilled-placeholder", 'intro = "Wake, ⟦{who}⟧."\n' + HULK, "as written", ("{who}", "{sleeper}")),
    ("not-a-door", HULK + BAY + 'state = ⟦"locked"⟧', "`open`", ("state", 'kind = "hatch"\nstate')),
    (
        "cannot-fail",
        HULK + SAFE + '⟦failure⟧ = [{ say = "No." }]',
        "no `check`",
        ("failure", f"check = {CHECK}\nfailure"),
    ),
    ("circuit-runs-nothing", HULK + '[circuits.⟦c⟧]\nname = "c"', "Nothing hangs", ('"c"', '"c"\nlights = "all"')),
    (
        "circuit-never-on",
        HULK + '[circuits.⟦c⟧]\nname = "c"\nlights = "all"\non = false',
        "starts off",
        ("on = false", ""),
    ),
    (
        "circuit-runs-its-switch",
        HULK + '[things.t]\nname = "t"\nzone = "dock"\ncontrols.circuits = "c"\n'
        '[circuits.c]\nname = "c"\nthings = ⟦["t"]⟧',
        "nothing can switch it on",
        ('things = ["t"]', 'lights = "all"'),
    ),
    (
        "habit-never-learnt",
        HULK + '[habits.⟦sulks⟧]\ntaught_by = "trap"\nsign = "It sulks."\n' + RAT + 'zone = "boat"',
        "`habits` of an NPC",
        ('"lurker"', '"lurker"\nhabits = ["sulks"]'),
    ),
    (
        "undeclared-language",
        'intro = "El faro de la costa se apagó, y la farera no está en su puesto."\n'
        + HULK.replace('"Hulk"', '⟦"Hulk"⟧'),
        '`language = "es"`',
        ("format = 1", 'format = 1\nlanguage = "es"'),
    ),
    (
        "patrol-without-route",
        HULK + RAT + 'zone = "hold"\nbehaviour = ⟦"patrol"⟧',
        "`route`",
        ("behaviour", 'route = ["boat"]\nbehaviour'),
    ),
    ("unknown-event", HULK + '[tips.a]\ntext = "Run."\nafter = "⟦sightde⟧"', "`sighted`?", ("sightde", "sighted")),
    ("unknown-verb", HULK + '[tips.a]\ntext = "Look."\noffered = "⟦serach⟧"', "`search`?", ("serach", "search")),
    (
        "missing-translation",
        SPANISH.replace('name = "cargo hold"', '⟦name⟧ = "cargo hold"'),
        "not given in Spanish",
        ('"cargo hold"', '"Hold Nine"'),
    ),
    (
        "missing-translation",
        SPANISH.replace('"cargo hold"', '"Hold Nine"\n⟦text⟧ = { en = "Crates.", es = "" }'),
        "not given in Spanish",
        ('es = ""', 'es = "Cajas."'),
    ),
    (
        "partial-translation",
        HULK.replace('title = "Hulk"', '⟦title⟧ = "Hulk"').replace('"lifeboat"', '{ en = "boat", es = "bote" }'),
        "3 of 4",
        (', es = "bote"', ""),
    ),
    ("unknown-warning", 'silence = ["⟦no-wni⟧"]\n' + HULK, "Did you mean `no-win`?", ("no-wni", "no-win")),
]


@pytest.mark.parametrize(("code", "marked", "words", "mend"), CASES, ids=[case[0] for case in CASES])
def test_a_warning_and_its_near_miss(tmp_path, code, marked, words, mend):
    found = pointed_at(tmp_path, marked)
    assert (found.code, found.severity) == (code, "warning")
    assert words in f"{found.message('en')} {found.hint('en')}"
    assert codes(save(tmp_path, marked.replace("⟦", "").replace("⟧", "").replace(*mend))) == []


def test_a_quotation_in_spanish_does_not_make_a_scenario_spanish(tmp_path):
    note = "El faro de la costa se apagó, y la farera no está en su puesto."
    assert codes(save(tmp_path, f'intro = "There is a note on the door of the dock: {note}"\n{HULK}')) == []


def test_no_warning_is_without_a_case():
    assert {case[0] for case in CASES}.union(*TESTED_ELSEWHERE.values()) == set(WARNINGS)


def test_two_keys_locked_behind_each_others_doors(tmp_path):
    text = HULK
    for room, holds, needs in (("red", "b", "a"), ("blue", "a", "b")):
        text += f'[items.{holds}]\nname = "key"\n[zones.{room}]\nname = "room"\nitems = ["{holds}"]\n'
        text += f'[[borders]]\nbetween = ["hold", "{room}"]\nkind = "door"\nstate = "locked"\nkey = "{needs}"\n'
    found = check(save(tmp_path, text))
    assert [one.code for one in found] == ["key-behind-door"] * 2
    circle = "the item `a`, which needs the zone `blue`, which needs the item `b`, which needs the zone `red`, which"
    assert f"That is a circle: {circle} needs the item `a`." in found[0].message("en")
    sealed = re.sub(r'state = "locked"\nkey = "(.)"', r"""opens_when = "has('\1')" """, text)
    messages = [one.message("en") for one in check(save(tmp_path, sealed))]
    assert ["which needs the item `a`, which needs the zone `blue`" in message for message in messages] == [True] * 2


def test_either_of_two_rolls_will_do_but_both_of_two_will_not(tmp_path):
    things = "".join(f'[things.{id_}]\nname = "x"\nzone = "hold"\ncheck = {CHECK}\n' for id_ in "ab")
    text = HEAD + BODY + things + trigger('{ end = "away" }', more="when = \"used('a') or used('b')\"")
    assert codes(save(tmp_path, text)) == []
    assert codes(save(tmp_path, text.replace(" or ", " and "))) == ["win-hangs-on-roll"] * 2


def test_a_creatures_attack_has_placeholders_of_its_own(tmp_path):
    text = HULK.replace("2d20", "year-zero") + '[attacks.nip]\ntext = "{who} nips {target}."'
    assert codes(save(tmp_path, text)) == []


IDLE = HULK + "[vars]\na = 0\nb = 0\n"


@pytest.mark.parametrize(
    ("text", "flags", "left"),
    [
        (IDLE, [], 2),
        ('silence = ["variable-never-read"]\n' + IDLE, [], 0),
        ('silence = ["Variable_never_read"]\n' + IDLE, [], 0),
        (IDLE, ["--silence", "variable-never-read"], 0),
        (IDLE, ["--silence", "no-win"], 2),
        (IDLE.replace("a = 0", "a = 0  # silence: no-win, variable-never-read"), [], 1),
        (IDLE.replace("a = 0", "a = 0  # silence: variable-never-read (for the sequel)"), [], 1),
        (IDLE.replace("a = 0", "a = 0  # silence: no-win"), [], 2),
    ],
)
def test_silencing(tmp_path, text, flags, left):
    result = bulkhead("check", save(tmp_path, text), *flags)
    assert (result.exit_code, result.stdout.count("warning[")) == (0, left)


def test_an_error_cannot_be_silenced(tmp_path):
    text = 'silence = ["unknown-key"]\n' + HULK + "smell = 1  # silence: unknown-key"
    assert codes(save(tmp_path, text)) == ["unknown-key", "unknown-warning"]


@pytest.mark.parametrize(
    "condition", ["who == chosen and not visited('hold')", "who != ''", "turn >= limit", "limit < turn and turn < 99"]
)
def test_a_fact_may_be_compared_with_a_variable(tmp_path, condition):
    text = HULK + '[vars]\nchosen = ""\nlimit = 50\n' + trigger(on="entered", more=f'when = "{condition}"')
    effects = '{ pick = "chosen", among = ["ada"] }, { set = "limit", to = 60 }, { say = "{chosen} {limit}" }'
    assert codes(save(tmp_path, text + trigger(effects, id_="u"))) == []


def test_reasoning_that_would_take_too_long_errs_on_the_side_of_hope(tmp_path, monkeypatch):
    file = save(tmp_path, HULK + "".join(trigger(more='when = "turn > 5 and turn < 6"', id_=id_) for id_ in "abc"))
    assert codes(file) == ["trigger-never-fires"] * 3
    monkeypatch.setattr(reachability, "_MAX_WORK", 700)
    assert codes(file) == ["trigger-never-fires"]


def test_warnings_of_sound_entries_come_with_the_errors_of_others(tmp_path):
    text = HULK.replace('kind = "door"', 'kind = "dor"') + BAY + 'state = "locked"\n' + RAT.replace("lurker", "lurkr")
    text += 'name = "rat"\nzone = "hold"\nbehaviour = "patrol"\n'  # its parent may have had the route
    text += SAFE + 'chek = 1\nfailure = [{ say = "No." }]\n[vars]\nunread = 0\n'
    found = check(save(tmp_path, text))
    assert [one.code for one in found] == [
        "unknown-word",
        "unknown-parent",
        "unknown-key",
        "not-a-door",
        "variable-never-read",
    ]
    assert found[-2].spot.source == 'state = "locked"'
    assert "not-a-door" not in bulkhead("check", tmp_path, "--silence", "not-a-door").stdout


@pytest.mark.parametrize(
    ("slip", "error"),
    [
        (('["dock", "hold"]', '["dock", "hodl"]'), "unknown-reference"),
        (('{ end = "away" }', '{ edn = "away" }'), "unknown-effect"),
        (('name = "cargo hold"', 'nmae = "cargo hold"'), "unknown-key"),
        (('on = "entered"', 'on = "enterd"'), "unknown-word"),
        (('outcome = "win"', 'outcome = "won"'), "unknown-word"),
    ],
)
def test_an_error_hides_no_unreachable_zone_and_causes_no_warning(tmp_path, slip, error):
    assert codes(save(tmp_path, HULK.replace(*slip) + '[zones.bay]\nname = "bay"\n')) == [error, "unreachable-zone"]


def test_the_summary_says_when_errors_keep_more_from_being_found(tmp_path):
    save(tmp_path, "[tests.a]\nstep = 1", "tests.toml")
    texts = (HULK + "= 1", HULK + "smell = 1", HULK)
    printed = [bulkhead("check", save(tmp_path, text)).stdout for text in texts]
    assert [("One error" in one, "More may follow" in one) for one in printed] == [(True, True)] * 2 + [(True, False)]
