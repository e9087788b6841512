"""Enemies react to what is in their zone, and a sweep, a plan and a zone's text agree with what has been told."""

import pytest

from engine.ai.crew.companions import choose_action
from engine.ai.crew.option_lookup import Menu
from engine.ai.crew.safe_routes import KnownMap
from engine.ai.crew.tactics import go_to_help
from engine.core import Option, Purpose, place, say
from engine.core.driver import advance
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller
from engine.rulesets.registry import RULESETS
from engine.stealth.events import Threatened
from engine.stealth.fight_start_and_end import end_fight, open_fight
from engine.stealth.motion_tracker import sweep
from engine.stealth.nests import tend_nest
from engine.world.actors import add_actor, knock_out
from engine.world.brief_view import BriefView
from engine.world.doors import set_door
from engine.world.gear import drop, pick_up
from engine.world.hunt_state import Captive
from engine.world.movement import describe_zone
from engine.world.noise import remember_sound
from engine.world.sight import look_around
from engine.world.state import Fight, Gear, Sighting, Sign
from engine.world.systems.cameras import watch
from engine.world.systems.power import switch
from engine.world.systems.state import BadAir
from tests.engine.stealth.test_close_encounter import FACES, meet, settle
from tests.engine.world.systems.rigs import desk
from tests.engine.world.test_arrival_notes import told, walk
from tests.harness import Play
from tests.ships import foe, ship

GUARD = {"year-zero": "guard", "2d20": "sentry"}


def person(id_, zone, ruleset="year-zero", extra=""):
    kind = f'like = "{GUARD[ruleset]}"\nchallenge.enabled = false'
    return f'\n[npcs.{id_}]\n{kind}\nname = "{id_}"\nzone = "{zone}"\n{extra}\n'


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    ("body", "pick", "outcome"),
    [("berth", "wait", "discovered"), ("berth", "hide", "slipped-by"), ("vault", "wait", "slipped-by")],
)
def test_one_who_walks_in_on_crew_standing_over_a_comrade_needs_no_roll(ruleset, body, pick, outcome):
    play = Play(ship(person("tall", "spine", ruleset) + person("short", "vault", ruleset), ruleset=ruleset))
    with play.editing() as world:
        knock_out(world, world.actors["short"])
        world.actors["short"].zone, world.actors["tall"].mind.lead = body, "berth"
        set_door(world, world.zone_map.borders["berth"]["spine"], "shut")
        world.actors["tall"].mind.overlooked = {}
    hit, miss = FACES[ruleset]
    play.dice("ana", *[hit] * 40).dice("tall", *[miss] * 40).pick(pick)
    while not {"discovered", "slipped-by"} & {entry.phrase.key for entry in play.game.journal}:
        play.game.answer(*[one.id for one in play.question.options[: play.question.min]])
    assert next(kind for kind in play.kinds() if kind in ("discovered", "slipped-by")) == outcome
    manner = {("berth", "hide"): ["seeking"], ("vault", "wait"): ["ducked"]}.get((body, pick), [])
    assert [one.args["manner"] for one in play.events("slipped-by")][:1] == manner
    assert play.kinds().count("comrade-found") == (body == "berth")


def test_an_enemy_is_said_once_to_leave_a_bystander_alone():
    world = Play(ship(person("tall", "store") + person("cook", "berth", extra='side = "neutral"'))).world
    walk(world, "tall", "spine", "berth", "spine", "berth")
    assert [[one.id for one in args["others"]] for args in told(world, "bystander-ignored")] == [["cook"]]


@pytest.mark.parametrize(("turns", "mood"), [(1, "unaware"), (2, "leaving")])
def test_one_whose_retreat_ends_in_this_turn_is_not_said_to_be_leaving(turns, mood):
    world = Play(ship(foe("store"))).world
    beast = world.actors["beast"]
    beast.hidden, beast.mind.withdrawing, beast.mind.retreat_reason = False, turns, "called-off"
    walk(world, "ana", "spine", "store")
    assert [args["mood"] for args in told(world, "paid-no-heed")] == [mood]


