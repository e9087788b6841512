"""Each kind of dead end with the deeds that lead to it, and the least change that must make it go away."""

import json

import pytest

from engine.authoring.check.checker import check_scenario
from engine.authoring.check.dead_ends.budget import DEFAULT_STEPS
from engine.authoring.check.dead_ends.findings import find_dead_ends
from engine.authoring.generator import generate
from engine.loading import listings
from engine.loading.loader import load_text
from engine.loading.validation.introspection import Parts
from engine.rulesets.registry import RULESETS
from tests.drafts import BODY, CHECK, HEAD, bulkhead, check, codes, pointed_at, save, trigger

SHIP = HEAD + BODY
WIN = '{ end = "away" }'
FUSE = '[items.fuse]\nname = "fuse"\n'
STORE = '[zones.store]\nname = "store"\nitems = ["fuse"]\n[[borders]]\nbetween = ["dock", "store"]\n'
PIT = '[zones.pit]\nname = "pit"\n'
CLERK = '[npcs.clerk]\nlike = "sentry"\nzone = "hold"\nside = "neutral"\n'
CODE = '[topics.code]\nnpc = "clerk"\nlabel = "The code"\n'
ACTS = '[acts.one]\ntitle = "One"\n[acts.two]\ntitle = "Two"\n'


def thing(id_, do, more="", zone="hold"):
    return f'[things.{id_}]\nname = "thing"\nzone = "{zone}"\nsuccess = [{do}]\n{more}\n'


def lever(when, zone="boat"):
    return thing("lever", WIN, f'when = "{when}"', zone)


SOCKET = FUSE + STORE + thing("socket", WIN, 'needs = "fuse"', "boat")
WASTED = SHIP + SOCKET + thing("⟦radio⟧", '{ take = "fuse" }', 'needs = "fuse"')
DROP = SHIP + FUSE + STORE + PIT + lever("has('fuse')", "pit") + thing("⟦chute⟧", '{ move = "pit" }')
SEAL = "[vars]\nshut = false\n" + PIT + '[[borders]]\nbetween = ["hold", "pit"]\nopens_when = "not shut"\n'
SHUT = '{ set = "shut", to = true }'
VALVES = "[vars]\nvalves = 0\n" + "".join(thing(id_, '{ add = "valves" }') for id_ in "ab")

