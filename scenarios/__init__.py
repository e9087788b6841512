"""Bundled scenarios and the library that they share. TOML only."""
