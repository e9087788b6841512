determination-earned = { $who } ha ganado Determinación con su agenda. Nadie más lo sabrá hasta que la reclames.
option-claim = Reclamar la Determinación ganada con la agenda
verb-claim = reclamar, reclama, reclamar determinación
