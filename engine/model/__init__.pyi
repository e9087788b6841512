from .places import Border as Border
from .scenario import Scenario as Scenario
from .spelling import fold as fold, respell as respell
