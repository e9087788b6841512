## Pantallas de relevo

secrets-option = Solo mientras los demás no miran, también puedes elegir la opción { $number }: { $label }.
secrets-not-yours = Eso solo puede leerlo quien lleva a { $who }.
seats-not-yours = Solo quien lleva a { $who } puede ceder el personaje, cuando le toque jugar.

## Escapadas

reappeared = { $how ->
    [trouble] Llega un grito desde { $zone }. Es { $who }.
    [called] { $who } da señales de vida desde { $zone }.
    [met] { $who } se reincorpora al grupo.
   *[back] { $who } ha vuelto.
}
