from .registry import RULESETS as RULESETS, rulebook as rulebook
