import pytest

from engine.characters.carry_over import survivors
from engine.characters.character import make, read
from engine.characters.crew_slots import assign, cast
from engine.core.errors import BulkheadError
from engine.loading.loader import load_text
from engine.loading.toml.sources import Source

SHIP = """
format = 1
id = "ship"
title = {{ en = "The Ship", es = "La nave" }}
ruleset = "{ruleset}"
zones.dock.name = "dock"
items.keycard.name = "keycard"
endings.away.outcome = "win"
endings.lost.outcome = "loss"

[crew.skipper]
name = "Orlov"
zone = "dock"
replaceable = true
buddy = "mate"
gear = ["keycard", "knife"]
lines.quiet = ["Mind the step."]
agenda = {{ text = "Keep the card.", done_when = "turn > 50" }}
{skipper}

[crew.mate]
name = "Wren"
zone = "dock"

[things.boat]
name = "boat"
zone = "dock"
quick = true
success = [{effects} {{ end = "{ending}" }}]
{more}
"""


def ship(ruleset="year-zero", skipper="", effects="", ending="away", more=""):
    return load_text(SHIP.format(**locals()))


def ada(ruleset="year-zero", **sheet):
    return make(ruleset, "Ada", {"name": "Ada", "gear": ["hand-lamp"], **sheet})


def come_back(play):
    """Through their files, as a player would have them."""
    play.pick("use:boat")
    while play.question:
        play.pick(play.options[-1])
    return {one.id: read(Source(one.toml(), one.id)) for one in survivors(play.game)}


def test_a_character_takes_over_the_place_and_brings_their_own_sheet(start):
    original = ship(skipper='skills = { comtech = 3 }\nsynthetic = "secret"')
    play = start(cast(original, {"skipper": ada(skills={"mobility": 2})}))
    member = play.adventure.scenario.crew["skipper"]
    assert (member.skills, member.lines) == ({"mobility": 2}, {})
    assert (member.buddy, member.synthetic, member.gear) == ("mate", "secret", ("hand-lamp", "keycard"))
    assert "Ada's secret agenda: Keep the card." in play.text()
    assert "Orlov" not in play.text()
    assert original.document["crew"]["skipper"]["name"] == "Orlov"


@pytest.mark.parametrize(
    ("wishes", "error"),
    [
        ([("year-zero", "mate")], "character-no-place"),
        ([("2d20", None)], "character-other-rules"),
        ([("year-zero", None), ("year-zero", None)], "character-no-room"),
    ],
)
def test_a_character_who_does_not_fit_is_refused(wishes, error):
    adventure = ship()
    with pytest.raises(BulkheadError, match=error):
        cast(adventure, assign(adventure, [(ada(ruleset), place) for ruleset, place in wishes]))


def test_those_who_name_a_place_get_it_and_nobody_is_there_twice():
    adventure = ship(more='[crew.cook]\nname = "Sato"\nzone = "dock"\nreplaceable = true')
    one, other = ada(), ada(name="Bo")
    assert assign(adventure, [(one, None), (other, "skipper")]) == {"cook": one, "skipper": other}
    with pytest.raises(BulkheadError, match="character-place-taken"):
        assign(adventure, [(one, "cook"), (other, "cook")])
    with pytest.raises(BulkheadError, match="character-twice"):
        cast(adventure, {"skipper": one, "cook": one})


def test_a_year_zero_survivor_starts_the_next_game_with_their_injury_trauma_and_finds(start):
    effects = '{ give = "shotgun" }, { injury = "broken-hand", who = "skipper" }, { take = "knife" },'
    first = start(ship(skipper='traumas = ["nightmares"]\nphobias = ["stalker"]', effects=effects))
    orlov = come_back(first)["orlov"]
    assert orlov.sheet["text"] == {"en": 'Survived "The Ship".', "es": "Sobrevivió a «La nave»."}
    assert orlov.sheet["gear"] == ["shotgun"]
    assert not {"agenda", "buddy", "zone", "lines"} & set(orlov.sheet)

    second = start(cast(ship(), {"skipper": orlov}))
    sheet = second.world.rules.ctx.sheet(second.world.actors["skipper"])
    assert [wound.kind for wound in sheet.wounds] == ["broken-hand"]
    assert ("nightmares" in sheet.traumas, sheet.phobias, sheet.stress) == (True, ["stalker"], 0)
    assert [gear.name.id for gear in second.view.crew[0].gear] == ["shotgun", "keycard"]


def test_an_officer_keeps_a_wound_but_not_a_passing_complication(start):
    effects = '{ trait = "wounded-leg", who = "skipper" }, { trait = "dazzled", who = "skipper" },'
    orlov = come_back(start(ship("2d20", effects=effects)))["orlov"]
    second = start(cast(ship("2d20"), {"skipper": orlov}))
    assert [condition.id for condition in second.view.crew[0].sheet.conditions] == ["wounded-leg"]


def test_what_only_their_own_scenario_defined_goes_with_them_through_two_more_games(start):
    more = """
    [items.relic]
    like = "fire-axe"
    name = "old axe"
    somewhere_in = ["dock"]
    [items.locket]
    name = "locket"
    [talents.sixth-sense]
    name = "sixth sense"
    [careers.seer]
    name = "seer"
    talent = "sixth-sense"
    [npcs.ghost]
    name = "ghost"
    """
    skipper = 'career = "seer"\nsignature = "locket"\nphobias = ["ghost"]'
    orlov = come_back(start(ship(skipper=skipper, effects='{ give = "relic" },', more=more)))["orlov"]
    orlov = come_back(start(cast(ship(), {"skipper": orlov})))["orlov"]
    scenario = cast(ship(), {"skipper": orlov}).scenario
    member = scenario.crew["skipper"]
    assert member.gear == ("knife", "own-locket", "own-relic", "keycard")
    assert scenario.items["own-relic"].weapon == scenario.items["fire-axe"].weapon
    assert scenario.careers[member.career].talent == "own-sixth-sense"
    assert (member.signature, member.phobias) == ("own-locket", ())


def test_the_dead_and_the_losers_do_not_come_back(start):
    assert list(come_back(start(ship()))) == ["orlov", "wren"]
    assert list(come_back(start(ship(effects='{ injury = "gutted", who = "mate" },')))) == ["orlov"]
    assert come_back(start(ship(ending="lost"))) == {}
    with pytest.raises(BulkheadError, match="survivors-not-over"):
        survivors(start(ship()).game)
