"""What comes of a gesture: the author's response, the real action if the rules have one, or an answer in character."""

from collections.abc import Sequence

from engine.core import Noun, Phrase, Purpose, Word, say
from engine.parser.candidates import Fit, Standing
from engine.parser.context import is_heard_here
from engine.parser.failure_reasons import MAX_SUGGESTIONS, refused
from engine.parser.intents import Answers, Command, Incomplete, Intent, LookAt, Remark
from engine.parser.matching import Match
from engine.parser.prompt_vocabulary import Scene
from engine.parser.referents import Referent
from engine.parser.scenery_verbs import Gesture

WORDINGS = 3
"""A message `answer-*` picks its wording by `$n`, which counts from 0 to one less than this."""
_NOISES = ("shout", "whistle", "knock")
_LOOKING = (Purpose.EXAMINE, Purpose.SEARCH)
_LIVING = ("self", "person", "helpless", "animal", "enemy")
_BEINGS = (*_LIVING, "body")
_ONLY_FOR_SURROUNDINGS = ("examine", "read", "take", "open", "shut", "use", "switch", "give", "talk", "go")
"""The rules have these verbs, so that for anything but scenery their own reason for refusing says more."""


def comes_first(gesture: Gesture, best: Sequence[Match]) -> bool:
    """An author's response beats any reading but an action's own verb. Scenery beats a look at something else."""
    if not best or not best[0].is_sure:
        return gesture.reply is not None
    match, target = best[0], gesture.target
    is_free_look = isinstance(match.candidate.outcome, LookAt | Command)
    if target and target.kind == "scenery" and (is_free_look or match.candidate.purpose in _LOOKING):
        return gesture.reply is not None or is_free_look
    return gesture.reply is not None and (is_free_look or match.fit is not Fit.OWN)


def outcome_of(scene: Scene, gesture: Gesture) -> Intent | None:
    """`None` if it is better refused. It updates the scene's memory."""
    intent = _authored(scene, gesture) or _real(scene, gesture) or _in_character(scene, gesture)
    if intent and gesture.target:
        scene.memory.it = (gesture.target.noun,)
    return intent


def _authored(scene: Scene, gesture: Gesture) -> Intent | None:
    reply = gesture.reply
    if reply and reply.text:
        return Remark(say("quoted", text=reply.text))
    if reply and reply.option:
        is_fight = scene.question is not None and scene.question.kind != "turn"
        return _pick(scene, reply.option) or _answer(scene, "busy" if is_fight else "far")
    return None


def _real(scene: Scene, gesture: Gesture) -> Intent | None:
    target, second = gesture.target, gesture.second
    for id_ in gesture.ids:
        if id_ in _NOISES and not (id_ == "knock" and target and target.kind in _BEINGS):
            return _pick(scene, id_)
        if id_ == "put" and target and second and second.kind in ("scenery", "mention", "thing", "room"):
            return _pick(scene, f"drop:{target.noun.id}") if target.kind == "item" else None
        if id_ == "throw" and target and target.kind == "item" and second and second.kind not in _LIVING:
            return _throw(scene, target.noun, second)
    return None


def _throw(scene: Scene, item: Noun, at: Referent) -> Intent | None:
    zone = at.noun.id if at.kind == "way" else scene.view.zone
    if thrown := _pick(scene, f"toss:{item.id}:{zone}"):
        return thrown
    is_barred = _pick(scene, f"toss:{item.id}:{scene.view.zone}") is not None
    return _answer(scene, "throw-barred", noun=at.noun) if is_barred else None


def _pick(scene: Scene, id_: str) -> Answers | None:
    options = (*scene.options.values(), *scene.unlisted)
    return Answers.singly(id_) if any(option.id == id_ for option in options) else None


