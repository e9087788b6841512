"""A game being played: its host, the seat that a front end drives, and the commands between them."""

from ui.session.local import Session
from ui.session.seat.debrief import Ending
from ui.session.seat.messages import Reply
from ui.session.seat.question import Ask, Choice
from ui.session.seat.seat import Seat

__all__ = ["Ask", "Choice", "Ending", "Reply", "Seat", "Session"]
