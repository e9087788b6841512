from .catalogues import capitalise as capitalise, catalogue as catalogue
from .control_characters import printable as printable
