"""The one object that every front end drives."""

from ui.session.debrief import Ending
from ui.session.menu import Ask, Choice
from ui.session.session import Reply, Session

__all__ = ["Ask", "Choice", "Ending", "Reply", "Session"]
