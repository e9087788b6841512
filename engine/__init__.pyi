from .ai.bots.strategies import Bot as Bot
from .core.errors import BulkheadError as BulkheadError
from .core.prompts import Option as Option, Purpose as Purpose, Question as Question
from .game.game import Game as Game, Result as Result
from .loading.loader import load as load
from .narration.narrator import Narrator as Narrator
from .world.view import View as View
