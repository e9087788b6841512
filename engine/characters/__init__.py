"""Players' own characters: creating them, adding them to a scenario, and keeping the survivors."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
