"""`play --dev`: an author's commands, and the scenario reloaded whenever it is saved."""

from ui.dev.backstage import Backstage

__all__ = ["Backstage"]
