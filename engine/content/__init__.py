"""Scenario files: their models, and how TOML becomes them."""
