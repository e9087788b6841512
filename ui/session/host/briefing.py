"""What a seat is told once it has the screen to itself."""

from engine.core import Phrase, Purpose, say
from engine.world import View
from ui.session.host.client import Client
from ui.session.seat import reports


def held(view: View) -> list[Phrase]:
    """A seat's agendas, and the secrets on its sheets."""
    return [*reports.agendas(view), *(secret for mate in view.crew for secret in mate.sheet.secrets)]


def brief(client: Client) -> None:
    """Reminds the seat of each of its secrets that is not among the unread lines."""
    news = [told.entry.phrase for told in client.hot_seat.log[client.hot_seat.fresh :] if told.private]
    lines = [phrase for phrase in held(client.view) if phrase not in news]
    if not lines and not news:
        lines.append(say("objectives-no-agenda"))
    allowed = {at: one for at, one in client.options.items() if one.secret and one.purpose is not Purpose.COVERT}
    lines += [say("secrets-option", number=at, label=one.label) for at, one in allowed.items()]
    for phrase in lines:
        client.live.tell(client.seat, phrase, "secret", private=True)
