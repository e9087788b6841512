from .debrief import DebriefScreen as DebriefScreen
from .forms import FormScreen as FormScreen
from .game_menu import CheckpointsScreen as CheckpointsScreen, GameMenuScreen as GameMenuScreen
from .hand_over import HandOverScreen as HandOverScreen
from .help import help_pages as help_pages
from .links import LinksScreen as LinksScreen
from .map import MapScreen as MapScreen
from .pages import Page as Page, PageScreen as PageScreen
from .palette import Palette as Palette
from .palette_items import rule_topics as rule_topics, typed_commands as typed_commands
from .play import PlayScreen as PlayScreen
from .settings import SettingsScreen as SettingsScreen, setting_changes as setting_changes
from .title import TitleScreen as TitleScreen
