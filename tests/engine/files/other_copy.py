"""A second copy of the game, in a process of its own, that does as its standard input says."""

import sys
from pathlib import Path

from msgspec.structs import replace

import battledeck
from battledeck.files import shelf
from battledeck.files.drafts import keep_draft, recover
from battledeck.files.folder import Folder
from battledeck.files.places import home
from tests.engine.files.stocks import RAPIER
from tests.engine.fleet.builders import play_round

for line in sys.stdin:
    match line.strip().split(" ", 1):
        case ["continue", path]:
            game = battledeck.load(path)
            autosaves = shelf.Autosaves(game, Path(path))
        case ["play"]:
            play_round(game)
            autosaves.write()
        case ["design", armour]:
            stock = recover(folder := Folder(home())).stock
            keep_draft(folder, stock.put(RAPIER, replace(stock[RAPIER], armour=int(armour))))
    print(flush=True)
