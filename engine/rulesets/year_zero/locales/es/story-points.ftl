option-story-point-known = Gastar un Punto de Historia por un éxito más
option-story-point-if-any = Gastar un Punto de Historia, si { $who } lo tiene
story-point-won = { $who } gana un Punto de Historia.
story-point-played = La suerte, o algo parecido, acompaña a { $who }: gasta un Punto de Historia.
no-story-point = { $who } no tiene ningún Punto de Historia que gastar.
story-points-held = { $who } tiene { $held ->
    [one] un Punto de Historia
   *[other] { $held } Puntos de Historia
}. Los demás { $known ->
    [0] no lo saben
   *[other] solo saben de { $known }
}.
