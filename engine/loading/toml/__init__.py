"""Reads, merges and writes TOML files."""
