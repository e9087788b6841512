"""Carries out what a seat picks or types."""

import lazy_loader

# The commands and the parser are imported with the first request, which comes after the first prompt is shown.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
