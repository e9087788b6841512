## Files

file-cause = { $cause ->
    [full] the disk is full
    [read-only] it is read-only, or not yours to use
    [no-folder] there is no such file or folder
    [folder] it is a folder
    [busy] another game has it open
    [disk] the disk is full or failing
   *[other] { $detail }
}
file-error = Cannot use { $path }: { $cause }.
settings-unwritable = The settings cannot be written to { $path }: { $cause }.
