"""The menus that lead up to a game, as data, so that the screens and `--plain` offer the same."""
