import pytest

from engine.rulesets.registry import RULESETS


@pytest.fixture(params=list(RULESETS))
def ruleset(request):
    return request.param
