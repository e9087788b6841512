"""Commands that only show information."""

from collections.abc import Sequence

from engine import manuals
from engine.core import AnswerError, Phrase, place, say
from engine.parser import Answers, Command, Travel, lexicon_of, words_of
from engine.world import CrewView
from ui.session.commands.input import Input, parser_for
from ui.session.host import briefing
from ui.session.host.debrief import debrief_of
from ui.session.seat import reports
from ui.session.seat.debrief import summary
from ui.session.seat.messages import ECHO
from ui.session.seat.question import Ask, Choice, can_stand
from ui.session.seat.reports import verbatim

_HELP = ("act", "chain", "look", "crew", "rules", "saves", "other")


def crew_member(typed: Input, name: str) -> CrewView:
    view = typed.client.view
    tokens = parser_for(typed.client).scene.tokens(name)
    named = {noun for token in tokens if not token.small or len(tokens) == 1 for noun in token.nouns}
    found = [mate for mate in view.crew if mate.id == name] or [mate for mate in view.crew if mate.name in named]
    if len(found) != 1:
        raise AnswerError("seats-who", crew=tuple(mate.name for mate in view.crew))
    return found[0]


def sheet(typed: Input, name: str) -> None:
    view = typed.client.view
    typed.tell(*reports.sheet(view, crew_member(typed, name or view.actor)))


def objectives(typed: Input, _: str) -> None:
    view = typed.client.view
    typed.tell(*reports.objectives(view))
    if typed.hot_seat.watched:
        typed.tell(say("objectives-agenda-hint"), tone="mechanics")
    else:
        typed.tell(*reports.agendas(view), tone="secret")


def agenda(typed: Input, name: str) -> None:
    """Having no agenda is a secret too. With a name, the screen is covered for that character's player."""
    mate = crew_member(typed, name) if name else None
    seat = mate.seat if mate and mate.seat else typed.seat
    if mate and not (mate.played and (seat == typed.seat or typed.hot_seat.covers)):
        raise AnswerError("secrets-not-yours", who=mate.name)
    if typed.hot_seat.watched or seat != typed.seat:
        typed.tell()
        typed.hot_seat.ask_for_cover(seat)
    else:
        typed.tell(*briefing.held(typed.client.view) or [say("objectives-no-agenda")], tone="secret")


def options(typed: Input, group: str) -> None:
    """All of them, or those under the heading that has these words."""
    ask = _open_ask(typed)
    groups = [(heading, choices) for heading, choices in ask.more if {*words_of(group)} <= {*words_of(heading)}]
    if group and not groups:
        raise AnswerError("parser-unknown", word=group)
    for heading, choices in groups if group else [(ask.text, ask.menu), *groups]:
        _list(typed, heading, choices)


def more(typed: Input, _: str) -> None:
    ask = _open_ask(typed)
    for heading, choices in ask.more:
        if ask.is_folded(choices):
            typed.tell(say("menu-folded", heading=heading, word=heading.split()[0].lower(), count=len(choices)))
        else:
            _list(typed, heading, choices)
    if not ask.more:
        typed.tell(say("menu-no-more"))


def describe(typed: Input, intent: Answers | Travel | Command) -> None:
    """The answer to "should I push?": what it costs, its odds, and how to do it after all."""
    narrator = typed.client.narrator
    match intent:
        case Answers() if typed.live.asked(typed.client.viewer).kind == "keypad":
            typed.tell(say("menu-keypad"))
        case Answers((picks, *_)):
            choices = [choice for choice in _open_ask(typed).choices if choice.id in picks]
            what = (
                ", ".join(str(choice.number) for choice in choices)
                or lexicon_of(narrator.catalogue).spellings("parser-none")[0]
            )
            typed.tell(say("parser-wondering", what=what), *(verbatim(choice.in_words) for choice in choices))
            verbs = {choice.verb for choice in choices}
            rules = manuals.manual(typed.live.game.adventure.rulebook.id, narrator.language).rules
            for slug in (rule.slug for rule in rules if rule.slug.partition(".")[2] in verbs):
                typed.tell(say("parser-see-rule", slug=slug))
        case Travel(zone):
            typed.tell(say("parser-wondering", what=say("parser-quoted", label=say("option-go", zone=place(zone)))))
        case Command(name):
            word = lexicon_of(narrator.catalogue).spellings(f"command-{name}")[0]
            typed.tell(say("parser-wondering", what=say("parser-quoted", label=word)))


def _open_ask(typed: Input) -> Ask:
    if typed.client.ask is None:
        raise AnswerError("parser-game-over")
    return typed.client.ask


def _list(typed: Input, heading: str, choices: Sequence[Choice]) -> None:
    colon = ":" if heading[-1:].isalpha() else ""
    typed.tell(verbatim(heading + colon), *(verbatim(choice.in_words) for choice in choices))


def recap(typed: Input, _: str) -> None:
    typed.tell(say("recap-heading"), *map(verbatim, typed.client.story.latest_prose(reports.RECAP_LINES)))


def help_(typed: Input, topic: str) -> None:
    if topic:
        rules(typed, topic)
        return
    if question := typed.client.question:
        moment = "follow-up" if can_stand(question.kind) else question.kind
    else:
        moment = "waiting" if typed.live.questions else "over"
    typed.tell(say("help-now", moment=moment), *(say(f"help-{part}") for part in _HELP))
    if len(typed.live.game.seats) > 1:
        typed.tell(say("help-group"))


def why(typed: Input, _: str) -> None:
    """Explains every roll that the latest input caused, including those that the story left out."""
    accounts: list[tuple[Phrase, ...]] = []
    for told in reversed(typed.hot_seat.log):
        phrase = told.entry.phrase
        if accounts and phrase.key == ECHO:
            break
        if isinstance(working := phrase.args.get("why"), Phrase | tuple) and working:
            accounts.append(
                tuple(map(reports.quote, (phrase, *(working if isinstance(working, tuple) else [working]))))
            )
    for roll, *parts in reversed(accounts):
        typed.tell(roll)
        typed.tell(*parts, tone="mechanics")
    if not accounts:
        typed.tell(say("why-nothing-yet"), tone="mechanics")


def rules(typed: Input, topic: str) -> None:
    lines = manuals.look_up(topic, [typed.live.game.adventure.rulebook.id], typed.client.narrator.language)
    typed.tell(*(verbatim(line) for line in lines if line))


def debrief(typed: Input, _: str) -> None:
    typed.tell(*summary(debrief_of(typed.live.game, typed.client.narrator)))
