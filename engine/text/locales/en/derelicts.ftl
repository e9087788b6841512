derelict-size = A derelict has from { $fewest } to { $most } zones, not { $zones }.
derelict-unknown = "{ $value }" is not one of: { $choices }.
derelict-exists = { $file } already holds something else, and has been left as it is. Name another file, or add --force to replace it.
derelict-done = Written. To play it: bulkhead play { $file }
