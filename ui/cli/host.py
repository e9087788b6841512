"""`bulkhead host`: serves a game to players on other screens."""

from pathlib import Path

import click

from engine.core import DIFFICULTIES, BulkheadError, Difficulty
from saves.listing import latest_save
from ui.cli import front_ends as fronts
from ui.cli.common import TypedPath, asked_language, existing_path, language, language_option, scenario_source


@click.command()
@click.argument("source", metavar="[SCENARIO]", required=False)
@click.option("--resume", is_flag=True, help="Serve a save: the file named, or the latest. Its links still work.")
@click.option("--players", type=click.IntRange(min=1), help="Seats, which take the crew in order. Each gets a link.")
@click.option("--seat", "seats", multiple=True, metavar="IDS", help="One seat's characters, with commas. Repeat it.")
@click.option("--here", type=click.IntRange(min=0), metavar="N", help="The first N seats play at this keyboard.")
@click.option("--seed", type=int, help="The same seed and the same answers give the same game.")
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), help="By default, normal.")
@click.option("--one-life", is_flag=True, help="No checkpoints, named saves or undo.")
@click.option("--save", type=TypedPath(), metavar="FILE", help="Where to save. By default, your folder.")
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8631, or the save's. 0 picks a free one.")
@click.option("--lan", is_flag=True, help="Serve the local network, and not only this machine.")
@click.option("--url", metavar="URL", help="The address of a tunnel or proxy to this machine, for the links.")
@language_option
@fronts.front_options
def command(
    *,
    source: str | None,
    resume: bool,
    players: int | None,
    seats: tuple[str, ...],
    here: int | None,
    seed: int | None,
    difficulty: Difficulty | None,
    one_life: bool,
    save: Path | None,
    port: int | None,
    lan: bool,
    url: str | None,
    plain: bool,
    as_json: bool,
) -> None:
    """Serve a game. Each player opens a link, in a browser or with `bulkhead join`."""
    from engine.loading import load
    from ui.net.addresses import Address, lan_address, read_public_url
    from ui.net.hosting import listen, serve
    from ui.session import Session

    front = fronts.choose_front(plain=plain, as_json=as_json)
    if players and seats:
        raise click.UsageError("--players and --seat cannot be used together.")
    if here and as_json:
        raise click.UsageError("--here and --json cannot be used together.")
    if resume and (players or seats or seed is not None or difficulty or one_life or save):
        raise click.UsageError("--resume continues a game as it was set up. Give the save as its argument.")
    if not resume and source is None:
        raise click.UsageError("Name a scenario, or use --resume.")
    address = Address(lan_address() if lan else None, read_public_url(url) if url else None)
    listener = None if port is None else listen(address, port)  # first, so that a busy port leaves no new save
    if resume:
        if not (path := existing_path(source) if source else latest_save()):
            raise BulkheadError("save-none")
        session = Session.resume(path, asked_language())
    else:
        session = Session.new(
            load(scenario_source(source or "")),
            language=language(),
            seed=seed,
            players=[seat.split(",") for seat in seats] or players or 1,
            difficulty=difficulty or "normal",
            one_life=one_life,
            save=save,
        )
    at_keyboard = [] if as_json else None if here is None else session.seats[:here]
    fronts.play(serve(session, address, listener, at_keyboard), front)
