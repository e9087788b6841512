## La Amenaza que el Director gasta en un enemigo

enemy-spurred = El adversario gasta 1 de Amenaza. { $how ->
    [haste] Algo que se lo tomaba con calma aprieta el paso.
   *[suspicion] No muy lejos, algo se detiene y cambia de rumbo.
}
    .second = El adversario gasta 1 de Amenaza. { $how ->
        [haste] Sea lo que sea lo que viene, viene más deprisa.
       *[suspicion] Un detalle fuera de su sitio ha llamado la atención.
    }
