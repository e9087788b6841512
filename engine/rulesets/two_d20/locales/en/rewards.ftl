determination-earned = { $who }'s agenda has earned Determination. Nobody else knows of it until you claim it.
option-claim = Claim the Determination that the agenda earned
verb-claim = claim, claim determination
