from .places import Border as Border
from .spelling import fold as fold, respell as respell
