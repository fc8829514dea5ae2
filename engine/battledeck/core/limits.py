"""Sizes past which input is refused, so that no file or order can hang the game."""

DATA_FILE_BYTES = 10_000_000
SAVE_BYTES = 200_000_000
PACK_BYTES = 200_000_000
PACK_FILES = 5000
BOARD_SIDE = 200
UNITS = 500
DECK_CARDS = 200
CONDITION_DEPTH = 32
CONDITION_TESTS = 500
