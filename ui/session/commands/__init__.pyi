from .export import write_story as write_story
from .input import parser_for as parser_for
from .requests import handle as handle