@pytest.mark.parametrize(
    ("zone", "moved", "reading"), [("berth", False, "ping-besides"), ("berth", True, "ping"), ("hold", False, "ping")]
)
def test_an_empty_sweep_allows_for_an_enemy_in_sight(zone, moved, reading):
    world = Play(ship(foe("vault"))).world
    beast = world.actors["beast"]
    beast.zone, beast.moved = zone, moved
    look_around(world)
    sweep(world, world.actors["ana"])
    assert world.log[-1].phrase.key == reading


@pytest.mark.parametrize(
    ("turns", "label", "kind"),
    [(1, 'label = "Fuse"', "planned-late"), (2, 'label = "Fuse"', "planned"), (1, "", "planned")],
)
def test_a_job_for_next_turn_warns_of_a_known_countdown_that_ends_first(turns, label, kind):
    play = Play(ship(f'[timers.fuse]\nturns = {turns}\nrunning = true\n{label}\ndo = [{{ say = "Bang." }}]'))
    play.pick("go:spine")
    assert ("countdown" in play.narrator.say(play.option("search").cost)) == (kind == "planned-late")
    assert play.pick("search").kinds()[0] == kind


def descriptions(world):
    texts = [entry.phrase.args for entry in world.log if entry.phrase.key in ("described", "gloom")]
    return [args.get("feature") or args["text"].by_language[""] for args in texts]


KITCHEN = {"spine": 'text = "Coffee."\nagain = "More coffee."'}


@pytest.mark.parametrize(("hazard", "shown"), [("vacuum", ["airless"]), ("gas", ["Coffee.", "gassed"])])
def test_a_zone_whose_air_has_changed_says_so_once_in_place_of_what_is_no_longer_true(hazard, shown):
    world = Play(ship(zones=KITCHEN)).world
    world.state.systems.air["spine"] = BadAir(hazard)
    for again in (False, True):
        describe_zone(world, "spine", "p1", again=again)
    assert descriptions(world) == shown


@pytest.mark.parametrize(("hazard", "is_described"), [("vacuum", False), ("gas", True)])
def test_a_look_round_has_no_text_that_is_no_longer_true(hazard, is_described):
    play = Play(ship(zones={"berth": 'text = "Coffee."'}))
    with play.editing() as world:
        world.state.systems.air["berth"] = BadAir(hazard)
    assert (play.game.view().here.text is not None) == is_described


def test_a_burnt_zone_says_so_on_a_return():
    world = Play(ship(zones=KITCHEN)).world
    walk(world, "ana", "spine", "berth")
    world.state.systems.burnt.append("spine")
    walk(world, "ana", "spine")
    assert descriptions(world) == ["Coffee.", "burnt"]


def test_a_zone_whose_lights_were_cut_says_so_on_a_return():
    world = Play(ship('[circuits.lamps]\nname = "lamps"\nlights = ["spine"]', zones=KITCHEN)).world
    walk(world, "ana", "spine", "berth")
    switch(world, "lamps", on=False, told=())
    walk(world, "ana", "spine")
    assert descriptions(world) == ["Coffee.", "unlit"]


def test_a_broken_door_does_not_come_open():
    world = Play(ship()).world
    border = world.zone_map.borders["berth"]["spine"]
    set_door(world, border, "broken")
    set_door(world, border, "open")
    assert [args["state"] for args in told(world, "door-moved")] == ["broken"]


def test_a_habit_from_before_the_game_has_no_sign():
    play = Play(ship(foe("vault", 'learnt = ["wise-to-lures"]')))
    assert play.world.actors["beast"].mind.memory.habits == ["wise-to-lures"]
    assert "habit-shown" not in play.kinds()


@pytest.mark.parametrize(("zone", "pick"), [("spine", "hide"), ("mess", "wait")])
def test_a_companion_beside_a_player_hides_only_from_a_threat_next_door(zone, pick):
    play = Play(ship(crew=("ana", "ben")), players=1)
    play.pick("go:spine", "go:berth")
    remember_sound(play.world, "p1", zone)
    options = [one for one in play.question.options if one.id in ("hide", "wait")]
    assert choose_action(BriefView(play.world, "p1", "ben"), options).id == pick


