"""One module for each screen of the game. A name that `__init__.pyi` lists is imported on first use."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
