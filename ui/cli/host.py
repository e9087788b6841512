"""`bulkhead host`: serves a game to players on other screens."""

from typing import Unpack

import click

from engine.core import BulkheadError
from saves.listing import latest_save
from ui.cli import front_ends as fronts
from ui.cli.common import asked_language, existing_path, language_option, scenario_source
from ui.cli.new_game import SetUp, ruleset_option, set_up_options, start_campaign, start_scenario


@click.command()
@click.argument("source", metavar="[SCENARIO]", required=False)
@click.option("--resume", is_flag=True, help="Serve a save: the file named, or the latest. Its links still work.")
@ruleset_option
@set_up_options
@click.option("--here", type=click.IntRange(min=0), metavar="N", help="The first N seats play at this keyboard.")
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8631, or the save's. 0 picks a free one.")
@click.option("--lan", is_flag=True, help="Serve the local network, and not only this machine.")
@click.option("--url", metavar="URL", help="The address of a tunnel or proxy to this machine, for the links.")
@language_option
@fronts.front_options
def command(
    *,
    source: str | None,
    resume: bool,
    ruleset: str | None,
    here: int | None,
    port: int | None,
    lan: bool,
    url: str | None,
    plain: bool,
    as_json: bool,
    **set_up: Unpack[SetUp],
) -> None:
    """Serve a scenario or a campaign. Each player opens a link, in a browser or with `bulkhead join`."""
    from engine.campaign import is_campaign
    from ui.net.addresses import Address, lan_address, read_public_url
    from ui.net.hosting import listen, serve
    from ui.session import Session

    front = fronts.choose_front(plain=plain, as_json=as_json)
    if here and as_json:
        raise click.UsageError("--here and --json cannot be used together.")
    if resume and (ruleset or set_up["seed"] is not None or any(set_up.values())):
        raise click.UsageError("--resume continues a game as it was set up. Give the save as its argument.")
    if not resume and source is None:
        raise click.UsageError("Name a scenario or a campaign, or use --resume.")
    named = scenario_source(source or "")
    if ruleset and not is_campaign(named):
        raise click.UsageError("--ruleset is for campaigns. A scenario names its own.")
    address = Address(lan_address() if lan else None, read_public_url(url) if url else None)
    listener = None if port is None else listen(address, port)  # first, so that a busy port leaves no new save
    if resume:
        if not (path := existing_path(source) if source else latest_save()):
            raise BulkheadError("save-none")
        session = Session.resume(path, asked_language())
    elif is_campaign(named):
        session = start_campaign(named, ruleset, set_up)
    else:
        session = start_scenario(named, set_up)
    at_keyboard = [] if as_json else None if here is None else session.seats[:here]
    fronts.play(serve(session, address, listener, at_keyboard), front)