CASES = {
    "a key item used up": (WASTED, "take `fuse` in `store`; use `radio`", "use `socket`", ('{ take = "fuse" }', "")),
    "both copies used up": (
        WASTED.replace('["fuse"]', '["fuse", "fuse"]') + 'repeat = "always"',
        "take `fuse` in `store`; use `radio`; take `fuse` in `store`; use `radio`",
        "use `socket`",
        ('"always"', '"once"'),
    ),
    "a one-way drop": (DROP, "use `chute`", "take `fuse` in `store`", ('"pit" }]', '"pit" }]\nneeds = "fuse"')),
    "a drop with a way back": (
        DROP + 'repeat = "always"',
        "use `chute`",
        "take `fuse`",
        ("[things.lever]", thing("ladder", '{ move = "hold" }', 'repeat = "always"', "pit") + "[things.lever]"),
    ),
    "a door that seals behind the crew": (
        SHIP + FUSE + STORE + SEAL + lever("has('fuse')", "pit") + trigger(SHUT, "entered", 'zone = "pit"', "⟦t⟧"),
        "go from `hold` to `pit`",
        "take `fuse`",
        ('repeat = "once"', 'repeat = "once"\nwhen = "has(\'fuse\')"'),
    ),
    "a timer that seals the way": (
        SHIP + SEAL + lever("true", "pit") + f"[timers.⟦air⟧]\nturns = 9\nrunning = true\ndo = [{SHUT}]\n",
        "the timer `air` runs out",
        "use `lever`",
        (SHUT, SHUT + ', { end = "all-dead" }'),
    ),
    "a friend made hostile": (
        SHIP + CLERK + CODE + lever("asked('code')") + thing("⟦till⟧", '{ alert = "clerk" }'),
        "use `till`",
        "raise the topic `code`",
        ("[things.till]", "[things.till]\nwhen = \"asked('code')\""),
    ),
    "someone who leaves with the key": (
        SHIP + FUSE + CLERK + 'gear = ["fuse"]\n' + lever("has('fuse')") + thing("⟦bell⟧", '{ remove = "clerk" }'),
        "use `bell`",
        "`clerk`",
        ('{ remove = "clerk" }', '{ remove = "clerk" }, { place = "fuse" }'),
    ),
    "a deed that belongs to an earlier Act": (
        SHIP
        + ACTS
        + thing("pump", "", 'label = "Pump"\nwhen = "act == 1"')
        + lever("used('pump') and act == 2")
        + thing("⟦alarm⟧", '{ act = "two" }'),
        "use `alarm`",
        "use `pump`",
        ("act == 1", "act >= 1"),
    ),
    "a switch that works once, used too soon": (
        SHIP + FUSE + STORE + thing("⟦starter⟧", "{ end = 'away', when = \"has('fuse')\" }"),
        "use `starter`",
        "",
        ("[things.starter]", '[things.starter]\nrepeat = "always"'),
    ),
    "a failure that breaks the tool": (
        SHIP + SOCKET + f'check = {CHECK}\nretry = true\n⟦failure⟧ = [{{ take = "fuse" }}]\n',
        "take `fuse` in `store`; fail at `socket`",
        "use `socket`",
        ('{ take = "fuse" }', '{ take = "fuse" }, { place = "fuse" }'),
    ),
    "one of three valves left above": (
        SHIP
        + PIT
        + VALVES
        + thing("c", '{ add = "valves" }', zone="pit")
        + lever("valves == 3", "pit")
        + thing("⟦chute⟧", '{ move = "pit" }'),
        "use `chute`",
        "",
        ("[things.chute]", '[things.chute]\nwhen = "valves >= 2"'),
    ),
    "two ways, each lost in turn": (
        SHIP
        + SOCKET
        + SEAL
        + lever("true", "pit")
        + thing("radio", '{ take = "fuse" }', 'needs = "fuse"\nwhen = "not shut"')
        + thing("⟦wheel⟧", SHUT),
        "take `fuse` in `store`; use `radio`; use `wheel`",
        "use `lever`",
        ('{ take = "fuse" }', '{ say = "Static." }'),
    ),
    "a response of scenery": (
        SHIP + SOCKET + '[zones.hold.scenery.drain.verbs.⟦flush⟧]\ndo = [{ take = "fuse" }]\n',
        "take `fuse` in `store`; type `flush drain`",
        "use `socket`",
        ('take = "fuse"', 'say = "Gone."'),
    ),
    "a use that consumes the key item": (
        SHIP + SOCKET + '[uses.⟦jam⟧]\nitem = "fuse"\nconsumes = true\n',
        "take `fuse` in `store`; do the use `jam`",
        "use `socket`",
        ("consumes = true", "consumes = false"),
    ),
    "a recipe that takes it apart": (
        SHIP + SOCKET + '[items.wire]\nname = "wire"\n[recipes.⟦strip⟧]\nparts = ["fuse"]\nmakes = "wire"\n',
        "take `fuse` in `store`; make `strip`",
        "use `socket`",
        ("[recipes.strip]", '[recipes.wind]\nparts = ["wire"]\nmakes = "fuse"\n[recipes.strip]'),
    ),
    "an exit that is one-way": (
        SHIP + FUSE + STORE + lever("has('fuse')") + "[zones.boat.exit_to.⟦hold⟧]\nwhen = false\n",
        "go from `hold` to `boat`",
        "take `fuse` in `store`",
        ("when = false", "when = false\n[zones.hold.exit_to.boat]\nwhen = \"carries(who, 'fuse')\""),
    ),
    "a way back that a trigger refuses": (
        SHIP
        + FUSE
        + STORE
        + lever("has('fuse')")
        + trigger('{ refuse = "No." }', "before", 'action = "go:hold"\nzone = "boat"', "⟦t⟧").replace("once", "always"),
        "go from `hold` to `boat`",
        "take `fuse` in `store`",
        ("always", "once"),
    ),
    "a choice that leads nowhere": (
        SHIP + thing("left", WIN, 'choice = "way"') + thing("⟦right⟧", "", 'choice = "way"'),
        "use `right`",
        "use `left`",
        ("success = []", f"success = [{WIN}]"),
    ),
    "power cut for good": (
        SHIP
        + lever("true")
        + '[circuits.main]\nname = "main"\nthings = ["lever"]\n'
        + thing("⟦breaker⟧", '{ circuit = "main", on = false }'),
        "use `breaker`",
        "use `lever`",
        ("[things.breaker]", '[things.breaker]\ncontrols.circuits = ["main"]'),
    ),
    "a key that the seed names": (
        SHIP
        + SOCKET
        + '[items.rag]\nname = "rag"\n[vars]\ntoll = { among = ["rag", "fuse"] }\n'
        + thing("⟦gate⟧", '{ take = "toll" }'),
        "take `fuse` in `store`; use `gate`",
        "use `socket`",
        ('["rag", "fuse"]', '["rag"]'),
    ),
    "an item that some seeds put out of reach": (
        SHIP.replace("id =", "⟦id⟧ =")
        + PIT.replace("]", "]  # silence: unreachable-zone")
        + FUSE
        + 'somewhere_in = ["hold", "pit"]\n'
        + lever("has('fuse')"),
        "with some seeds",
        "",
        ('["hold", "pit"]', '["hold", "dock"]'),
    ),
}


def unmarked(text):
    return text.replace("⟦", "").replace("⟧", "")


@pytest.mark.parametrize(("marked", "deeds", "lost", "mend"), CASES.values(), ids=CASES)
def test_a_dead_end_and_its_near_miss(tmp_path, marked, deeds, lost, mend):
    found = pointed_at(tmp_path, marked)
    first, _, rest = found.message("en").partition(". ")
    assert (found.code, found.severity) == ("dead-end", "warning")
    assert first.removesuffix(".").rpartition(": " if "`" in deeds else ", ")[2] == deeds
    assert lost in rest
    assert codes(save(tmp_path, unmarked(marked).replace(*mend))) == []


