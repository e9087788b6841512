from .check.checker import WARNINGS as WARNINGS, check_scenario as check_scenario, warnings_of as warnings_of
from .check.dead_ends.budget import DEFAULT_STEPS as DEFAULT_STEPS
from .check.unanswered_nouns import nouns_of_zones as nouns_of_zones, undescribed as undescribed
from .check.user_catalogues import missing_messages as missing_messages
from .generator import (
    FEWEST_ZONES as FEWEST_ZONES,
    MOST_ZONES as MOST_ZONES,
    SIZES as SIZES,
    command_for as command_for,
    generate as generate,
    missions as missions,
)
from .packing import is_pack as is_pack, pack as pack
from .reference.page import reference_page as reference_page
from .reference.schema import json_schema as json_schema
from .sim.balance import Balance as Balance, Length as Length, balance_of as balance_of
from .sim.bot_game import PANICKED as PANICKED, BotGames as BotGames
from .sim.comparison import (
    Change as Change,
    Comparison as Comparison,
    Summarise as Summarise,
    compare as compare,
    comparison_of as comparison_of,
    summarise as summarise,
)
from .sim.sampling import MAX_GAMES as MAX_GAMES, Sample as Sample, first_seed as first_seed
from .sim.simulation import save_failures as save_failures, simulate as simulate
from .starter import starter_files as starter_files
from .testing.debug_queries import (
    describe_director as describe_director,
    describe_npcs as describe_npcs,
    describe_variables as describe_variables,
    evaluate as evaluate,
    explain_why as explain_why,
    explainable_ids as explainable_ids,
    value_of as value_of,
)
from .testing.recording import Recording as Recording, play_step as play_step
from .testing.test_files import Step as Step, cases_of as cases_of, read_step as read_step, tests_file as tests_file
from .testing.verdicts import Verdict as Verdict, judge as judge
