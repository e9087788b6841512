"""The `bulkhead` command."""

import gc
import sys

import click

from ui import garbage_collection as collector
from ui.cli.common import LazyGroup, language_option, use_safe_streams


@click.group(cls=LazyGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bulkhead")
@language_option
@click.option("--plain", is_flag=True, help="The title screen in lines of text, for screen readers.")
@click.pass_context
def main(context: click.Context, *, plain: bool) -> None:
    """Science-fiction horror for the terminal, with no game master. With no command, opens the title screen."""
    gc.set_threshold(50_000)  # at the default of 700, garbage collection takes a sixth of the start-up time
    if context.invoked_subcommand in (None, "play", "resume") and sys.stdout.isatty():
        collector.hold()
    use_safe_streams()
    if context.invoked_subcommand is None:
        from ui.cli import front_ends as fronts

        front = fronts.choose_front(plain=plain)
        if plain or front == "screens" or sys.stdin.isatty():
            fronts.play(None, front)
        else:
            click.echo(context.get_help())
    elif plain:
        raise click.UsageError("--plain goes after the command.")
