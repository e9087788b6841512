from .effects import Effect as Effect
from .id_matching import fold as fold, respell as respell
from .places import Border as Border
from .scenario import Scenario as Scenario
