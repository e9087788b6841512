fault-superhuman = `{ $value }` is above { $limit }, which only an open synthetic can be.
hint-superhuman = Lower it, or set `synthetic = "open"`.
