from .debrief import DebriefScreen as DebriefScreen
from .game_menu import (
    CheckpointsScreen as CheckpointsScreen,
    GameMenuScreen as GameMenuScreen,
    show_links as show_links,
)
from .hand_over import HandOverScreen as HandOverScreen
from .help import help_pages as help_pages
from .links import LinksScreen as LinksScreen
from .map import MapScreen as MapScreen
from .pages import Page as Page, PageScreen as PageScreen
from .play import PlayScreen as PlayScreen
from .settings import SettingsScreen as SettingsScreen, setting_changes as setting_changes
from .title import TitleScreen as TitleScreen