def _in_character(scene: Scene, gesture: Gesture) -> Intent | None:
    target, id_ = gesture.target, next(iter(gesture.ids), "any")
    if target is None or target.kind == "room":
        return _alone(scene, gesture)
    if id_ in _ONLY_FOR_SURROUNDINGS and target.kind not in ("scenery", "mention"):
        return LookAt(target.noun) if id_ in ("examine", "read") and target.kind != "way" else None
    if id_ in ("throw", "put", "show") and target.kind == "item":
        return _with_item(scene, id_, gesture, target.noun)
    if id_ in ("show", "hit") and target.kind in _LIVING:
        return None
    if target.kind == "way" and id_ in ("hit", "put"):  # "force the door" is refused with its reason
        return None
    if id_ == "knock" and target.kind in _BEINGS:  # "tap Ben", "tocar a Ben"
        id_ = "touch"
    keys = [f"{id_}-{target.kind}"]
    keys += [f"any-{target.kind}"] if target.kind in _BEINGS else [id_, f"{id_}-alone", "any"]
    noun = _door(scene, target.noun) if target.kind == "way" else target.noun
    return _answer(scene, next(key for key in keys if scene.lexicon.has(f"answer-{key}")), noun=noun)


def _with_item(scene: Scene, id_: str, gesture: Gesture, item: Noun) -> Intent | None:
    actor = next(mate for mate in scene.view.crew if mate.id == scene.view.actor)
    if all(gear.name != item for gear in actor.gear):
        raise refused(say("parser-lacks-it", who=actor.name, item=item))
    if gesture.second is None:
        scene.memory.unfinished = f"{scene.lexicon.verbs[gesture.verb]} {scene.say(item)}"
        return Incomplete(say("parser-where-to", verb=id_, item=item))
    if id_ == "show" and gesture.second.kind in _LIVING:
        return None
    return _answer(scene, f"{id_}-item" if scene.view.mode == "stealth" else "busy", noun=item)


def _alone(scene: Scene, gesture: Gesture) -> Intent | None:
    """A verb with no object, or with the zone as its object."""
    view, id_ = scene.view, next((id_ for id_ in gesture.ids if scene.lexicon.has(f"answer-{id_}-alone")), None)
    if id_ is None:
        if gesture.target or view.mode == "combat" or not {*_ONLY_FOR_SURROUNDINGS, "hit"}.isdisjoint(gesture.ids):
            return None
        verb = scene.lexicon.verbs.get(gesture.verb) or scene.authors_verbs[gesture.verb]
        scene.memory.unfinished = verb
        return Incomplete(say("parser-what", verb=verb, about="thing"))
    goal = next((one for one in view.objectives if one.state == "open" and not one.optional), None)
    sound = min((one for one in view.sounds if one.age <= 1), key=lambda one: one.age, default=None)
    if view.mode == "combat":
        return _answer(scene, f"{id_}-fight" if scene.lexicon.has(f"answer-{id_}-fight") else "busy")
    if id_ == "think" and goal:
        return _answer(scene, "think-goal", goal=goal.text)
    if id_ in ("listen", "smell") and is_heard_here(view):
        return _answer(scene, f"{id_}-close")
    if id_ == "listen" and sound and sound.zone != view.zone:
        return _answer(scene, "listen-sound", zone=sound.name)
    return _answer(scene, f"{id_}-alone")


def _door(scene: Scene, beyond: Noun) -> Noun:
    border = scene.names.ways[beyond.id]
    return Noun("words", scene.lexicon.spellings(f"pointer-{border.kind}")[0]) if border.kind != "wall" else beyond


def plain_look(scene: Scene, noun: Noun) -> Remark | None:
    """For a thing or an item with no description: what can be done with it."""
    if noun.section not in ("things", "items") or all(one.name != noun or one.text for one in scene.view.here.sights):
        return None
    its_own = [one for one in scene.candidates if noun in one.nouns and one.verb != "examine"]
    labels = [say("parser-quoted", label=one.label) for one in its_own if one.standing is Standing.OFFERED]
    seen = _answer(scene, "examine-plain", noun=noun).phrase
    return Remark(say("parser-instead", reason=seen, choices=tuple(labels[:MAX_SUGGESTIONS])) if labels else seen)


def _answer(scene: Scene, key: str, **args: Word) -> Remark:
    told = scene.memory.answers
    scene.memory.answers = told | {key: (told.get(key, 0) + 1) % WORDINGS}
    return Remark(Phrase(f"answer-{key}", {"n": told.get(key, 0), **args}))
