"""The three colour themes, and the styles that everything is drawn in."""

from textual.theme import Theme

TEXT = "$foreground"
GLOW = "$primary"
BRIGHT = "bold $primary"
QUIET = "$secondary"
FAINT = "$panel"
CUE = "$warning"
DANGER = "bold $error"
GOOD = "$success"
TIP = "$accent"
CHOSEN = "bold reverse $primary"


def _theme(name: str, colours: str) -> Theme:
    background, surface, faint, quiet, text, glow, cue, danger, good, tip = (f"#{rgb}" for rgb in colours.split())
    return Theme(
        name,
        background=background,
        surface=surface,
        panel=faint,
        secondary=quiet,
        foreground=text,
        primary=glow,
        warning=cue,
        error=danger,
        success=good,
        accent=tip,
        variables={"input-cursor-text-style": "reverse", "input-cursor-foreground": glow}
        | {"input-cursor-background": background, "input-selection-background": faint},
    )


THEMES = (
    #                   ground surface faint  quiet  text   glow   cue    danger good   tip
    _theme("amber", "   0e0a05 21170a 6b4c1c ab8548 f0d9ae ffb000 ffe066 ff6347 a8d672 7fc8c0"),
    _theme("green", "   040c07 0b2013 216038 57a06f bfeccb 3dff8b e8f57a ff6b57 8dffc0 7fd0e8"),
    _theme("contrast", "000000 262626 757575 d0d0d0 ffffff ffff00 ffd75f ff9e9e 5fff87 5fffff"),
)
