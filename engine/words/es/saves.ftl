## Archivos

file-cause = { $cause ->
    [full] el disco está lleno
    [read-only] es de solo lectura o no tienes permiso
    [no-folder] no existe ese archivo o esa carpeta
    [folder] es una carpeta
    [busy] otra partida lo tiene abierto
    [disk] el disco está lleno o falla
   *[other] { $detail }
}
file-error = No se puede usar { $path }: { $cause }.
settings-unwritable = No se pueden guardar los ajustes en { $path }: { $cause }.
