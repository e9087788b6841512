"""`bulkhead play`: starts a game."""

from typing import Unpack

import click

from ui.cli import front_ends as fronts
from ui.cli.common import language_option, refusing_campaigns, scenario_source
from ui.cli.new_game import SetUp, set_up_options, start_scenario


@click.command()
@click.argument("scenario", type=scenario_source)
@set_up_options
@language_option
@fronts.front_options
@click.option("--dev", is_flag=True, help="An author's commands, and the scenario reloaded as it is edited.")
def command(*, scenario: str, plain: bool, as_json: bool, dev: bool, **set_up: Unpack[SetUp]) -> None:
    """Start a game. SCENARIO is an id from `bulkhead list`, a .toml file, or a folder with scenario.toml."""
    front = fronts.choose_front(plain=plain, as_json=as_json)
    if set_up["own"] and dev:
        raise click.UsageError("--character and --dev cannot be used together.")
    with refusing_campaigns(scenario):
        session = start_scenario(scenario, set_up)
    if dev:
        from ui.dev import DevMode

        session.attach(DevMode(scenario, session.language))
    fronts.play(session, front)
