"""Reads a typed line as a session would, without carrying it out."""

from copy import copy

from ui.session.commands.input import parser_for


def understand(session, text):
    """The intent of its first command."""
    return parser_for(session.client, copy(session.client.seat_state.memory)).read(text)[0]
