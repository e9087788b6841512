"""How the Year Zero rule set's blows, injuries and panics are told."""

from functools import cache

import pytest

from engine.core.driver import advance
from engine.core.events import Entry
from engine.core.phrases import Noun, Prose, say
from engine.loading.loader import load
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller, story_of
from engine.rulesets.year_zero.state import PanicState
from engine.world.ruleset import Sneak
from engine.world.state import Gear
from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    context,
    event_values,
    fight,
    scene,
    sheet,
    with_effects,
)

LUND, BAKO, WIDOW = (Noun("actors", id_) for id_ in ("lund", "bako", "stalker"))
KNIFE = Noun("items", "knife")
FRAIL = "crew.ada.attributes.strength = 1\n"


@cache
def mission():
    return load("dead-weight")


def story(*steps):
    """Each step is a list of phrases."""
    entries = [
        Entry(phrase, ("p1",), "danger", 1, at, "enemy", ("quiroga",))
        for at, step in enumerate(steps, 1)
        for phrase in step
    ]
    return " ".join(story_of(Storyteller(Narrator("en", mission()), mission()).tell(entries)))


def panic(effect):
    return say("panicked", who=LUND, effect=effect, change=0, stress=3)


def attack(manner):
    text = Prose({"": "{who} hisses at {target}."}, {"who": WIDOW, "target": LUND})
    return say("creature-attacked", who=WIDOW, target=LUND, text=text, manner=manner)


@pytest.mark.parametrize(
    ("effect", "dice", "name"), [("{ fire = 1 }", [6], "burnt-leg"), ("{ damage = 1 }", [], "leg-injury")]
)
def test_an_injury_is_named_for_its_cause_and_keeps_the_rules_of_its_row(start, effect, dice, name):
    play = start(with_effects(FRAIL + WITH_BO, harm=effect)).dice("ada", *dice, 4, 1).pick("use:harm")
    assert event_values(play, "injured", "injury") == [name]
    assert [(wound.kind, wound.noun.id) for wound in sheet(play).wounds] == [("broken-leg", name)]


@pytest.mark.parametrize(
    ("more", "name"),
    [("", "broken-leg"), ('npcs.beast.size = "small"', "leg-injury"), ('attacks.bite.harm = "burn"', "burnt-leg")],
)
def test_a_creatures_injury_suits_its_attack(start, more, name):
    play = start(scene(FRAIL + more)).dice("beast", 1, 6, 2).dice("ada", 4, 1)
    assert event_values(fight(play, "beast", "ada", engaged=[("ada", "beast")]), "injured", "injury")[0] == name


@pytest.mark.parametrize(("more", "manner"), [("", "blow"), ("attacks.bite = { dice = 0, damage = 0 }", "threat")])
def test_an_attack_says_whether_it_is_only_a_threat(start, more, manner):
    play = start(scene(more)).dice("beast", 1, *([] if more else [2, 2]))
    fight(play, "beast", "ada", engaged=[("ada", "beast")])
    assert event_values(play, "creature-attacked", "manner") == [manner]


def test_someone_frozen_is_not_said_to_dodge(start):
    play = start(scene("npcs.beast.speed = 2")).dice("beast", 1, 2, 2, 1, 2, 2).dice("ada", 3)
    with play.editing():
        sheet(play).stress = 7
    fight(play, "beast", "ada", engaged=[("ada", "beast")])
    assert event_values(play, "evaded", "manner")[:2] == ["dodged", "still"]


def test_a_blow_that_only_trips_someone_already_prone_still_has_an_outcome(start):
    play = start(scene("npcs.beast.speed = 2\nattacks.bite = { damage = 0, knock_down = true }"))
    fight(play.dice("beast", 1, 6, 2, 1, 6, 2).dice("ada", 1), "beast", "ada", engaged=[("ada", "beast")])
    assert [kind for kind in play.kinds() if kind in ("unharmed", "knocked-down")][-2:] == ["knocked-down", "unharmed"]


@pytest.mark.parametrize(("skill", "is_told"), [("heavy-machinery", False), ("piloting", True), ("comtech", True)])
def test_an_authors_failure_replaces_the_stock_one_unless_that_explains_a_crash_or_an_alarm(skill, is_told):
    told = story([say("bungled", who=LUND, skill=skill), say("said", text=Prose({"": "It sticks."}))])
    assert (told != "It sticks.") == is_told


def test_those_who_fall_together_fall_in_one_sentence():
    assert (
        story([say("fell", who=one, manner="fall", metres=2) for one in (LUND, BAKO)])
        == "Lund and Bako fall: 2 metres."
    )