@pytest.mark.parametrize(
    "more",
    [
        '{ end = "all-dead" }',
        '{ start = "blast" }',
        '{ end = "all-dead", when = "turn > 3" }, { end = "all-dead", when = "turn <= 3" }',
    ],
)
def test_an_ending_is_no_dead_end(tmp_path, more):
    blast = '[timers.blast]  # silence: timer-never-starts\nturns = 2\ndo = [{ end = "all-dead" }]\n'
    assert codes(save(tmp_path, unmarked(WASTED).replace('take = "fuse" }', 'take = "fuse" }, ' + more) + blast)) == []


@pytest.mark.parametrize(
    "source",
    [
        '[zones.hold.scenery.sack]\nitems = ["fuse"]',
        '[things.vendor]\nname = "vendor"\nzone = "hold"\ntalk.ask_for.fuse = { text = "Here.", gives = "fuse" }',
        CLERK + 'gear = ["fuse"]',
    ],
)
def test_every_source_of_an_item_counts(tmp_path, source):
    assert codes(save(tmp_path, SHIP + FUSE + lever("has('fuse')") + source)) == []


def test_a_death_is_no_dead_end(tmp_path):
    text = SHIP + CLERK + CODE + lever("asked('code')") + SEAL + trigger(SHUT, "died", 'who = "ada"')
    assert codes(save(tmp_path, text)) == []


def test_one_that_is_meant_hides_no_other(tmp_path):
    text = unmarked(WASTED).replace("[things.radio]", "[things.radio]  # silence: dead-end")
    assert codes(save(tmp_path, text)) == []
    assert [one.fault.path for one in check(save(tmp_path, text + thing("bin", '{ take = "fuse" }')))] == [
        ("things", "bin")
    ]


def test_a_conversation_that_a_win_needs_with_a_hostile_npc(tmp_path):
    text = SHIP + CLERK.replace("neutral", "hostile") + CODE.replace("code]", "⟦code⟧]") + lever("asked('code')")
    assert pointed_at(tmp_path, text).code == "win-needs-hostile"
    truce = '{ direct = "clerk", side = "neutral" }'
    assert codes(save(tmp_path, unmarked(text) + thing("flag", truce))) == []
    assert codes(save(tmp_path, unmarked(text).replace('"The code"', f'"Parley"\nsuccess = [{truce}]'))) == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SHIP, "no `end` effect"),
        (SHIP + lever("false"), "needs `lever` to be used"),
        (SHIP + VALVES + lever("valves == 3"), "use `lever`"),
        (unmarked(WASTED).replace(WIN, '{ take = "fuse" }') + lever("used('radio') and used('socket')"), "uses up"),
        (
            SHIP
            + "[vars]\nshut = false\n"
            + thing("a", SHUT, 'when = "not shut"')
            + thing("b", SHUT, 'when = "not shut"')
            + lever("used('a') and used('b')"),
            "use `a`; use `b`",
        ),
    ],
)
def test_a_scenario_that_cannot_be_won_is_an_error_and_still_plays(tmp_path, text, reason):
    file = save(tmp_path, 'silence = ["unreachable-ending"]\n' + text)
    (error,) = [one for one in check(file) if one.severity == "error"]
    assert (error.code, reason in error.message("en")) == ("unwinnable", True)
    assert bulkhead("check", file).exit_code == 1
    assert json.loads(bulkhead("play", file, "--json").stdout.splitlines()[-1])["type"] == "prompt"


def test_check_says_when_the_budget_runs_out(tmp_path):
    file = save(tmp_path, unmarked(WASTED))
    short, whole = (bulkhead("check", file, *flags).stdout for flags in (["--budget", 500], []))
    assert ("budget of 500 steps" in short, "budget" in whole) == (True, False)
    assert "budget" in json.loads(bulkhead("check", file, "--budget", 500, "--json").stdout)["notes"][0]


def test_many_independent_deeds_take_few_states(tmp_path):
    pumps = "".join(thing(f"p{number}", '{ say = "On." }') for number in range(25))
    text = SHIP + pumps + lever(" and ".join(f"used('p{number}')" for number in range(25)))
    found = search(load_text(text))
    assert (found.faults, found.is_complete, found.states < 60) == ([], True, True)


def search(adventure):
    return find_dead_ends(adventure, Parts(adventure.scenario), DEFAULT_STEPS)


@pytest.mark.parametrize("name", [one.id for one in listings() if one.bundled])
def test_a_bundled_scenario_is_searched_whole_and_has_none(name):
    report = check_scenario(name)
    assert ([one.message("en") for one in report.diagnostics], report.notes) == ([], [])


@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 200), marks=pytest.mark.soak)], ids=str)
def test_no_generated_scenario_has_one(seeds):
    for seed in seeds:
        found = search(load_text(generate(seed, list(RULESETS)[seed % 2], (12, 18, 26, 40)[seed // 2 % 4])))
        assert (seed, found.faults, found.is_complete) == (seed, [], True)
