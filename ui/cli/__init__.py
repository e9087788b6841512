"""The `bulkhead` command."""

import click

from ui.cli.plumbing import LateGroup, language_option, use_safe_streams


@click.group(cls=LateGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bulkhead")
@language_option
@click.pass_context
def main(context: click.Context) -> None:
    """Science-fiction horror for the terminal, with no game master. With no command, opens the title screen."""
    use_safe_streams()
    if context.invoked_subcommand is None:
        from ui.cli.fronts import open_title_screen

        open_title_screen()
