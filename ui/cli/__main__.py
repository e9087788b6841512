"""Runs the command as `python -m ui.cli`."""

from ui.cli import main

main(prog_name="bulkhead")