@pytest.mark.parametrize(
    ("zone", "sign", "throw"),
    [("spine", "search-signalled", "threw-from-hiding"), ("mess", "search-impending", "threw-past")],
)
def test_a_hunter_next_door_is_not_told_as_if_it_were_here(zone, sign, throw):
    play = meet("year-zero", zone=zone)
    assert sign in play.kinds()
    assert play.pick("toss").kinds()[0] == throw


def test_a_second_unseen_enemy_is_told_as_another():
    lurkers = "".join(foe("spine", "searches = 0", id_=id_, awareness="active") for id_ in ("one", "two"))
    play = Play(ship(lurkers)).dice("ana", *[6] * 40).dice("one", *[2] * 40).dice("two", *[2] * 40)
    play.pick("go:spine")
    while play.question.kind != "turn":
        play.game.answer(*play.options[: play.question.min])
    assert [kind for kind in play.kinds() if kind.startswith("threatened")] == ["threatened", "threatened-too"]


def fight_out(world, *ids):
    world.state.fight = Fight(list(ids))
    advance(end_fight(world))


def test_a_person_leaves_crew_whom_they_have_beaten_twice_running():
    world = Play(ship(person("tall", "vault"))).world
    tall = world.actors["tall"]
    tall.zone = "berth"
    knock_out(world, world.actors["ana"])
    fight_out(world, "ana", "tall")
    assert not tall.mind.withdrawing
    fight_out(world, "ana", "tall")
    assert (tall.mind.withdrawing, tall.mind.retreat_reason) == (5, "won")


def test_one_who_lies_at_the_enemys_mercy_is_told_of_once():
    world = Play(ship(person("tall", "vault"), crew=("ana", "ben"))).world
    world.actors["ben"].zone = "vault"
    knock_out(world, world.actors["ben"])
    for _ in range(2):
        fight_out(world, "ana", "ben", "tall")
    assert len(told(world, "overrun")) == 1


def page(play):
    entries = [entry for entry in play.world.log if entry.audience]
    return " ".join(line.text for line in Storyteller(Narrator("en", play.adventure), play.adventure).tell(entries))


def test_poor_light_is_shown_on_arrival():
    play = Play(ship(zones={"spine": 'features = ["dim"]'})).pick("go:spine")
    assert "The light is poor here." in page(play)


@pytest.mark.parametrize(
    ("mover", "zone", "words"), [("tall", "berth", "comes from the spine"), ("ana", "spine", "is here")]
)
def test_a_known_enemy_that_walks_in_is_said_to_come_from_somewhere(mover, zone, words):
    play = Play(ship(person("tall", "spine")))
    play.world.state.seats["p1"].knows.met.append("tall")
    walk(play.world, mover, zone)
    assert page(play).endswith(f"The tall {words}.")


def test_a_fallen_mate_is_told_on_leaving_and_on_coming_back_once_each():
    world = Play(ship(crew=("ana", "ben")), players=1).world
    knock_out(world, world.actors["ben"])
    walk(world, "ana", "spine", "berth", "spine", "berth")
    assert [entry.phrase.key for entry in world.log if entry.phrase.key in ("left-behind", "still-down")] == [
        "left-behind",
        "still-down",
    ]


def test_a_camera_shows_a_stranger_as_one_and_does_not_list_the_quiet_zones():
    play = Play(ship(person("tall", "hold") + desk('cameras = ["hold", "keel"]')))
    for _ in range(2):
        watch(play.world, ["p1"], ["hold", "keel"])
    assert [args["view"] for args in told(play.world, "camera-showed")] == ["stranger", "up"]
    assert "a tall in the hold. Nothing shows on the other feeds." in page(play)


@pytest.mark.parametrize(("reason", "outcome"), [("talked-round", "truce-shared"), ("routed", "fight-began")])
def test_a_newcomer_keeps_the_truce_of_a_comrade_beside_them(reason, outcome):
    play = Play(ship(person("tall", "spine") + person("short", "spine")))
    with play.editing() as world:
        mind = world.actors["tall"].mind
        mind.withdrawing, mind.retreat_reason = 3, reason
    play.pick("hurry", "go:spine")
    assert {"truce-shared", "fight-began"}.intersection(play.kinds()) == {outcome}


