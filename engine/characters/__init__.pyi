from .carry_over import survivors as survivors
from .character import (
    Character as Character,
    CharacterError as CharacterError,
    library as library,
    read as read,
    slug as slug,
)
from .creation_rules import Picks as Picks, Ratings as Ratings, Step as Step, recipe as recipe
from .creator import Creator as Creator, Gender as Gender
from .crew_slots import assign as assign, cast as cast, open_places as open_places
