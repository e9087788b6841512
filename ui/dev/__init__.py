"""`play --dev`: commands for authors, and reloading the scenario whenever it is saved."""

from ui.dev.backstage import Backstage

__all__ = ["Backstage"]
