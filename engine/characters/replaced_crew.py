"""Takes out of a scenario what belongs to one of its cast, for when somebody else has their place."""

from itertools import takewhile

from engine.characters.character import entries
from engine.characters.creation_rules import Data
from engine.core import ActorId
from engine.model.id_matching import fold
from engine.model.people import OWN_VOICE


def without_original(document: Data, place: ActorId) -> Data:
    """Marks the place as `replaced`, and drops its voice, its epilogues and the remarks that involve it."""
    crew = entries(document, "crew")
    vacant = {key: value for key, value in crew[place].items() if key not in OWN_VOICE} | {"replaced": True}
    remarks = {
        id_: _until_reply_of(remark, place)
        for id_, remark in entries(document, "remarks").items()
        if not (_names(remark, "speaker", place) or _names(remark, "about", place))
    }
    epilogues = {id_: one for id_, one in entries(document, "epilogues").items() if not _names(one, "who", place)}
    return document | {"crew": crew | {place: vacant}, "remarks": remarks, "epilogues": epilogues}


def _names(entry: Data, key: str, place: ActorId) -> bool:
    return fold(str(entry.get(key, ""))) == fold(place)


def _until_reply_of(remark: Data, place: ActorId) -> Data:
    replies = remark.get("replies")
    if not isinstance(replies, list):
        return remark
    return remark | {"replies": list(takewhile(lambda reply: not _names(reply, "speaker", place), replies))}
