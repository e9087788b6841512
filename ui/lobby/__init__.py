"""The menus before a game, as data that both the TUI and `--plain` display."""

import lazy_loader

# The menus that `__init__.pyi` lists are imported when first opened, so that the title screen shows at once.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