def test_strangers_of_a_known_kind_are_not_listed_with_one_already_met():
    play = Play(ship(person("guard", "spine", extra='others = ["bald guard", "tall guard"]')))
    play.world.state.seats["p1"].knows.met.append("guard")
    for _ in range(2):
        add_actor(play.world, "guard", "spine")
    walk(play.world, "ana", "spine")
    assert "The guard is here. A bald guard and a tall guard are here." in page(play)


@pytest.mark.parametrize(("pick", "kind"), [("search", "searched"), ("listen:spine", "listened")])
def test_a_search_that_panic_cuts_short_has_no_result(pick, kind):
    play = Play(ship())
    with play.editing() as world:
        world.rules.ctx.sheet(world.actors["ana"]).stress = 9
    play.dice("ana", *[1] * 40).pick(pick)
    assert "panicked" in play.kinds()
    assert kind not in play.kinds()


@pytest.mark.parametrize(
    ("pick", "reason", "hunts"), [("wait", "fooled", True), ("hide", "fooled", False), ("wait", "hurt", False)]
)
def test_a_fooled_hunter_in_a_dead_end_notices_crew_who_stand_beside_it(pick, reason, hunts):
    play = Play(ship(foe("vault", behaviour="hunt", awareness="active")))
    with play.editing() as world:
        beast = world.actors["beast"]
        beast.zone, beast.hidden, mind = "berth", False, beast.mind
        mind.withdrawing, mind.retreat_reason, mind.shuns, mind.home = 3, reason, "spine", "berth"
        look_around(world)
    assert ("encounter-began" in play.pick(pick).kinds()) == hunts


def test_an_item_is_one_of_several_while_another_lies_anywhere_that_they_have_been():
    world = Play(ship()).world
    ana = world.actors["ana"]
    drop(world, ana, ana.gear[0])
    walk(world, "ana", "spine", "mess", "hold")
    world.floor("hold").append(found := Gear("motion-tracker"))
    pick_up(world, ana, found)
    assert told(world, "took")[-1]["which"] == "alike"


def test_a_companion_whose_errand_ends_in_sight_is_said_to_fall_in():
    world = Play(ship(crew=("ana", "ben")), players=1).world
    ben = world.actors["ben"]
    ben.away, ben.due_back, ben.errand = True, 9, "spine"
    look_around(world)
    ben.errand = None
    look_around(world)
    assert [args["how"] for args in told(world, "reappeared")] == ["met"]


@pytest.mark.parametrize(
    ("mover", "words"), [("ana", "Ana takes the lift to the vault."), ("beast", "the lift shaft to the vault.")]
)
def test_a_lift_is_not_walked(mover, words):
    lift = '[[borders]]\nbetween = ["berth", "vault"]\nkind = "lift"\n'
    play = Play(ship(lift + foe("cellar"), crew=("ana", "ben")), players=[["ana"], ["ben"]])
    play.world.actors["beast"].zone = "berth"
    look_around(play.world)
    walk(play.world, mover, "vault")
    assert words in page(play)


def nest_in(zone):
    """Ben is down beside a beast whose nest is in `zone`, and Ana is out of its reach."""
    world = Play(ship(foe("vault", f'carries_off = true\nnest = "{zone}"'), crew=("ana", "ben"))).world
    world.actors["ben"].zone = "vault"
    knock_out(world, world.actors["ben"])
    return world, world.actors["beast"]


@pytest.mark.parametrize(("nest", "times"), [("vault", 0), ("cellar", 1)])
def test_nobody_is_carried_off_to_where_they_already_are(nest, times):
    world, beast = nest_in(nest)
    assert tend_nest(world, beast, beast.mind)
    assert len(told(world, "carried-off")) == times


@pytest.mark.parametrize("hidden", [False, True])
def test_nobody_is_picked_up_from_beside_a_mate_who_stands_in_the_open(hidden):
    world, beast = nest_in("cellar")
    world.actors["ana"].zone, world.actors["ana"].hidden = "vault", hidden
    beast.mind.overlooked = {"ana": (0, 1)}
    assert tend_nest(world, beast, beast.mind) == hidden


