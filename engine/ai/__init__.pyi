from .bots.strategies import BOTS as BOTS
from .crew.options import Menu as Menu
from .crew.routes import KnownMap as KnownMap
from .crew.tactics import flee as flee, is_beset as is_beset
