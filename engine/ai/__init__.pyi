from .bots.strategies import BOTS as BOTS
from .crew.option_lookup import Menu as Menu
from .crew.safe_routes import KnownMap as KnownMap
from .crew.tactics import flee as flee, is_beset as is_beset
