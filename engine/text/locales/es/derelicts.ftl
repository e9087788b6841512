derelict-size = Un pecio tiene de { $fewest } a { $most } zonas, no { $zones }.
derelict-unknown = «{ $value }» no está entre las opciones: { $choices }.
derelict-exists = { $file } ya contiene otra cosa, y se ha dejado como estaba. Indica otro archivo, o añade --force para sustituirlo.
derelict-done = Escrito. Para jugarlo: bulkhead play { $file }
