"""Ids, dice, phrases, events, prompts and the step driver. It contains no game rules."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
