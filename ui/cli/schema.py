"""`bulkhead schema`: prints the JSON Schema of scenario files."""

import json

import click

from engine.authoring import json_schema, reference_page
from engine.rulesets import RULESETS, rulebook


@click.command("schema")
@click.option("--ruleset", type=click.Choice(list(RULESETS)), help="For this rule set alone.")
@click.option("--tests", is_flag=True, help="For files of tests, and not for scenarios.")
@click.option("--reference", is_flag=True, help="As a page of Markdown, to read.")
def command(ruleset: str | None, tests: bool, reference: bool) -> None:
    """Print the JSON Schema of scenario files, for an editor to complete from."""
    books = [rulebook(id_) for id_ in ([ruleset] if ruleset else RULESETS)]
    click.echo(reference_page(books).rstrip() if reference else json.dumps(json_schema(books, tests=tests), indent=2))