@pytest.mark.parametrize("turns", [0, 2])
def test_an_enemy_that_is_withdrawing_as_a_fight_starts_is_said_to_want_none(turns):
    world = Play(ship(foe("vault"))).world
    beast = world.actors["beast"]
    beast.zone, beast.mind.withdrawing = "berth", turns
    advance(open_fight(world, [world.actors["ana"], beast]))
    assert len(told(world, "unwilling")) == bool(turns)


@pytest.mark.parametrize(
    ("zone", "yielded", "said"), [("berth", False, True), ("berth", True, False), ("vault", False, False)]
)
def test_a_job_beside_an_enemy_that_has_missed_them_says_so(zone, yielded, said):
    play = Play(ship(person("tall", "vault")))
    with play.editing() as world:
        world.actors["tall"].zone, world.actors["tall"].mind.overlooked = zone, {"ana": (0, 1)}
        world.actors["tall"].mind.yielded = yielded
        look_around(world)
    assert ("worked-unseen" in play.pick("search").kinds()) == said


def test_a_door_that_is_unlocked_and_opened_at_once_only_opens():
    play = Play(ship(doors={"spine": 'state = "locked"'}))
    for state in ("shut", "open"):
        set_door(play.world, play.world.zone_map.borders["berth"]["spine"], state)
    assert page(play).endswith("Turn 1 The door to the spine opens.")


@pytest.mark.parametrize(("ago", "times"), [(0, 1), (1, 0)])
def test_an_enemy_that_was_just_seen_to_go_elsewhere_is_heard_to_move_on(ago, times):
    world = Play(ship(foe("mess"))).world
    world.state.seats["p1"].knows.sightings["beast"] = Sighting("hold", world.state.turn - ago)
    walk(world, "beast", "spine")
    assert len(told(world, "sound-moved")) == times


def test_an_enemy_that_is_seen_to_leave_a_fight_is_placed_where_it_went():
    world = Play(ship(foe("vault"))).world
    world.actors["beast"].zone = "berth"
    advance(open_fight(world, list(world.actors.values())))
    walk(world, "beast", "spine")
    assert world.state.seats["p1"].knows.sightings["beast"].zone == "spine"


def test_an_enemy_that_only_a_fallen_mate_has_seen_is_reported_on_walking_in():
    world = Play(ship(person("tall", "spine"), crew=("ana", "ben")), players=1).world
    world.actors["ben"].zone = "spine"
    knock_out(world, world.actors["ben"])
    walk(world, "ana", "spine")
    assert len(told(world, "sighted")) == 2


def test_no_enemy_moves_after_a_turns_second_fight():
    world = Play(ship(person("tall", "vault") + person("short", "keel"))).world
    moves = []
    for _ in range(2):
        fight_out(world, "ana", "tall")
        moves.append(world.actors["short"].moves)
    assert moves == [2, 0]


def test_a_decoy_who_gets_away_is_seen_to_hide():
    play = settle(meet("year-zero"), "year-zero", "decoy:ben", unseen=True)
    kinds = [entry.phrase.key for entry in play.game.journal]
    assert kinds[kinds.index("took-bait") - 1] == "hid"


def in_fight(foe_text, **zones):
    """A fight that Ana and Ben are in, with everyone placed as given."""
    play = Play(ship(foe_text, crew=("ana", "ben")), players=1)
    for id_, zone in zones.items():
        play.world.actors[id_].zone = zone
    play.world.state.fight = Fight(list(play.world.actors))
    look_around(play.world)
    return play.world


def step(zone):
    return Option(f"go:{zone}", say("option-wait"), purpose=Purpose.MOVE, zone=zone)


WAIT = Option("wait", say("option-wait"), purpose=Purpose.WAIT)


@pytest.mark.parametrize(("beast", "pick"), [("mess", "wait"), ("vault", "go:mess")])
def test_a_companion_does_not_run_past_a_creature_to_rejoin(beast, pick):
    world = in_fight(foe("vault"), ana="spine", ben="hold", beast=beast)
    assert choose_action(BriefView(world, "p1", "ben"), [step("mess"), WAIT]).id == pick


@pytest.mark.parametrize(("zone", "goes"), [("spine", True), ("vault", False)])
def test_a_bot_goes_to_a_friend_who_is_fighting_next_door(zone, goes):
    world = in_fight(person("tall", "vault"), ben="spine", tall=zone)
    assert bool(go_to_help(KnownMap(BriefView(world, "p1", "ana")), Menu([step("spine")]))) == goes


