from .export import write_story as write_story
from .requests import handle as handle
