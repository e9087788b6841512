"""The menus before a game, as data that both the TUI and `--plain` display."""
