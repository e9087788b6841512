"""The one object that every front end drives."""

from ui.session.host.debrief import Ending
from ui.session.host.menu import Ask, Choice
from ui.session.session import Reply, Session

__all__ = ["Ask", "Choice", "Ending", "Reply", "Session"]
