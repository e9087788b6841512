"""Typed lines to options: `tokens`, then `grammar`, then `matching` against `candidates`, then `resolution`.

A candidate is chosen only if it accounts for every word. If it does so on doubtful grounds, the player is asked.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
