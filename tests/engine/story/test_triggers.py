import pytest

from engine.core.errors import StoryError
from tests.ships import foe, ship, trigger


def said(play, seat="p1"):
    return [play.narrator.say(event) for event in play.events("said", seat)]


def test_triggers_fire_in_file_order_and_see_each_others_effects(start):
    first = trigger("first", "turn-ended", '{ set = "lit", to = true }, { say = "One." }')
    second = trigger("second", "turn-ended", '{ say = "Two." }', 'when = "lit"')
    play = start(ship("[vars]\nlit = false\n" + first + second))
    assert said(play.pick("wait")) == ["One.", "Two."]


def test_once_means_once_and_always_means_always(start):
    once = trigger("a", "turn-ended", '{ say = "Once." }')
    always = trigger("b", "turn-ended", '{ say = "Turn {turn}." }', repeat="always")
    assert said(start(ship(once + always)).pick("wait", "wait")) == ["Once.", "Turn 1.", "Turn 2."]


def test_entered_means_the_crew_unless_it_names_someone(start):
    crew = trigger("a", "entered", '{ say = "Crew." }', 'zone = "cellar"')
    named = trigger("b", "entered", '{ say = "{who} is below." }', 'zone = "cellar"\nwho = "beast"')
    play = start(ship(crew + named + foe("vault", 'route = ["vault", "cellar"]', behaviour="patrol")))
    assert said(play.pick("wait")) == ["Something is below."]


def test_words_for_one_character_reach_their_seat_alone(start):
    whisper = trigger("a", "entered", '{ say = "For {who}, in {zone}.", audience = "who" }', 'zone = "spine"')
    play = start(ship(whisper, crew=("ana", "ben")), players=2).pick("go:spine")
    assert (said(play), said(play, "p2")) == (["For Ana, in the spine."], [])


def test_nothing_happens_after_the_ending(start):
    end = trigger("a", "turn-ended", '{ end = "out" }, { say = "Too late." }')
    play = start(ship(end + '[endings.out]\noutcome = "mixed"\ntext = "Out."')).pick("wait")
    assert (play.game.result.outcome, play.question, play.kinds()[-1]) == ("mixed", None, "ended")


def test_a_loop_of_triggers_is_named_and_the_answer_undone(start):
    ping = trigger("ping", "changed", '{ add = "b" }', 'var = "a"', repeat="always")
    pong = trigger("pong", "changed", '{ add = "a" }', 'var = "b"', repeat="always")
    serve = trigger("serve", "turn-ended", '{ add = "a" }')
    play = start(ship("[vars]\na = 0\nb = 0\n" + ping + pong + serve))
    before = play.game.progress
    with pytest.raises(StoryError) as raised:
        play.pick("wait")
    assert "ping, pong" in play.narrator.say(raised.value.phrase)
    assert play.game.progress == before
    assert play.pick("go:spine").view.zone == "spine"


def test_a_trigger_that_sets_itself_off_twice_is_bounded(start):
    twice = trigger("twice", "changed", '{ add = "a" }, { add = "a" }', 'var = "a"', repeat="always")
    play = start(ship("[vars]\na = 0\n" + twice + trigger("serve", "turn-ended", '{ add = "a" }')))
    with pytest.raises(StoryError) as raised:
        play.pick("wait")
    assert "twice" in play.narrator.say(raised.value.phrase)


def test_a_timer_counts_down_in_view_and_restarting_it_twice_runs_it_once(start):
    timer = '[timers.air]\nturns = 2\nrunning = true\nlabel = "Air"\n'
    play = start(ship(timer + 'do = [{ say = "Gasp." }, { start = "air" }, { start = "air" }]'))
    assert said(play.pick("wait")) == []
    assert [(meter.id, meter.value) for meter in play.view.board.meters] == [("timer:air", 1)]
    assert said(play.pick("wait", "wait", "wait")) == ["Gasp.", "Gasp."]


def test_a_stopped_timer_never_runs_out(start):
    timer = '[timers.air]\nturns = 2\nrunning = true\ndo = [{ say = "Gasp." }]\n'
    play = start(ship(timer + trigger("a", "entered", '{ stop = "air" }')))
    assert said(play.pick("go:spine", "wait", "wait", "wait")) == []


def test_a_table_draws_by_weight_and_retires_rows_that_come_once(start):
    rows = [("Rare.", 'repeat = "once"\nweight = 1000'), ("Usual.", ""), ("Never.", 'when = "false"')]
    world = "".join(f'[[tables.t.rows]]\ndo = [{{ say = "{text}" }}]\n{terms}\n' for text, terms in rows)
    play = start(ship(world + trigger("a", "turn-ended", '{ draw = "t" }', repeat="always")))
    assert said(play.pick("wait", "wait", "wait")) == ["Rare.", "Usual.", "Usual."]


def test_the_seed_decides_picks_and_placements(start):
    pick = '[vars]\nspy = ""\n' + trigger("a", "started", '{ pick = "spy", among = ["x", "y"] }')
    scenario = ship(pick + foe("vault", 'somewhere_in = ["vault", "cellar"]'))
    tables = [start(scenario, seed=seed).world for seed in range(12)]
    assert {world.state.story.vars["spy"] for world in tables} == {"x", "y"}
    assert {world.actors["beast"].zone for world in tables} == {"vault", "cellar"}


def test_effects_change_doors_features_items_and_the_map(start):
    effects = """{ door = ["berth", "spine"], to = "welded" }, { features = ["dark"], zone = "berth" },
        { place = "medkit" }, { give = "hand-lamp" }, { take = "service-pistol" }, { reveal = ["hold"] }"""
    play = start(ship(trigger("a", "turn-ended", effects))).pick("wait")
    zones = {zone.id: zone for zone in play.view.zones}
    assert play.refusal("go:spine") == "The door to the spine is welded shut."
    assert (zones["berth"].features, zones["hold"].known, zones["plant"].known) == (("dark",), "charted", "named")
    assert "take:medkit" in play.options
    assert [gear.name.id for gear in play.view.crew[0].gear] == ["motion-tracker", "hand-lamp"]


def test_spawns_of_one_kind_are_told_apart(start):
    twice = '{ spawn = "beast", zone = "cellar" }, { spawn = "beast", zone = "cellar" }'
    play = start(ship(foe("vault") + trigger("a", "started", twice)))
    assert [play.narrator.say(npc.noun) for npc in play.world.npcs()] == ["beast", "second beast", "third beast"]
