fault-superhuman = `{ $value }` pasa de { $limit }, y eso solo es posible en un sintético declarado.
hint-superhuman = Bájalo, o pon `synthetic = "open"`.
