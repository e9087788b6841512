### "Keep resting", "keep on trying the pump".

parser-keep-on = keep trying to, keep on, carry on, keep
parser-keep-trying = keep trying, keep at it
persistence-limit = That has taken { $turns } Turns so far. Type "keep trying" to go on.
parser-flee = flee, run away, run for it, keep running, get away, leg it