def test_a_shot_that_burns_always_names_its_weapon(start):
    flare = 'crew.ada.gear = ["pistol"]\nitems.pistol.weapon = { fire = 1, single_shot = true }'
    play = fight(start(scene(flare)), "ada", "dummy").pick("shoot:dummy")
    assert event_values(play, "fired", "manner") == ["flare"]


def test_a_threat_is_not_retold_as_a_blow():
    assert "menaces" in story([attack("threat")], [attack("threat")])


def test_a_further_injury_to_someone_down_is_only_a_figure():
    injured = say("injured", who=LUND, injury=Noun("injuries", "torn-ear"), text="", manner="further")
    assert story([attack("fallen"), injured]) == "The widow mauls Lund."


def test_one_speaker_calms_two_friends_in_one_sentence():
    calms = [[say("calmed", who=BAKO, target=one, outcome="radio")] for one in (LUND, Noun("actors", "tull"))]
    assert story(*calms) == "Bako talks Lund and Tull round over the radio."


def test_a_failed_death_roll_names_what_kills(start):
    play = start(with_effects(cut='{ injury = "leg-artery" }')).dice("ada", 1, 1, 6, 2, 2, 2, 2, 2).pick("use:cut")
    assert event_values(play.pick("wait", "wait"), "death-rolled", "lost_to") == [""]
    play.pick("wait")
    assert event_values(play, "death-rolled", "lost_to") == ["wound"]
    assert story([say("death-rolled", who=LUND, successes=0, lost_to="thirst")]) == "Thirst is too much for Lund."


def test_a_shove_that_works_is_one_clause():
    shove = [say("shoved", who=BAKO, target=WIDOW, outcome=outcome) for outcome in ("tried", "done")]
    assert story(shove) == "Bako shoves the widow back."


def test_a_creature_that_falls_and_dies_in_one_attack_only_dies():
    assert (
        story([say("fate-met", who=WIDOW, fate=fate) for fate in ("still", "dies")]) == "The widow thrashes, and dies."
    )


@pytest.mark.parametrize(
    ("first", "then", "words"),
    [("flee", "berserk", "from terror to fury"), ("flee", "catatonic", "gives up on escape")],
)
def test_a_panic_that_replaces_flight_tells_how_the_flight_ends(first, then, words):
    assert words in story([panic(first)], [panic(then)])
    assert words not in story([panic(first)], [say("panic-passed", who=LUND, effect=first)], [panic(then)])


def test_a_collapse_for_want_of_air_gives_its_cause(start):
    play = start(scene("zones.hall.hazards.foul_air = true")).dice("ada", 2, 2, 2, 1, 1).pick("wait", "accept")
    assert event_values(play, "broken", "posture") == ["airless"]


def test_the_pain_of_an_effort_comes_after_what_the_effort_did(start):
    play = fight(start(scene('crew.ada.injuries = ["groin-blow"]')), "ada", "dummy", engaged=[("ada", "dummy")])
    play.dice("ada", 6, 2, 2).pick("attack:dummy", "accept")
    assert [kind for kind in play.kinds() if kind in ("hit", "wounded")] == ["hit", "wounded"]


@pytest.mark.parametrize(("first", "side"), [([], "beyond"), (["aim"], "late")])
def test_an_overwatch_that_cannot_fire_this_round_says_so(start, first, side):
    play = fight(start(scene('crew.ada.gear = ["pistol"]')), "ada", "dummy@aft").pick(*first)
    assert (play.option("overwatch:aft").label.key == "option-overwatch-late") == (side == "late")
    assert event_values(play.pick("overwatch:aft"), "watched", "side") == [side]


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ('zones.hall.features = ["dark"]', "darkness"),
        ('items.pistol.weapon.range = "short"', "range"),
    ],
)
def test_overwatch_is_refused_on_a_zone_that_cannot_be_shot_into(start, more, reason):
    play = fight(start(scene(f'crew.ada.gear = ["pistol"]\n{more}')), "ada", "dummy")
    assert "overwatch:hall" in play.options
    assert reason in play.refusal("overwatch:aft")


@pytest.mark.parametrize(("stress", "is_advised"), [(7, True), (8, False)])
def test_someone_close_to_panic_is_not_advised_to_calm_another(start, stress, is_advised):
    play = start(scene(f"{WITH_BO}crew.ada.stress = {stress}"))
    with play.editing():
        sheet(play, "bo").panic = PanicState(15, "catatonic", 1)
    assert (play.option("calm:bo").merit > 0) == is_advised


