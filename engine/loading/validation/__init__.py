"""Builds the scenario models from TOML data, and checks that their values agree."""
