"""Maps from the Tiled editor, as scenarios.

`survey.py` reads a map into cells, and `scenarios.py` makes a scenario of those. Both need numpy,
which is slow to import, so this module only tells a map from other files.
"""

import re
from pathlib import Path

from battledeck.core.errors import BadFile
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.disk import read_text

MAP_SUFFIXES = (".tmx", ".tmj")
PART_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj")
"""Of the tilesets and object templates that maps refer to."""
SHARED_SUFFIXES = (".json", ".xml")
_SIGNS = re.compile(r'"(orientation|tilewidth)"\s*:|<(map|tileset)\s')


def is_tiled(path: Path) -> bool:
    """By its name, or else by words that no save holds."""
    if (suffix := path.suffix.lower()) not in SHARED_SUFFIXES:
        return suffix in (*MAP_SUFFIXES, *PART_SUFFIXES)
    try:
        return bool(_SIGNS.search(read_text(path, DATA_FILE_BYTES)))
    except BadFile:
        return False
