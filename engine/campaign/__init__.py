"""Campaigns: one crew and their ship, over a chain of ordinary games that alternate between port and mission."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
