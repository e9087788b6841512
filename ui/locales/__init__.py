"""The messages of the screens and menus. Those of the game itself are in `engine/text/locales`."""

from pathlib import Path

LOCALES = Path(__file__).parent
