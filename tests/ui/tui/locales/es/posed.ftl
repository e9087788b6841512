posed = { $text }
die-stress = stress
