## Covers

secrets-option = Only while the others look away, you can also choose { $number }: { $label }.
secrets-not-yours = Only the player of { $who } can read that.
seats-not-yours = Only the player of { $who } can give them up. They can do it on their own turn.

## Errands

reappeared = { $how ->
    [trouble] A cry from { $zone }. It is { $who }.
    [called] { $who } reports in from { $zone }.
    [met] { $who } falls in again.
   *[back] { $who } is back.
}
