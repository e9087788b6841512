"""The line that says who wrote a scenario."""

from engine.core import Phrase, say


def credit_line(author: str, version: str, license_: str) -> Phrase | None:
    """Any of them may be empty."""
    given = {"author": author, "version": version, "license": license_}
    line = None
    for key, value in given.items():
        if value.strip():
            part = say(f"credit-{key}", value=" ".join(value.split()))
            line = say("credit-and", first=line, rest=part) if line else part
    return line