@pytest.mark.parametrize(("injury", "second"), [("broken-nose", "again"), ("severed-leg", "twin")])
def test_an_injury_that_they_already_have_is_not_told_as_new(start, injury, second):
    play = start(with_effects(f'crew.ada.injuries = ["{injury}"]', harm=f'{{ injury = "{injury}" }}'))
    assert event_values(play.pick("use:harm"), "injured", "manner") == [second]


def test_of_mild_panics_in_a_row_only_the_last_is_told():
    assert story([panic("tremble")], [panic("freeze")]) == "Lund locks solid for a moment."


@pytest.mark.parametrize(
    ("done", "undone"),
    [
        (panic("freeze"), say("calmed", who=BAKO, target=LUND, outcome="calm")),
        (say("fumbled", who=LUND, item=KNIFE), say("took", who=LUND, item=KNIFE)),
    ],
)
def test_what_is_undone_at_once_is_not_told(done, undone):
    assert story([done])
    assert story([done], [undone]) == ""


@pytest.mark.parametrize(
    ("injury", "gaits"),
    [("broken-leg", ["crawl"]), ("broken-toes", ["unsteady"]), ("severed-arm", ["unsteady"]), ("broken-hand", [])],
)
def test_an_injury_reports_a_change_of_gait(start, injury, gaits):
    play = start(with_effects(cut=f'{{ injury = "{injury}" }}')).pick("use:cut")
    assert event_values(play, "gait-changed", "gait") == gaits


@pytest.mark.parametrize(
    ("gaits", "verb"), [(["crawl"], "crawls"), (["crawl", "unsteady"], "stumbles"), (["crawl", "normal"], "runs")]
)
def test_the_lamed_do_not_run_until_they_mend(gaits, verb):
    changes = [say("gait-changed", who=LUND, gait=gait) for gait in gaits]
    run = say("moved", who=(LUND,), zone=Noun("zones", "mess"), manner="run")
    assert story(changes, [run]) == f"Lund {verb} into the mess."


@pytest.mark.parametrize(("face", "told"), [(6, ["let-go"]), (2, ["evaded"])])
def test_the_end_of_a_creatures_hold_is_told_once(start, face, told):
    toml = 'attacks.bite = { damage = 0, grab = "hug" }\nattacks.hug = { text = "Hug.", dice = 1, damage = 1 }'
    play = start(scene(toml)).dice("beast", 1, 6, 2, face).dice("ada", 1)
    fight(play, "beast", "ada", engaged=[("ada", "beast")]).pick("wait")
    assert [kind for kind in play.kinds() if kind in ("let-go", "evaded")] == told


def test_a_dying_creatures_attack_is_told_as_its_last(start):
    toml = 'crew.ada.gear = ["club"]\nnpcs.beast = { health = 1, fates = ["lashes"] }'
    play = fight(start(scene(toml)), "ada", "beast", engaged=[("ada", "beast")])
    play.dice("ada", 6, 2, 2, 1).dice("beast", 1, 1, 2, 2).pick("attack:beast", "accept", "accept")
    assert event_values(play, "creature-attacked", "manner") == ["last"]
    dying = [say("fate-met", who=WIDOW, fate="lashes"), attack("last"), say("died", who=WIDOW)]
    assert story(dying).endswith("succumbs.")


def test_someone_who_blocks_is_not_said_to_dodge(start):
    play = start(scene('crew.ada.gear = ["club"]')).dice("beast", 1, 2, 2).dice("ada", 2, 2, 2, 1)
    fight(play, "beast", "ada", engaged=[("ada", "beast")]).pick("block")
    assert event_values(play, "evaded", "manner") == ["blocking"]


def test_a_death_roll_shows_no_stunt(start):
    play = start(with_effects(cut='{ injury = "leg-artery" }')).dice("ada", 1, 1, 6, 6, 2).pick("use:cut")
    assert "stunt-taken" not in play.pick("wait", "wait").kinds()
    assert [bonus.skills for bonus in sheet(play).bonuses] == [("stamina",)]


def test_a_rage_that_collapses_is_told_as_one():
    assert story([panic("berserk")], [panic("catatonic")]) == "Pushed past the limit, Lund sinks into a stupor."


@pytest.mark.parametrize(("face", "kind"), [(6, "vehicle-unharmed"), (2, "vehicle-hit")])
def test_a_vehicles_hull_is_given_only_when_it_falls(start, face, kind):
    play = start(scene('vehicles.truck = { name = "truck", zone = "hall", armour = 1, hull = 3 }')).pick("board:truck")
    fight(play.dice("beast", 1, 6, 2).dice("truck", face).dice("ada", 1), "beast", "ada")
    assert [one for one in play.kinds() if one.startswith("vehicle-")] == [kind]


