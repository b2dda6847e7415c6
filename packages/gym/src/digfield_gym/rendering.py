"""Draws a board as text or as pixels."""

import functools
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from .observations import CLUE_BASE, CODES, FALSE_FLAG, HIDDEN, TRUE_FLAG

RenderMode = Literal["ansi", "rgb_array"]
Frame = str | NDArray[np.uint8]

RENDER_MODES = list(get_args(RenderMode))
TILE_PIXELS = 26
GLYPH_SCALE = 2

# Each glyph is five rows of three pixels, with one octal digit for each row.
GLYPHS = dict(
    zip("012345678", ["75557", "26227", "71747", "71717", "55711", "74717", "74757", "71111", "75757"], strict=True)
)
GLYPHS |= {"/": "11244", "@": "52725", "F": "74744", "T": "72222", "X": "55255", "o": "02520", "#": "77777"}

COVERED, OPEN, INK, WHITE = (189, 193, 199), (244, 244, 240), (29, 32, 37), (255, 255, 255)
GAP = (120, 124, 130)
BACKGROUNDS = {".": COVERED, "@": (198, 40, 40), "F": (198, 40, 40), "T": (158, 118, 0), "X": (191, 84, 12), "#": INK}
NUMBER_COLOURS = {"0": OPEN, "0/0": OPEN, "1": (21, 88, 192), "2": (27, 122, 52), "3": (198, 40, 40)}


def check_render_mode(mode: RenderMode | None) -> RenderMode | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode must be None or one of {', '.join(RENDER_MODES)}, not {mode!r}.")
    return mode


def text_of(game: str, code: int) -> str:
    """Returns a cell as Digfield's text format writes it."""
    if code == HIDDEN:
        return "."
    if game in ("bonedig", "battleship"):
        return "oX#"[code]
    if game == "minesweeper":
        return "@" if code == FALSE_FLAG else str(code)
    return {FALSE_FLAG: "F", TRUE_FLAG: "T"}.get(code, f"{code % CLUE_BASE}/{code // CLUE_BASE}")


def tile_of(text: str) -> NDArray[np.uint8]:
    tile = np.full((TILE_PIXELS, TILE_PIXELS, 3), GAP, np.uint8)
    tile[1:, 1:] = BACKGROUNDS.get(text, OPEN)
    if text == ".":
        return tile
    # A fourth, blank pixel in each row separates the glyphs.
    rows = [[int(GLYPHS[glyph][row]) & bit for glyph in text for bit in (4, 2, 1, 0)][:-1] for row in range(5)]
    scale = GLYPH_SCALE + (len(text) == 1)
    ys, xs = np.nonzero(np.kron(rows, np.ones((scale, scale))))
    top, left = ((TILE_PIXELS + 1 - scale * length) // 2 for length in (len(rows), len(rows[0])))
    tile[top + ys, left + xs] = WHITE if text in BACKGROUNDS else NUMBER_COLOURS.get(text, INK)
    return tile


@functools.cache
def tiles_of(game: str) -> NDArray[np.uint8]:
    return np.array([tile_of(text_of(game, code)) for code in CODES[game]])


def render_board(game: str, board: NDArray[np.int8], mode: RenderMode) -> Frame:
    if mode == "ansi":
        width = 3 if game == "truefalse" else 1
        return "".join(" ".join(text_of(game, code).center(width) for code in row) + "\n" for row in board.tolist())
    rows, columns = board.shape
    tiles = tiles_of(game)[board - CODES[game][0]]
    return tiles.swapaxes(1, 2).reshape(rows * TILE_PIXELS, columns * TILE_PIXELS, 3)
