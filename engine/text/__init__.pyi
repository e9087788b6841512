from .catalogues import catalogue as catalogue
from .control_characters import printable as printable
from .fluent_reader import value_of as value_of
from .messages import Part as Part, Selection as Selection, Unusual as Unusual, Variable as Variable
from .name_grammar import Inflected as Inflected, capitalise as capitalise
from .user_catalogues import available_languages as available_languages, read_user_messages as read_user_messages
