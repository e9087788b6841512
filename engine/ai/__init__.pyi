from .bots.strategies import BOTS as BOTS
from .crew.option_lookup import Menu as Menu, is_work as is_work, option_id_for as option_id_for
from .crew.safe_routes import KnownMap as KnownMap
from .crew.tactics import flee as flee, is_beset as is_beset
