from .narrator import Line as Line, Narrator as Narrator
