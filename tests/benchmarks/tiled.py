"""What Tiled maps cost to refuse or to import, and a long run of mutated ones.

usage: python -m tests.benchmarks.tiled [MUTANTS]
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.engine.files.tiled.hostile import EXCESSES, bombs, try_mutant, write_excess
from tests.engine.files.tiled.maps import a_map, hexes, layer

# The peak that the system keeps for a child starts at its parent's, so the child reports its own.
_CHECK = """
import sys, time
from battledeck.cli.main import battledeck
try:
    battledeck(["check", sys.argv[1]])
finally:
    peak = next(line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line)
    print(f"{time.process_time():5.2f} s {int(peak) // 1000:4} MB")
"""
_FIELD = " ".join(["..*~" * 50] * 200)
_SOUND = {
    "sound, 4 x 1": (lambda: a_map(layer("....")), ""),
    "sound, 200 x 200": (lambda: a_map(*[layer(_FIELD, "zlib")] * 5, **hexes()), ""),
}


def main():
    mutants = int(sys.argv[1]) if sys.argv[1:] else 5000
    with tempfile.TemporaryDirectory() as name:
        for title, (make, words) in (_SOUND | EXCESSES | bombs(300)).items():
            command = [sys.executable, "-c", _CHECK, write_excess(Path(name), make())]
            done = subprocess.run(command, capture_output=True, text=True)
            assert words in done.stderr and done.returncode == bool(words), done.stderr
            print(f"{title:18}{done.stdout.splitlines()[-1]}")
        imported, slowest = 0, 0.0
        for seed in range(mutants):
            start = time.process_time()
            imported += try_mutant(Path(name), seed)
            slowest = max(slowest, time.process_time() - start)
    print(f"{mutants} mutants: {imported} imported, the rest refused; the slowest {slowest:.2f} s")


if __name__ == "__main__":
    main()