def test_a_fight_ends_a_truce():
    world = Play(ship(person("tall", "vault"))).world
    mind = world.actors["tall"].mind
    mind.withdrawing, mind.retreat_reason = 3, "talked-round"
    advance(open_fight(world, list(world.actors.values())))
    assert mind.retreat_reason == "hurt"


@pytest.mark.parametrize(("zone", "times"), [("spine", 0), ("vault", 1)])
def test_no_trail_leads_away_from_a_creature_that_is_back(zone, times):
    world = Play(ship(foe(zone))).world
    world.state.signs["spine"] = Sign("beast", "smear", "mess", world.state.turn)
    walk(world, "ana", "spine")
    assert len(told(world, "sign-found")) == times


@pytest.mark.parametrize(("pick", "words"), [("toss", "is not taken in"), ("go:store", "turns too soon")])
def test_a_failed_trick_says_how_it_failed(pick, words):
    assert words in page(settle(meet("2d20"), "2d20", pick, unseen=False))


@pytest.mark.parametrize(("zone", "hows"), [("berth", ["other-near"]), ("vault", [])])
def test_a_sound_is_not_put_down_to_the_like_creature_in_the_room(zone, hows):
    world = Play(ship(foe("mess"))).world
    add_actor(world, "beast", zone)
    walk(world, "beast", "spine")
    assert [args["how"] for args in told(world, "sound-moved")] == hows


def test_a_first_sighting_is_not_listed_with_an_enemy_already_met():
    world = Play(ship(person("tall", "spine") + person("short", "spine"))).world
    world.state.seats["p1"].knows.met.append("tall")
    walk(world, "ana", "spine")
    assert [[one.id for one in args["who"]] for args in told(world, "sighted")] == [["tall"], ["short"]]


def test_nothing_is_said_to_come_next_door_while_an_enemy_stands_here():
    world = Play(ship(foe("mess") + person("tall", "vault"))).world
    world.actors["tall"].zone = "berth"
    world.state.seats["p1"].knows.sightings["beast"] = Sighting("hold", world.state.turn)
    walk(world, "beast", "spine")
    assert (len(told(world, "sound-moved")), len(told(world, "heard"))) == (0, 1)


def test_a_crawl_that_must_wait_names_its_zone():
    play = Play(ship(start="mess")).pick("go:hold", "go:plant")
    assert "The crawl to the plant will take all of the next Turn." in play.text()


def test_a_companion_whose_errand_brings_them_to_the_players_is_seen_to_come():
    world = Play(ship(crew=("ana", "ben")), players=1).world
    ben = world.actors["ben"]
    ben.zone, ben.away, ben.due_back, ben.errand = "spine", True, 9, "berth"
    look_around(world)
    walk(world, "ben", "berth")
    assert [args["origin"].id for args in told(world, "walked-in")] == ["spine"]


@pytest.mark.parametrize("nested", [False, True])
def test_a_mate_who_fell_elsewhere_is_told_on_arrival_unless_they_hang_in_a_nest(nested):
    world = Play(ship(foe("vault"), crew=("ana", "ben")), players=1).world
    world.actors["ben"].zone = "spine"
    knock_out(world, world.actors["ben"])
    if nested:
        world.state.captives["ben"] = Captive("beast", 9)
    walk(world, "ana", "spine")
    assert len(told(world, "still-down")) == (not nested)


@pytest.mark.parametrize(
    ("zone", "words"), [("berth", "Something is here"), ("hold", "Something is hiding in the hold")]
)
def test_a_threat_to_a_companion_elsewhere_names_its_zone(zone, words):
    play = Play(ship())
    play.world.emit(Threatened(place(zone), "here"))
    assert words in page(play)


def test_a_body_that_a_camera_shows_first_is_a_strangers():
    play = Play(ship(person("guard", "hold") + desk('cameras = ["hold"]')))
    knock_out(play.world, play.world.actors["guard"])
    watch(play.world, ["p1"], ["hold"])
    assert "a guard in the hold, lying still." in page(play)
