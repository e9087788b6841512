"""A game in progress: which step runs next, and the question that it waits on."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
