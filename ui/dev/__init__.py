"""`play --dev`: commands for authors, and reloading the scenario whenever it is saved."""

from ui.dev.dev_mode import DevMode

__all__ = ["DevMode"]
