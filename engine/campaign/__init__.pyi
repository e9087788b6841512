from .campaign_list import USUAL as USUAL, installed as installed, is_campaign as is_campaign
from .chronicle import chronicle_of as chronicle_of, length_and_toll as length_and_toll
from .game_chain import begin as begin, is_in_port as is_in_port, next_game as next_game, restore_leg as restore_leg
from .loading import Plan as Plan, load_campaign as load_campaign
from .tools.bots import BotCampaigns as BotCampaigns, CampaignReport as CampaignReport
from .tools.check import check_campaign as check_campaign
from .tools.testing import cases_of as cases_of
