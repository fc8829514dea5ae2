"""Sizes past which input is refused, so that no file or order can hang the game."""

DATA_FILE_BYTES = 10_000_000
TOML_MARKS = 200_000
"""Lines, values and escapes together: more than a list of every cell of a board takes."""
SAVE_BYTES = 200_000_000
PACK_BYTES = 200_000_000
PACK_FILES = 5000
ZIP_ENTRIES = 4 * PACK_FILES
"""With the folders and hidden files that zipping by hand brings."""
PICTURE_BYTES = 50_000_000
PICTURE_PIXELS = 52_000_000
BOARD_SIDE = 200
UNITS = 500
VOLLEY_DAMAGE = 10_000
DECK_CARDS = 200
CONDITION_DEPTH = 32
CONDITION_TESTS = 500
