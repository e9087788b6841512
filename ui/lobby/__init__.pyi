from .campaign import NewCampaign as NewCampaign
from .characters import Characters as Characters
from .derelict import NewDerelict as NewDerelict
from .network import HostOrJoin as HostOrJoin
from .scenarios import Scenarios as Scenarios
