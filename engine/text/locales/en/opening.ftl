## Opening a save

save-our-fault = { $path } could not be opened because of a fault in Bulkhead ({ $fault }). The file has not been touched: keep it for a version that fixes the fault.
save-our-fault-reported = { $path } could not be opened because of a fault in Bulkhead. The file has not been touched: keep it for a version that fixes the fault. A report that reproduces it is in { $report }.
