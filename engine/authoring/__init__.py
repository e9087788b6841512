"""Tools for authors: static checks, scenario tests, simulation, the generator and the format reference."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