def test_an_escape_from_a_hold_is_not_merged_with_the_next_miss():
    misses = [
        [attack(manner), say("evaded", who=LUND, target=WIDOW, manner=escape)]
        for manner, escape in (("hold", "freed"), ("blow", "dodged"))
    ]
    assert "she slips out" in story(*misses)


@pytest.mark.parametrize(("hand", "told"), [("empty", "Lund readies the knife."), ("full", "")])
def test_a_companions_draw_is_told_only_if_they_were_unarmed(hand, told):
    first = [say("missed", who=BAKO, target=WIDOW)]
    assert story(first, [say("drew", who=LUND, item=KNIFE, hand=hand)]) == f"{story(first)} {told}".strip()


def test_a_roll_against_a_hazard_says_what_it_is_for(start):
    play = start(scene("zones.aft.hazards.flooded = true")).pick("go:aft")
    assert "enduring" in event_values(play, "rolled", "purpose")


def test_whoever_has_dropped_a_weapon_picks_up_the_same_one():
    took = [say("took", who=LUND, item=KNIFE, which="alike")]
    assert story(took).endswith("a knife.")
    assert story([say("disarmed", who=LUND, item=KNIFE)], [attack("threat")], took).endswith("the knife.")


@pytest.mark.parametrize(("since", "is_burnt"), [([], True), ([say("fire-out", who=WIDOW)], False)])
def test_a_death_in_flames_is_told_as_one(since, is_burnt):
    told = story([say("caught-fire", who=WIDOW)], [attack("threat"), *since], [say("died", who=WIDOW)])
    assert told.endswith("dies in the flames.") == is_burnt


def test_the_same_injury_to_an_arm_is_to_the_other_one(start):
    play = start(with_effects(cut='{ injury = "broken-hand" }'))
    manners = [event_values(play.dice("ada", 1, 1).pick("use:cut"), "injured", "manner") for _ in range(2)]
    assert manners == [["plain"], ["twin"]]


def test_a_companions_story_point_is_shown_and_replaces_a_failed_death_roll():
    saved = [say("death-rolled", who=LUND, successes=0, lost_to="wound"), say("story-point-played", who=LUND)]
    entries = [Entry(phrase, ("p1",), "danger", 1, 1, "enemy", ("quiroga",)) for phrase in saved]
    lines = Storyteller(Narrator("en", mission()), mission()).tell(entries)
    assert [line.text for line in lines] == ["Lund: a Story Point buys a success."]


@pytest.mark.parametrize(("row", "reasons"), [((1, 1), ["pain"]), ((6, 6), [])])
def test_the_stress_of_a_blow_that_breaks_is_reported_only_for_a_survivor(start, row, reasons):
    play = (
        start(with_effects(FRAIL + WITH_BO, harm='{ damage = 1, who = "ada" }'))
        .dice("ada", *row, *[1] * len(reasons))
        .pick("use:harm")
    )
    assert event_values(play, "stress-gained", "reason") == reasons


def test_a_companion_picks_up_a_better_weapon_rather_than_draw_a_worse_one_first(start):
    play = start(scene(WITH_BO + 'crew.bo.gear = ["club"]\nitems.pistol.weapon.damage = 3'))
    with play.editing() as world:
        world.actors["bo"].gear[0].held = False
        world.floor("hall").append(Gear("pistol"))
    fight(play, "bo", "ada", "dummy")
    assert [kind for kind in play.kinds() if kind in ("drew", "took", "fired")] == ["took", "fired"]


def test_a_supply_that_is_refilled_gets_a_figure(start):
    play = start(with_effects("rules.supplies.water = 2", fill='{ supply = "water", by = 3 }')).pick("use:fill")
    assert event_values(play, "supply-changed", "left") == [5]


@pytest.mark.parametrize(("distance", "rests"), [(0, False), (1, True)])
def test_hiding_from_an_enemy_in_the_zone_spoils_the_rest_of_those_who_do_not_roll_too(start, distance, rests):
    play = start(scene(WITH_BO + "crew.bo.attributes.agility = 5")).dice("ada", 6, 6)
    with play.editing() as world:
        sheet(play, "bo").resting = True
        advance(world.rules.attempt(world.crew(), Sneak(watchers=[], distance=distance)).roll())
        assert sheet(play, "bo").resting == rests


