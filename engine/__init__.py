"""The game, with no terminal in it. The names in `__init__.pyi` are the public API; the rest may change.

Each package lists in its own `__init__.pyi` the names that `ui` and `saves` may use. A name is imported on first use,
so that the title screen does not wait for the rules and the scenario models.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
