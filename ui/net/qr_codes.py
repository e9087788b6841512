"""A link as a QR code in text."""

import segno

_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def qr_rows(link: str) -> list[str]:
    """Two modules to a cell. The blocks are the dark ones, so draw them black on white."""
    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter()]
    rows.append([0] * len(rows))  # there is an odd number of them
    return ["".join(_BLOCKS[pair] for pair in zip(*rows[at : at + 2], strict=True)) for at in range(0, len(rows), 2)]
