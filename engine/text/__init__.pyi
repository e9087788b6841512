from .catalogues import catalogue as catalogue
from .control_characters import printable as printable
from .name_grammar import Inflected as Inflected, capitalise as capitalise
from .user_catalogues import available_languages as available_languages, read_user_messages as read_user_messages
