from .bots.strategies import BOTS as BOTS
from .crew.routes import KnownMap as KnownMap