def test_spare_ammunition_goes_to_the_gun_that_has_none(start):
    gear = 'items.rifle = { name = "rifle", weapon = { range = "long", reloads = 0 } }\n'
    gear += 'items.pouch = { name = "pouch", dose.reloads = 1 }\ncrew.ada.gear = ["pistol", "rifle", "pouch"]'
    play = start(scene(gear))
    with play.editing() as world:
        world.actors["ada"].gear[1].empty = True
    assert [one.spent for one in play.pick("dose:pouch").world.actors["ada"].gear] == [0, -1]


@pytest.mark.parametrize(("success", "is_offered"), [("", True), ('{ noise = "loud" }', False)])
def test_a_job_that_its_author_makes_loud_cannot_be_kept_quiet(start, success, is_offered):
    winch = f'{{ name = "winch", zone = "hall", check.skill = "heavy-machinery", success = [{success}] }}'
    play = start(scene(f"things.winch = {winch}")).dice("ada", 6, 6, 2).pick("use:winch", "accept")
    assert ("stunt:silent" in play.options) == is_offered


def test_suffocation_tells_of_the_injury_before_the_dying(start):
    play = start(scene("zones.hall.hazards.foul_air = true")).dice("ada", 2, 2, 2, 1, 1).pick("wait", "accept")
    assert [kind for kind in play.kinds() if kind in ("broken", "injured", "dying")] == ["broken", "injured", "dying"]


def test_relief_for_a_group_reports_what_each_really_lost(start):
    crew = f"{WITH_BO}crew.ada.stress = 1\ncrew.bo.stress = 5"
    play = start(with_effects(crew, ease="{ stress = -3 }")).pick("use:ease")
    assert event_values(play, "stress-eased", "amount") == [1, 3]


@pytest.mark.parametrize(("riders", "is_splashed"), [([], True), (["ada"], False)])
def test_acid_does_not_reach_into_a_vehicle(start, riders, is_splashed):
    more = 'npcs.beast.acid = 1\ncrew.ada.gear = ["pistol"]\nvehicles.cart = { name = "cart", zone = "hall" }'
    play = fight(start(scene(more)), "ada", "beast", engaged=[("ada", "beast")])
    with play.editing() as world:
        context(play).rules_state.rides["cart"].riders = riders
        advance(world.rules.wound(world.actors["beast"], 1, "ada"))
    assert ("acid-rolled" in play.kinds()) == is_splashed


@pytest.mark.parametrize(("first", "merit"), [([], 0), (["aim"], -1)])
def test_a_retreat_with_no_action_left_to_run_is_advised_against(start, first, merit):
    play = fight(start(scene('crew.ada.gear = ["pistol"]')), "ada", "dummy", engaged=[("ada", "dummy")])
    assert play.pick(*first).option("retreat").merit == merit


@pytest.mark.parametrize(("gear", "spare"), [('"tracker"', "none"), ('"tracker", "tracker"', "some")])
def test_a_dead_tracker_says_whether_there_is_a_spare(start, gear, spare):
    play = start(scene(f"crew.ada.gear = [{gear}]")).dice("ada", 1, 1).pick("ping")
    assert event_values(play, "power-died", "spare") == [spare]


@pytest.mark.parametrize(("size", "outcome"), [("normal", "done"), ("large", "jolted")])
def test_a_large_enemy_is_not_told_as_shoved_aside(start, size, outcome):
    play = fight(start(scene(f'npcs.dummy.size = "{size}"')), "ada", "dummy", engaged=[("ada", "dummy")])
    play.dice("ada", 6).dice("dummy", 2, 2, 2).pick("shove:dummy")
    assert event_values(play, "shoved", "outcome")[-1] == outcome


def test_someone_with_no_arm_left_is_not_told_of_a_third(start):
    hurt = 'crew.ada.injuries = ["severed-arm", "crushed-elbow"]'
    play = start(with_effects(hurt, harm='{ injury = "broken-hand" }')).pick("use:harm")
    assert event_values(play, "injured", "manner") == ["again"]


def test_acid_is_told_though_a_later_blow_does_no_harm():
    splash = say("acid-rolled", who=LUND, burns=1)
    burn = say("wounded", who=LUND, damage=1, health=3, cause="acid")
    assert "acid" in story([splash, burn, attack("blow"), say("unharmed", who=LUND)]).lower()


def test_a_creature_that_lies_still_does_not_shrug_off_a_blow():
    fallen, blow = [say("fate-met", who=WIDOW, fate="still")], [say("unharmed", who=WIDOW)]
    assert "No further harm" in story(fallen, blow)
    assert "No further harm" not in story(fallen, [say("rose", who=WIDOW)], blow)
