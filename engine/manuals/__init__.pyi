from .chapters import ITEM as ITEM, manual as manual
from .lookup import look_up as look_up, page as page
