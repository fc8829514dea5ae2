"""Kills processes while they save, and looks at what they leave. It forks, so it needs POSIX."""

import json
import os
import signal
import sys
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random

from msgspec.structs import replace

import battledeck
from battledeck.files import disk, saves, shelf
from battledeck.files.drafts import keep_draft, recover
from battledeck.files.folder import Folder
from battledeck.files.places import home
from tests.engine.files.stocks import DART, HERON, own_stock
from tests.engine.played import opened, step


def kill_during(work, folder, random):
    """At a random moment, soon after `work` has opened a file in the folder to write it."""
    heard, tell = os.pipe()

    def listen(event, arguments):
        if event == "open" and str(folder) in str(arguments[0]) and arguments[2] & os.O_CREAT:
            os.write(tell, b".")

    if not (child := os.fork()):
        try:
            sys.addaudithook(listen)
            work()
        finally:
            os._exit(1)
    os.close(tell)
    for _ in range(random.randint(1, 4)):
        os.read(heard, 1)
    time.sleep(10 ** random.uniform(-5, -2))
    os.kill(child, signal.SIGKILL)
    assert os.waitpid(child, 0)[1] == signal.SIGKILL
    os.close(heard)


def strays(folder):
    return list(folder.rglob("*.tmp"))


def in_place(path, data, _):
    """The naive way, to show that these kills would catch it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)


def saving_games(random):
    path, games = shelf.saves_folder() / "game.json", [opened("gridlock", n) for n in (1, 2)]
    for game in games:
        for _ in range(6):
            step(game, "easy")
        game.save(path)
    while True:
        games[0].save(path)
        kill_during(lambda: [game.save(path) for game in cycle(games[::-1])], path.parent, random)
        try:
            whole = battledeck.load(path).digest() in [game.digest() for game in games]
        except battledeck.BadFile:
            whole = False
        yield whole, len(shelf.entries()) == 1


def saving_libraries(random):
    """A ship, its module and its picture all change, as Save in a studio writes them."""
    old = own_stock()
    changes = {HERON: replace(old[HERON], armour=50), DART: replace(old[DART], rads=9)}
    new = old.with_pictures({"heron.png": b"new"}).put_all(changes)

    def work():
        for stock in cycle((new, old)):
            keep_draft(folder, stock)
            folder.write(stock)
            keep_draft(folder, stock)

    while True:
        (folder := Folder(home())).write(old)
        kill_during(work, home() / random.choice(("ships", "modules")), random)
        after = Folder(home())
        each = all(after.saved.own.get(key) in (old[key], new[key]) for key in changes)
        stock = recover(after).stock
        keep_draft(after, after.saved)
        together = [(s.own, s.pictures["heron.png"]) for s in (stock, old, new)]
        yield each and not after.problems, together[0] in together[1:]


def tally(what, enough):
    """Goes on until so many kills have come inside a write, or a file has been spoilt so often."""
    if what == "naive":
        saves.write_whole = in_place
    counts, seen = Counter(), set()
    for whole, tidy in (saving_libraries if what == "library" else saving_games)(Random(1)):
        left = set(strays(home()))
        counts.update(kills=1, inside=bool(left - seen), spoilt=not whole, untidy=not tidy)
        seen |= left
        if max(counts["inside"], counts["spoilt"]) >= enough or counts["kills"] >= 100 * enough:
            break
    for path in strays(home()):
        os.utime(path, (1, 1))
    for folder in {path.parent for path in seen}:
        disk.write_whole(folder / "next", b"", 1)
    return {**counts, "strays": len(strays(home()))}


if __name__ == "__main__":
    base = home()
    for name in sys.argv[2:]:
        os.environ["BATTLEDECK_HOME"] = str(Path(base, name))
        print(json.dumps({"what": name, **tally(name, int(sys.argv[1]))}), flush=True)
