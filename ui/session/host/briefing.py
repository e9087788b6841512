"""What a seat is told once it has the screen to itself."""

from engine.core import Phrase, SeatId, say
from engine.world import View
from ui.session.host.live_game import LiveGame
from ui.session.seat import reports


def held(view: View) -> list[Phrase]:
    """A seat's agendas, and the secrets on its sheets."""
    return [*reports.agendas(view), *(secret for mate in view.crew for secret in mate.sheet.secrets)]


def brief(live: LiveGame, seat: SeatId, news: list[Phrase]) -> None:
    """Remind a seat of each of its secrets that is not among the `news` on its screen."""
    lines = [phrase for phrase in held(live.view(seat)) if phrase not in news]
    if not lines and not news:
        lines.append(say("objectives-no-agenda"))
    ask = live.ask
    for choice in ask.choices if ask and ask.seat == seat else ():
        if choice.option.secret:
            lines.append(say("secrets-option", number=choice.number, label=choice.option.label))
    for phrase in lines:
        live.tell(seat, phrase, "secret", private=True)
