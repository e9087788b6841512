import pytest

from tests.engine.rulesets.year_zero.helpers import actor, fight, offered, rolls, scene, sheet, sixes

GUARD = 'npcs.dummy.zone = "store"\n'


def job(skill, more="", check=""):
    thing = f'name = "rig", zone = "hall", repeat = "always", retry = true, check = {{ skill = "{skill}"{check} }}'
    return scene(f"vars.extra = false\nthings.rig = {{ {thing} }}\n{more}")


def lead(play, id_="dummy"):
    return actor(play, id_).mind.lead


def succeed(play, stunt, dice=3):
    play.dice("ada", *sixes(2, of=dice)).pick("use:rig")
    return play.pick(*["accept"] * (play.question.kind == "improve"), f"stunt:{stunt}")


@pytest.mark.rule("skill.stunts")
class TestStunts:
    @pytest.mark.parametrize(
        ("skill", "check", "stunts"),
        [
            ("heavy-machinery", "", {"silent", "quick", "master", "edge"}),
            ("comtech", ", alarm = true", {"traceless", "quick", "master", "edge"}),
            ("stamina", "", {"master", "edge"}),
        ],
    )
    def test_only_those_that_can_matter_are_offered(self, start, skill, check, stunts):
        play = start(job(skill, check=check)).dice("ada", 6, 6, 2).pick("use:rig")
        play.pick(*["accept"] * (play.question.kind == "improve"))
        assert set(play.options) == {f"stunt:{stunt}" for stunt in stunts}

    @pytest.mark.parametrize("skill", ["mobility", "piloting", "survival"])
    def test_a_lone_stunt_is_taken_unasked_and_its_die_goes_to_the_next_roll_alone(self, start, skill):
        play = start(job(skill)).dice("ada", 6, 6, 2).pick("use:rig")
        play.dice("ada", *sixes(1, of=4)).pick("use:rig")
        assert (rolls(play), offered(play, "use:rig")) == ([("ada", 4, 0)], (3, 0))

    def test_a_sneak_attack_buys_the_stunts_of_mobility(self, start):
        play = start(scene('npcs.dummy = { zone = "hall", side = "neutral" }'))
        play.dice("dummy", 2, 2, 2)
        with play.editing():
            sheet(play).stress = 1
        play.dice("ada", 6, 6).pick("pounce:dummy")
        assert [edge.skills for edge in sheet(play).bonuses] == [("mobility",)]

    def test_a_repair_buys_the_stunts_of_comtech(self, start):
        play = start(scene('crew.ada.synthetic = "open"'))
        with play.editing():
            sheet(play).health = 1
        play.dice("ada", 6, 6, 2).pick("repair:ada")
        assert [edge.skills for edge in sheet(play).bonuses] == [("comtech",)]

    def test_a_mastered_challenge_needs_no_roll(self, start):
        play = succeed(start(job("comtech")), "master").pick("use:rig")
        assert ("mastered" in play.kinds(), rolls(play)) == (True, [])

    def test_half_the_time_gives_back_a_move(self, start):
        play = succeed(start(job("heavy-machinery")), "quick")
        assert (play.view.turn, play.view.moves) == (1, 1)

    @pytest.mark.parametrize(
        ("skill", "stunt", "drawn"),
        [
            ("heavy-machinery", "silent", False),
            ("heavy-machinery", "edge", True),
            ("comtech", "traceless", False),
            ("comtech", "edge", True),
        ],
    )
    def test_silence_and_hidden_tracks_keep_enemies_away(self, start, skill, stunt, drawn):
        play = succeed(start(job(skill, GUARD, ", alarm = true")), stunt)
        assert (lead(play) == "hall") == drawn

    @pytest.mark.parametrize(("skill", "stunt"), [("heavy-machinery", "wreck"), ("comtech", "more")])
    def test_breaking_it_and_learning_more_do_what_the_scenario_says(self, start, skill, stunt):
        play = succeed(start(job(skill, check=f', {stunt} = [{{ set = "extra", to = true }}]')), stunt)
        assert play.world.state.story.vars["extra"] is True

    def test_impressing_an_onlooker_helps_in_a_bargain(self, start):
        clerk = """
        npcs.dummy = { zone = "hall", side = "neutral" }
        topics.pass = { npc = "dummy", label = "Ask for a pass", check = { skill = "manipulation" } }
        """
        play = start(job("piloting", clerk))
        assert offered(play, "ask:pass") == (3, 0)
        assert offered(succeed(play, "impress"), "ask:pass") == (4, 0)

    def test_a_success_can_be_given_to_someone_in_the_same_plight(self, start):
        play = start(scene('zones.hall.hazards.cold = "freezing"\ncrew.bo.zone = "hall"'))
        play.dice("ada", 6, 6, 2).pick("wait", "stunt:share:bo")
        assert (rolls(play), sheet(play, "bo").health) == ([("ada", 3, 0)], 3)

    def test_a_jumper_gives_the_next_a_success_that_the_fall_did_not_need(self, start):
        play = start(scene('borders = [{ between = ["hall", "aft"], drop = 2 }]\ncrew.bo.zone = "hall"'))
        play.dice("ada", 6, 6, 2).dice("bo", 2, 2, 2).pick("go:aft", "stunt:share:bo")
        assert (rolls(play), sheet(play, "bo").health) == ([("ada", 3, 0), ("bo", 3, 0)], 3)
        assert sheet(play, "bo").shared_successes == []

    @pytest.mark.parametrize(("stunt", "sick"), [("share:bo", False), ("edge", True)])
    def test_a_given_success_counts_against_a_contagion(self, start, stunt, sick):
        play = start(scene('zones.aft.hazards.disease = 1\ncrew.bo.zone = "hall"'))
        play.dice("ada", 2, 6, 6, 2).dice("bo", *sixes(0, of=4 + 4 * sick)).pick("go:aft", f"stunt:{stunt}")
        assert ("disease" in sheet(play, "bo").exposures) == sick
        assert ("success-lent" in play.kinds()) != sick


