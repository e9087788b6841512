## Opening a save

save-our-fault = No se ha podido abrir { $path } por un fallo de Bulkhead ({ $fault }). El archivo no se ha tocado: consérvalo para una versión que corrija el fallo.
save-our-fault-reported = No se ha podido abrir { $path } por un fallo de Bulkhead. El archivo no se ha tocado: consérvalo para una versión que corrija el fallo. En { $report } hay un informe que lo reproduce.