@pytest.mark.rule("skill.failure")
@pytest.mark.parametrize(
    ("skill", "check", "heard", "health"),
    [
        ("heavy-machinery", "", True, 3),
        ("comtech", ", alarm = true", True, 3),
        ("comtech", "", False, 3),
        ("piloting", "", True, 1),
    ],
)
def test_some_failures_bring_worse(start, skill, check, heard, health):
    play = start(job(skill, GUARD, check)).dice("ada", 2, 2, 2).pick("use:rig", "accept")
    assert (lead(play) == "hall", sheet(play).health) == (heard, health)


@pytest.mark.rule("skill.observe")
class TestSizingUp:
    def study(self, start, *faces, more=""):
        play = fight(start(scene("npcs.dummy.armour = 2\n" + more)), "ada", "dummy@aft")
        return play.dice("ada", *faces).pick("study:dummy", "accept")

    def test_a_success_tells_its_numbers_once(self, start):
        play = self.study(start, 6, 2, 2)
        assert "dangerous. Health 9, armour 2" in play.text()
        assert "nothing more" in play.refusal("study:dummy")

    @pytest.mark.parametrize(
        ("secret", "told", "guess"), [(1, "misread", "unaware"), (2, "misread", "leaving"), (3, "puzzled", None)]
    )
    def test_a_failure_tells_nothing_or_something_untrue(self, start, secret, told, guess):
        play = fight(start(scene()), "ada", "dummy@aft").dice("ada", 2, 2, 2).dice("dummy", secret)
        play.pick("study:dummy", "accept")
        assert (play.kinds(), play.events(told)[0].args.get("intent")) == (["rolled", told], guess)

    @pytest.mark.parametrize(
        ("stunt", "more", "answer"),
        [
            ("intent", "", "means to find them"),
            ("others", "", "no others nearby"),
            ("others", 'npcs.thug.zone = "store"', "There are more, in the store"),
            ("way", "", "The way is clear to the store."),
            ("way", 'npcs.thug.zone = "store"', "no safe way out"),
        ],
    )
    def test_each_extra_success_answers_a_question_from_the_true_state(self, start, stunt, more, answer):
        assert answer in self.study(start, 6, 6, 2, more=more).pick(f"stunt:{stunt}").text()

    def test_in_stealth_it_takes_a_move_and_each_has_one_try(self, start):
        play = start(scene('npcs.beast = { zone = "aft", side = "neutral" }'))
        play.dice("ada", 2, 2, 2).pick("study:beast", "accept")
        assert (play.view.moves, "study:beast" in play.options) == (1, False)


@pytest.mark.rule("skill.observe")
@pytest.mark.parametrize(("successes", "stress"), [(1, 0), (0, 2)])
def test_an_analysis_tells_a_weakness_and_calms_the_team_or_frightens_it(start, successes, stress):
    play = start(
        scene("""
        talents.lab = { name = "lab", perk = "analysis" }
        crew.ada.talents = ["lab"]
        crew.bo = { zone = "hall", stress = 1 }
        npcs.beast = { zone = "aft", side = "neutral", acid = 1, forces_doors = true, weakness = "It hates salt." }
        """)
    )
    play.dice("ada", *sixes(successes, of=3)).pick("analyse:beast", *["accept"] * (not successes))
    assert ("Its blood is acid. It hates salt." in play.text()) == bool(successes)
    assert (sheet(play, "bo").stress, "analyse:beast" in play.options) == (stress, False)


STORM = 'zones.hall.hazards = { cold = "freezing", weather = true }\ncrew.bo.zone = "hall"'


@pytest.mark.rule("skill.survival")
def test_shelter_keeps_the_whole_group_from_the_weather_until_they_leave(start):
    play = start(scene(STORM)).dice("ada", *sixes(1, of=4)).pick("shelter", "wait")
    assert (rolls(play), sheet(play).exposures, sheet(play, "bo").exposures) == ([("ada", 4, 0)], {}, {})
    play.dice("ada", 6, 2, 2).dice("bo", 6, 2, 2).pick("go:aft", "go:hall")
    assert "cold" in sheet(play).exposures


@pytest.mark.rule("skill.survival")
def test_there_is_one_search_for_shelter_and_none_from_cold_that_is_not_weather(start):
    play = start(scene(STORM)).dice("ada", *sixes(0, of=4), 6, 2, 2).dice("bo", 6, 2, 2).pick("shelter", "accept")
    assert "one try" in play.refusal("shelter")
    assert "shelter" not in start(scene(STORM.replace("true", "false"))).options
